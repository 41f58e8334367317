; RUN: llc -march=gen7 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: device:
; CHECK: untyped write
; CHECK: MsgDesc: {{.*}}fence
; CHECK: untyped write
define spir_kernel void @device(ptr addrspace(1) %data, ptr addrspace(1) %ready) {
  store i32 7, ptr addrspace(1) %data
  fence release
  store i32 1, ptr addrspace(1) %ready
  ret void
}

; CHECK-LABEL: one_thread:
; CHECK-NOT: MsgDesc: {{.*}}fence
; CHECK: EOT
define spir_kernel void @one_thread(ptr addrspace(1) %data) {
  store i32 7, ptr addrspace(1) %data
  fence syncscope("singlethread") seq_cst
  ret void
}
