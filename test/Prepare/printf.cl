// RUN: gen-cc -S -emit-llvm %s -o - | FileCheck %s
// The record is 8 bytes, then 4 + 4 for the float and 4 + 8 for the long. It is
// written only if it fits.

// CHECK: call ptr addrspace(1) @__gen7_printf_buffer()
// CHECK: atomicrmw add ptr addrspace(1) %{{[0-9]+}}, i32 28
// CHECK: br i1
// CHECK: store i32 28
// CHECK: store i32 4
// CHECK: store float %0
// CHECK: store i32 8
// CHECK: store i64 %1
kernel void print(float X, long N) { printf("%f %ld\n", X, N); }
