; RUN: opt -passes=gen7-match-builtins -S %s | FileCheck %s

; CHECK-LABEL: @sizes(
; CHECK: [[ID:%.*]] = call i32 @_Z13get_global_idj(i32 0)
; CHECK: [[WIDE:%.*]] = zext i32 [[ID]] to i64
; CHECK: [[LOW:%.*]] = trunc i64 [[WIDE]] to i32
; CHECK: call <4 x float> @_Z6vload4jPU3AS1Kf(i32 [[LOW]],
declare i64 @_Z13get_global_idj(i32)
; SPIR 1.2 puts const before the address space.
declare <4 x float> @_Z6vload4mPKU3AS1f(i64, ptr addrspace(1))
define void @sizes(ptr addrspace(1) %p) {
  %id = call i64 @_Z13get_global_idj(i32 0)
  call <4 x float> @_Z6vload4mPKU3AS1f(i64 %id, ptr addrspace(1) %p)
  ret void
}

; CHECK-LABEL: @image(
; CHECK: [[IMAGE:%.*]] = call target("spirv.Image", {{.*}}) @gen7.handle(ptr addrspace(1) %image)
; CHECK: call void @_Z12write_imagef14ocl_image2d_woDv2_iDv4_f({{.*}} [[IMAGE]],
declare void @_Z12write_imagef11ocl_image2dDv2_iDv4_f(ptr addrspace(1), <2 x i32>, <4 x float>)
define void @image(ptr addrspace(1) %image) {
  call void @_Z12write_imagef11ocl_image2dDv2_iDv4_f(ptr addrspace(1) %image, <2 x i32> zeroinitializer, <4 x float> zeroinitializer)
  ret void
}

; CHECK-LABEL: @wrong(
; CHECK-NEXT: call double @gen7.refused()
; CHECK: "gen7-problem"="calls 'sin(float)' as 'double (double)', but its type is 'float (float)'"
declare double @_Z3sinf(double)
define void @wrong() {
  call double @_Z3sinf(double 1.0)
  ret void
}
