; RUN: split-file %s %t
; DEFINE: %{separate} = opt -passes=gen7-separate-handles -S
; RUN: %{separate} %t/chosen.ll | FileCheck %t/chosen.ll
; RUN: not %{separate} %t/loaded.ll 2>&1 | FileCheck %t/loaded.ll

;--- chosen.ll
; A message names its surface by a constant, so each image needs its own call.
; CHECK-LABEL: @select(
; CHECK: [[WHICH:%.*]] = select i1 %c, i32 [[#]], i32 [[#B:]]
; CHECK: switch i32 [[WHICH]], label %[[IF_A:.*]] [
; CHECK-NEXT: i32 [[#B]], label %[[IF_B:.*]]
; CHECK: {{^}}[[IF_A]]:
; CHECK-NEXT: [[X:%.*]] = call i32 @width(target("spirv.Image") %a)
; CHECK: {{^}}[[IF_B]]:
; CHECK-NEXT: [[Y:%.*]] = call i32 @width(target("spirv.Image") %b)
; CHECK: [[W:%.*]] = phi i32 [ [[X]], %[[IF_A]] ], [ [[Y]], %[[IF_B]] ]
; CHECK-NEXT: store i32 [[W]]
define spir_kernel void @select(i1 %c, target("spirv.Image") %a, target("spirv.Image") %b, ptr %out) {
  %image = select i1 %c, target("spirv.Image") %a, target("spirv.Image") %b
  %frozen = freeze target("spirv.Image") %image
  %w = call i32 @width(target("spirv.Image") %frozen)
  store i32 %w, ptr %out
  ret void
}

; A literal made in one arm would not dominate the repeated call.
; CHECK-LABEL: @phi(
; CHECK-NEXT: entry:
; CHECK-NEXT: %literal = call
; CHECK: [[WHICH:%.*]] = phi i32
; CHECK: switch i32 [[WHICH]]
; CHECK: @sample(target("spirv.Sampler") %s)
; CHECK: @sample(target("spirv.Sampler") %literal)
define spir_kernel void @phi(i1 %c, target("spirv.Sampler") %s) {
entry:
  br i1 %c, label %arm, label %join
arm:
  %literal = call target("spirv.Sampler") @__translate_sampler_initializer(i32 18)
  br label %join
join:
  %sampler = phi target("spirv.Sampler") [ %s, %entry ], [ %literal, %arm ]
  call void @sample(target("spirv.Sampler") %sampler)
  ret void
}

; Neither an argument nor an event needs a choice.
; CHECK-LABEL: @left_alone(
; CHECK-NEXT: call i32 @width(
; CHECK-NEXT: %e = load
; CHECK-NEXT: call void @wait(
define spir_kernel void @left_alone(target("spirv.Image") %a, ptr %p) {
  call i32 @width(target("spirv.Image") %a)
  %e = load target("spirv.Event"), ptr %p
  call void @wait(target("spirv.Event") %e)
  ret void
}

declare i32 @width(target("spirv.Image"))
declare void @sample(target("spirv.Sampler"))
declare void @wait(target("spirv.Event"))
declare target("spirv.Sampler") @__translate_sampler_initializer(i32)

;--- loaded.ll
; CHECK: error: kernel 'k' uses an image or sampler that is neither an argument nor a literal
define spir_kernel void @k(ptr %p) {
  %image = load target("spirv.Image"), ptr %p
  call i32 @width(target("spirv.Image") %image)
  ret void
}
declare i32 @width(target("spirv.Image"))
