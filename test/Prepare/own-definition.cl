// RUN: gen-cc -S -emit-llvm %s -o - | FileCheck %s
// A program's own overload hides the library's from the program, but not from
// the library: half_powr calls powr.

__attribute__((overloadable)) float powr(float X, float Y) { return 42; }

// CHECK-LABEL: @own(
// CHECK: store float 4.2{{0*}}e+01
kernel void own(global float *Out, float X) { *Out = powr(X, X); }

// CHECK-LABEL: @library(
// CHECK: call {{.*}}@__gen7_exp2
kernel void library(global float *Out, float X) { *Out = half_powr(X, X); }
