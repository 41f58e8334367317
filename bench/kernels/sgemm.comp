#version 310 es
layout(local_size_x = 16) in;
layout(std430, binding = 0) buffer C { vec4 c[]; };
layout(std430, binding = 1) readonly buffer A { vec4 a[]; };
layout(std430, binding = 2) readonly buffer B { vec4 b[]; };
layout(location = 3) uniform int depth;

void main() {
  int column = int(gl_GlobalInvocationID.x);
  int columns = int(gl_NumWorkGroups.x) * 16;
  int tile = int(gl_WorkGroupID.y), tiles = int(gl_NumWorkGroups.y);
  vec4 sum[8];
  for (int r = 0; r < 8; ++r)
    sum[r] = vec4(0);
  int i = 2 * tile, j = column;
  for (int k = 0; k < depth; ++k, i += 2 * tiles, j += columns) {
    vec4 low = a[i], high = a[i + 1], y = b[j];
    for (int r = 0; r < 4; ++r) {
      sum[r] += low[r] * y;
      sum[r + 4] += high[r] * y;
    }
  }
  for (int r = 0; r < 8; ++r)
    c[(8 * tile + r) * columns + column] = sum[r];
}
