// RUN: clang -target spir64 -O2 -emit-llvm -c %s -o %t.bc
// DEFINE: %{run} = k --global 1 0=zeros:7 1:int=range:12 2:int=1,0,0,0,5,0 --print 0 | FileCheck %s
// RUN: gen-run %t.bc %{run}
// RUN: llc -march=gen7 -filetype=obj %t.bc -o %t.o && gen-run %t.o %{run}
// RUN: clang -target spirv64 -O0 -emit-llvm -c %s -o %t.bc
// RUN: llc -march=gen7 -filetype=obj %t.bc -o %t.o && gen-run %t.o %{run}
// RUN: clang -target spir64 -O2 -fplugin=%{build}/lib/libLLVMGen7.so -c %s -o %t.o
// RUN: gen-run %t.o %{run}

// The host has laid these out with 64-bit pointers.
typedef struct { int a; constant int *p; int b; } Node;
typedef struct { int a; long p; int b; } Value;
constant int numbers[] = {7, 8, 9};
constant Node table[] = {{1, numbers, 2}, {3, numbers + 2, 4}};

// CHECK: 0: 24 10 5 9 4 0 2
kernel void k(global int *out, global Node *nodes, Value value) {
  out[0] = sizeof(Node);
  out[1] = nodes[value.a].b;
  out[2] = value.b;
  out[3] = *table[value.a].p;
  out[4] = table[value.a].b;
  nodes[0].p = numbers;
  out[5] = ((volatile global int *)nodes)[3];
  out[6] = table[value.a].p - table[0].p;
}
