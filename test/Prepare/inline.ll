; RUN: split-file %s %t
; DEFINE: %{inline} = opt -passes=gen7-inline -S
; RUN: %{inline} %t/flat.ll | FileCheck %t/flat.ll
; RUN: not %{inline} %t/cycle.ll 2>&1 | FileCheck %t/cycle.ll
; RUN: not %{inline} %t/indirect.ll 2>&1 | FileCheck %t/indirect.ll
; RUN: not %{inline} %t/refused.ll 2>&1 | FileCheck %t/refused.ll

;--- flat.ll
; The body must go, or it would hide a built-in of the same name.
; CHECK: declare i32 @square(
define i32 @square(i32 %x) {
  %slot = alloca i32
  store i32 %x, ptr %slot
  %y = load i32, ptr %slot
  %z = mul i32 %y, %y
  ret i32 %z
}

; A kernel that is called stays a kernel. Its callee comes simplified.
; CHECK-LABEL: define spir_kernel void @inner(
; CHECK-NEXT: [[Z:%.*]] = mul i32 %x, %x
; CHECK-NEXT: call void @external(i32 [[Z]])
define spir_kernel void @inner(i32 %x) {
  %y = call i32 @square(i32 %x)
  call void @external(i32 %y)
  ret void
}

; Nothing calls this kernel, and nothing outside could.
; CHECK-LABEL: @outer(
; CHECK-NEXT: call void @external(i32 9)
define internal spir_kernel void @outer() {
  call void @inner(i32 3)
  ret void
}
declare void @external(i32)

;--- cycle.ll
; The error names the kernel, however deep the fault lies.
; CHECK: error: kernel 'k' calls 'f' recursively
define void @f() {
  call void @f()
  ret void
}
define spir_kernel void @k() {
  call void @f()
  ret void
}

;--- indirect.ll
; CHECK: error: kernel 'k' makes an indirect call
define spir_kernel void @k(ptr %f) {
  call void %f()
  ret void
}

;--- refused.ll
; LLVM's own refusal must not leave a call behind.
; CHECK: error: kernel 'k' cannot inline 'f': incompatible GC
define void @f() gc "erlang" {
  ret void
}
define spir_kernel void @k() gc "ocaml" {
  call void @f()
  ret void
}
