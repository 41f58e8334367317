; RUN: llc -march=gen7 -mcpu=ivb -verify-machineinstrs < %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,IVB
; RUN: llc -march=gen7 -mcpu=hsw -verify-machineinstrs < %s \
; RUN:   | FileCheck %s --check-prefixes=CHECK,HSW

; CHECK-LABEL: uniform_stays_scalar:
; CHECK: xor(1) [[U:g[0-9.]+]]<1>{{.*}} WE_all
; CHECK: add(16) {{.*}}[[U]]<0,1,0>D
define spir_kernel void @uniform_stays_scalar(ptr addrspace(1) %p, i32 %a, i32 %b) {
  %id = call i32 @__gen7_local_id_x()
  %u = xor i32 %a, %b
  %r = add i32 %id, %u
  store i32 %r, ptr addrspace(1) %p
  ret void
}

; A shift reads five bits of its count, so a mask that clears only zeros goes.
; CHECK-LABEL: count_of_whole_bytes:
; CHECK-NOT: and(
; CHECK: shr(16)
define spir_kernel void @count_of_whole_bytes(ptr addrspace(1) %p, i32 %a) {
  %id = call i32 @__gen7_local_id_x()
  %bits = shl i32 %id, 3
  %count = and i32 %bits, 24
  %r = lshr i32 %a, %count
  store i32 %r, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: count_with_a_gap:
; CHECK: and(16) {{.*}} 0x00000018UD
; CHECK: shr(16)
define spir_kernel void @count_with_a_gap(ptr addrspace(1) %p, i32 %a) {
  %id = call i32 @__gen7_local_id_x()
  %count = and i32 %id, 24
  %r = lshr i32 %a, %count
  store i32 %r, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: modifiers_and_immediate:
; CHECK: add(16) {{.*}}<1>F -(abs)g{{[0-9]+}}<8,8,1>F 0x40000000F
define spir_kernel void @modifiers_and_immediate(ptr addrspace(1) %p) {
  %x = call float @real()
  %a = call float @llvm.fabs.f32(float %x)
  %r = fsub float 2.0, %a
  store float %r, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: integer_magnitude:
; CHECK: mov(16) {{.*}}<1>D (abs)g{{[0-9]+}}<8,8,1>D
define spir_kernel void @integer_magnitude(ptr addrspace(1) %p) {
  %x = call i32 @integer()
  %r = call i32 @llvm.abs.i32(i32 %x, i1 false)
  store i32 %r, ptr addrspace(1) %p
  ret void
}

; A float move with a modifier would flush a denormal.
; CHECK-LABEL: negation_alone:
; CHECK: xor(16) {{.*}} 0x80000000UD
define spir_kernel void @negation_alone(ptr addrspace(1) %p) {
  %x = call float @real()
  %r = fneg float %x
  store float %r, ptr addrspace(1) %p
  ret void
}

; mad takes no immediate, so its constant comes in the payload.
; CHECK-LABEL: multiply_add:
; IVB: mad(8) {{.*}} 1Q
; IVB-NEXT: mad(8) {{.*}} 2Q
; HSW: mad(16)
; CHECK: .payload literal, part=1077936128
define spir_kernel void @multiply_add(ptr addrspace(1) %p) {
  %x = call float @real()
  %r = call float @llvm.fmuladd.f32(float %x, float %x, float 3.0)
  store float %r, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: saturate:
; CHECK: mul.sat(16)
; CHECK-NOT: sel
; CHECK: EOT
define spir_kernel void @saturate(ptr addrspace(1) %p, float %k) {
  %x = call float @real()
  %m = fmul float %x, %k
  %low = call float @llvm.maxnum.f32(float %m, float 0.0)
  %r = call float @llvm.minnum.f32(float %low, float 1.0)
  store float %r, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: fraction_cannot_saturate:
; CHECK: frc(16)
; CHECK: mov.sat(16)
; CHECK: EOT
define spir_kernel void @fraction_cannot_saturate(ptr addrspace(1) %p) {
  %x = call float @real()
  %f = call float @__gen7_frc(float %x)
  %r = call float @__gen7_saturate(float %f)
  store float %r, ptr addrspace(1) %p
  ret void
}

declare float @__gen7_frc(float)
declare float @__gen7_saturate(float)

; CHECK-LABEL: minimum_needs_no_flag:
; CHECK-NOT: f0.
; CHECK: sel.l(16)
; CHECK-NOT: f0.
; CHECK: EOT
define spir_kernel void @minimum_needs_no_flag(ptr addrspace(1) %p, i32 %k) {
  %x = call i32 @integer()
  %r = call i32 @llvm.smin.i32(i32 %x, i32 %k)
  store i32 %r, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: multiply_by_word:
; CHECK: mul(16) {{.*}}<16,8,2>UW
; CHECK-NOT: mul
; CHECK: EOT
define spir_kernel void @multiply_by_word(ptr addrspace(1) %p, i32 %k) {
  %id = call i32 @__gen7_local_id_x()
  %r = mul i32 %id, %k
  store i32 %r, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: multiply_dwords:
; CHECK-COUNT-2: mul(16) {{.*}}UW
; CHECK: add(16) g{{[0-9]+}}.1<2>UW
define spir_kernel void @multiply_dwords(ptr addrspace(1) %p, i32 %k) {
  %x = call i32 @integer()
  %r = mul i32 %x, %k
  store i32 %r, ptr addrspace(1) %p
  ret void
}

; Dividing 16 lanes at once hangs the GPU.
; CHECK-LABEL: divide:
; CHECK: math intdiv(8) {{.*}} 1Q
; CHECK-NEXT: math intdiv(8) {{.*}} 2Q
define spir_kernel void @divide(ptr addrspace(1) %p, i32 %k) {
  %x = call i32 @integer()
  %r = sdiv i32 %x, %k
  store i32 %r, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: byte_of_dword:
; CHECK: mov(16) {{.*}}<1>F g{{[0-9]+}}.2<32,8,4>UB
define spir_kernel void @byte_of_dword(ptr addrspace(1) %p) {
  %x = call i32 @integer()
  %s = lshr i32 %x, 16
  %b = and i32 %s, 255
  %r = uitofp i32 %b to float
  store float %r, ptr addrspace(1) %p
  ret void
}

; On Ivy Bridge a second half would use an accumulator that does not exist.
; CHECK-LABEL: add_longs:
; CHECK: addc(8) {{.*}} WE_all 1Q
; CHECK-NEXT: add(8) {{.*}} acc0
; CHECK-NEXT: addc(8) {{.*}} WE_all 1Q
; CHECK-NEXT: add(8) {{.*}} acc0
define spir_kernel void @add_longs(ptr addrspace(1) %p, i64 %k) {
  %x = call i32 @integer()
  %w = sext i32 %x to i64
  %r = add i64 %w, %k
  store i64 %r, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: subtract_longs:
; CHECK: subb(8)
; CHECK-NEXT: add(8) {{.*}} -acc0
define spir_kernel void @subtract_longs(ptr addrspace(1) %p, i64 %k) {
  %x = call i32 @integer()
  %w = sext i32 %x to i64
  %r = sub i64 %w, %k
  store i64 %r, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: multiply_wide:
; CHECK: mul(8) acc0<1>UD
; CHECK-NEXT: mach(8)
; CHECK-NEXT: mov(8) {{.*}} acc0
define spir_kernel void @multiply_wide(ptr addrspace(1) %p) {
  %x = call i32 @integer()
  %w = zext i32 %x to i64
  %r = mul i64 %w, %w
  store i64 %r, ptr addrspace(1) %p
  ret void
}

; Ivy Bridge counts a double as two elements, and masks four at a time.
; CHECK-LABEL: add_doubles:
; CHECK: or(1) cr0<1>UD cr0<0,1,0>UD 0x00000040UD {{.*}} switch
; IVB-COUNT-4: add(8) {{.*}}<8,8,1>DF
; HSW-COUNT-2: add(8) {{.*}}<4,4,1>DF
define spir_kernel void @add_doubles(ptr addrspace(1) %p, double %k) {
  %x = call float @real()
  %w = fpext float %x to double
  %r = fadd double %w, %k
  store double %r, ptr addrspace(1) %p
  ret void
}

define i32 @integer() {
  %id = call i32 @__gen7_local_id_x()
  %at = getelementptr i32, ptr addrspace(3) null, i32 %id
  %x = load volatile i32, ptr addrspace(3) %at
  ret i32 %x
}

define float @real() {
  %bits = call i32 @integer()
  %x = bitcast i32 %bits to float
  ret float %x
}

declare i32 @__gen7_local_id_x()
