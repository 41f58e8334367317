; RUN: opt -passes=gen7-lower-kernel-abi,gen7-trace-buffers -S %s | FileCheck %s

; CHECK-LABEL: define {{.*}} @copy(
; CHECK-NEXT: [[BASE:%.+]] = call i32 @__gen7_payload(i32 1, i32 1, i32 0)
; CHECK: [[BUFFER:%.+]] = inttoptr i32 [[BASE]]
; CHECK: [[TO:%.+]] = getelementptr i8, ptr addrspace(1) [[BUFFER]]
; CHECK-NEXT: load i32, ptr addrspace(1) %either
; CHECK-NEXT: store i32 %value, ptr addrspace(1) [[TO]]
define internal spir_func void @copy(ptr addrspace(1) %either, ptr addrspace(1) %in_b) "gen7-callee"="k" {
  %value = load i32, ptr addrspace(1) %either
  store i32 %value, ptr addrspace(1) %in_b
  ret void
}

define spir_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b) {
  %next = getelementptr i32, ptr addrspace(1) %b, i32 1
  call spir_func void @copy(ptr addrspace(1) %a, ptr addrspace(1) %b)
  call spir_func void @copy(ptr addrspace(1) %b, ptr addrspace(1) %next)
  ret void
}
