; RUN: split-file %s %t
; RUN: opt -passes=gen7-convert-spaces -S %t/flat.ll | FileCheck %t/flat.ll
; RUN: opt -passes=gen7-convert-spaces -S %t/private.ll | FileCheck %t/private.ll

;--- flat.ll
; CHECK: @table = addrspace(1) constant ptr addrspace(4) addrspacecast (ptr addrspace(1) @cell to ptr addrspace(4))
; CHECK: @cell = addrspace(1) global i32 1
@table = constant ptr @cell
@cell = global i32 1

; CHECK: @k(ptr addrspace(1) %out, ptr byval({ ptr addrspace(4) }) align {{[48]}} %held)
; CHECK: [[OUT:%.*]] = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)
; CHECK: %slot = alloca i32, align 4{{$}}
; CHECK: [[SLOT:%.*]] = addrspacecast ptr %slot to ptr addrspace(4)
; CHECK: @llvm.lifetime.start.p0(ptr %slot)
; CHECK: @llvm.memcpy.p4.p4.i32(ptr addrspace(4) [[SLOT]], ptr addrspace(4) [[OUT]]
define spir_kernel void @k(ptr %out, { ptr } %held) {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
  %same = addrspacecast ptr %out to ptr addrspace(4)
  call void @llvm.memcpy.p0.p4.i32(ptr %slot, ptr addrspace(4) %same, i32 4, i1 false)
  ret void
}

;--- private.ll
; As OpenCL has it.
; CHECK: @k(ptr byval(i32) %value)
; CHECK-NEXT: %generic = addrspacecast ptr %value to ptr addrspace(4)
define spir_kernel void @k(ptr byval(i32) %value) {
  %generic = addrspacecast ptr %value to ptr addrspace(4)
  ret void
}
