; RUN: opt -passes=gen7-share-addresses -S %s | FileCheck %s

; Uniform terms are added in scalar registers, all under one shift, and the
; constant last.
; CHECK-LABEL: @order(
; CHECK: [[UNIFORM:%.*]] = add i32 %a, %b
; CHECK-NEXT: [[SUM:%.*]] = add i32 %id, [[UNIFORM]]
; CHECK-NEXT: [[SCALED:%.*]] = shl i32 [[SUM]], 2
; CHECK-NEXT: [[OFFSET:%.*]] = add i32 [[SCALED]], 12
; CHECK-NEXT: @__gen7_read(i32 0, i32 [[OFFSET]],
define void @order(i32 %a, i32 %b) {
  %id = call i32 @__gen7_local_id_x()
  %x = add i32 %id, 3
  %y = add i32 %x, %a
  %z = add i32 %y, %b
  %offset = shl i32 %z, 2
  call <4 x i32> @__gen7_read(i32 0, i32 %offset, i32 1)
  ret void
}

; The terms that both have come first, so that their sum can be shared.
; CHECK-LABEL: @common(
; CHECK-NEXT: [[BOTH:%.*]] = add i32 %a, %b
; CHECK-NEXT: add i32 [[BOTH]], %own
define void @common(i32 %own, i32 %a, i32 %b) {
  %x = add i32 %own, %a
  %first = add i32 %x, %b
  call <4 x i32> @__gen7_read(i32 0, i32 %first, i32 1)
  %second = add i32 %a, %b
  call <4 x i32> @__gen7_read(i32 0, i32 %second, i32 1)
  ret void
}

; What the loop does not change is added first, so that it can be hoisted.
; CHECK-LABEL: @invariant(
; CHECK: [[OUTER:%.*]] = add i32 %a, %b
; CHECK-NEXT: add i32 [[OUTER]], %i
define void @invariant(i32 %a, i32 %b) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ 1, %loop ]
  %x = add i32 %i, %a
  %offset = add i32 %x, %b
  call <4 x i32> @__gen7_read(i32 0, i32 %offset, i32 1)
  br label %loop
}

; CHECK-LABEL: @cancels(
; CHECK-NEXT: @__gen7_read(i32 0, i32 %b,
define void @cancels(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  %offset = sub i32 %sum, %a
  call <4 x i32> @__gen7_read(i32 0, i32 %offset, i32 1)
  ret void
}

; A sum that is needed anyway is cheaper than its terms.
; CHECK-LABEL: @needed(
; CHECK: @__gen7_read(i32 0, i32 %sum,
define i32 @needed(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  call <4 x i32> @__gen7_read(i32 0, i32 %sum, i32 1)
  ret i32 %sum
}

; Shifting the uniform factor is scalar work. It may overflow, so nsw goes.
; CHECK-LABEL: @factor(
; CHECK: [[PITCH:%.*]] = shl i32 %width, 2
; CHECK-NEXT: %row = mul i32 %id, [[PITCH]]
; CHECK-NEXT: @__gen7_read(i32 0, i32 %row,
define void @factor(i32 %width) {
  %id = call i32 @__gen7_local_id_x()
  %row = mul nsw i32 %id, %width
  %offset = shl i32 %row, 2
  call <4 x i32> @__gen7_read(i32 0, i32 %offset, i32 1)
  ret void
}

; A shifted word would no longer multiply in one instruction.
; CHECK-LABEL: @word_factor(
; CHECK: shl i32 %row, 2
define void @word_factor(i16 %word) {
  %width = zext i16 %word to i32
  %id = call i32 @__gen7_local_id_x()
  %row = mul i32 %id, %width
  %offset = shl i32 %row, 2
  call <4 x i32> @__gen7_read(i32 0, i32 %offset, i32 1)
  ret void
}

; The other user needs the product as it is.
; CHECK-LABEL: @shared_product(
; CHECK: %row = mul i32 %id, %width
define i32 @shared_product(i32 %width) {
  %id = call i32 @__gen7_local_id_x()
  %row = mul i32 %id, %width
  %offset = shl i32 %row, 2
  call <4 x i32> @__gen7_read(i32 0, i32 %offset, i32 1)
  ret i32 %row
}

declare i32 @__gen7_local_id_x()
declare <4 x i32> @__gen7_read(i32, i32, i32)
