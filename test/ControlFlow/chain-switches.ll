; RUN: opt -passes=gen7-chain-switches -S %s | FileCheck %s

; Cases with one target share a test and an edge. One that leads to the
; default needs no test.
; CHECK-LABEL: @chain(
; CHECK: [[ONE:%.*]] = icmp eq i32 %x, 1
; CHECK-NEXT: [[TWO:%.*]] = icmp eq i32 %x, 2
; CHECK-NEXT: [[EITHER:%.*]] = or i1 [[ONE]], [[TWO]]
; CHECK-NEXT: br i1 [[EITHER]], label %low, label %[[REST:.*]]
; CHECK: %a = phi i32 [ 5, %entry ]{{$}}
; CHECK: %b = phi i32 [ 6, %[[REST]] ]{{$}}
; CHECK: {{^}}[[REST]]:
; CHECK-NEXT: br label %default
define i32 @chain(i32 %x) {
entry:
  switch i32 %x, label %default [ i32 1, label %low
                                  i32 2, label %low
                                  i32 3, label %default ]
low:
  %a = phi i32 [ 5, %entry ], [ 5, %entry ]
  ret i32 %a
default:
  %b = phi i32 [ 6, %entry ], [ 6, %entry ]
  ret i32 %b
}

; No lane takes the default, so the last case needs no test.
; CHECK-LABEL: @exhaustive(
; CHECK: br i1 %{{.*}}, label %a, label %[[REST:.*]]
; CHECK: {{^}}[[REST]]:
; CHECK-NEXT: br label %b
define void @exhaustive(i32 %x) {
  switch i32 %x, label %never [ i32 1, label %a
                                i32 2, label %b ]
a:
  ret void
b:
  ret void
never:
  unreachable
}

; Beyond 16 cases a search tree is shorter.
; CHECK-LABEL: @large(
; CHECK-NEXT: switch
define void @large(i8 %x) {
  switch i8 %x, label %b [
    i8 0, label %a   i8 1, label %a   i8 2, label %a   i8 3, label %a
    i8 4, label %a   i8 5, label %a   i8 6, label %a   i8 7, label %a
    i8 8, label %a   i8 9, label %a   i8 10, label %a  i8 11, label %a
    i8 12, label %a  i8 13, label %a  i8 14, label %a  i8 15, label %a
    i8 16, label %a ]
a:
  ret void
b:
  ret void
}
