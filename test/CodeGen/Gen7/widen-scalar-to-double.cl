// RUN: gen-cc -S -mcpu=hsw %s -o - | FileCheck %s
// RUN: gen-run --device hsw-gt2 %s scale --global 16 a=range:16 s=2 --print a \
// RUN:   | FileCheck %s --check-prefix=RESULT

// With a float source, a second destination register would take the mask of
// the next eight lanes, and not of the next four.
// CHECK-COUNT-4: mov(4) {{.*}}DF {{.*}}<0,1,0>F
// RESULT: a: 0 2 4 6 8 10 12 14 16 18 20 22 24 26 28 30
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
kernel void scale(global double *a, float s) { a[get_global_id(0)] *= s; }
