#version 310 es
layout(local_size_x = 16) in;
layout(std430, binding = 0) buffer C { vec2 c[]; };
layout(std430, binding = 1) readonly buffer A { vec4 a[]; };
layout(std430, binding = 2) readonly buffer B { vec2 b[]; };
layout(location = 3) uniform int depth;

void main() {
  int column = int(gl_GlobalInvocationID.x);
  int columns = int(gl_NumWorkGroups.x) * 16;
  int tile = int(gl_WorkGroupID.y), tiles = int(gl_NumWorkGroups.y);
  vec2 sum[16];
  for (int r = 0; r < 16; ++r)
    sum[r] = vec2(0);
  int i = 4 * tile, j = column;
  for (int k = 0; k < depth; ++k, i += 4 * tiles, j += columns) {
    vec2 y = b[j];
    for (int r = 0; r < 16; r += 4) {
      vec4 x = a[i + r / 4];
      sum[r] += x.x * y;
      sum[r + 1] += x.y * y;
      sum[r + 2] += x.z * y;
      sum[r + 3] += x.w * y;
    }
  }
  for (int r = 0; r < 16; ++r)
    c[(16 * tile + r) * columns + column] = sum[r];
}
