// DEFINE: %{run} = %python %S/Inputs/everywhere.py %s
// DEFINE: %{launch} = --global 64 --local 64 x=zeros:64 y=zeros:1 --print y
// RUN: %{run} plain %{launch} | FileCheck %s
// RUN: gen-run %s restricted %{launch} | FileCheck %s
// A race by the specification, but pyopencl's scan and OpenCV's Canny have it.
// CHECK: y: 63{{$}}

kernel void plain(global int *x, global int *y) {
  x[get_local_id(0)] = get_local_id(0);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (get_local_id(0) == 0)
    y[0] = x[63];
}

// Our optimiser must not take the second read for the first, as Clang's does.
kernel void restricted(global int *restrict x, global int *restrict y) {
  int me = get_local_id(0), before = x[0];
  barrier(CLK_LOCAL_MEM_FENCE);
  if (me == 63)
    x[63 - me] = 63;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (me == 0)
    y[0] = x[0] - before;
}
