; RUN: opt -passes=gen7-prepare -S %s | FileCheck %s --implicit-check-not=fdiv

; The reciprocal of a divisor above 2^126 would be flushed.
; CHECK-LABEL: @scaled(
; CHECK-DAG: [[X:%.*]] = fmul float %x, [[S:%.*]]
; CHECK-DAG: [[Y:%.*]] = fmul float %y, [[S]]
; CHECK: [[R:%.*]] = call float @__gen7_inv(float [[Y]])
; CHECK: fmul float [[X]], [[R]]
define spir_kernel void @scaled(ptr addrspace(1) %out, float %x, float %y) {
  %q = fdiv float %x, %y, !fpmath !0
  store float %q, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @bounded(
; CHECK-NEXT: %y = sitofp
; CHECK-NEXT: call float @__gen7_inv(float %y)
define spir_kernel void @bounded(ptr addrspace(1) %out, float %x, i32 %n) {
  %y = sitofp i32 %n to float
  %q = fdiv float %x, %y, !fpmath !0
  store float %q, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @relaxed(
; CHECK-NEXT: call float @__gen7_inv(float %y)
define spir_kernel void @relaxed(ptr addrspace(1) %out, float %x, float %y) {
  %q = fdiv arcp float %x, %y
  store float %q, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @by_constant(
; CHECK-NEXT: fmul float %x, {{0x3FD5555560000000|f0x3EAAAAAB}}
define spir_kernel void @by_constant(ptr addrspace(1) %out, float %x) {
  %q = fdiv float %x, 3.0, !fpmath !0
  store float %q, ptr addrspace(1) %out
  ret void
}

; Without a mark, IR asks for correct rounding, which needs the residual.
; CHECK-LABEL: @rounded(
; CHECK: @__gen7_inv
; CHECK: @llvm.fma.f32
define spir_kernel void @rounded(ptr addrspace(1) %out, float %x, float %y) {
  %q = fdiv float %x, %y
  store float %q, ptr addrspace(1) %out
  ret void
}

; Speculation drops the mark, and the double does not concern the float.
; CHECK-LABEL: @speculated(
; CHECK-NOT: @llvm.fma.f32
; CHECK: ret void
define spir_kernel void @speculated(ptr addrspace(1) %out, float %x, float %y,
                                    double %d, i1 %c) {
entry:
  %e = fdiv double 1.0, %d
  store volatile double %e, ptr addrspace(1) %out
  br i1 %c, label %then, label %join
then:
  %q = fdiv float %x, %y, !fpmath !0
  br label %join
join:
  %r = phi float [ %q, %then ], [ 0.0, %entry ]
  store float %r, ptr addrspace(1) %out
  ret void
}

; Folding the negation into the constant drops the flag.
; CHECK-LABEL: @negated(
; CHECK-NOT: @llvm.fma.f32
; CHECK: ret void
define spir_kernel void @negated(ptr addrspace(1) %out, float %y) {
  %q = fdiv float 16.0, %y, !fpmath !0
  %n = fneg float %q
  store float %n, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @long_by_constant(
; CHECK-NOT: {{ br |div }}
; CHECK: ret void
define spir_kernel void @long_by_constant(ptr addrspace(1) %out, i64 %x) {
  %q = sdiv i64 %x, -10
  store i64 %q, ptr addrspace(1) %out
  ret void
}

!0 = !{float 2.5}
