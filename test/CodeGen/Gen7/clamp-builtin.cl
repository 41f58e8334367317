// RUN: gen-cc -S %s -o - | FileCheck %s
// The library's clamp is made of minimumnum and maximumnum.

// CHECK: mul.sat(
// CHECK-NOT: sel
kernel void square(global float *P) {
  size_t I = get_global_id(0);
  P[I] = clamp(P[I] * P[I], 0.0f, 1.0f);
}
