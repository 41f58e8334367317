; RUN: split-file %s %t
; RUN: opt -passes=gen7-structurize -S %t/nests.ll | FileCheck %s
; RUN: not opt -passes=gen7-structurize -S %t/irreducible.ll 2>&1 \
; RUN:   | FileCheck %s --check-prefix=ERROR
; ERROR: kernel 'cycle' has not been through gen7-make-reducible

;--- nests.ll
; The blocks come out in nesting order, and nothing else is needed.
; CHECK-LABEL: @diamond(
; CHECK: br i1 %c
; CHECK: @work(i32 1)
; CHECK: @work(i32 2)
; CHECK-NOT: br i1
; CHECK: phi i32 [ 1, {{.*}} ], [ 2, {{.*}} ]
define void @diamond(i1 %c) {
entry:
  br i1 %c, label %then, label %else
end:
  %x = phi i32 [ 1, %then ], [ 2, %else ]
  call void @work(i32 %x)
  ret void
else:
  call void @work(i32 2)
  br label %end
then:
  call void @work(i32 1)
  br label %end
}

; An arm of two branches is not copied: a boolean tells who is bound for it.
; CHECK-LABEL: @shared_arm(
; CHECK: @work(i32 1)
; CHECK: phi i1
; CHECK: [[NEXT:%next[0-9]*]] = phi i1
; CHECK-NEXT: br i1 [[NEXT]]
; CHECK: @work(i32 2)
; CHECK-NOT: @work(i32 2)
; CHECK: ret void
define void @shared_arm(i1 %c, i1 %d) {
entry:
  br i1 %c, label %second, label %else
second:
  br i1 %d, label %then, label %else
then:
  call void @work(i32 1)
  br label %end
else:
  call void @work(i32 2)
  br label %end
end:
  ret void
}

; A break in an arm waits for the join, and a phi closes the loop.
; CHECK-LABEL: @break_in_arm(
; CHECK: br i1 %c
; CHECK: [[NEXT:%next[0-9]*]] = phi i1 [ %d, {{.*}} ], [ false, %loop ]
; CHECK-NEXT: br i1 [[NEXT]], label %exit, label %[[REST:.*]]
; CHECK: [[REST]]:
; CHECK: br label %loop
; CHECK: exit:
; CHECK-NEXT: phi i32 [ %i,
define void @break_in_arm(i1 %c, i1 %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %n, %latch ]
  br i1 %c, label %arm, label %latch
arm:
  call void @work(i32 1)
  br i1 %d, label %done, label %latch
latch:
  %n = add i32 %i, 1
  br label %loop
done:
  call void @work(i32 %i)
  ret void
}

; The inner loop is left to one block, which then leaves the outer.
; CHECK-LABEL: @two_levels(
; CHECK: inner:
; CHECK-NEXT: br i1 %c, label %[[INNER:exit[0-9]*]],
; CHECK: br i1 %d, label %inner, label %[[INNER]]
; CHECK: [[INNER]]:
; CHECK-NEXT: [[NEXT:%next[0-9]*]] = phi i1
; CHECK-NEXT: br i1 [[NEXT]], label %exit, label %outer
define void @two_levels(i1 %c, i1 %d) {
entry:
  br label %outer
outer:
  br label %inner
inner:
  br i1 %c, label %done, label %latch
latch:
  br i1 %d, label %inner, label %outer
done:
  ret void
}

; CHECK-LABEL: @endless(
; CHECK: br i1 true, label %loop, label %exit
; CHECK: ret void
define void @endless() {
entry:
  br label %loop
loop:
  call void @work(i32 1)
  br label %loop
}

declare void @work(i32)

;--- irreducible.ll
define void @cycle(i1 %c) {
  br i1 %c, label %a, label %b
a:
  br label %b
b:
  br label %a
}
