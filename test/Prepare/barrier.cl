// RUN: gen-cc -S -emit-llvm %s -o - | FileCheck %s
// Other work-items write memory during a barrier, even if it is restrict.

// CHECK-LABEL: @local_argument(
// CHECK-NOT: @__gen7_fence
// CHECK: call void @__gen7_barrier()
// CHECK: load i32, ptr addrspace(3)
kernel void local_argument(global int *Out, local int *restrict Shared) {
  *Shared = 1;
  barrier(CLK_LOCAL_MEM_FENCE);
  *Out = *Shared;
}

int exchange(global int *restrict Shared) {
  *Shared = 1;
  barrier(CLK_GLOBAL_MEM_FENCE);
  return *Shared;
}

// CHECK-LABEL: @global_argument(
// CHECK: call void @__gen7_fence()
// CHECK-NEXT: call void @__gen7_barrier()
// CHECK: load i32, ptr addrspace(1)
kernel void global_argument(global int *Out, global int *restrict Shared) {
  *Out = exchange(Shared);
}

// A store to one address space cannot change another.
// CHECK-LABEL: @spaces(
// CHECK-NOT: load
// CHECK: ret void
kernel void spaces(global int *A, local int *B) {
  *A = 1;
  *B = 2;
  B[1] = *A;
}
