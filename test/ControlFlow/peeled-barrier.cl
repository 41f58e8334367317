// RUN: %python %S/Inputs/everywhere.py %s k --global 20 --local 20 \
// RUN:   out=zeros:20 --print out | FileCheck %s
// Each work-item calls one barrier, but the odd ones in a later round of the
// loop. Unrolled, that is another call.
// CHECK: out: 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0{{$}}

kernel void k(global int *out) {
  local int ids[20];
  int me = get_local_id(0);
  for (int round = 0; round < 2; ++round)
    if (round == (me & 1)) {
      ids[me] = me;
      barrier(CLK_LOCAL_MEM_FENCE);
      out[me] = ids[19 - me];
    }
}
