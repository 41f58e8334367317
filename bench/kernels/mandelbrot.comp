#version 310 es
layout(local_size_x = 8, local_size_y = 8) in;
layout(std430, binding = 0) buffer Out { int result[]; };
layout(location = 1) uniform float step;
layout(location = 2) uniform int limit;

void main() {
  int column = int(gl_GlobalInvocationID.x), row = int(gl_GlobalInvocationID.y);
  float a = float(column) * step - 2.0, b = float(row) * step - 1.25;
  float x = 0.0, y = 0.0;
  int n = 0;
  for (; n < limit && x * x + y * y < 4.0; ++n) {
    float next = x * x - y * y + a;
    y = 2.0 * x * y + b;
    x = next;
  }
  result[row * int(gl_NumWorkGroups.x) * 8 + column] = n;
}
