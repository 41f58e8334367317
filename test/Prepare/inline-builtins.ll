; RUN: opt -passes=gen7-inline-builtins -S %s | FileCheck %s

; Built-ins call each other, so one level is not enough. Kernels are for
; gen7-inline.
; CHECK-LABEL: @k(
; CHECK-NEXT: call void @external(i32 1)
; CHECK-NEXT: call void @other()
define spir_kernel void @k() {
  call void @outer(i32 1)
  call void @other()
  ret void
}

; Other kernels may still need the body.
; CHECK: define void @outer(
define void @outer(i32 %x) {
  call void @inner(i32 %x)
  ret void
}
define void @inner(i32 %x) {
  call void @external(i32 %x)
  ret void
}
define spir_kernel void @other() {
  ret void
}
declare void @external(i32)
