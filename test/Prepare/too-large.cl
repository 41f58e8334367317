// RUN: not gen-cc -gen7-calls=none -emit-llvm %s -o %t 2>&1 | FileCheck %s
// RUN: gen-cc -S %s -o - | FileCheck %s --check-prefix=CALLS
// Inlining this would take all memory.

// CALLS: {{^}}large.f{{[0-9]}}:

// CHECK: too-large.cl:[[#@LINE+13]]:{{.*}} error: kernel 'large' has more than 1000000 IR instructions once its calls are inlined
#define TEN(F) F(P); F(P); F(P); F(P); F(P); F(P); F(P); F(P); F(P); F(P);
#define LEVEL(Name, Callee) void Name(volatile global int *P) { TEN(Callee) }
void f0(volatile global int *P) { *P = 0; }
LEVEL(f1, f0)
LEVEL(f2, f1)
LEVEL(f3, f2)
LEVEL(f4, f3)
LEVEL(f5, f4)
LEVEL(f6, f5)
LEVEL(f7, f6)
LEVEL(f8, f7)
LEVEL(f9, f8)
kernel void large(global int *P) { f9(P); }
