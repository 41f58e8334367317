// DEFINE: %{run} = gen-run %t.o many --global 64 --local 32 a=range:512 \
// DEFINE:   o=zeros:64 --print o
// RUN: gen-cc -gen7-simd=16 %s -o %t.o --stats=- | FileCheck %s --check-prefix=FULL
// RUN: %{run} --device ivb-gt2 | FileCheck %s
// RUN: gen-cc -gen7-simd=16 -mcpu=byt %s -o %t.o
// RUN: %{run} --device byt | FileCheck %s
// RUN: gen-cc -gen7-spills=private -mcpu=hsw %s -o %t.o
// RUN: %{run} --device hsw-gt3 | FileCheck %s
// Spills that scratch does not hold are kept apart from those of other threads,
// from the callee's, and from a private array that takes all of its 64 KiB.

// FULL: many 16 {{.*}} 12288{{$}}
// CHECK: o: 3713686608 4245958236 {{.*}} 2205933212 {{.*}} 3936864100{{$}}

#define HOLD(count, between)                                                   \
  uint values[count], sum = 0;                                                 \
  _Pragma("unroll") for (int i = 0; i < count; ++i) values[i] = a[i];          \
  sum = between;                                                               \
  _Pragma("unroll") for (int i = 0; i < count; ++i)                            \
      sum = (sum ^ values[i]) * 3;

__attribute__((noinline)) uint inner(volatile global uint *a) {
  HOLD(100, *a)
  return sum;
}

kernel void many(volatile global uint *a, global uint *o) {
  uint id = get_global_id(0);
  volatile uint all[16384];
  all[id] = id, all[16383 - id] = 2 * id;
  a += id;
  HOLD(300, inner(a))
  o[id] = sum + all[id] + all[16383 - id];
}
