; RUN: opt -passes=gen7-lower-printf -S %s | FileCheck %s
target datalayout = "e-p:32:32-i64:64"

; The host reads this layout: the size, the format, then each argument after
; its own size. A full buffer takes no record, keeps its count from wrapping
; round, and gives -1.
; CHECK-LABEL: @record(
; CHECK: [[ROOM:%.*]] = load i32
; CHECK: [[START:%.*]] = atomicrmw add {{.*}}, i32 16 monotonic
; CHECK: [[END:%.*]] = call i32 @llvm.uadd.sat.i32(i32 [[START]], i32 16)
; CHECK: [[FITS:%.*]] = icmp ule i32 [[END]], [[ROOM]]
; CHECK: [[FULL:%.*]] = xor i1 [[FITS]], true
; CHECK: [[RESULT:%.*]] = sext i1 [[FULL]] to i32
; CHECK: br i1 [[FITS]]
; CHECK: store i32 16,
; CHECK: store i32 %
; CHECK: store i32 2,
; CHECK: store i16 %x,
; CHECK: atomicrmw umin {{.*}}, i32 [[ROOM]] monotonic
; CHECK: ret i32 [[RESULT]]
define i32 @record(ptr addrspace(2) %format, i16 %x) {
  %r = call i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) %format, i16 %x)
  ret i32 %r
}

; The host widens a float more cheaply, but a true double must stay one.
; CHECK-LABEL: @floats(
; CHECK: store float %x,
; CHECK: store double %y,
define void @floats(ptr addrspace(2) %format, float %x, double %y) {
  %wide = fpext float %x to double
  call i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) %format, double %wide, double %y)
  ret void
}

; Calls of the wrong type are left for gen7-check-kernels to report.
; CHECK-LABEL: @wrong_type(
; CHECK-NEXT: call i32 @printf()
; CHECK-NEXT: call i32 (ptr addrspace(2), ...) @puts(
define void @wrong_type(ptr addrspace(2) %format) {
  call i32 @printf()
  call i32 (ptr addrspace(2), ...) @puts(ptr addrspace(2) %format)
  ret void
}

declare i32 @printf(ptr addrspace(2), ...)
declare i32 @puts(ptr addrspace(2), ...)
