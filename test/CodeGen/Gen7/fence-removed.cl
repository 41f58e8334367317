// The kernel is right as compiled. Without its fence, the simulator stops it.
// RUN: gen-cc -S %s -o %t.s
// RUN: gen-run %t.s swap --device ivb-gt2 --global 32 --local 32 a=zeros:32 \
// RUN:   b=zeros:32 --print b | FileCheck %s
// RUN: sed -e '/MsgDesc:.*fence/d' %t.s > %t.unfenced.s
// RUN: not gen-run %t.unfenced.s swap --device ivb-gt2 --global 32 --local 32 \
// RUN:   a=zeros:32 b=zeros:32 2>&1 | FileCheck %s --check-prefix=CAUGHT

// CHECK: b: 31 30 29 28
// CAUGHT: gen-sim: error [fence]: {{.*}} completed no fence before the barrier
kernel void swap(global int *a, global int *b) {
  int i = get_local_id(0);
  a[i] = i;
  barrier(CLK_GLOBAL_MEM_FENCE);
  b[i] = a[31 - i];
}
