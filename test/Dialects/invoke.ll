; RUN: llc -march=gen7 -filetype=obj %s -o %t.o
; RUN: gen-run %t.o k --global 1 0:int=0 --print 0 | FileCheck %s
; CHECK: 0: 1
declare i32 @pers(...)
define void @f(ptr addrspace(1) %o){ store i32 1,ptr addrspace(1) %o
ret void }
define spir_kernel void @k(ptr addrspace(1) %o) personality ptr @pers { invoke void @f(ptr addrspace(1) %o) to label %a unwind label %b
a: ret void
b: %l=landingpad {ptr,i32} cleanup
resume {ptr,i32} %l }
