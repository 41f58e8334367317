// RUN: gen-cc -S -mcpu=hsw -mllvm -verify-machineinstrs %s -o - | FileCheck %s

#define X a[get_local_id(0)]
#define Y b[get_local_id(0)]

// bfi2 has 8 lanes even on Haswell.
// CHECK-LABEL: rotation:
// CHECK: shr(16) {{.*}} 0x00000019UD
// CHECK-NEXT: bfi2(8) {{.*}} 1Q
// CHECK-NEXT: bfi2(8) {{.*}} 2Q
// CHECK: .payload literal, part=4294967168
kernel void rotation(global uint *a) { X = rotate(X, 7U); }

// CHECK-LABEL: sign_of_another:
// CHECK-NOT: and(16)
// CHECK: bfi2(8)
// CHECK: .payload literal, part=2147483647
kernel void sign_of_another(global float *a, global float *b) {
  X = copysign(X, Y);
}

// The hardware would shift the field up to its mask.
// CHECK-LABEL: field_in_place:
// CHECK-NOT: bfi2
// CHECK: EOT
kernel void field_in_place(global uint *a, global uint *b) {
  X = (X & 0xff0) | (Y & ~0xff0);
}

// CHECK-LABEL: signed_field:
// CHECK: bfe(16) {{.*}}<1>D
// CHECK: .payload literal, part=5
// CHECK: .payload literal, part=7
kernel void signed_field(global int *a) { X = X << 20 >> 25; }

// CHECK-LABEL: uniform_operands_meet:
// CHECK: xor(1)
// CHECK: xor(16)
// CHECK-NOT: xor(16)
// CHECK: EOT
kernel void uniform_operands_meet(global int *a, int u, int v) {
  int inner = X ^ u;
  X = inner ^ v;
}
