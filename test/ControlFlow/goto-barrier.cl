// RUN: %python %S/Inputs/everywhere.py %s k --global 32 --local 32 \
// RUN:   out=zeros:65 limit=3 --print out | FileCheck %s
// Work-items enter the loop at two blocks, and must meet at its barriers.
// CHECK: out: {{(7 ){32}[^7]}}

kernel void k(global int *out, int limit) {
  local int pivot;
  int me = get_local_id(0), round = 0;
  if (me != 0) goto wait;
publish:
  pivot = out[0] + 1;
wait:
  barrier(CLK_LOCAL_MEM_FENCE);
  out[me] += pivot;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (++round == limit) return;
  if (me == 0) goto publish;
  out[32 + me]++;
  goto wait;
}
