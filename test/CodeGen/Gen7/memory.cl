// RUN: gen-cc -S -mllvm -verify-machineinstrs %s -o - \
// RUN:   | FileCheck %s --check-prefixes=CHECK,IVB
// RUN: gen-cc -S -mcpu=hsw %s -o - | FileCheck %s --check-prefixes=CHECK,HSW

// CHECK-LABEL: neighbours_share_a_message:
// CHECK: untyped read xyzw SIMD16
// CHECK-NOT: untyped read
// CHECK: untyped write x SIMD16
kernel void neighbours_share_a_message(global float *a, global float *b) {
  global float *p = a + 4 * get_local_id(0);
  b[get_local_id(0)] = p[0] + p[1] + p[2] + p[3];
}

// CHECK-LABEL: uniform_vector:
// CHECK: send(8) [[BLOCK:g[0-9]+]]<1>UW {{.*}} block read {{.*}} rlen 1 {{.*}} WE_all
// CHECK: [[BLOCK]].3<0,1,0>F
kernel void uniform_vector(global float4 *a, global float4 *b, int n) {
  b[get_local_id(0)] *= a[n];
}

// CHECK-LABEL: wide_uniform_vector:
// CHECK: send(8) [[BLOCK:g[0-9]+]]<1>UW {{.*}} block read 2 owords {{.*}} rlen 1
// CHECK-NOT: block read
// CHECK: [[BLOCK]].7<0,1,0>F
kernel void wide_uniform_vector(global float8 *a, global float8 *b, int n) {
  b[get_local_id(0)] *= a[n];
}

// CHECK-LABEL: store_parts_blocks:
// CHECK: block read 1
// CHECK: untyped write
// CHECK: block read 1
kernel void store_parts_blocks(global float4 *a, global float4 *b, int n) {
  b[get_local_id(0)] = a[n];
  b[get_local_id(0) + 64] = a[n + 1];
}

// CHECK-LABEL: chosen_pointer:
// CHECK: .payload argument_address
// CHECK: .surface flat
kernel void chosen_pointer(global int *a, global int *b) {
  *(get_local_id(0) & 1 ? a : b) = 1;
}

// CHECK-LABEL: byte_store:
// CHECK-NOT: read
// CHECK: byte {{.*}}write
kernel void byte_store(global char *a) { a[get_local_id(0)] = 1; }

// CHECK-LABEL: counter:
// CHECK-NOT: while
// CHECK: atomic inc {{.*}} rlen 0
kernel void counter(global int *a) { atomic_inc(a + get_local_id(0)); }

// CHECK-LABEL: small_array:
// CHECK-NOT: .surface private
// CHECK: .end_gen7_kernel
kernel void small_array(global int *a) {
  int t[4] = {a[0], a[1], a[2], a[3]};
  a[get_local_id(0)] = t[get_local_id(0) % 4];
}

// CHECK-LABEL: local_barrier:
// IVB-NOT: sr0
// HSW: mov(1) sr0.2<1>UW g0.1<0,1,0>UW
// CHECK-NOT: fence
// CHECK: untyped write x SIMD16 local
// CHECK-NOT: fence
// CHECK: barrier mlen
// CHECK-NOT: send
// CHECK: wait(1)
// CHECK: untyped read x SIMD16 local
kernel void local_barrier(global int *a, local int *t) {
  t[get_local_id(0)] = 1;
  barrier(CLK_LOCAL_MEM_FENCE);
  a[get_local_id(0)] = t[get_local_id(0) + 1];
}

// CHECK-LABEL: global_barrier:
// CHECK: untyped write
// CHECK: send(8) [[REPLY:g[0-9]+]]<1>UW g0<8,8,1>UD {{.*}} fence
// CHECK-NEXT: mov(8) {{.*}} [[REPLY]]<8,8,1>
// CHECK: barrier mlen
// CHECK: untyped read
kernel void global_barrier(global int *a, global int *b) {
  a[get_local_id(0)] = 1;
  barrier(CLK_GLOBAL_MEM_FENCE);
  b[get_local_id(0)] = a[get_local_id(0) + 1];
}

// The part of the offset that the loop does not change is added once.
// CHECK-LABEL: invariant_offset:
// CHECK: Loop Header
// CHECK: add(16)
// CHECK-NOT: {{add|shl}}(16)
// CHECK: jmpi
kernel void invariant_offset(global int *a, int n, int start) {
  for (int i = 0; i < n; ++i)
    a[i + get_local_id(0) + start + get_local_id(1)] = 0;
}

// CHECK-LABEL: rows_are_scaled_once:
// CHECK: shl(1)
// CHECK-COUNT-1: shl(16)
// CHECK-NOT: shl(16)
// CHECK: EOT
kernel void rows_are_scaled_once(global float *a, global int2 *rows, int width) {
  int2 y = rows[0] + (int)get_local_id(1);
  int x = get_local_id(0);
  a[x] = a[y.x * width + x] + a[y.y * width + x];
}

// CHECK-LABEL: unrolled_only_once:
// CHECK-COUNT-5: untyped read x SIMD16
// CHECK-NOT: untyped read
// CHECK: EOT
kernel void unrolled_only_once(global int *a, int n) {
  int at = get_local_id(0);
  for (int i = 0; i < n; ++i)
    at = a[at];
  a[0] = at;
}

// CHECK-LABEL: arithmetic_fills_a_barrier:
// CHECK: untyped write x SIMD16 local
// CHECK: MsgDesc: barrier
// CHECK-NOT: untyped
// CHECK: math
// CHECK-NOT: untyped
// CHECK: wait(1)
// CHECK: untyped read x SIMD16 local
kernel void arithmetic_fills_a_barrier(global float *a, local float *shared) {
  int id = get_local_id(0);
  shared[id] = 1;
  barrier(CLK_LOCAL_MEM_FENCE);
  a[id] = shared[id ^ 1] * native_sqrt((float)(id * 3 + 1));
}

// Clang's way to write null must not hide the buffer.
// CHECK-LABEL: found_or_null:
// CHECK-NOT: .surface flat
// CHECK: .end_gen7_kernel
kernel void found_or_null(global int *a, int n) {
  global int *found = 0;
  for (int i = 0; i < n; ++i)
    if (a[i] == get_local_id(0))
      found = a + i;
  if (found)
    *found = 5;
}

// A store to local memory does not keep two global reads apart.
// CHECK-LABEL: fill_tile:
// CHECK: untyped read xy
// CHECK-NOT: untyped read
// CHECK: EOT
kernel void fill_tile(global float *in, local float *tile) {
  int id = get_local_id(0);
  tile[id] = in[2 * id];
  tile[id + 64] = in[2 * id + 1];
}

// One lane adds the number of those that are enabled.
// CHECK-LABEL: shared_counter:
// CHECK: cbit(1)
// CHECK: if(16)
// CHECK: atomic add {{.*}} rlen 0
kernel void shared_counter(global int *a) { atomic_inc(a); }

// CHECK-LABEL: group_counter:
// CHECK-NOT: cbit
// CHECK: atomic inc
kernel void group_counter(global int *a) {
  if (get_local_id(0) == 0)
    atomic_inc(a);
}

// CHECK-LABEL: column:
// CHECK: Loop Header
// CHECK-NOT: mul
// CHECK: jmpi
kernel void column(global int *a, int width, int height) {
  for (int y = 0; y < height; ++y)
    a[(get_global_id(1) + y) * width] = y;
}

// CHECK-LABEL: all_local_memory:
// CHECK: .local_bytes 65536
kernel void all_local_memory(global int *a, int n) {
  local int all[16384];
  for (local int *p = all + get_local_id(0); p != all + n; p += *p)
    *p = *a;
}
