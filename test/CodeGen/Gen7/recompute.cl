// RUN: gen-cc -S -mllvm -verify-machineinstrs %s -o %t.s
// RUN: FileCheck %s < %t.s
// RUN: gen-run %t.s k --device ivb-gt2 --global 4 p=fill:9600:1 out=zeros:4 \
// RUN:   --print out | FileCheck %s --check-prefix=RESULT
// LICM hoists 150 addresses out of a loop that lanes leave in different rounds,
// and sinks the sum of 150 values out of it.

// CHECK: .simd 16
// CHECK-NOT: .spill_sends {{[0-9][0-9]}}
// RESULT: 450 1500 4800 14850

kernel void k(global int *p, global int *out) {
  int id = get_global_id(0), sum = 0;
  p += id;
  for (int round = 0; round <= id; round++) {
    sum = 0;
#pragma unroll
    for (int i = 0; i < 150; i++)
      sum += p[i * 64] = p[i * 64] * 3 + round;
  }
  out[id] = sum;
}
