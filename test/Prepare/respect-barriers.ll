; RUN: opt -passes=gen7-respect-barriers -S %s | FileCheck %s

; A barrier alone shares local memory, and no scope may hide it.
; CHECK: @barrier(ptr addrspace(3) %l, ptr addrspace(1) noalias %g)
; CHECK-NEXT: call void @__gen7_barrier(){{$}}
define spir_kernel void @barrier(ptr addrspace(3) noalias %l, ptr addrspace(1) noalias %g) {
  call void @__gen7_barrier(), !noalias !{!0}
  ret void
}

; It gets a fence later if a buffer is both written and read.
; CHECK: @read_back(ptr addrspace(1) %both, ptr addrspace(1) noalias %out)
define spir_kernel void @read_back(ptr addrspace(1) noalias %both, ptr addrspace(1) noalias %out) {
  store i32 1, ptr addrspace(1) %both
  call void @__gen7_barrier()
  %next = getelementptr i32, ptr addrspace(1) %both, i32 1
  %x = load i32, ptr addrspace(1) %next
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; A fence shares global memory too, unless no work-item writes it.
; CHECK: @fence(ptr addrspace(1) %g, ptr addrspace(1) noalias readonly %in)
define spir_kernel void @fence(ptr addrspace(1) noalias %g, ptr addrspace(1) noalias readonly %in) {
  call void @__gen7_fence()
  ret void
}

; CHECK: @fence_instruction(ptr addrspace(1) %g)
define spir_kernel void @fence_instruction(ptr addrspace(1) noalias %g) {
  fence seq_cst
  ret void
}

; Without either, the optimiser may keep all that it was told.
; CHECK: @neither(ptr addrspace(3) noalias %l)
; CHECK-NEXT: store {{.*}} !noalias
define spir_kernel void @neither(ptr addrspace(3) noalias %l) {
  store i32 0, ptr addrspace(3) %l, !noalias !{!0}
  ret void
}

declare void @__gen7_barrier()
declare void @__gen7_fence()
!0 = !{!"scope", !{!"domain"}}
