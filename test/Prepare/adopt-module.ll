; RUN: opt -passes=gen7-adopt-module -S %s \
; RUN:   | FileCheck %s --implicit-check-not=@other_name --implicit-check-not=landingpad

; Nothing would run the constructor.
; CHECK: @variable = addrspace(1) global i32 42
@variable = addrspace(1) global i32 0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @construct, ptr null }]
define void @construct() {
  store i32 42, ptr addrspace(1) @variable
  ret void
}

; The inliner does not look through an alias, or an invoke.
@other_name = alias void (), ptr @construct
declare i32 @personality(...)
; CHECK: define void @invokes() {
; CHECK-NEXT: call void @construct()
define void @invokes() personality ptr @personality {
  invoke void @other_name() to label %done unwind label %pad
done:
  ret void
pad:
  %thrown = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %thrown
}

; No analysis sees a null pointer in the cast.
; CHECK-LABEL: @null(
; CHECK-NEXT: ret ptr addrspace(3) null
define ptr addrspace(3) @null() {
  ret ptr addrspace(3) addrspacecast (ptr addrspace(4) null to ptr addrspace(3))
}

; CHECK: define spir_kernel void @amd()
define amdgpu_kernel void @amd() {
  ret void
}

; CHECK: define spir_kernel void @listed() !reqd_work_group_size [[LISTED:![0-9]+]]
define void @listed() {
  ret void
}

; CHECK: define spir_kernel void @with_mode() !reqd_work_group_size [[MODE:![0-9]+]]
define spir_kernel void @with_mode() {
  ret void
}

; CHECK-DAG: [[LISTED]] = !{i32 4, i32 2, i32 1}
; CHECK-DAG: [[MODE]] = !{i32 8, i32 1, i32 1}
!opencl.kernels = !{!0}
!spirv.ExecutionMode = !{!1}
!0 = !{ptr @listed, !{!"reqd_work_group_size", i32 4, i32 2, i32 1}}
!1 = !{ptr @with_mode, i32 17, i32 8, i32 1, i32 1}
