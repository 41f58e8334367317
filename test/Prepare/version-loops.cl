// RUN: gen-cc -S -emit-llvm %s -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: gen-cc -S -emit-llvm %t.ll -o - | FileCheck %s --check-prefix=AGAIN

// The sum stays in a register if nothing overlaps it, and only then.
// CHECK-LABEL: @sum(
// CHECK: call i32 @__gen7_payload(i32 16, i32 1, i32 0)
// CHECK: store float {{.*}}, align 4, !tbaa !{{[0-9]+}}{{$}}
// CHECK: store float {{.*}} !alias.scope
// AGAIN-LABEL: @sum(
// AGAIN: @__gen7_payload
// AGAIN-NOT: @__gen7_payload
// AGAIN: ret void
kernel void sum(global float *in, global float *out, int n) {
  for (int i = 0; i < n; ++i)
    out[get_local_id(0)] += in[i * n];
}

// CHECK-LABEL: @two_outputs(
// CHECK-DAG: @__gen7_payload(i32 16, i32 0, i32 0)
// CHECK-DAG: @__gen7_payload(i32 16, i32 1, i32 0)
kernel void two_outputs(global int *a, global int *b, int n) {
  for (int i = 0; i < n; ++i)
    a[i] = b[i] = i;
}

// CHECK-LABEL: @restricted(
// CHECK-NOT: @__gen7_payload
// CHECK: ret void
kernel void restricted(global float *in, global float *restrict out, int n) {
  for (int i = 0; i < n; ++i)
    *out += in[i];
}

// Neither hoisting nor joining would come of it.
// CHECK-LABEL: @strided(
// CHECK-NOT: @__gen7_payload
// CHECK: ret void
kernel void strided(global float *in, global float *out, int n) {
  for (int i = get_global_id(0); i < n; i += get_global_size(0))
    out[i] = in[i];
}

// CHECK-LABEL: @with_barrier(
// CHECK-NOT: @__gen7_payload
// CHECK: ret void
kernel void with_barrier(global float *in, global float *out, int n) {
  for (int i = 0; i < n; ++i) {
    out[get_local_id(0)] += in[i];
    barrier(CLK_GLOBAL_MEM_FENCE);
  }
}

// CHECK-LABEL: @either_buffer(
// CHECK-NOT: @__gen7_payload
// CHECK: ret void
kernel void either_buffer(global float *in, global float *out, int n) {
  global float *from = get_local_id(0) ? in : out;
  for (int i = 0; i < n; ++i)
    *out += from[i];
}
