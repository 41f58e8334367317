#version 310 es
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Force { vec4 force[]; };
layout(std430, binding = 1) readonly buffer Bodies { vec4 bodies[]; };
layout(location = 2) uniform int count;

void main() {
  vec4 me = bodies[gl_GlobalInvocationID.x];
  vec3 sum = vec3(0);
  for (int i = 0; i < count; ++i) {
    vec4 other = bodies[i];
    vec3 d = other.xyz - me.xyz;
    float r = inversesqrt(d.x * d.x + d.y * d.y + d.z * d.z + 0.01);
    sum += d * (other.w * r * r * r);
  }
  force[gl_GlobalInvocationID.x] = vec4(sum, 0);
}
