; RUN: opt -passes=gen7-vectorize-accesses -S %s \
; RUN:   | FileCheck %s --implicit-check-not=freeze
; RUN: opt -passes=gen7-vectorize-accesses -S %s \
; RUN:   -gen7-vectorize-window=2 | FileCheck %s --check-prefix=PARTS
; RUN: opt -passes=gen7-vectorize-accesses -disable-output %s \
; RUN:   -debug-only=gen7-vectorize-accesses 2>&1 | FileCheck %s --check-prefix=DEBUG

target datalayout = "e-p:32:32"

; The parts of a block are vectorized alone, and are one block again after.
; CHECK-LABEL: @parts(
; CHECK: store <4 x i32>
; PARTS-LABEL: @parts(
; PARTS: store <2 x i32> <i32 0, i32 1>
; PARTS-NOT: br
; PARTS: store <2 x i32> <i32 2, i32 3>
; PARTS-NEXT: br label %end
; PARTS: phi i32 [ 7, %entry ]
; DEBUG: parts: 0 long sums
define i32 @parts(ptr addrspace(1) %p) {
entry:
  %p1 = getelementptr i32, ptr addrspace(1) %p, i32 1
  %p2 = getelementptr i32, ptr addrspace(1) %p, i32 2
  %p3 = getelementptr i32, ptr addrspace(1) %p, i32 3
  store i32 0, ptr addrspace(1) %p, align 16
  store i32 1, ptr addrspace(1) %p1
  store i32 2, ptr addrspace(1) %p2, align 8
  store i32 3, ptr addrspace(1) %p3
  br label %end
end:
  %result = phi i32 [ 7, %entry ]
  ret i32 %result
}

; Neighbours are still found at the end of a sum that is hidden.
; CHECK-LABEL: @long_sum(
; CHECK: store <2 x i32>
; DEBUG: long_sum: 1 long sums
define void @long_sum(ptr addrspace(1) %p, i32 %x) {
  %x2 = mul i32 %x, %x
  %x4 = add i32 %x2, %x2
  %x8 = add i32 %x4, %x4
  %x16 = add i32 %x8, %x8
  %x32 = add i32 %x16, %x16
  %first = add i32 %x32, %x
  %second = add i32 %first, 1
  %p0 = getelementptr i32, ptr addrspace(1) %p, i32 %first
  %p1 = getelementptr i32, ptr addrspace(1) %p, i32 %second
  store i32 0, ptr addrspace(1) %p0, align 8
  store i32 1, ptr addrspace(1) %p1
  ret void
}
