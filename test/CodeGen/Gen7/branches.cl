// RUN: gen-cc -S -mcpu=hsw -mllvm -verify-machineinstrs %s -o - | FileCheck %s
// RUN: gen-cc -S -mcpu=ivb %s -o - | FileCheck %s --check-prefix=IVB

// CHECK-LABEL: if_else:
// CHECK: cmp.{{[a-z]+}}.[[F:f[01].[01]]](16)
// CHECK-NEXT: ({{[-+]}}[[F]]) if(16) JIP: [[ELSE:.LBB[0-9_]+]] UIP: [[END:.LBB[0-9_]+]]
// CHECK: else(16) JIP: [[END]]
// CHECK-NEXT: [[ELSE]]:
// CHECK: [[END]]:
// CHECK-NEXT: endif(16)

// A SIMD16 cmp releases its flag too early there.
// IVB-LABEL: if_else:
// IVB: cmp.{{.*}}(8) {{.*}} 1Q
// IVB-NEXT: cmp.{{.*}}(8) {{.*}} 2Q
kernel void if_else(global int *a, global float *b, int n) {
  if (a[get_local_id(0)] < n)
    a[0] = 1;
  else
    b[0] = 2;
}

// CHECK-LABEL: uniform_branch:
// CHECK-NOT: if(16)
// CHECK: jmpi(1)
// CHECK-NOT: if(16)
// CHECK: EOT
kernel void uniform_branch(global int *a, int n) {
  if (n > 3)
    a[get_local_id(0)] = 1;
}

// CHECK-LABEL: loop_with_break:
// CHECK: break(16) JIP: [[WHILE:.Ltmp[0-9]+]] UIP: [[WHILE]]
// CHECK: [[WHILE]]:
// CHECK-NEXT: while(16)
kernel void loop_with_break(global int *a, global int *b) {
  int i = get_local_id(0);
  do {
    b[i] = 0;
    if (a[i] == 7)
      break;
    a[i] = 1;
  } while (b[++i]);
}

// The addition leaves the other lanes alone, so no move follows it.
// CHECK-LABEL: merge_in_place:
// CHECK: if(16)
// CHECK: add(16) [[X:g[0-9]+]]<1>D {{.*}}[[X]]<8,8,1>D
// CHECK-NOT: mov(16) [[X]]
// CHECK: endif(16)
kernel void merge_in_place(global int *a, global int *b) {
  int i = get_local_id(0), x = a[i];
  if (x > 0)
    x += b[i];
  a[i] = x;
}

// The counter is a scalar, but each lane keeps the count at which it left.
// CHECK-LABEL: count_leaves_loop:
// CHECK: add(1)
// CHECK: mov(16) {{.*}}<0,1,0>{{U?D}} { align1 1H
// CHECK: while(16)
kernel void count_leaves_loop(global int *a, global int *b) {
  int i = 0;
  do
    ++i;
  while (a[i] != get_local_id(0));
  b[get_local_id(0)] = i;
}

// CHECK-LABEL: mask_sets_the_flag:
// CHECK: and.nz.[[F:f[01].[01]]](16)
// CHECK-NOT: cmp
// CHECK: (+[[F]]) if(16)
kernel void mask_sets_the_flag(global int *a, int mask) {
  if (a[get_local_id(0)] & mask)
    a[0] = 1;
}

// CHECK-LABEL: booleans_stay_as_they_are:
// CHECK-NOT: sel
// CHECK: Loop Header
// CHECK: cmp.l
// CHECK-NEXT: and.nz.[[F:f[01].[01]]](16) g{{[0-9]+}}<1>UD g{{.*}}UD g
// CHECK-NEXT: (+[[F]]) if(16)
kernel void booleans_stay_as_they_are(global int *a, int m, int n) {
  int x = get_local_id(0), y = get_local_id(1);
  for (int i = 0; i < n; ++i)
    if (x < m && i + y < n)
      a[i + x] = 1;
}

// Each variable stays in its register, however deep the arm that changes it.
// CHECK-LABEL: switch_in_place:
// CHECK: if(16)
// CHECK-NOT: mov(16) g
// CHECK-COUNT-3: endif(16)
kernel void switch_in_place(global int3 *a) {
  int3 v = a[get_local_id(0)];
  switch (v.z) {
  case 1:
    v.x += v.y;
    break;
  case 2:
    v.y ^= v.x;
    break;
  case 7:
    v.x >>= 3;
    break;
  default:
    v.y &= 9;
  }
  a[0].x = v.x / v.y;
}
