// RUN: gen-run %s k --global 1 p=16383 --print p | FileCheck %s
// A kernel may use all of the 64 KiB.

// CHECK: p: 7{{$}}
kernel void k(global int *p) {
  volatile int array[16384];
  array[*p] = 7;
  *p = array[16383];
}
