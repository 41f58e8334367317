// RUN: gen-run %s k --global 1 o=zeros:2 in=0.5,0.7 --print o | FileCheck %s
// RUN: clang -target spir -O2 -cl-kernel-arg-info -emit-llvm -c %s -o %t.bc
// RUN: gen-run %t.bc k --global 1 o=zeros:2 in=0.5,0.7 --print o | FileCheck %s

// CHECK: o: 0.462117157260009{{[0-9]*}} 0.2{{$}}
kernel void k(global double *o, global double *in) {
  double4 partly;
  partly.x = in[0];
  partly.y = in[1];
  o[0] = tanh((double2)(in[0], NAN)).x;
  o[1] = fmod(partly, 0.3).x;
}
