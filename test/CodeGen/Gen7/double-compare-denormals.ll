; RUN: llc -march=gen7 < %s | FileCheck %s
; A compare alone must turn double denormals on, or they equal zero.

; CHECK: or(1) cr0<1>UD cr0<0,1,0>UD 0x00000040UD
; CHECK: cmp.l{{.*}}DF
define spir_kernel void @less(ptr addrspace(1) %out, double %x, double %y) {
  %c = fcmp olt double %x, %y
  %r = zext i1 %c to i32
  store i32 %r, ptr addrspace(1) %out
  ret void
}
