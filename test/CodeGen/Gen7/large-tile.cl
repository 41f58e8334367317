// RUN: gen-cc -mcpu=ivb -S %s -o %t.ivb.s
// RUN: FileCheck %s < %t.ivb.s
// RUN: gen-cc -mcpu=byt -S %s -o %t.byt.s
// RUN: FileCheck %s < %t.byt.s
// RUN: gen-cc -mcpu=hsw -S %s -o %t.hsw.s
// RUN: FileCheck %s < %t.hsw.s
// RUN: gen-run %t.ivb.s k --device ivb-gt2 --global 1 a=range:1024 \
// RUN:   b=range:1024 c=zeros:512 n=32 --print c \
// RUN:   | FileCheck %s --check-prefix=RESULT
// The tile is more than registers and Ivy Bridge's scratch hold together.

// CHECK: .private_bytes
// RESULT: 10665984
// RESULT: 11410976

enum { M = 32, N = 16 };
kernel void k(global const float *a, global const float *b, global float *c, int n) {
  float acc[M][N] = {0};
  int x = get_global_id(0), y = get_global_id(1);
  for (int k = 0; k < n; k++) {
#pragma unroll
    for (int i = 0; i < M; i++)
#pragma unroll
      for (int j = 0; j < N; j++)
        acc[i][j] += a[k * n + x * M + i] * b[k * n + y * N + j];
  }
#pragma unroll
  for (int i = 0; i < M; i++)
#pragma unroll
    for (int j = 0; j < N; j++)
      c[(y * N + j) * n + x * M + i] = acc[i][j];
}
