// RUN: gen-cc -mcpu=ivb -S %s -o %t.ivb.s
// RUN: gen-cc -mcpu=byt -S %s -o %t.byt.s
// RUN: gen-cc -mcpu=hsw -S %s -o %t.hsw.s
// Each of the 224 dwords is stored and loaded again. If the addresses are kept
// from the one to the other, the spills exceed Ivy Bridge's scratch.

kernel void k(volatile long16 a, volatile long16 b, volatile long16 c, volatile long16 d,
              volatile long16 e, volatile long16 f, volatile long16 g) {}
