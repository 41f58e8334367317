; RUN: split-file %s %t
; DEFINE: %{check} = opt -passes=gen7-check-module -S
; RUN: %{check} %t/sound.ll | FileCheck %t/sound.ll
; RUN: not %{check} %t/triple.ll 2>&1 | FileCheck %t/triple.ll
; RUN: not %{check} %t/wide.ll 2>&1 | FileCheck %t/wide.ll
; RUN: not %{check} %t/big.ll 2>&1 | FileCheck %t/big.ll
; RUN: not %{check} %t/defined.ll 2>&1 | FileCheck %t/defined.ll
; RUN: not %{check} %t/declared.ll 2>&1 | FileCheck %t/declared.ll
; RUN: not %{check} %t/option.ll 2>&1 | FileCheck %t/option.ll
; Later passes take each of these for granted.

;--- sound.ll
; No triple is needed.
; CHECK: declare float @__gen7_inv(float)
target datalayout = "e-p:32:32-i64:64"
declare float @__gen7_inv(float)

;--- triple.ll
; CHECK: error: the module is for 'nvptx64'; compile it with '-target spir'
target triple = "nvptx64"

;--- wide.ll
; CHECK: error: {{.*}} with pointers of 32 or 64 bits
target datalayout = "e-p:16:16"

;--- big.ll
; CHECK: error: {{.*}} must be little-endian
target datalayout = "E-p:32:32"

;--- defined.ll
; CHECK: error: '__gen7_barrier' is built in, and cannot be defined
target datalayout = "e-p:32:32-i64:64"
define void @__gen7_barrier() {
  ret void
}

;--- declared.ll
; CHECK: error: '__gen7_inv' is declared as 'i32 ()', but its type is 'float (float)'
target datalayout = "e-p:32:32-i64:64"
declare i32 @__gen7_inv()

;--- option.ll
; CHECK: error: 'k' has the attribute "gen7-simd"="4"
target datalayout = "e-p:32:32-i64:64"
define spir_kernel void @k() "gen7-simd"="4" {
  ret void
}
