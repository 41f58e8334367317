// RUN: gen-cc -mcpu=ivb -S %s -o %t.ivb.s
// RUN: gen-cc -mcpu=byt -S %s -o %t.byt.s
// RUN: gen-cc -mcpu=hsw -S %s -o %t.hsw.s
// RUN: gen-run %t.ivb.s k --device ivb-gt2 --global 1 o=zeros:16 y=fill:16:1 \
// RUN:   x=range:16 --print o | FileCheck %s
// Each element has three divisions, which branch. What lives across all 48 at
// once would hardly fit in Ivy Bridge's scratch.

// CHECK: 1.57079
// CHECK: 0.78539
// CHECK: 0.46364
// CHECK: 0.14189
// CHECK: 0.06656

kernel void k(global double16 *o, global double16 *y, global double16 *x) {
  size_t i = get_global_id(0);
  o[i] = atan2(y[i], x[i]);
}
