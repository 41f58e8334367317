// RUN: gen-cc -S %s -o - | FileCheck %s
// Few values need to live. Pulling the reads forward must not make them spill.

// CHECK: .simd 16
// CHECK-NOT: .scratch_bytes

kernel void k(global const float *in, global float *out, float x) {
  float sum = 0;
#pragma unroll
  for (int i = 0; i < 200; i++)
    sum = sum * x + in[i + get_global_id(0) * 7];
  out[get_global_id(0)] = sum;
}
