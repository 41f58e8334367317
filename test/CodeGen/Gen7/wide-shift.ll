; RUN: llc -march=gen7 -verify-machineinstrs < %s | FileCheck %s
; By default LLVM shifts a wide integer by way of the stack, which Gen7 lacks.

; CHECK-LABEL: wide:
; CHECK-NOT: untyped read
; CHECK-COUNT-2: untyped write
; CHECK-NOT: untyped
define spir_kernel void @wide(ptr addrspace(1) %out, i256 %x, i256 %n) {
  %y = ashr i256 %x, %n
  store i256 %y, ptr addrspace(1) %out
  ret void
}
