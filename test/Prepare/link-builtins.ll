; RUN: opt -passes=gen7-link-builtins -S %s | FileCheck %s
target datalayout = "e-p:32:32-i64:64"

; CHECK-DAG: define {{.*}} @_Z12get_local_idj(
declare i32 @_Z12get_local_idj(i32)
; What the library calls needs its attributes too.
; CHECK-DAG: declare range(i32 0, 1024) i32 @__gen7_local_id_x()

; Linking what nothing calls only takes time.
; CHECK-DAG: declare float @_Z3tanf(
declare float @_Z3tanf(float)

; An unknown function is for gen7-check-kernels to report.
; CHECK-DAG: declare void @unknown(
declare void @unknown()

; The library must not replace a definition.
; CHECK-DAG: ret i32 12345
define i32 @_Z3absi(i32 %x) {
  ret i32 12345
}

define spir_kernel void @k() {
  call i32 @_Z12get_local_idj(i32 0)
  call i32 @_Z3absi(i32 0)
  call void @unknown()
  ret void
}
