// RUN: gen-cc -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=CHECK,STRICT
// RUN: gen-cc -S -emit-llvm -cl-fast-relaxed-math %s -o - \
// RUN:   | FileCheck %s --check-prefixes=CHECK,RELAXED

// CHECK-LABEL: @cube(
// CHECK-NEXT: fmul
// CHECK-NEXT: fmul
// CHECK-NEXT: store
kernel void cube(global float *Out, float X) { *Out = pow(X, 3); }

// CHECK-LABEL: @exponential(
// STRICT-NOT: @__gen7_exp2
// RELAXED-NEXT: fmul
// RELAXED-NEXT: @__gen7_exp2
// CHECK: ret void
kernel void exponential(global float *Out, float X) { *Out = exp(X); }

// CHECK-LABEL: @folded(
// CHECK-NEXT: store float 2.0
kernel void folded(global float *Out) { *Out = native_sqrt(native_exp2(2.0f)); }

// An argument that is far out of range must not make the call undefined.
// CHECK-LABEL: @overflow(
// STRICT: store double {{0x7FF0000000000000|\+inf}}
kernel void overflow(global double *Out) { *Out = cosh(1e300); }

// The angle is reduced once.
// CHECK-LABEL: @both(
// STRICT: @llvm.rint
// STRICT-NOT: @llvm.rint
// CHECK: ret void
kernel void both(global float *Out, float X) { *Out = cos(X) - sin(X); }

// CHECK-LABEL: @count(
// CHECK-NEXT: atomicrmw add ptr addrspace(1) %0, i32 1
kernel void count(global int *Counter) { atomic_inc(Counter); }
