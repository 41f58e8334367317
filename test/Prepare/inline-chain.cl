// RUN: gen-cc -c -emit-llvm %s -o %t.bc
// RUN: opt -passes=gen7-inline -debug-only=gen7-inline -S %t.bc 2>&1 \
// RUN:   | FileCheck %s
// RUN: gen-run %s k --global 1 a=fill:1:5 --print a | FileCheck %s --check-prefix=SUM
// The top of a long chain of calls goes straight into the kernel, so that no
// link is copied again for each one above it.

// CHECK: Inlining f0 into f1
// CHECK: Inlining f15 into f16
// CHECK-NOT: into f
// CHECK: Inlining f19 into k
// CHECK-NEXT: Inlining f18 into k
// CHECK-NOT: call {{.*}}@f{{[0-9]}}
// SUM: a: 195

int f0(int x) { return x; }
#define LINK(n, below) int f##n(int x) { return f##below(x) + n; }
LINK(1, 0) LINK(2, 1) LINK(3, 2) LINK(4, 3) LINK(5, 4) LINK(6, 5) LINK(7, 6)
LINK(8, 7) LINK(9, 8) LINK(10, 9) LINK(11, 10) LINK(12, 11) LINK(13, 12)
LINK(14, 13) LINK(15, 14) LINK(16, 15) LINK(17, 16) LINK(18, 17) LINK(19, 18)

kernel void k(global int *a) { *a = f19(*a); }
