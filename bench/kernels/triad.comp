#version 310 es
layout(local_size_x = 128) in;
layout(std430, binding = 0) buffer Out { vec4 result[]; };
layout(std430, binding = 1) readonly buffer A { vec4 a[]; };
layout(std430, binding = 2) readonly buffer B { vec4 b[]; };
layout(location = 3) uniform float scale;

void main() {
  uint i = gl_GlobalInvocationID.x;
  result[i] = a[i] + scale * b[i];
}
