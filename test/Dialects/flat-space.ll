; RUN: gen-run %s k --global 1 0:int=zeros:1 --print 0 | FileCheck %s --check-prefix=CAST
; RUN: gen-run %s reverse --global 4 --local 4 0:int=1,2,3,4 --print 0 | FileCheck %s
; Address space 0 reaches all memory, as in tinygrad's IR.

; CAST: 0: 7
define spir_kernel void @k(ptr addrspace(1) %o) {
  %p = addrspacecast ptr addrspace(1) %o to ptr
  store i32 7, ptr %p
  ret void
}

@tile = internal addrspace(3) global [4 x i32] undef
@factors = constant [2 x i32] [i32 10, i32 100]

; CHECK: 0: 40 300 20 100
define amdgpu_kernel void @reverse(ptr noalias %data) {
  %tile = addrspacecast ptr addrspace(3) @tile to ptr
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr %data, i32 %id
  %x = load i32, ptr %own
  %to = getelementptr i32, ptr %tile, i32 %id
  store i32 %x, ptr %to
  call void @llvm.amdgcn.s.barrier()
  %mirror = sub i32 3, %id
  %from = getelementptr i32, ptr %tile, i32 %mirror
  %y = load i32, ptr %from
  %odd = and i32 %id, 1
  %entry = getelementptr i32, ptr @factors, i32 %odd
  %factor = load i32, ptr %entry
  %z = mul i32 %y, %factor
  store i32 %z, ptr %own
  ret void
}
