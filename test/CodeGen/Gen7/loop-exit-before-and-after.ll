; RUN: llc -march=gen7 -O0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: gen-run --device ivb-gt2 %t.o test --global 4 --local 4 out:int=zeros:4 \
; RUN:   --print out | FileCheck %s
; Lanes leave with a variable's value both before and after its update. Its
; register can keep only one of the two for them.

; CHECK: 1 102 203 304

declare i32 @__gen7_local_id_x()

define spir_kernel void @test(ptr addrspace(1) %out) {
entry:
  %id = call i32 @__gen7_local_id_x()
  %start = lshr i32 %id, 8
  br label %header
header:
  %before = phi i32 [ %start, %entry ], [ %after, %latch ]
  %first = icmp eq i32 %before, 0
  br i1 %first, label %mark, label %update
mark:
  store volatile i32 0, ptr addrspace(1) %out
  br label %update
update:
  %after = add i32 %before, 1
  %found = icmp eq i32 %before, %id
  br i1 %found, label %exit, label %body
body:
  %lost = icmp eq i32 %before, 9
  br i1 %lost, label %exit, label %latch
latch:
  store volatile i32 1, ptr addrspace(1) %out
  br label %header
exit:
  %old = phi i32 [ %before, %update ], [ %before, %body ]
  %new = phi i32 [ %after, %update ], [ %after, %body ]
  %hundreds = mul i32 %old, 100
  %both = add i32 %hundreds, %new
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %both, ptr addrspace(1) %place
  ret void
}
