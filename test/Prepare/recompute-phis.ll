; RUN: opt -passes=gen7-recompute-phis -S %s | FileCheck %s

; As a phi, the size would diverge with the branch.
; CHECK-LABEL: @twins(
; CHECK: {{^}}join:
; CHECK-NEXT: %other = phi
; CHECK-NEXT: %loaded = phi
; CHECK-NEXT: [[SIZE:%.*]] = call i32 @__gen7_local_size_x()
; CHECK-NEXT: [[HALF:%.*]] = lshr i32 [[SIZE]], 1
; CHECK-NEXT: @use(i32 [[HALF]], i32 %other, i32 %loaded)
declare i32 @__gen7_local_size_x() speculatable nounwind willreturn memory(none)
define void @twins(i1 %c, ptr align 4 dereferenceable(4) %p) {
  br i1 %c, label %left, label %right
left:
  %size.l = call i32 @__gen7_local_size_x()
  %half.l = lshr exact i32 %size.l, 1
  %loaded.l = load i32, ptr %p
  store i32 0, ptr %p
  br label %join
right:
  %size.r = call i32 @__gen7_local_size_x()
  %half.r = lshr i32 %size.r, 1
  %quarter = lshr i32 %size.r, 2
  %loaded.r = load i32, ptr %p
  br label %join
join:
  %half = phi i32 [ %half.l, %left ], [ %half.r, %right ]
  %other = phi i32 [ %half.l, %left ], [ %quarter, %right ]
  %loaded = phi i32 [ %loaded.l, %left ], [ %loaded.r, %right ]
  call void (...) @use(i32 %half, i32 %other, i32 %loaded)
  ret void
}

declare void @use(...)
