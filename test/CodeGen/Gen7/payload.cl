// RUN: gen-cc -S %s -o - | FileCheck %s

// Neither the unused argument nor the ids in x and z take a register.
// CHECK-LABEL: .gen7_kernel only_what_is_read
// CHECK-NOT: .payload
// CHECK: .payload argument, index=2, offset=0
// CHECK-NEXT: .payload local_id, index=1, offset=32
// CHECK-NOT: .payload
// CHECK: .end_gen7_kernel
kernel void only_what_is_read(global int *a, int unused, int value) {
  a[get_local_id(1)] = value;
}
