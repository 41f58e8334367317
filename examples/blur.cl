// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

/// The mean of the pixels within `radius`. The image has the global size.
kernel void blur(int radius, global const float *in, global float *out) {
  int x = get_global_id(0), width = get_global_size(0);
  int y = get_global_id(1), height = get_global_size(1);
  int left = max(x - radius, 0), right = min(x + radius + 1, width);
  int top = max(y - radius, 0), bottom = min(y + radius + 1, height);

  float sum = 0;
  for (int row = top; row < bottom; ++row)
    for (int column = left; column < right; ++column)
      sum += in[row * width + column];
  out[y * width + x] = sum / ((right - left) * (bottom - top));
}
