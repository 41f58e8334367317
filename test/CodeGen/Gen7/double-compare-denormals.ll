; RUN: llc -march=gen7 < %s | FileCheck %s
; A compare alone must turn double denormals on, or they equal zero.

; CHECK: cr0
; CHECK: cmp
define spir_kernel void @less(ptr addrspace(1) %out, double %x, double %y) {
  %c = fcmp olt double %x, %y
  %r = zext i1 %c to i32
  store i32 %r, ptr addrspace(1) %out
  ret void
}
