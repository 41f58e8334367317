; RUN: opt -passes=gen7-combine-atomics -S %s | FileCheck %s
; The operands are a surface, an offset, an operation and its inputs. The
; operations here: 2 or, 4 exchange, 6 decrement, 7 add, 12 unsigned maximum.

; The first enabled lane sends for all.
; CHECK-LABEL: @reduced(
; CHECK: [[ENABLED:%.*]] = call i32 @__gen7_reduce(i32 2,
; CHECK: [[EARLIER:%.*]] = and i32 [[ENABLED]],
; CHECK: [[MAX:%.*]] = call i32 @__gen7_reduce(i32 12, i32 %id)
; CHECK: [[FIRST:%.*]] = icmp eq i32 [[EARLIER]], 0
; CHECK: br i1 [[FIRST]], label %[[ARM:[0-9]+]],
; CHECK: {{^}}[[ARM]]:
; CHECK-NEXT: @__gen7_atomic(i32 0, i32 0, i32 12, i32 [[MAX]],
define void @reduced() {
  %id = call i32 @__gen7_local_id_x()
  call i32 @__gen7_atomic(i32 0, i32 0, i32 12, i32 %id, i32 poison)
  ret void
}

; Each lane must see what the lanes before it would have left.
; CHECK-LABEL: @old_value(
; CHECK: [[ENABLED:%.*]] = call i32 @__gen7_reduce(i32 2,
; CHECK: [[EARLIER:%.*]] = and i32 [[ENABLED]],
; CHECK: [[COUNT:%.*]] = call i32 @llvm.ctpop.i32(i32 [[ENABLED]])
; CHECK: [[TOTAL:%.*]] = mul i32 [[COUNT]], -1
; CHECK: %old = call i32 @__gen7_atomic(i32 0, i32 0, i32 7, i32 [[TOTAL]],
; CHECK: [[REPLY:%.*]] = phi i32 [ 0, %{{.*}} ], [ %old,
; CHECK: [[BASE:%.*]] = call i32 @__gen7_reduce(i32 2, i32 [[REPLY]])
; CHECK: [[RANK:%.*]] = call i32 @llvm.ctpop.i32(i32 [[EARLIER]])
; CHECK: [[CHANGE:%.*]] = mul i32 [[RANK]], -1
; CHECK: [[SEEN:%.*]] = add i32 [[CHANGE]], [[BASE]]
; CHECK: ret i32 [[SEEN]]
define i32 @old_value() {
  %old = call i32 @__gen7_atomic(i32 0, i32 0, i32 6, i32 poison, i32 poison)
  ret i32 %old
}

; The addresses differ; local memory is fast; exchanges do not combine; and the
; last two old values cannot be worked out from a count of lanes.
; CHECK-LABEL: @left_alone(
; CHECK-NOT: @__gen7_reduce
; CHECK: ret i32
define i32 @left_alone() {
  %id = call i32 @__gen7_local_id_x()
  call i32 @__gen7_atomic(i32 0, i32 %id, i32 7, i32 2, i32 poison)
  call i32 @__gen7_atomic(i32 254, i32 0, i32 7, i32 2, i32 poison)
  call i32 @__gen7_atomic(i32 0, i32 0, i32 4, i32 2, i32 poison)
  %a = call i32 @__gen7_atomic(i32 0, i32 0, i32 7, i32 %id, i32 poison)
  %b = call i32 @__gen7_atomic(i32 0, i32 0, i32 12, i32 2, i32 poison)
  %sum = add i32 %a, %b
  ret i32 %sum
}

; One work-item has nothing to combine with, but the other arm has many.
; CHECK-LABEL: @one_work_item(
; CHECK: {{^}}one:
; CHECK-NEXT: @__gen7_atomic(
; CHECK: {{^}}others:
; CHECK: @__gen7_reduce(
define void @one_work_item() {
  %id = call i32 @__gen7_local_id_x()
  %first = icmp eq i32 %id, 0
  br i1 %first, label %one, label %others
one:
  call i32 @__gen7_atomic(i32 0, i32 0, i32 7, i32 2, i32 poison)
  ret void
others:
  call i32 @__gen7_atomic(i32 0, i32 0, i32 7, i32 2, i32 poison)
  ret void
}

declare i32 @__gen7_local_id_x()
declare i32 @__gen7_atomic(i32, i32, i32, i32, i32)
