; RUN: opt -passes=gen7-widen-booleans -S %s | FileCheck %s

; A flag does not outlive its block, but within it no dword is needed.
; CHECK-LABEL: @crosses(
; CHECK-NEXT: %c = icmp
; CHECK-NEXT: [[WIDE:%.*]] = sext i1 %c to i32
; CHECK-NEXT: select i1 %c,
; CHECK: [[NARROW:%.*]] = trunc nsw i32 [[WIDE]] to i1
; CHECK-NEXT: ret i1 [[NARROW]]
define i1 @crosses(i32 %x) {
  %c = icmp eq i32 %x, 0
  select i1 %c, i32 1, i32 2
  br label %next
next:
  ret i1 %c
}

; CHECK-LABEL: @stays(
; CHECK-NEXT: %c = icmp
; CHECK-NEXT: ret i1 %c
define i1 @stays(i32 %x) {
  %c = icmp eq i32 %x, 0
  ret i1 %c
}

; True is all ones, as cmp writes it. One phi feeds another without a flag.
; CHECK-LABEL: @phis(
; CHECK: loop:
; CHECK-NEXT: [[A:%.*]] = phi i32 [ -1, %entry ], [ [[B:%.*]], %loop ]
; CHECK-NEXT: [[B]] = phi i32 [ poison, %entry ], [ [[A]], %loop ]
; CHECK-NEXT: [[NARROW:%.*]] = trunc nsw i32 [[A]] to i1
; CHECK-NEXT: br i1 [[NARROW]]
define void @phis() {
entry:
  br label %loop
loop:
  %a = phi i1 [ true, %entry ], [ %b, %loop ]
  %b = phi i1 [ poison, %entry ], [ %a, %loop ]
  br i1 %a, label %loop, label %exit
exit:
  ret void
}
