; RUN: opt -passes=gen7-fold -S %s | FileCheck %s

; CHECK-LABEL: @math(
; CHECK-NEXT: @use(float 2.500000e-01, float 5.000000e-01, float 2.000000e+00, float 1.600000e+01, float 3.000000e+00, float 0.000000e+00, float 1.000000e+00)
define void @math() {
  %inv = call float @__gen7_inv(float 4.0)
  %rsq = call float @__gen7_rsq(float 4.0)
  %sqrt = call float @__gen7_sqrt(float 4.0)
  %exp = call float @__gen7_exp2(float 4.0)
  %log = call float @__gen7_log2(float 8.0)
  %sin = call float @__gen7_sin(float 0.0)
  %cos = call float @__gen7_cos(float 0.0)
  call void (...) @use(float %inv, float %rsq, float %sqrt, float %exp,
                       float %log, float %sin, float %cos)
  ret void
}

; CHECK-LABEL: @signedness(
; CHECK-NEXT: @use(i32 -1, i32 1)
define void @signedness() {
  %s = call i32 @__gen7_mul_hi_s(i32 -1, i32 2)
  %u = call i32 @__gen7_mul_hi_u(i32 -1, i32 2)
  call void (...) @use(i32 %s, i32 %u)
  ret void
}

; One run follows a constant through other instructions.
; CHECK-LABEL: @chain(
; CHECK-NEXT: ret float 2.500000e-01
define float @chain() {
  %root = call float @__gen7_sqrt(float 4.0)
  %twice = fadd float %root, %root
  %inv = call float @__gen7_inv(float %twice)
  ret float %inv
}

; The hardware flushes a denormal operand or result, and the host would not.
; CHECK-LABEL: @left_alone(
; CHECK-NEXT: @__gen7_sqrt(
; CHECK-NEXT: @__gen7_exp2(
; CHECK-NEXT: @__gen7_mul_hi_u(
define void @left_alone(i32 %x) {
  call float @__gen7_sqrt(float 0x36A0000000000000)
  call float @__gen7_exp2(float -130.0)
  call i32 @__gen7_mul_hi_u(i32 2, i32 %x)
  ret void
}

declare void @use(...)
declare float @__gen7_inv(float) #0
declare float @__gen7_rsq(float) #0
declare float @__gen7_sqrt(float) #0
declare float @__gen7_exp2(float) #0
declare float @__gen7_log2(float) #0
declare float @__gen7_sin(float) #0
declare float @__gen7_cos(float) #0
declare i32 @__gen7_mul_hi_s(i32, i32) #0
declare i32 @__gen7_mul_hi_u(i32, i32) #0
attributes #0 = { memory(none) nounwind willreturn }
