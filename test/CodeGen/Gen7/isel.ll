; DEFINE: %{llc} = llc -march=gen7 -start-before=gen7-isel \
; DEFINE:   -stop-after=finalize-isel -verify-machineinstrs %s -o -
; RUN: %{llc} | FileCheck %s -DVECTOR=grf2 -DPAYLOAD=grf4 -DW=16
; RUN: %{llc} -gen7-simd=8 | FileCheck %s -DVECTOR=grf -DPAYLOAD=grf2 -DW=8

; Divergence picks the class of a result, and whether the mask applies.
; CHECK-LABEL: name: scalar_and_vector
; CHECK: [[N:%[0-9]+]]:scalar = PAYLOAD .work_dim
; CHECK: [[SUM:%[0-9]+]]:scalar = ADD_D {{.*}}[[N]], 0, 5, 0, 0{{$}}
; CHECK: :[[VECTOR]] = XOR {{.*}}[[SUM]], 0, {{.*}} implicit $emask
; CHECK: [[ALL:%[0-9]+]]:[[PAYLOAD]] = REG_SEQUENCE
; CHECK-NEXT: WRITE_DATA [[ALL]], .DataCache, {{.*}} .simd[[W]], .lane0, implicit $emask
define spir_kernel void @scalar_and_vector() {
  %id = call i32 @__gen7_local_id_x()
  %n = call i32 @__gen7_work_dim()
  %sum = add i32 %n, 5
  %x = xor i32 %sum, %id
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %x)
  ret void
}

; CHECK-LABEL: name: modifiers
; CHECK: ADD_F {{.*}}, 0, {{.*}}, .Absolute.Negate, 0
define spir_kernel void @modifiers() {
  %id = call i32 @__gen7_local_id_x()
  %x = bitcast i32 %id to float
  %magnitude = call float @llvm.fabs(float %x)
  %difference = fsub float %x, %magnitude
  %bits = bitcast float %difference to i32
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %bits)
  ret void
}

; CHECK-LABEL: name: min_and_max_need_no_flag
; CHECK-NOT: :flag
; CHECK: MIN_D
; CHECK-NOT: :flag
; CHECK: MAX_UD
; CHECK-NOT: :flag
; CHECK: MIN_F
; CHECK-NOT: :flag
; CHECK: MAX_F
; CHECK-NOT: :flag
; CHECK: END_THREAD
define spir_kernel void @min_and_max_need_no_flag() {
  %id = call i32 @__gen7_offset_local_id_x()
  %a = call i32 @llvm.smin(i32 %id, i32 100)
  %b = call i32 @llvm.umax(i32 %a, i32 3)
  %x = bitcast i32 %b to float
  %c = call float @llvm.minnum(float %x, float 9.0)
  %d = call float @llvm.maxnum(float %c, float 2.0)
  %bits = bitcast float %d to i32
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %bits)
  ret void
}

; CHECK-LABEL: name: select_that_is_a_min
; CHECK-NOT: :flag
; CHECK: MIN_UD
; CHECK-NOT: :flag
; CHECK: END_THREAD
define spir_kernel void @select_that_is_a_min() {
  %x = call i32 @__gen7_local_id_x()
  %y = call i32 @__gen7_offset_local_id_y()
  %less = icmp ult i32 %x, %y
  %least = select i1 %less, i32 %x, i32 %y
  call void @__gen7_write_bytes(i32 254, i32 %x, i32 1, i32 %least)
  ret void
}

; Any other tests its boolean, until gen7-reuse-flags.
; CHECK-LABEL: name: other_select
; CHECK: [[BOOLEAN:%[0-9]+]]:[[VECTOR]], {{.*}} = CMP_D {{.*}} .eq
; CHECK: [[FLAG:%[0-9]+]]:flag = TEST [[BOOLEAN]], 0, implicit $emask
; CHECK-NEXT: SEL {{.*}} [[FLAG]], implicit $emask
define spir_kernel void @other_select() {
  %x = call i32 @__gen7_local_id_x()
  %y = call i32 @__gen7_local_id_y()
  %is_five = icmp eq i32 %x, 5
  %chosen = select i1 %is_five, i32 %y, i32 %x
  call void @__gen7_write_bytes(i32 254, i32 %x, i32 1, i32 %chosen)
  ret void
}

; One address for all lanes is read once, whatever the mask.
; CHECK-LABEL: name: uniform_read
; CHECK: [[REPLY:%[0-9]+]]:grf = READ_LOCAL {{.*}} .simd8, .lane0 ::
; CHECK: :scalar = MOV [[REPLY]], .FirstLane
define spir_kernel void @uniform_read() {
  %id = call i32 @__gen7_local_id_x()
  %reply = call <4 x i32> @__gen7_read(i32 254, i32 8, i32 1)
  %x = extractelement <4 x i32> %reply, i32 0
  call void @__gen7_write_bytes(i32 254, i32 %id, i32 1, i32 %x)
  ret void
}

; CHECK-LABEL: name: fence_then_barrier
; CHECK: FENCE
; CHECK: BARRIER %
; CHECK-NEXT: BARRIER_WAIT
define spir_kernel void @fence_then_barrier() {
  call void @__gen7_fence()
  call void @__gen7_barrier()
  ret void
}

declare i32 @__gen7_local_id_x()
declare i32 @__gen7_local_id_y()
declare i32 @__gen7_offset_local_id_x()
declare i32 @__gen7_offset_local_id_y()
declare i32 @__gen7_work_dim()
declare <4 x i32> @__gen7_read(i32, i32, i32)
declare void @__gen7_write_bytes(i32, i32, i32, i32)
declare void @__gen7_fence()
declare void @__gen7_barrier()
