#version 310 es
layout(local_size_x = 128) in;
layout(std430, binding = 0) buffer Out { float result[]; };
layout(std430, binding = 1) readonly buffer In { float source[]; };
layout(location = 2) uniform int count;
shared float sums[128];

void main() {
  int mine = int(gl_LocalInvocationID.x);
  int total = int(gl_NumWorkGroups.x) * 128;
  float sum = 0.0;
  for (int i = int(gl_GlobalInvocationID.x); i < count; i += total)
    sum += source[i];
  sums[mine] = sum;
  for (int step = 64; step > 0; step >>= 1) {
    barrier();
    if (mine < step)
      sums[mine] += sums[mine + step];
  }
  if (mine == 0)
    result[gl_WorkGroupID.x] = sums[0];
}
