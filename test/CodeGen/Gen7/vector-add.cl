// RUN: gen-cc -S -mllvm -verify-machineinstrs %s -o - | FileCheck %s
// RUN: gen-cc -S -gen7-simd=8 %s -o - | FileCheck %s --check-prefix=SIMD8
// The whole of the smallest useful kernel. It has no copy and no predicate: the
// three buffers share one offset, and the sum is made in the store's payload.

// CHECK-LABEL: add:
// CHECK-NEXT: %bb.0
// CHECK-NEXT: mul(1) [[BASE:g[0-9.]+]]<1>D g0.1<0,1,0>D g1<0,1,0>UW
// CHECK-NEXT: add(16) [[ID:g[0-9]+]]<1>D {{.*}}[[BASE]]<0,1,0>D
// CHECK-NEXT: shl(16) g[[#AT:]]<1>UD [[ID]]<8,8,1>UD 0x00000002UD
// CHECK-NEXT: send(16) {{.*}} g[[#AT]]<8,8,1>UD {{.*}} untyped read x SIMD16
// CHECK-NEXT: send(16) {{.*}} g[[#AT]]<8,8,1>UD {{.*}} untyped read x SIMD16
// CHECK-NEXT: add(16) g[[#AT+2]]<1>F
// CHECK-NEXT: send(16) null<1>UW g[[#AT]]<8,8,1>UD {{.*}} untyped write x
// CHECK-NEXT: mov(8) g127<1>UD g0<8,8,1>UD
// CHECK-NEXT: send(8) {{.*}} EOT
// CHECK: .simd 16

// SIMD8: add(8) {{.*}}F
// SIMD8: .simd 8
kernel void add(global float *c, global const float *a, global const float *b) {
  size_t i = get_global_id(0);
  c[i] = a[i] + b[i];
}
