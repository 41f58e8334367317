// RUN: clang -target spir -O2 -g -emit-llvm -c %s -o %t.bc
// RUN: llc -march=gen7 -filetype=obj %t.bc -o %t.o
// RUN: gen-run %t.o k --global 8 --local 8 0=fill:8:3 --print 0 | FileCheck %s
// RUN: clang -target spir64 -cl-std=CL2.0 -O0 -g -emit-llvm -c %s -o %t.bc
// RUN: llc -march=gen7 -filetype=obj %t.bc -o %t.o
// RUN: gen-run %t.o k --global 8 --local 8 0=fill:8:3 --print 0 | FileCheck %s

// The debug information names variables that have no symbol in the object.
// CHECK: 0: 23 13 23 13 23 13 23 13
constant int table[] = {10, 20};
kernel void k(global int *o) {
  local int t[8];
  t[get_local_id(0)] = o[0] + table[get_local_id(0) & 1];
  barrier(CLK_LOCAL_MEM_FENCE);
  o[get_global_id(0)] = t[7 - get_local_id(0)];
}
