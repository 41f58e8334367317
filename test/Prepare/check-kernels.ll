; RUN: split-file %s %t
; DEFINE: %{check} = opt -passes=gen7-check-kernels -S
; RUN: %{check} %t/sound.ll | FileCheck %t/sound.ll
; RUN: not %{check} %t/indirect.ll 2>&1 | FileCheck %t/indirect.ll
; RUN: not %{check} %t/undefined.ll 2>&1 | FileCheck %t/undefined.ll
; RUN: not %{check} %t/wrong-call.ll 2>&1 | FileCheck %t/wrong-call.ll
; RUN: not %{check} %t/intrinsic.ll 2>&1 | FileCheck %t/intrinsic.ll
; RUN: not %{check} %t/slot.ll 2>&1 | FileCheck %t/slot.ll
; RUN: not %{check} %t/assembly.ll 2>&1 | FileCheck %t/assembly.ll
; RUN: not %{check} %t/space.ll 2>&1 | FileCheck %t/space.ll
; RUN: not %{check} %t/type.ll 2>&1 | FileCheck %t/type.ll
; RUN: not %{check} %t/function.ll 2>&1 | FileCheck %t/function.ll
; RUN: not %{check} %t/variable.ll 2>&1 | FileCheck %t/variable.ll
; RUN: not %{check} %t/initial.ll 2>&1 | FileCheck %t/initial.ll
; RUN: not %{check} %t/variadic.ll 2>&1 | FileCheck %t/variadic.ll
; RUN: not %{check} %t/array.ll 2>&1 | FileCheck %t/array.ll
; RUN: not %{check} %t/wide.ll 2>&1 | FileCheck %t/wide.ll
; RUN: not %{check} %t/unaligned.ll 2>&1 | FileCheck %t/unaligned.ll
; Code generation would abort on each of these. opt stops at the first error,
; so each has a module of its own.

;--- sound.ll
; CHECK: define spir_kernel void @k(
@shared = addrspace(3) global i32 poison
define spir_kernel void @k(ptr %p) {
  atomicrmw add ptr addrspace(3) @shared, i32 1 monotonic
  call void @llvm.memset.p0.i32(ptr %p, i8 0, i32 4, i1 false)
  fence seq_cst
  ret void
}
; Only kernels become code.
define void @no_kernel() {
  call void @llvm.trap()
  ret void
}

;--- indirect.ll
; CHECK: error: kernel 'k' makes an indirect call
define spir_kernel void @k(ptr %p) {
  call void %p()
  ret void
}

;--- undefined.ll
; CHECK: error: kernel 'k' calls 'missing', which is not defined
declare void @missing()
define spir_kernel void @k() {
  call void @missing()
  ret void
}

;--- wrong-call.ll
; CHECK: error: kernel 'k' calls 'missing' as 'void (i32)', but its type is 'void ()'
declare void @missing()
define spir_kernel void @k() {
  call void @missing(i32 0)
  ret void
}

;--- intrinsic.ll
; CHECK: error: kernel 'k' calls 'llvm.readcyclecounter', which Gen7 does not have
define spir_kernel void @k() {
  call i64 @llvm.readcyclecounter()
  ret void
}

;--- slot.ll
; CHECK: error: kernel 'k' calls '__gen7_surface' with an operand that is not constant
declare i32 @__gen7_surface(i32, i32)
define spir_kernel void @k(i32 %n) {
  call i32 @__gen7_surface(i32 0, i32 %n)
  ret void
}

;--- assembly.ll
; CHECK: error: kernel 'k' gives inline assembly a memory operand
define spir_kernel void @k(ptr %p) {
  call void asm "", "*m"(ptr elementtype(i32) %p)
  ret void
}

;--- space.ll
; CHECK: error: kernel 'k' uses address space 5
define spir_kernel void @k() {
  load i32, ptr addrspace(5) null
  ret void
}

;--- type.ll
; CHECK: error: kernel 'k' uses the type 'fp128'
define spir_kernel void @k(ptr %p) {
  load fp128, ptr %p
  ret void
}

;--- function.ll
; CHECK: error: kernel 'k' takes the address of 'missing'
declare void @missing()
define spir_kernel void @k(ptr %p) {
  store ptr @missing, ptr %p
  ret void
}

;--- variable.ll
; CHECK: error: kernel 'k' uses 'elsewhere', which is not defined
@elsewhere = external addrspace(2) constant i32
define spir_kernel void @k() {
  load i32, ptr addrspace(2) @elsewhere
  ret void
}

;--- initial.ll
; CHECK: error: kernel 'k' uses 'shared', which has an initial value
@shared = addrspace(3) global i32 1
define spir_kernel void @k() {
  load i32, ptr addrspace(3) @shared
  ret void
}

;--- variadic.ll
; CHECK: error: kernel 'k' uses 'va_arg'
define spir_kernel void @k(ptr %p) {
  va_arg ptr %p, i32
  ret void
}

;--- array.ll
; CHECK: error: kernel 'k' has a private array whose size is not constant
define spir_kernel void @k(i32 %n) {
  alloca i32, i32 %n
  ret void
}

;--- wide.ll
; CHECK: error: kernel 'k' has a 64-bit atomic operation
define spir_kernel void @k(ptr %p) {
  atomicrmw add ptr %p, i64 1 monotonic
  ret void
}

;--- unaligned.ll
; CHECK: error: kernel 'k' has an atomic operation that is not aligned
define spir_kernel void @k(ptr %p) {
  atomicrmw add ptr %p, i32 1 monotonic, align 2
  ret void
}
