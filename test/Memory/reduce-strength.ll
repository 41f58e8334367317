; RUN: opt -passes=gen7-reduce-strength -S %s | FileCheck %s --check-prefix=FEW
; RUN: opt -passes=gen7-reduce-strength -gen7-strength-pairs=0 -S %s \
; RUN:   | FileCheck %s

declare void @use(i32)

; The first product may overflow where the later ones do not. Three steps would
; take a multiplication again.
; FEW-LABEL: @rows(
; FEW: %p1 = add i32 %p0, %s
; CHECK-LABEL: @rows(
; CHECK: %p0 = mul i32 %b, %s
; CHECK: %p1 = add i32 %p0, %s
; CHECK: [[TWICE:%.*]] = shl i32 %s, 1
; CHECK: %back = sub i32 %p1, [[TWICE]]
; CHECK: %p2 = mul i32 %b2, %s
define void @rows(i32 %b, i32 %s) {
  %p0 = mul nsw i32 %b, %s
  call void @use(i32 %p0)
  %b1 = add i32 %b, 1
  %p1 = mul i32 %s, %b1
  call void @use(i32 %p1)
  %before = add i32 %b, -1
  %back = mul i32 %before, %s
  call void @use(i32 %back)
  %b2 = add i32 %b, 2
  %p2 = mul i32 %b2, %s
  call void @use(i32 %p2)
  ret void
}

; The or is poison for an odd %b, and %p2 is not.
; CHECK-LABEL: @disjoint(
; CHECK: [[SUM:%.*]] = add i32 %b, 1
; CHECK: %p1 = mul i32 [[SUM]], 20
; CHECK: %p2 = add i32 %p1, 20
define i32 @disjoint(i32 %b) {
  %b1 = or disjoint i32 %b, 1
  %p1 = mul i32 %b1, 20
  %b2 = add i32 %b, 2
  %p2 = mul i32 %b2, 20
  ret i32 %p2
}

; CHECK-LABEL: @siblings(
; CHECK: %p1 = mul
; CHECK: %p2 = mul
define i32 @siblings(i32 %b, i32 %s, i1 %c) {
  br i1 %c, label %left, label %right
left:
  %b1 = add i32 %b, 1
  %p1 = mul i32 %b1, %s
  ret i32 %p1
right:
  %b2 = add i32 %b, 2
  %p2 = mul i32 %b2, %s
  ret i32 %p2
}
