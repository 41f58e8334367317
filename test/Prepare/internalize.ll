; RUN: opt -passes=gen7-internalize -S %s | FileCheck %s

; Objects are never linked, so no variable needs a symbol.
; CHECK: @external = internal addrspace(2) constant
; CHECK: @weak = internal addrspace(2) constant
@external = addrspace(2) constant i32 1
@weak = weak addrspace(2) constant i32 2

; CHECK: @private = private
; CHECK: @declared = external
@private = private addrspace(2) constant i32 3
@declared = external addrspace(2) constant i32

; The runtime finds a kernel by its symbol.
; CHECK: define spir_kernel void @k()
define spir_kernel void @k() {
  ret void
}
