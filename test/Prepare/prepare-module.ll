; RUN: split-file %s %t
; RUN: opt -passes=gen7-prepare-module -S %t/kernel.ll \
; RUN:   | FileCheck %t/kernel.ll --implicit-check-not=@helper
; RUN: opt -passes=gen7-prepare-module -disable-output %t/none.ll 2>&1 \
; RUN:   | FileCheck %t/none.ll

;--- kernel.ll
; A module without a layout would otherwise have 64-bit pointers.
; CHECK: target datalayout = "e-p:32:32
; Built-ins that only a callee uses must be linked too.
; CHECK-LABEL: @k(
; CHECK-NEXT: call i32 @__gen7_local_id_x()
define spir_kernel void @k(ptr addrspace(1) %out) {
  %id = call i32 @helper()
  store i32 %id, ptr addrspace(1) %out
  ret void
}
define i32 @helper() {
  %id = call i32 @_Z12get_local_idj(i32 0)
  ret i32 %id
}
declare i32 @_Z12get_local_idj(i32)

;--- none.ll
; An empty object should not come as a surprise.
; CHECK: warning: no function is a kernel (spir_kernel), so there is no code
define void @f() {
  ret void
}
