; RUN: sed s/TRIPLE/spir/ %s > %t.ll && gen-run %t.ll k --global 1 0:int=0 --print 0 \
; RUN:   | FileCheck %s -DSIZE=4
; RUN: sed s/TRIPLE/spir64/ %s > %t.ll && gen-run %t.ll k --global 1 0:int=0 --print 0 \
; RUN:   | FileCheck %s -DSIZE=8
; The triple alone decides the size of a pointer.
; CHECK: 0: [[SIZE]]
target triple = "TRIPLE"

define spir_kernel void @k(ptr addrspace(1) %out) {
  store i32 ptrtoint (ptr getelementptr (ptr, ptr null, i32 1) to i32), ptr addrspace(1) %out
  ret void
}
