// RUN: gen-cc -S -mcpu=hsw %s -o - | FileCheck %s

// Nothing makes a message wait for sr0, so the write comes before all else.
// CHECK-LABEL: tiny:
// CHECK-NOT: align1
// CHECK: mov(1) sr0.2<1>UW {{.*}}switch
kernel void tiny(volatile local int *p) { p[get_local_id(0)] = 1; }
