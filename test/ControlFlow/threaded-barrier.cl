// RUN: %python %S/Inputs/everywhere.py %s k --global 32 --local 32 \
// RUN:   out=zeros:65 limit=3 --print out | FileCheck %s
// Clang threads the test of me, and so makes a loop with two entries.
// CHECK: out: {{(7 ){32}[^7]}}

kernel void k(global int *out, int limit) {
  local int pivot;
  int me = get_local_id(0);
  do {
    if (me == 0) pivot = out[0] + 1;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    out[me] += pivot;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    if (++out[32 + me] == limit) break;
    if (me == 0) out[64]++;
  } while (1);
}
