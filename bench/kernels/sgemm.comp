#version 310 es
layout(local_size_x = 16) in;
layout(std430, binding = 0) buffer C { vec4 c[]; };
layout(std430, binding = 1) readonly buffer A { vec4 a[]; };
layout(std430, binding = 2) readonly buffer B { vec4 b[]; };
layout(location = 3) uniform int depth;

void main() {
  int column = int(gl_GlobalInvocationID.x);
  int columns = int(gl_NumWorkGroups.x) * 16;
  int row = 8 * int(gl_WorkGroupID.y);
  vec4 sum[8];
  for (int r = 0; r < 8; ++r)
    sum[r] = vec4(0);
  for (int k = 0; k < depth; k += 4) {
    vec4 b0 = b[k * columns + column], b1 = b[(k + 1) * columns + column];
    vec4 b2 = b[(k + 2) * columns + column];
    vec4 b3 = b[(k + 3) * columns + column];
    for (int r = 0; r < 8; ++r) {
      vec4 x = a[(row + r) * (depth >> 2) + (k >> 2)];
      sum[r] += x.x * b0;
      sum[r] += x.y * b1;
      sum[r] += x.z * b2;
      sum[r] += x.w * b3;
    }
  }
  for (int r = 0; r < 8; ++r)
    c[(row + r) * columns + column] = sum[r];
}
