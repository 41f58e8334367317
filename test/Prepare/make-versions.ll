; RUN: opt -passes=gen7-make-versions -S %s -pass-remarks=gen7-make-versions \
; RUN:   -pass-remarks-missed=gen7-make-versions 2>%t | FileCheck %s
; RUN: FileCheck %s --check-prefix=REMARK < %t
; RUN: opt -passes=gen7-make-versions -gen7-versions=none -S %s \
; RUN:   | FileCheck %s --check-prefix=NONE
; NONE-NOT: gen7-version-of
target datalayout = "e-p:32:32-i64:64"

declare i32 @__gen7_local_id_x() nounwind willreturn memory(none)
declare i32 @__gen7_offset_local_id_y() nounwind willreturn memory(none)
declare void @__gen7_barrier() convergent nounwind willreturn

; CHECK-LABEL: define spir_kernel void @twice(
; CHECK-COUNT-2: load
; CHECK: define spir_kernel void @twice.special({{.*}}) [[APART:#[0-9]+]]
; CHECK: = load
; CHECK-NOT: = load
; REMARK: kernel 'twice' has a version for buffers that lie apart
; REMARK: kernel 'twice' has one work-item in a lane, as they would share nothing
define spir_kernel void @twice(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %a = load i32, ptr addrspace(1) %in
  store i32 %a, ptr addrspace(1) %out
  %b = load i32, ptr addrspace(1) %in
  %second = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %b, ptr addrspace(1) %second
  ret void
}

; CHECK-LABEL: define spir_kernel void @meet(
; CHECK: define spir_kernel void @meet.folded({{.*}}) [[FOLDED:#[0-9]+]]
; CHECK-COUNT-4: store
; CHECK-NEXT: call void @__gen7_barrier
; CHECK-NEXT: ret void
; REMARK: kernel 'meet' would gain little from buffers that lie apart
; REMARK: kernel 'meet' has a version with 4 work-items in a lane
define spir_kernel void @meet(ptr addrspace(3) %tile) {
  %l = call i32 @__gen7_local_id_x()
  %p = getelementptr i32, ptr addrspace(3) %tile, i32 %l
  store i32 %l, ptr addrspace(3) %p
  call void @__gen7_barrier()
  ret void
}

; CHECK-LABEL: define spir_kernel void @poll(
; CHECK-NOT: @poll.
; REMARK: kernel 'poll' has no versions, as it may wait for other work-items
define spir_kernel void @poll(ptr addrspace(1) %flag) {
  load volatile i32, ptr addrspace(1) %flag
  call void @__gen7_barrier()
  ret void
}

; Both compute the same addresses, but the second only waits for DRAM.
; CHECK: define spir_kernel void @bytes.special(
; CHECK-NOT: @vectors.special(
; REMARK: kernel 'bytes' has a version for threads within a row
; REMARK: kernel 'vectors' would gain little
define spir_kernel void @bytes(ptr addrspace(1) %out, i32 %pitch) {
  %x = call i32 @__gen7_local_id_x()
  %y = call i32 @__gen7_offset_local_id_y()
  %row = mul i32 %y, %pitch
  %at = add i32 %row, %x
  %p = getelementptr i8, ptr addrspace(1) %out, i32 %at
  store i8 0, ptr addrspace(1) %p
  ret void
}

define spir_kernel void @vectors(ptr addrspace(1) %out, i32 %pitch) {
  %x = call i32 @__gen7_local_id_x()
  %y = call i32 @__gen7_offset_local_id_y()
  %row = mul i32 %y, %pitch
  %at = add i32 %row, %x
  %p = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 %at
  store <4 x i32> zeroinitializer, ptr addrspace(1) %p
  ret void
}

; CHECK: attributes [[APART]] = {{.*}} "gen7-assumes"="unaliased:0:0" "gen7-version-of"="twice"
; CHECK: attributes [[FOLDED]] = {{.*}} "gen7-assumes"="folded_items:0:4 item_stride:0:16 enough_threads:0:{{[0-9]+}}"
