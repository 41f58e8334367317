; RUN: llc -march=gen7 -O0 -verify-machineinstrs %s -o - | FileCheck %s
; A divergent and a uniform phi get the same register for a constant, or for
; poison. That is not a copy from a vector to a scalar.

; CHECK-LABEL: test:
; CHECK: EOT

declare i32 @__gen7_local_id_x()

define spir_kernel void @test(ptr addrspace(1) %out, i32 %n) {
entry:
  %id = call i32 @__gen7_local_id_x()
  %skip = icmp eq i32 %n, 0
  br i1 %skip, label %join, label %then
then:
  %each = udiv i32 %id, %n
  %all = udiv i32 100, %n
  br label %join
join:
  %vector = phi i32 [ poison, %entry ], [ %each, %then ]
  %scalar = phi i32 [ poison, %entry ], [ %all, %then ]
  %vector.7 = phi i32 [ 7, %entry ], [ %each, %then ]
  %scalar.7 = phi i32 [ 7, %entry ], [ %all, %then ]
  %index = xor i32 %vector, %scalar.7
  %value = xor i32 %scalar, %vector.7
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %place
  ret void
}
