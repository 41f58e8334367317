; RUN: llc -march=gen7 -gen7-simd=8 < %s \
; RUN:   | FileCheck %s --check-prefixes=BOTH,NARROW
; RUN: llc -march=gen7 %s -o - | FileCheck %s --check-prefixes BOTH,WIDE

; This comment stays.
; WIDE: stale
define spir_kernel void @loop(ptr addrspace(1) %out, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 1234, ptr addrspace(1) %out
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define spir_kernel void @empty() {
  ret void
}
