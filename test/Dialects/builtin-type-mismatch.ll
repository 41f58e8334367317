; RUN: gen-run %s k --global 4 0:int=fill:4:9 --print 0 | FileCheck %s
; size_t is i64, as MLIR's and every 64-bit front end's default has it.
; CHECK: 0: 0 1 2 3
declare spir_func i64 @_Z13get_global_idj(i32)
define spir_kernel void @k(ptr addrspace(1) %o) {
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %t = trunc i64 %i to i32
  %p = getelementptr i32, ptr addrspace(1) %o, i32 %t
  store i32 %t, ptr addrspace(1) %p
  ret void
}
