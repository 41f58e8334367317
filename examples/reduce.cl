// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

/// Sums the values of each group. `partial` has room for one per work-item.
kernel void reduce(global const float *values, local float *partial,
                   global float *sums) {
  uint i = get_local_id(0);
  partial[i] = values[get_global_id(0)];
  for (uint count = get_local_size(0); count > 1;) {
    uint rest = (count + 1) / 2;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (i + rest < count)
      partial[i] += partial[i + rest];
    count = rest;
  }
  if (i == 0)
    sums[get_group_id(0)] = partial[0];
}
