; RUN: split-file %s %t
; RUN: llc -march=gen7 < %t/helper.ll 2>&1 | FileCheck %t/helper.ll
; RUN: llc -march=gen7 < %t/protected.ll | FileCheck %t/protected.ll
; RUN: llc -march=gen7 < %t/types.ll | FileCheck %t/types.ll
; RUN: not llc -march=gen7 < %t/aligned.ll 2>&1 | FileCheck %t/aligned.ll
; RUN: not llc -march=gen7 -filetype=obj < %t/packed.ll 2>&1 >%t/out \
; RUN:   | FileCheck %t/packed.ll

;--- helper.ll
; CHECK: warning: no function is a kernel (spir_kernel), so there is no code
define void @forgot_the_convention() {
  ret void
}

;--- protected.ll
; There is no stack to protect.
; CHECK: .surface private
define spir_kernel void @k(i32 %n) sspreq {
  %array = alloca [1000 x i8]
  %at = getelementptr i8, ptr %array, i32 %n
  store volatile i8 1, ptr %at
  ret void
}

;--- types.ll
; OpenCL C has a name only for the first.
; CHECK: name="a", type="int"
; CHECK: name="b", type="struct"
; CHECK: name="c", type="struct"
define spir_kernel void @k(i24 %a, i128 %b, <3 x i1> %c) {
  ret void
}

;--- aligned.ll
; CHECK: error: 'wide' is aligned to more than 4096 bytes, the limit
@wide = addrspace(2) constant i32 1, align 8192
define spir_kernel void @k(ptr addrspace(1) %out) {
  store ptr addrspace(2) @wide, ptr addrspace(1) %out
  ret void
}

;--- packed.ll
; CHECK: error: a pointer among the constants is not aligned to 4 bytes
@packed = addrspace(2) constant <{ i8, ptr addrspace(2) }>
  <{ i8 1, ptr addrspace(2) @packed }>
define spir_kernel void @k(ptr addrspace(1) %out) {
  store ptr addrspace(2) @packed, ptr addrspace(1) %out
  ret void
}
