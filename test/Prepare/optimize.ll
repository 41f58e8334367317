; RUN: opt -passes=gen7-optimize -S %s | FileCheck %s --check-prefixes=CHECK,O2
; RUN: opt -passes='gen7-optimize<O0>' -S %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,O0
target datalayout = "e-p:32:32-i64:64"

; Later stages need variables promoted and this intrinsic gone, even at -O0.
; CHECK-LABEL: @required(
; O0-NEXT: %sum = add i32 %x, 0
; O0-NEXT: store i32 %sum,
; O2-NEXT: store i32 %x,
define spir_kernel void @required(ptr addrspace(1) %out, i32 %x) {
  %slot = alloca i32
  store i32 %x, ptr %slot
  %y = load i32, ptr %slot
  %known = call i1 @llvm.is.constant.i32(i32 %x)
  %sum = add i32 %y, 0
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

; LLVM alone cannot evaluate a hardware function.
; CHECK-LABEL: @folds(
; O0-NEXT: @__gen7_inv(
; O2-NEXT: store float 2.500000e-01
define spir_kernel void @folds(ptr addrspace(1) %out) {
  %r = call float @__gen7_inv(float 4.0)
  store float %r, ptr addrspace(1) %out
  ret void
}

; A short loop is unrolled, and not made into a vector or a memset.
; CHECK-LABEL: @unrolls(
; O0: phi
; O2-NOT: phi
; O2-COUNT-4: store i32 0,
define spir_kernel void @unrolls(ptr addrspace(1) %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr [2 x i32], ptr addrspace(1) %out, i32 %i
  store i32 0, ptr addrspace(1) %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Optimising the library as well would only take time.
; CHECK-LABEL: @no_kernel(
; CHECK-NEXT: add i32 %x, 0
define i32 @no_kernel(i32 %x) {
  %sum = add i32 %x, 0
  ret i32 %sum
}

declare float @__gen7_inv(float) memory(none) nounwind willreturn
