; RUN: opt -passes=gen7-specialize-builtins -S %s | FileCheck %s

; Beyond 8, or for a fraction, multiplying is too inexact or wrong.
; CHECK-LABEL: @powers(
; CHECK-NEXT: [[SQUARE:%.*]] = fmul float %x, %x
; CHECK-NEXT: [[CUBE:%.*]] = fmul float [[SQUARE]], %x
; CHECK-COUNT-3: fmul
; CHECK-NEXT: @_Z4pownfi(float [[CUBE]], i32 9)
; CHECK-NEXT: @_Z3powff(float %x, float 2.5
define void @powers(float %x) {
  %cube = call float @_Z3powff(float %x, float 3.0)
  call float @_Z4pownfi(float %x, i32 8)
  call float @_Z4pownfi(float %cube, i32 9)
  call float @_Z3powff(float %x, float 2.5)
  ret void
}

; A root keeps the accuracy that its call asks for. An unmangled name is not
; OpenCL's.
; CHECK-LABEL: @roots(
; CHECK-NEXT: call afn float @llvm.sqrt.f32(
; CHECK-NEXT: call float @llvm.sqrt.f32(
; CHECK-NEXT: call float @sqrt(
define void @roots(float %x) {
  call float @_Z4sqrtf(float %x), !fpmath !{float 3.0}
  call float @_Z4sqrtf(float %x)
  call float @sqrt(float %x)
  ret void
}

; Relaxing needs leave, and a relaxed form in the library.
; CHECK-LABEL: @relaxed(
; CHECK-NEXT: __relaxed_sinf(
; CHECK-NEXT: @_Z3sinf(
; CHECK-NEXT: @_Z3sind(
; CHECK-NEXT: @_Z4fabsf(
define void @relaxed(float %x, double %d) {
  call afn float @_Z3sinf(float %x)
  call float @_Z3sinf(float %x)
  call afn double @_Z3sind(double %d)
  call afn float @_Z4fabsf(float %x)
  ret void
}

; One reduction of the angle serves both, whichever comes first.
; CHECK-LABEL: @paired(
; CHECK: [[SIN:%.*]] = call float @_Z6sincosfPf(float %x, ptr [[SLOT:%.*]])
; CHECK-NEXT: [[COS:%.*]] = load float, ptr [[SLOT]]
; CHECK-NEXT: fsub float [[SIN]], [[COS]]
define void @paired(float %x) {
  %cos = call float @_Z3cosf(float %x)
  %sin = call float @_Z3sinf(float %x)
  fsub float %sin, %cos
  ret void
}

; Another angle, or another block, makes no pair.
; CHECK-LABEL: @unpaired(
; CHECK-NEXT: @_Z3sinf(float %x)
; CHECK-NEXT: @_Z3cosf(float %y)
; CHECK: @_Z3cosf(float %x)
define void @unpaired(float %x, float %y) {
  call float @_Z3sinf(float %x)
  call float @_Z3cosf(float %y)
  br label %next
next:
  call float @_Z3cosf(float %x)
  ret void
}

declare float @_Z3powff(float, float)
declare float @_Z4pownfi(float, i32)
declare float @_Z4sqrtf(float)
declare float @sqrt(float)
declare float @_Z3sinf(float)
declare double @_Z3sind(double)
declare float @_Z3cosf(float)
declare float @_Z4fabsf(float)
