// RUN: gen-cc -S %s -o - | FileCheck %s
// RUN: %python %S/../ControlFlow/Inputs/everywhere.py %s k --global 3 \
// RUN:   out=0,1,2 --print out | FileCheck %s --check-prefix=RESULT
// Each level calls the one below from ten places, so a million copies of the
// last would be inlined.

// CHECK-COUNT-6: {{^}}k.f{{[0-5]}}:
// CHECK: .instructions {{[0-9]{3}$}}
// RESULT: out: 64 65 66{{$}}

#define KEEP __attribute__((noinline))
KEEP int f0(int x) { return x + 1; }
#define CASE(n, g) case n: return g(g(x + n)) - n;
#define LEVEL(f, g)                                         \
  KEEP int f(int x) {                                       \
    switch (x % 5) { CASE(1, g) CASE(2, g) CASE(3, g) CASE(4, g) } \
    return g(g(x));                                         \
  }
LEVEL(f1, f0) LEVEL(f2, f1) LEVEL(f3, f2)
LEVEL(f4, f3) LEVEL(f5, f4) LEVEL(f6, f5)

kernel void k(global int *out) {
  out[get_global_id(0)] = f6(out[get_global_id(0)]);
}
