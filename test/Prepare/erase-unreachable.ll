; RUN: opt -passes=gen7-erase-unreachable -S %s \
; RUN:   | FileCheck %s --implicit-check-not=@dead

; A kernel reaches these only through an expression and an initialiser.
; CHECK: @leaf =
; CHECK: @table =
@leaf = addrspace(2) constant i32 1
@table = addrspace(2) constant [2 x ptr addrspace(2)] [ptr addrspace(2) null, ptr addrspace(2) @leaf]
@dead_table = addrspace(2) constant ptr @dead_cycle
@dead_alias = alias void (), ptr @callee

; Having users does not keep a function.
define void @dead_cycle() {
  call void @dead_cycle()
  call void @dead_declaration()
  ret void
}
declare void @dead_declaration()

; CHECK: define void @callee()
define void @callee() {
  load ptr addrspace(2), ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @table, i32 4)
  ret void
}

; A kernel is a root whatever its linkage.
; CHECK: define internal spir_kernel void @k()
define internal spir_kernel void @k() {
  call void @callee()
  ret void
}
