; RUN: opt -passes='gen7-expand<O0>' -S %s | FileCheck %s
; At -O0 no tidying hides what the pass itself makes.
target datalayout = "e-p:32:32-i64:64"

; The shift alone would round a negative number down.
; CHECK-LABEL: @signed_power_of_two(
; CHECK-NEXT: [[SIGN:%.*]] = ashr i64 %x, 63
; CHECK-NEXT: [[BIAS:%.*]] = and i64 [[SIGN]], 7
; CHECK-NEXT: [[SUM:%.*]] = add i64 %x, [[BIAS]]
; CHECK-NEXT: ashr i64 [[SUM]], 3
define spir_kernel void @signed_power_of_two(ptr %out, i64 %x) {
  %q = sdiv i64 %x, 8
  store i64 %q, ptr %out
  ret void
}

; A constant divisor needs no loop, and the routine that is called is inlined.
; CHECK-LABEL: @constant_divisor(
; CHECK-NOT: {{udiv|@_Z|br i1}}
; CHECK: ret void
define spir_kernel void @constant_divisor(ptr %out, i64 %x) {
  %q = udiv i64 %x, 10
  store i64 %q, ptr %out
  ret void
}

; Each element goes through float by itself.
; CHECK-LABEL: @half_vector(
; CHECK-COUNT-2: call float @llvm.floor.f32(
define spir_kernel void @half_vector(ptr %out, <2 x half> %x) {
  %r = call <2 x half> @llvm.floor.v2f16(<2 x half> %x)
  store <2 x half> %r, ptr %out
  ret void
}

; In float it would be rounded twice.
; CHECK-LABEL: @half_fma(
; CHECK: call double @llvm.fma.f64(
define spir_kernel void @half_fma(ptr %out, half %x) {
  %r = call half @llvm.fma.f16(half %x, half %x, half %x)
  store half %r, ptr %out
  ret void
}

; The math unit serves alone only where the flags allow it.
; CHECK-LABEL: @approximate(
; CHECK-NEXT: [[ROOT:%.*]] = call float @__gen7_sqrt(float %x)
; CHECK-NEXT: store float [[ROOT]]
define spir_kernel void @approximate(ptr %out, float %x) {
  %r = call afn float @llvm.sqrt.f32(float %x)
  store float %r, ptr %out
  ret void
}

; CHECK-LABEL: @exact(
; CHECK-NOT: @llvm.sqrt
; CHECK: select
; CHECK-NOT: @llvm.sqrt
; CHECK: ret void
define spir_kernel void @exact(ptr %out, float %x) {
  %r = call float @llvm.sqrt.f32(float %x)
  store float %r, ptr %out
  ret void
}

; The hardware has these.
; CHECK-LABEL: @native(
; CHECK-NEXT: sdiv i32
; CHECK-NEXT: sitofp i32
; CHECK-NEXT: @llvm.floor.f32(
define spir_kernel void @native(ptr %out, i32 %x, i32 %y) {
  %q = sdiv i32 %x, %y
  %f = sitofp i32 %q to float
  %r = call float @llvm.floor.f32(float %f)
  store float %r, ptr %out
  ret void
}
