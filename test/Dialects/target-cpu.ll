; RUN: llc -march=gen7 %s -o - | FileCheck %s
; RUN: gen-cc -S %s -o - | FileCheck %s
; RUN: gen-cc %s -o %t.o
; RUN: gen-run %t.o k --device hsw-gt2 --global 1 0:int=0 1=5 --print 0 \
; RUN:   | FileCheck %s --check-prefix=RESULT
; RUN: llc -march=gen7 -mcpu=byt %s -o - 2>&1 | FileCheck %s --check-prefix=OTHER

; CHECK: .gen7_chip hsw
; RESULT: 0: 5
; OTHER-DAG: warning: 'k' asks for the chip hsw, but the object is for byt
; OTHER-DAG: .gen7_chip byt
define spir_kernel void @k(ptr addrspace(1) %o,i32 %x) noinline optnone "target-cpu"="hsw" { %a=alloca i32
store i32 %x,ptr %a
%v=load i32,ptr %a
store i32 %v,ptr addrspace(1) %o
ret void }
