// RUN: gen-cc -S %s -o - | FileCheck %s

// Only its name is like an image's.
typedef struct {
  int width, height;
} image_size_t;

// CHECK: .argument value, name="size"
// CHECK: .argument image, name="picture"
kernel void k(image_size_t size, read_only image2d_t picture) {}
