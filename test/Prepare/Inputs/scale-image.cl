constant sampler_t Nearest = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

// Without the optimiser, the handles must still be traced through variables.
float4 fetch(read_only image2d_t Image, int2 At) {
  return read_imagef(Image, Nearest, At);
}

kernel void scale(read_only image2d_t a, read_only image2d_t b,
                  write_only image2d_t out) {
  int2 At = (int2)(get_global_id(0), 0);
  float4 Pixel = At.x ? fetch(a, At) : fetch(b, At);
  write_imagef(out, At, Pixel * get_image_width(a));
}
