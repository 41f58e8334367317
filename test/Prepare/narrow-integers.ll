; RUN: opt -passes=gen7-narrow-integers -S %s | FileCheck %s
target datalayout = "e-p:32:32"

; The count is compared, and so needs all its bits.
; CHECK-LABEL: @loop(
; CHECK: %count = phi i64
; CHECK: %index = phi i32
; CHECK: %next = add i32 %index,
; CHECK: getelementptr i32, ptr %p, i32 %index
; CHECK: %more = add i64 %count, 1
define void @loop(ptr %p, i64 %stride, i64 %n) {
entry:
  br label %loop
loop:
  %count = phi i64 [ 0, %entry ], [ %more, %loop ]
  %index = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %index, %stride
  %place = getelementptr i32, ptr %p, i64 %index
  store i32 0, ptr %place
  %more = add i64 %count, 1
  %done = icmp eq i64 %more, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; This is 4 * (long)(7 - (int)x).
; CHECK-LABEL: @shifts(
; CHECK: [[DIFFERENCE:%.*]] = sub i32 7,
; CHECK: [[WIDE:%.*]] = sext i32 [[DIFFERENCE]] to i64
; CHECK: shl i64 [[WIDE]], 2
define i64 @shifts(i64 %x) {
  %high = shl i64 %x, 32
  %difference = sub i64 30064771072, %high
  %scaled = ashr exact i64 %difference, 30
  ret i64 %scaled
}
