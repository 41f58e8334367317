; RUN: opt -passes=gen7-prepare -S %s | FileCheck %s
; A message names its surface by a constant, so each choice gets its own.

; CHECK-DAG: [[A:%[0-9]+]] = call i32 @__gen7_surface(i32 0, i32 0)
; CHECK-DAG: [[B:%[0-9]+]] = call i32 @__gen7_surface(i32 0, i32 1)
; CHECK-DAG: @__gen7_sample_2(i32 7, i32 [[A]],
; CHECK-DAG: @__gen7_sample_2(i32 7, i32 [[B]],
%image = type target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 0)

define spir_kernel void @chosen(%image %a, %image %b, i1 %c,
                                ptr addrspace(1) %out) {
  %in = select i1 %c, %image %a, %image %b
  %texel = call <4 x float> @_Z11read_imagef14ocl_image1d_roi(%image %in, i32 0)
  store <4 x float> %texel, ptr addrspace(1) %out
  ret void
}

declare <4 x float> @_Z11read_imagef14ocl_image1d_roi(%image, i32)
