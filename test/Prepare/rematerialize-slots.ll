; RUN: opt -passes=gen7-rematerialize-slots -S %s | FileCheck %s

; Selection needs a surface to be a constant, which it cannot see through a
; phi. Only equal slots can be made anew, and only hardware functions care.
; CHECK-LABEL: join:
; CHECK-NEXT: %different = phi
; CHECK-NEXT: %no_slot = phi
; CHECK-NEXT: %other_user = phi
; CHECK-NEXT: [[SURFACE:%.*]] = call i32 @__gen7_surface(i32 0, i32 1)
; CHECK-NEXT: @__gen7_read(i32 [[SURFACE]], i32 %different, i32 %no_slot)
; CHECK-NEXT: @use(i32 %other_user)
define spir_kernel void @k(i1 %c) {
entry:
  %a = call i32 @__gen7_surface(i32 0, i32 1)
  %lane = call i32 @__gen7_lane_id()
  br i1 %c, label %arm, label %join
arm:
  %b = call i32 @__gen7_surface(i32 0, i32 1)
  %other = call i32 @__gen7_surface(i32 0, i32 2)
  br label %join
join:
  %same = phi i32 [ %a, %entry ], [ %b, %arm ]
  %different = phi i32 [ %a, %entry ], [ %other, %arm ]
  %no_slot = phi i32 [ %lane, %entry ], [ %lane, %arm ]
  %other_user = phi i32 [ %a, %entry ], [ %b, %arm ]
  call <4 x i32> @__gen7_read(i32 %same, i32 %different, i32 %no_slot)
  call void @use(i32 %other_user)
  ret void
}

declare void @use(i32)
declare i32 @__gen7_lane_id()
declare i32 @__gen7_surface(i32, i32)
declare <4 x i32> @__gen7_read(i32, i32, i32)
