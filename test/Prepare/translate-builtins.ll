; RUN: opt -passes=gen7-translate-builtins,gen7-match-builtins -S %s | FileCheck %s

@__spirv_BuiltInWorkgroupId = external addrspace(1) constant <3 x i64>

; CHECK-LABEL: @work_items(
; CHECK: call i32 @_Z12get_group_idj(i32 1)
; CHECK: call i32 @_Z13get_global_idj(i32 %d)
; CHECK: call i32 @_Z12get_local_idj(i32 2)
; CHECK: call i32 @_Z14get_local_sizej(i32 0)
; CHECK: call i32 @_Z12get_local_idj(i32 1)
declare i64 @_Z33__spirv_BuiltInGlobalInvocationIdi(i32)
declare i64 @_Z27__spirv_LocalInvocationId_zv()
define void @work_items(i32 %d) {
  load i64, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @__spirv_BuiltInWorkgroupId, i32 8)
  call i64 @_Z33__spirv_BuiltInGlobalInvocationIdi(i32 %d)
  call i64 @_Z27__spirv_LocalInvocationId_zv()
  call i64 @llvm.spv.workgroup.size.i64(i32 0)
  call i32 @llvm.amdgcn.workitem.id.y()
  ret void
}

; Past the vector's end, OpenCL C still has an answer.
; CHECK-LABEL: @any_dimension(
; CHECK: call i32 @_Z12get_group_idj(i32 %d)
; CHECK-NOT: extractelement
; CHECK: ret i64
define i64 @any_dimension(i32 %d) {
  %ids = load <3 x i64>, ptr addrspace(1) @__spirv_BuiltInWorkgroupId
  %id = extractelement <3 x i64> %ids, i32 %d
  ret i64 %id
}

; CHECK-LABEL: @atomics(
; CHECK: atomicrmw umin ptr addrspace(1) %p, i32 3 monotonic
; CHECK: load atomic i32, ptr addrspace(1) %p acquire
; CHECK: cmpxchg ptr addrspace(1) %p, i32 2, i32 1 seq_cst
declare i32 @_Z25atomic_fetch_min_explicitPU3AS1VU7_Atomicjj12memory_order(ptr addrspace(1), i32, i32)
declare i32 @_Z18__spirv_AtomicLoadPU3AS1iii(ptr addrspace(1), i32, i32)
declare i32 @_Z29__spirv_AtomicCompareExchangePU3AS1iiiiii(ptr addrspace(1), i32, i32, i32, i32, i32)
define void @atomics(ptr addrspace(1) %p) {
  call i32 @_Z25atomic_fetch_min_explicitPU3AS1VU7_Atomicjj12memory_order(ptr addrspace(1) %p, i32 3, i32 0)
  call i32 @_Z18__spirv_AtomicLoadPU3AS1iii(ptr addrspace(1) %p, i32 1, i32 2)
  call i32 @_Z29__spirv_AtomicCompareExchangePU3AS1iiiiii(ptr addrspace(1) %p, i32 1, i32 16, i32 16, i32 1, i32 2)
  ret void
}

; CHECK-LABEL: @instructions(
; CHECK: call i32 @_Z3maxjj(
; CHECK: call i8 @_Z21convert_uchar_sat_rtef(
; CHECK: call void @_Z7barrierj(i32 1)
; CHECK: call void @_Z17sub_group_barrierj(i32 1)
declare i32 @_Z17__spirv_ocl_u_maxii(i32, i32)
declare i8 @_Z34__spirv_ConvertFToU_Ruchar_sat_rtef(float)
declare void @_Z22__spirv_ControlBarrieriii(i32, i32, i32)
define void @instructions(i32 %i, float %x) {
  call i32 @_Z17__spirv_ocl_u_maxii(i32 %i, i32 1)
  call i8 @_Z34__spirv_ConvertFToU_Ruchar_sat_rtef(float %x)
  call void @_Z22__spirv_ControlBarrieriii(i32 2, i32 2, i32 272)
  call void @_Z22__spirv_ControlBarrieriii(i32 3, i32 3, i32 272)
  ret void
}
