// RUN: gen-cc -mcpu=ivb -S %s -o %t.ivb.s
// RUN: FileCheck %s < %t.ivb.s
// RUN: gen-cc -mcpu=byt -S %s -o %t.byt.s
// RUN: FileCheck %s < %t.byt.s
// RUN: gen-cc -mcpu=hsw -S %s -o %t.hsw.s
// RUN: FileCheck %s < %t.hsw.s
// RUN: gen-run %t.ivb.s k --device ivb-gt2 --global 2 o=zeros:2 key=range:6 \
// RUN:   n=3 --print o | FileCheck %s --check-prefix=RESULT
// The keys keep both arrays in memory, so unrolling would gain nothing.

// CHECK: .simd 16
// CHECK-NOT: .scratch_bytes
// CHECK: .instructions {{1?[0-9]?[0-9]$}}
// RESULT: -1951411432 2119413366

kernel void k(global int *o, global const int *key, int n) {
  int i = get_global_id(0), s = 0;
  int h[256], g[256];
  for (int j = 0; j < 256; j++) h[j] = 1;
  for (int j = 0; j < 256; j++) g[j] = j;
  for (int j = 0; j < n; j++) { h[key[i * n + j] & 255]++; g[key[j] & 255] ^= j; }
  for (int j = 0; j < 256; j++) s = s * 3 + h[j];
  for (int j = 0; j < 256; j++) s = s * 3 + g[j];
  o[i] = s;
}
