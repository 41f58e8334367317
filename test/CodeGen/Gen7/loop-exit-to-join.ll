; RUN: llc -march=gen7 -O0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: gen-run --device ivb-gt2 %t.o test --global 4 --local 4 out:int=zeros:4 \
; RUN:   --print out | FileCheck %s
; A loop is left from one arm of a branch, straight to the join of an outer
; branch. Once the exit has moved to the latch, %value no longer dominates it.

; CHECK: 5 10 20 30

declare i32 @__gen7_local_id_x()

define spir_kernel void @test(ptr addrspace(1) %out) {
entry:
  %id = call i32 @__gen7_local_id_x()
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %skip = icmp eq i32 %id, 0
  br i1 %skip, label %join, label %header
header:
  %i = phi i32 [ 0, %entry ], [ %next, %early ], [ %next, %late ]
  %next = add i32 %i, 1
  %first = icmp eq i32 %i, 0
  br i1 %first, label %early, label %late
early:
  store volatile i32 0, ptr addrspace(1) %place
  br label %header
late:
  %value = mul i32 %i, 10
  %found = icmp eq i32 %i, %id
  br i1 %found, label %join, label %header
join:
  %result = phi i32 [ 5, %entry ], [ %value, %late ]
  store i32 %result, ptr addrspace(1) %place
  ret void
}
