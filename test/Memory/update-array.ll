; RUN: opt -passes=gen7-lower-memory -S %s | FileCheck %s
target datalayout = "e-p:32:32-i64:64"

; Each cell of an array in registers is updated, all but one by 0.
; CHECK-LABEL: @count(
; CHECK: [[FIRST:%.*]] = select i1 {{%.*}}, i32 %by, i32 0
; CHECK-NEXT: add i32 {{%.*}}, [[FIRST]]
; CHECK: [[SECOND:%.*]] = select i1 {{%.*}}, i32 %by, i32 0
; CHECK-NEXT: add i32 {{%.*}}, [[SECOND]]
define i32 @count(i32 %index, i32 %by) {
  %array = alloca [2 x i32]
  store <2 x i32> <i32 5, i32 7>, ptr %array, align 4
  %p = getelementptr i32, ptr %array, i32 %index
  %old = load i32, ptr %p
  %new = add nsw i32 %by, %old
  store i32 %new, ptr %p
  %first = load i32, ptr %array
  ret i32 %first
}

; A run of counts is summed in nibbles. A read ends it, and so does a step that
; could overflow one.
; CHECK-LABEL: @tally(
; CHECK-COUNT-3: shl i32 1, %
; CHECK: [[NIBBLE:%.*]] = and i32 {{%.*}}, 15
; CHECK-NEXT: [[SEEN:%.*]] = add i32 {{%.*}}, [[NIBBLE]]
; CHECK-NOT: shl i32 1, %
; CHECK: select i1 {{%.*}}, i32 1, i32 0
; CHECK: select i1 {{%.*}}, i32 14, i32 0
; CHECK: select i1 {{%.*}}, i32 1, i32 0
; CHECK-NOT: shl i32 1, %
; CHECK: ret i32 [[SEEN]]
define i32 @tally(i32 %index) {
  %array = alloca [2 x i32]
  store <2 x i32> zeroinitializer, ptr %array, align 4
  %p = getelementptr i32, ptr %array, i32 %index
  %old0 = load i32, ptr %p
  %new0 = add i32 %old0, 1
  store i32 %new0, ptr %p
  %old1 = load i32, ptr %p
  %new1 = add i32 %old1, 1
  store i32 %new1, ptr %p
  %old2 = load i32, ptr %p
  %new2 = add i32 %old2, 1
  store i32 %new2, ptr %p
  %seen = load i32, ptr %array
  %old3 = load i32, ptr %p
  %new3 = add i32 %old3, 1
  store i32 %new3, ptr %p
  %old4 = load i32, ptr %p
  %new4 = add i32 %old4, 14
  store i32 %new4, ptr %p
  %old5 = load i32, ptr %p
  %new5 = add i32 %old5, 1
  store i32 %new5, ptr %p
  ret i32 %seen
}
