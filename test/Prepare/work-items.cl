// RUN: gen-cc -S -emit-llvm %s -o - | FileCheck %s

// CHECK-LABEL: @beyond(
// CHECK-NEXT: store <4 x i32> <i32 0, i32 0, i32 1, i32 1>
kernel void beyond(global uint4 *Out) {
  *Out = (uint4)(get_global_id(3), get_local_id(7), get_local_size(3),
                 get_num_groups(-1));
}

// CHECK-LABEL: @required(
// CHECK-NEXT: store <4 x i32> <i32 8, i32 4, i32 0, i32 1>
__attribute__((reqd_work_group_size(8, 4, 1))) kernel void
required(global uint4 *Out) {
  *Out = (uint4)(get_local_size(0), get_local_size(1), get_local_id(2),
                 get_local_id(0) < 8);
}
