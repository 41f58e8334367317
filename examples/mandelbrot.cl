// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

/// Colours each pixel by how soon its orbit escapes, within `limit` steps.
kernel void mandelbrot(int limit, global uchar4 *image) {
  int x = get_global_id(0), width = get_global_size(0);
  int y = get_global_id(1), height = get_global_size(1);
  float2 c = (float2)(x - 0.7f * width, y - 0.5f * height) * (3.2f / width);

  float2 z = 0;
  int steps = 0;
  for (; steps < limit && z.x * z.x + z.y * z.y <= 4; ++steps)
    z = (float2)(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;

  float t = steps == limit ? 0 : sqrt((float)steps / limit);
  float3 colour = (float3)(3 * t * t, 1.8f * t, 2.5f * t * (1.3f - t));
  image[y * width + x] = convert_uchar4_sat((float4)(colour, 1) * 255);
}
