; RUN: opt -passes=gen7-convert-layout -S %s | FileCheck %s

; CHECK: target datalayout = "e-p:32:32-
; CHECK: target triple = "spir-
target datalayout = "e-i64:64-G1"
target triple = "spir64"

%Node = type { i32, ptr addrspace(1), i32 }
%Plain = type { i32, i64 }

; CHECK: @node = {{.*}} <{ i32 1, [4 x i8] zeroinitializer, {{.*}} getelementptr (i8, ptr addrspace(1) @node, i{{32|64}} 16), [4 x i8] zeroinitializer }>, [0 x i8] zeroinitializer, i32 2, [4 x i8] zeroinitializer }>, align 8
@node = addrspace(1) global %Node { i32 1, ptr addrspace(1) getelementptr (%Node, ptr addrspace(1) @node, i32 0, i32 2), i32 2 }

; CHECK-LABEL: @offsets(
; CHECK: mul {{.*}}i64 %i, 24
; CHECK: add {{.*}}, 16
; CHECK: getelementptr %Plain
define void @offsets(ptr %p, i64 %i) {
  %a = getelementptr %Node, ptr %p, i64 %i, i32 2
  %b = getelementptr %Plain, ptr %p, i64 %i, i32 1
  ret void
}

; CHECK-LABEL: @accesses(
; CHECK: %slot = alloca <{ ptr addrspace(1), [4 x i8] }>, align 8
; CHECK: [[HIGH:%.*]] = getelementptr inbounds i8, ptr %slot, i32 4
; CHECK: store i32 0, ptr [[HIGH]]
; CHECK: store ptr addrspace(1) %q, ptr %slot
; CHECK: [[SECOND:%.*]] = getelementptr inbounds i8, ptr %p, i32 8
; CHECK: load ptr, ptr [[SECOND]]
; CHECK: @llvm.ptrmask.p0.i32(ptr %p, i32 -16)
define void @accesses(ptr %p, ptr addrspace(1) %q) {
  %slot = alloca ptr addrspace(1)
  store ptr addrspace(1) %q, ptr %slot
  %pair = load <2 x ptr>, ptr %p
  %aligned = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 -16)
  ret void
}
