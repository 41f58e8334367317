// DEFINE: %{flags} =
// DEFINE: %{ours} =
// DEFINE: %{run} = clang -cl-std=CL2.0 %{flags} -emit-llvm -c %s -o %t.bc \
// DEFINE:   && gen-cc %{ours} %t.bc -o %t.o \
// DEFINE:   && gen-run %t.o k --global 8 --local 8 0=zeros:8 --print 0 > %t.out \
// DEFINE:   && gen-run %t.o mixed --global 6 --local 6 0=zeros:48 1=zeros:6 --print 0 >> %t.out \
// DEFINE:   && FileCheck %s < %t.out
// REDEFINE: %{flags} = -target spir -O2
// RUN: %{run}
// REDEFINE: %{flags} = -target spir64 -O0
// RUN: %{run}
// REDEFINE: %{ours} = -O0 -gen7-calls=all
// RUN: %{run}

// CHECK: 0: 14 12 10 8 6 4 2 0
static void put(int *p,int v){*p=v;}
kernel void k(global int *o){ local int t[8]; int x; size_t i=get_global_id(0); put(&x,i); put(&t[i],x*2); barrier(CLK_LOCAL_MEM_FENCE); put(o+i,t[7-i]); }

typedef struct { char tag; int *to; } Link;
global int visits = 100;

// Neighbouring lanes point into different memories, by way of a table.
// CHECK-NEXT: 0: 1 0 0 0 10 8 1 106 0 1 0 0 11 8 1 106 0 0 1 1 12 8 1 106
// CHECK-SAME: 1 0 0 0 13 8 1 106 0 1 0 0 14 8 1 106 0 0 1 1 15 8 1 106
kernel void mixed(global int *out, global int *buffer) {
  local int shared[6];
  int own[2];
  size_t i = get_global_id(0);
  volatile Link links[4] = {{0, &own[1]}, {0, buffer + i}, {0, shared + i}, {}};
  int *p = links[i % 3].to;
  out += 8 * i;
  out[0] = to_private(p) == &own[1];
  out[1] = to_global(p) == buffer + i;
  out[2] = to_local(p) == shared + i;
  out[3] = get_fence(p) == CLK_LOCAL_MEM_FENCE;
  put(p, i);
  atomic_fetch_add((atomic_int *)p, 10);
  out[4] = i % 3 == 0 ? own[1] : i % 3 == 1 ? buffer[i] : shared[i];
  frexp(200.0f, p);
  out[5] = *p;
  out[6] = !links[3].to && !(local int *)links[3].to;
  atomic_fetch_add_explicit((atomic_int *)&visits, 1, memory_order_relaxed);
  work_group_barrier(CLK_GLOBAL_MEM_FENCE);
  out[7] = visits;
}
