// RUN: clang -target spir -O2 -g -emit-llvm -c %s -o %t.bc
// RUN: llc -march=gen7 -filetype=obj %t.bc -o %t.o

// An object has one section of code, whatever is asked for.
// RUN: llc -march=gen7 -filetype=obj %t.bc -o - -basic-block-sections=all \
// RUN:   -basic-block-address-map -split-machine-functions | cmp - %t.o
// RUN: llc -march=gen7 -filetype=obj %t.bc -o - -fast-isel -compile-twice | cmp - %t.o

// RUN: not llc -march=gen7 -global-isel %t.bc -o - 2>&1 | FileCheck %s
// CHECK: Gen7 has no GlobalISel

kernel void k(global int *out) {
  for (int i = 0; i < get_global_id(0); ++i)
    out[i] += i;
}
