#version 310 es
layout(local_size_x = 16, local_size_y = 8) in;
layout(std430, binding = 0) buffer Out { float result[]; };
layout(std430, binding = 1) readonly buffer In { float source[]; };

void main() {
  int x = int(gl_GlobalInvocationID.x), width = int(gl_NumWorkGroups.x) * 16;
  int y = int(gl_GlobalInvocationID.y), height = int(gl_NumWorkGroups.y) * 8;
  float sum = 0.0;
  for (int dy = -1; dy <= 1; ++dy)
    for (int dx = -1; dx <= 1; ++dx)
      sum += source[clamp(y + dy, 0, height - 1) * width +
                    clamp(x + dx, 0, width - 1)];
  result[y * width + x] = sum * (1.0 / 9.0);
}
