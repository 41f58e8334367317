// RUN: %python %S/Inputs/everywhere.py %s k --global 4 o=zeros:8 \
// RUN:   a=0,2,0x7fffffff,0xfffffffd n=7 --print o | FileCheck %s
// The values are PoCL's.
// CHECK: o: 7 6 6 7 3 3 3 3{{$}}

kernel void k(global uint *o, global const uint *a, uint n) {
  uint i = get_global_id(0), x = a[i], fuel = 3, k = 0, s = 0;
  if (!(x & 2)) {
    do {
    again:
      s++;
    } while (++k < 4 && ((x >> (k + 18) & 3) == 0 || n != 0) && o[4 + i]++ < 50);
  }
  if (fuel) { fuel--; goto again; }
  o[i] = s;
}
