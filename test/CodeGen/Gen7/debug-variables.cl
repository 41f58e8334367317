// RUN: clang -target spir -O2 -g -cl-kernel-arg-info -emit-llvm -S %s -o %t.ll
// RUN: llc -march=gen7 -filetype=obj %t.ll -o %t.o
// RUN: gen-run %t.o k --global 2 --local 2 out=zeros:2 --print out | FileCheck %s
// Full debug information describes variables that get no symbol.

// CHECK: out: 6 5{{$}}
constant int table[] = {5, 6};

kernel void k(global int *out) {
  local int shared[2];
  size_t i = get_local_id(0);
  shared[i] = table[i];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[i] = shared[1 - i];
}
