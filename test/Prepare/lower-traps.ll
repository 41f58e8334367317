; RUN: opt -passes=gen7-lower-traps -S %s | FileCheck %s

; CHECK-LABEL: @plain(
; CHECK-NOT: call void @llvm.trap
; CHECK: [[RECORD:%.*]] = call ptr addrspace(1) @__gen7_trap_buffer()
; CHECK: atomicrmw {{.*}} [[RECORD]]
; CHECK-NOT: barrier
; CHECK: ret void
define spir_kernel void @plain() {
  call void @llvm.trap()
  unreachable
}

; CHECK-LABEL: @with_barrier(
; CHECK: store volatile i32 -1, ptr addrspace(3) @first.trap
; CHECK-NEXT: call void @__gen7_barrier()
; CHECK: good:
; CHECK-NEXT: call void @__gen7_barrier()
; CHECK: load volatile i32, ptr addrspace(3) @first.trap
; CHECK: br i1 {{.*}}, label %end
; CHECK: meet:
; CHECK-NEXT: call void @__gen7_barrier()
declare void @__gen7_barrier()
define spir_kernel void @with_barrier(i1 %bad) {
  br i1 %bad, label %fail, label %good
fail:
  call void @llvm.trap()
  unreachable
good:
  call void @__gen7_barrier()
  ret void
}
