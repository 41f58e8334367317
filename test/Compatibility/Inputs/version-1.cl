// Has every kind of argument, payload slot, surface and sampler of the first
// format, and a relocation. With -gen7-max-grf=32 -gen7-simd=16 it also spills.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

constant int table[] = {10, 20, 30, 40};
constant int *constant rows[] = {table, table + 2};
constant sampler_t edge = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void range(global int *out, int2 pair) {
  if (get_local_id(0) != 1 || get_local_id(1) != 0 || get_group_id(0) != 2)
    return;
  printf("%u %u %u %u %u %u %v2hld\n", get_work_dim(), get_global_offset(1),
         get_global_size(0), get_local_size(1), get_num_groups(0),
         get_global_id(0), pair);
  *out = mad((float)pair.x, (float)pair.y, 0.5f) * 2;
}

kernel void images(global int *out, read_only image3d_t volume,
                   read_only image1d_array_t layers, sampler_t given) {
  vstore4(get_image_dim(volume), 0, out);
  out[3] = get_image_array_size(layers);
  out[4] = get_image_channel_data_type(volume) == CLK_FLOAT;
  out[5] = get_image_channel_order(volume) == CLK_R;
  out[6] = read_imagef(volume, edge, (int4)(9, 0, 1, 0)).x;
  out[7] = read_imagef(layers, given, (float2)(1.75f, 1)).x;
}

__attribute__((reqd_work_group_size(4, 1, 1)))
kernel void memories(global int *out, constant int *in, local int *given) {
  local int own[4];
  volatile int mine[32];
  int id = get_local_id(0), values[32], sum = 0;
  for (int i = 0; i < 32; ++i)
    mine[i] = i + id;
#pragma unroll
  for (int i = 0; i < 32; ++i)
    values[i] = mine[i];
  own[id] = rows[id & 1][1] + table[id] + mine[id] - 2 * id;
  given[id] = in ? in[id] : -1;
  barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
  for (int i = 0; i < 32; ++i)
    sum = max(sum, values[i] * mine[31 - i]);
  vstore3((int3)(own[3 - id], given[3 - id], sum), id, out);
}

kernel void sums(global int *out, global int *in, int count) {
  for (int i = 0; i < count; ++i)
    *out += in[i];
}
