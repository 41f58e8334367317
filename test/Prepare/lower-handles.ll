; RUN: opt -passes=gen7-lower-handles -S %s | FileCheck %s

; An answer names the argument by its number, and is made once.
; CHECK-LABEL: @image(
; CHECK-DAG: [[SURFACE:%.*]] = call i32 @__gen7_surface(i32 0, i32 1)
; CHECK-DAG: [[WIDTH:%.*]] = call i32 @__gen7_payload(i32 8, i32 1, i32 0)
; CHECK-DAG: [[HEIGHT:%.*]] = call i32 @__gen7_payload(i32 9, i32 1, i32 0)
; CHECK: @use(i32 [[SURFACE]], i32 [[WIDTH]], i32 [[HEIGHT]], i32 [[WIDTH]])
define spir_kernel void @image(i32 %first, target("spirv.Image") %image) {
  %s = call i32 @__handle_surface(target("spirv.Image") %image)
  %w = call i32 @__handle_width(target("spirv.Image") %image)
  %h = call i32 @__handle_height(target("spirv.Image") %image)
  %again = call i32 @__handle_width(target("spirv.Image") %image)
  call void (...) @use(i32 %s, i32 %w, i32 %h, i32 %again)
  ret void
}

; The bits of an argument are known only at the launch.
; CHECK-LABEL: @sampler_argument(
; CHECK-DAG: [[STATE:%.*]] = call i32 @__gen7_sampler(i32 0, i32 0)
; CHECK-DAG: [[BITS:%.*]] = call i32 @__gen7_payload(i32 0, i32 0, i32 0)
; CHECK: @use(i32 [[STATE]], i32 [[BITS]])
define spir_kernel void @sampler_argument(target("spirv.Sampler") %s) {
  %state = call i32 @__handle_sampler(target("spirv.Sampler") %s)
  %bits = call i32 @__handle_bits(target("spirv.Sampler") %s)
  call void (...) @use(i32 %state, i32 %bits)
  ret void
}

; Those of a literal fold, and the literal goes.
; CHECK-LABEL: @sampler_literal(
; CHECK-NEXT: [[STATE:%.*]] = call i32 @__gen7_sampler(i32 1, i32 18)
; CHECK-NEXT: @use(i32 [[STATE]], i32 18)
define spir_kernel void @sampler_literal() {
  %s = call target("spirv.Sampler") @__translate_sampler_initializer(i32 18)
  %state = call i32 @__handle_sampler(target("spirv.Sampler") %s)
  %bits = call i32 @__handle_bits(target("spirv.Sampler") %s)
  call void (...) @use(i32 %state, i32 %bits)
  ret void
}

; No register can hold a handle. One that was not traced gets no answer.
; CHECK-LABEL: @untraced(
; CHECK-NEXT: @__handle_width(target("spirv.Image") poison)
define spir_kernel void @untraced(target("spirv.Image") %image, ptr %p) {
  store target("spirv.Image") %image, ptr %p
  %loaded = load target("spirv.Image"), ptr %p
  call i32 @__handle_width(target("spirv.Image") %loaded)
  ret void
}

declare void @use(...)
declare i32 @__handle_surface(target("spirv.Image"))
declare i32 @__handle_width(target("spirv.Image"))
declare i32 @__handle_height(target("spirv.Image"))
declare i32 @__handle_sampler(target("spirv.Sampler"))
declare i32 @__handle_bits(target("spirv.Sampler"))
declare target("spirv.Sampler") @__translate_sampler_initializer(i32)
