// RUN: gen-cc -gen7-threads=1 %s -o %t.serial.o
// RUN: gen-cc -gen7-threads=3 -mllvm -stats %s -o %t.parallel.o 2>&1 \
// RUN:   | FileCheck %s --check-prefix=PARTS
// RUN: cmp %t.serial.o %t.parallel.o
// PARTS: 2 gen7-compile-in-parallel

// RUN: gen-cc -emit-llvm %s -o %t.bc
// RUN: opt -passes=gen7-clone-callees,gen7-lower-kernel-abi %t.bc -o %t.alone.bc
// RUN: opt -passes=gen7-compile-in-parallel -gen7-threads=2 -S %t.alone.bc \
// RUN:   | FileCheck %s --check-prefix=FINISHED --implicit-check-not=define
// RUN: opt -passes=gen7-compile-in-parallel -S %t.alone.bc \
// RUN:   | FileCheck %s --check-prefix=LEFT --implicit-check-not=gen7-code
// FINISHED: declare {{.*}} @first.mix(
// FINISHED: declare {{.*}} @first()
// FINISHED: declare {{.*}} @small()
// FINISHED: "gen7-code"=
// LEFT: define {{.*}} @first()

// An error comes once, with its line.
// RUN: not gen-cc -gen7-threads=2 -DHUGE %s -o %t.o 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ERROR --implicit-check-not=error

constant uint table[] = {3, 1, 4, 1, 5, 9, 2, 6};
constant uint *constant rows[] = {table, table + 4};

__attribute__((noinline)) uint mix(uint x) { return rows[x & 1][x >> 1 & 3] * x; }

static uint scramble(uint x) {
#pragma unroll 500
  for (uint round = 0; round < 500; ++round)
    x = (x ^ x >> 7) * 9 + round;
  return mix(x);
}

kernel void first(global uint *a) { a[get_global_id(0)] = scramble(*a); }

// ERROR: parallel.cl:[[@LINE+1]]:{{.*}} error: kernel 'small' needs {{.*}} private memory
kernel void small(global uint *a) {
#ifdef HUGE
  volatile uint huge[20000];
  a[1] = huge[*a];
#endif
  a[2] = table[*a];
}

kernel void last(global uint *a) { a[1] = scramble(a[get_global_id(0)]); }
