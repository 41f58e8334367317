// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

/// y = a * x + y.
kernel void saxpy(float a, global const float *x, global float *y) {
  size_t i = get_global_id(0);
  y[i] = a * x[i] + y[i];
}

/// sum = x + y.
kernel void vadd(global const float *x, global const float *y,
                 global float *sum) {
  size_t i = get_global_id(0);
  sum[i] = x[i] + y[i];
}
