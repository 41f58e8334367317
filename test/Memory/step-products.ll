; RUN: opt -passes=gen7-step-products -S %s | FileCheck %s

; (y + i) * width starts at y * width, and grows by 2 * width.
; CHECK-LABEL: @stepped(
; CHECK: [[START:%.*]] = mul i32 %y, %width
; CHECK-NEXT: [[STEP:%.*]] = mul i32 %width, 2
; CHECK: [[ROW:%.*]] = phi i32 [ [[START]], %entry ], [ [[NEXT:%.*]], %loop ]
; CHECK: @use(i32 [[ROW]])
; CHECK: [[NEXT]] = add i32 [[ROW]], [[STEP]]
define void @stepped(i32 %y, i32 %width) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %line = add i32 %y, %i
  %row = mul i32 %width, %line
  call void (...) @use(i32 %row)
  %next = add i32 %i, 2
  br label %loop
}

; A word multiplies in one instruction, and the others do not grow evenly.
; CHECK-LABEL: @left_alone(
; CHECK: @use(i32 %by_word, i32 %square, i32 %doubling)
define void @left_alone(i32 %width) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %j = phi i32 [ %width, %entry ], [ %twice, %loop ]
  %by_word = mul i32 %i, 65535
  %square = mul i32 %i, %i
  %doubling = mul i32 %j, %width
  call void (...) @use(i32 %by_word, i32 %square, i32 %doubling)
  %next = add i32 %i, 1
  %twice = add i32 %j, %j
  br label %loop
}

; A variable would cost every round, for a product that few need.
; CHECK-LABEL: @conditional(
; CHECK: @use(i32 %row)
define void @conditional(i32 %width, i1 %c) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  br i1 %c, label %arm, label %latch
arm:
  %row = mul i32 %i, %width
  call void (...) @use(i32 %row)
  br label %latch
latch:
  %next = add i32 %i, 1
  br label %loop
}

; It would hold a register throughout the inner loop.
; CHECK-LABEL: @outer_loop(
; CHECK: @use(i32 %row)
define void @outer_loop(i32 %width, i1 %c) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %row = mul i32 %i, %width
  call void (...) @use(i32 %row)
  br label %inner
inner:
  br i1 %c, label %inner, label %latch
latch:
  %next = add i32 %i, 1
  br label %loop
}

; There is no block in which to compute the start.
; CHECK-LABEL: @no_preheader(
; CHECK: @use(i32 %row)
define void @no_preheader(i32 %width, i1 %c) {
entry:
  br i1 %c, label %loop, label %exit
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %row = mul i32 %i, %width
  call void (...) @use(i32 %row)
  %next = add i32 %i, 1
  br label %loop
exit:
  ret void
}

; Each variable takes a register, so a loop gets eight.
; CHECK-LABEL: @many(
; CHECK: @use({{(i32 %[0-9]+, ){8}i32}} %p9)
define void @many(i32 %width) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p1 = mul i32 %i, %width
  %p2 = mul i32 %i, %width
  %p3 = mul i32 %i, %width
  %p4 = mul i32 %i, %width
  %p5 = mul i32 %i, %width
  %p6 = mul i32 %i, %width
  %p7 = mul i32 %i, %width
  %p8 = mul i32 %i, %width
  %p9 = mul i32 %i, %width
  call void (...) @use(i32 %p1, i32 %p2, i32 %p3, i32 %p4, i32 %p5, i32 %p6,
                       i32 %p7, i32 %p8, i32 %p9)
  %next = add i32 %i, 1
  br label %loop
}

declare void @use(...)
