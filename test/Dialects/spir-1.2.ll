; RUN: gen-run %s k --global 4 out=zeros:4 picture:r_float=range:4x1 given=nearest,clamp \
; RUN:   --print out | FileCheck %s
; RUN: not gen-run %s k --global 4 --local 2 out=zeros:4 picture:r_float=range:4x1 \
; RUN:   given=nearest,clamp 2>&1 | FileCheck %s --check-prefix=SIZE
; Images have no access in their names, samplers are integers, and one list
; describes all kernels.

; CHECK: out: 4 6 8 10
; SIZE: requires local size 4x1x1
target datalayout = "e-p:32:32:32-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-f32:32:32-f64:64:64-v16:16:16-v24:32:32-v32:32:32-v48:64:64-v64:64:64-v96:128:128-v128:128:128-v192:256:256-v256:256:256-v512:512:512-v1024:1024:1024"
target triple = "spir-unknown-unknown"

%opencl.image2d_t = type opaque
%opencl.event_t = type opaque
@nearest = addrspace(2) constant i32 18
@k.tile = internal addrspace(3) global [4 x float] zeroinitializer

declare cc75 i32 @_Z13get_global_idj(i32)
declare cc75 i32 @_Z15get_image_width11ocl_image2d(%opencl.image2d_t addrspace(1)*)
declare cc75 <4 x float> @_Z11read_imagef11ocl_image2d11ocl_samplerDv2_i(%opencl.image2d_t addrspace(1)*, i32, <2 x i32>)
declare cc75 void @_Z7barrierj(i32)
declare cc75 %opencl.event_t* @_Z21async_work_group_copyPU3AS1fPKU3AS3fj9ocl_event(float addrspace(1)*, float addrspace(3)*, i32, %opencl.event_t*)
declare cc75 void @_Z17wait_group_eventsiP9ocl_event(i32, %opencl.event_t**)

define cc76 void @k(float addrspace(1)* %0, %opencl.image2d_t addrspace(1)* %1, i32 %2) {
  %event = alloca %opencl.event_t*
  %id = call cc75 i32 @_Z13get_global_idj(i32 0)
  %at = insertelement <2 x i32> zeroinitializer, i32 %id, i32 0
  %literal = load i32, i32 addrspace(2)* @nearest
  %a = call cc75 <4 x float> @_Z11read_imagef11ocl_image2d11ocl_samplerDv2_i(%opencl.image2d_t addrspace(1)* %1, i32 %literal, <2 x i32> %at)
  %b = call cc75 <4 x float> @_Z11read_imagef11ocl_image2d11ocl_samplerDv2_i(%opencl.image2d_t addrspace(1)* %1, i32 %2, <2 x i32> %at)
  %both = fadd <4 x float> %a, %b
  %red = extractelement <4 x float> %both, i32 0
  %width = call cc75 i32 @_Z15get_image_width11ocl_image2d(%opencl.image2d_t addrspace(1)* %1)
  %real = sitofp i32 %width to float
  %sum = fadd float %red, %real
  %cell = getelementptr float, float addrspace(3)* @k.tile, i32 %id
  store float %sum, float addrspace(3)* %cell
  call cc75 void @_Z7barrierj(i32 1)
  %copy = call cc75 %opencl.event_t* @_Z21async_work_group_copyPU3AS1fPKU3AS3fj9ocl_event(float addrspace(1)* %0, float addrspace(3)* @k.tile, i32 4, %opencl.event_t* null)
  store %opencl.event_t* %copy, %opencl.event_t** %event
  call cc75 void @_Z17wait_group_eventsiP9ocl_event(i32 1, %opencl.event_t** %event)
  ret void
}

!opencl.kernels = !{!0}
!0 = !{ptr @k, !1, !2, !3}
!1 = !{!"kernel_arg_name", !"out", !"picture", !"given"}
!2 = !{!"kernel_arg_type", !"float*", !"image2d_t", !"sampler_t"}
!3 = !{!"reqd_work_group_size", i32 4, i32 1, i32 1}
