; RUN: gen-run %s k --global 1 0:rgba_int32=zeros:1x1x1 --print 0 | FileCheck %s
; In SPIR 1.2 this S_ is the vector, and not the image.

; CHECK: 1,-2,3,4
target triple = "spir-unknown-unknown"

%opencl.image3d_t = type opaque
declare cc75 void @_Z12write_imagei11ocl_image3dDv4_iS_(%opencl.image3d_t addrspace(1)*, <4 x i32>, <4 x i32>)

define cc76 void @k(%opencl.image3d_t addrspace(1)* %0) {
  call cc75 void @_Z12write_imagei11ocl_image3dDv4_iS_(%opencl.image3d_t addrspace(1)* %0, <4 x i32> zeroinitializer, <4 x i32> <i32 1, i32 -2, i32 3, i32 4>)
  ret void
}

!opencl.kernels = !{!0}
!0 = !{ptr @k, !1, !2}
!1 = !{!"kernel_arg_type", !"image3d_t"}
!2 = !{!"kernel_arg_access_qual", !"write_only"}
