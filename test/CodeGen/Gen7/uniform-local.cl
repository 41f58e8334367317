// Dwords that all work-items read from local memory come one to a lane.
// RUN: gen-cc -S -mllvm -verify-machineinstrs %s -o - | FileCheck %s
// RUN: gen-cc -S -mllvm -verify-machineinstrs -gen7-simd=8 %s -o - \
// RUN:   | FileCheck %s

// CHECK-LABEL: {{^}}four:
// CHECK: and(8) {{.*}} 0x0000000fUD {{.*}}WE_all
// CHECK: send(8) {{.*}} untyped read x SIMD8 local {{.*}}WE_all
// CHECK-NOT: untyped read {{.*}} local
// CHECK: EOT
kernel void four(global float4 *p, local float4 *row) {
  p[get_global_id(0)] *= *row;
}

// CHECK-LABEL: {{^}}eight:
// CHECK-NOT: and(8)
// CHECK: send(8) {{.*}} untyped read x SIMD8 local {{.*}}WE_all
// CHECK-NOT: untyped read {{.*}} local
// CHECK: EOT
kernel void eight(global float8 *p, local float8 *row) {
  p[get_global_id(0)] *= *row;
}
