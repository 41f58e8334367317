; RUN: llc -march=gen7 -stop-after=finalize-isel < %s | FileCheck %s
define spir_kernel void @k(ptr addrspace(1) %out, i32 %x) {
  %sum = add i32 %x, 1234
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
