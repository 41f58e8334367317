; RUN: opt -passes=gen7-prepare -S %s | FileCheck %s
; RUN: opt -passes='gen7-prepare<O0>' -S %s | FileCheck %s
; Nothing that the hardware lacks is left, and nothing is left undefined.

; CHECK: define {{.*}} @operations(
; CHECK-NOT: {{= [suf](div|rem) }}
; CHECK-NOT: {{= fpto[su]i .* i(64|128)$}}
; CHECK-NOT: {{= [su]itofp .*i(64|128)}}
; CHECK-NOT: {{@llvm\.(sin|pow|exp|log|sqrt|frexp|modf|ldexp|lround)}}
; CHECK-NOT: {{@llvm\.(floor|round)\.f(16|64)}}
; CHECK-NOT: @_Z

define spir_kernel void @operations(ptr addrspace(1) %p, i48 %a, <2 x i64> %v,
                                    i128 %w, half %h, float %f, double %d) {
  %1 = srem i48 12345678901, %a
  store volatile i48 %1, ptr addrspace(1) %p
  %2 = udiv <2 x i64> <i64 -1, i64 -2>, %v
  store volatile <2 x i64> %2, ptr addrspace(1) %p
  %3 = sdiv i128 %w, 10
  store volatile i128 %3, ptr addrspace(1) %p
  %4 = sitofp i128 %w to half
  store volatile half %4, ptr addrspace(1) %p
  %5 = fptosi double %d to i128
  store volatile i128 %5, ptr addrspace(1) %p
  %6 = frem half %h, 3.0
  store volatile half %6, ptr addrspace(1) %p
  %7 = call { double, double } @llvm.sincos(double %d)
  store volatile { double, double } %7, ptr addrspace(1) %p
  %8 = call { half, i32 } @llvm.frexp.f16.i32(half %h)
  store volatile { half, i32 } %8, ptr addrspace(1) %p
  %9 = call { float, float } @llvm.modf(float %f)
  store volatile { float, float } %9, ptr addrspace(1) %p
  %10 = call float @llvm.pow(float %f, float %f)
  %11 = call float @llvm.powi(float %10, i16 -3)
  %12 = call float @llvm.ldexp(float %11, i48 %a)
  %13 = call float @llvm.log10(float %12)
  %14 = call i64 @llvm.lround.i64.f32(float %13)
  store volatile i64 %14, ptr addrspace(1) %p
  %15 = call double @llvm.sqrt(double %d)
  %16 = call double @llvm.floor(double %15)
  store volatile double %16, ptr addrspace(1) %p
  ret void
}
