// RUN: gen-cc -mcpu=ivb -S %s -o %t.ivb.s
// RUN: FileCheck %s < %t.ivb.s
// RUN: gen-cc -mcpu=byt -S %s -o %t.byt.s
// RUN: FileCheck %s < %t.byt.s
// RUN: gen-cc -mcpu=hsw -S %s -o %t.hsw.s
// RUN: FileCheck %s < %t.hsw.s
// RUN: gen-run %t.ivb.s k --device ivb-gt2 --global 2 in=fill:4000:-1 \
// RUN:   out=zeros:2 n=1 --print out | FileCheck %s --check-prefix=RESULT
// If the sums sink past the later loops, their 800 loads live through those.

// CHECK: .simd 16
// CHECK-NOT: .scratch_bytes
// RESULT: -203.66{{[0-9]*}} -203.66

static float pass(global const float *in, int n, float seed) {
  float x = seed, sum = 0;
  for (int i = 0; i < n; i++) x = x * 0.5f + in[i];
#pragma unroll
  for (int i = 0; i < 200; i++) sum = sum * x + in[i + get_global_id(0) * 7];
  return sum;
}
kernel void k(global const float *in, global float *out, int n) {
  float a = pass(in, n, 1), b = pass(in + 1000, n, 2), c = pass(in + 2000, n, 3), d = pass(in + 3000, n, 4);
  out[get_global_id(0)] = a + b + c + d;
}
