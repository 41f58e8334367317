; RUN: llc -march=gen7 -stop-after=init-undef < %s | FileCheck %s --check-prefix=MIR
; RUN: llc -march=gen7 -verify-machineinstrs < %s | FileCheck %s
; LLVM keeps an undefined source off an early-clobber result with a pseudo, which
; must count as no code when branches are laid out.

; MIR: INIT_UNDEF
; CHECK: not(16)
define spir_kernel void @k(ptr addrspace(1) %p) {
  %r = call i32 asm "not(16) $0<1>UD $1<8,8,1>UD", "=&r,r"(i32 poison)
  store i32 %r, ptr addrspace(1) %p
  ret void
}
