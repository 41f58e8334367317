// RUN: gen-cc -S -emit-llvm %s -o - | FileCheck %s
// RUN: gen-cc -S -emit-llvm -O0 %s -o - | FileCheck %s

constant sampler_t Nearest = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

// CHECK-LABEL: @literal(
// CHECK-DAG: [[IN:%[0-9]+]] = call i32 @__gen7_surface(i32 0, i32 0)
// CHECK-DAG: [[OUT:%[0-9]+]] = call i32 @__gen7_surface(i32 0, i32 1)
// CHECK-DAG: [[S:%[0-9]+]] = call i32 @__gen7_sampler(i32 1, i32 18)
// CHECK: @__gen7_sample_2(i32 0, i32 [[IN]], i32 [[S]],
// CHECK: @__gen7_typed_write(i32 [[OUT]],
kernel void literal(read_only image2d_t In, write_only image2d_t Out, int2 At) {
  write_imagef(Out, At, read_imagef(In, Nearest, At));
}

// Integer formats are fetched with ld, which takes u, lod, v.
// CHECK-LABEL: @integers(
// CHECK: @__gen7_sample_3(i32 7, i32 %{{[0-9]+}}, i32 0, i32 %{{[0-9]+}}, i32 0,
kernel void integers(read_only image2d_t In, sampler_t S, global int4 *Out) {
  *Out = read_imagei(In, S, Out->xy);
}
