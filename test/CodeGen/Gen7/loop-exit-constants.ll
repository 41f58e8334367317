; RUN: llc -march=gen7 -O0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: gen-run --device ivb-gt2 %t.o test --global 4 --local 4 out:int=zeros:4 \
; RUN:   trips:int=3 --print out | FileCheck %s
; A phi of constants says by which exit each lane left. It diverges although the
; other exit is uniform and no value comes from the loop.

; CHECK: 20 20 20 10

declare i32 @__gen7_local_id_x()

define spir_kernel void @test(ptr addrspace(1) %out, i32 %trips) {
entry:
  %id = call i32 @__gen7_local_id_x()
  br label %header
header:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %finished = icmp eq i32 %i, %trips
  br i1 %finished, label %exit, label %latch
latch:
  %next = add i32 %i, 1
  %found = icmp eq i32 %i, %id
  br i1 %found, label %exit, label %header
exit:
  %way = phi i32 [ 10, %header ], [ 20, %latch ]
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %way, ptr addrspace(1) %place
  ret void
}
