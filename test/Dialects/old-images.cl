// REQUIRES: clang-14
// RUN: clang-14 -target spir -O2 -emit-llvm -c %s -o %t.bc
// DEFINE: %{run} = --global 4 0:float=zeros:4 1:r_float=range:4x1 --print 0
// RUN: gen-run %t.bc given %{run} 2=nearest,clamp | FileCheck %s --check-prefix=GIVEN
// RUN: gen-run %t.bc literal %{run} | FileCheck %s --check-prefix=LITERAL
// RUN: clang-14 -target spir64 -O0 -emit-llvm -c %s -o %t.bc
// RUN: gen-run %t.bc given %{run} 2=nearest,clamp | FileCheck %s --check-prefix=GIVEN
// RUN: gen-run %t.bc literal %{run} | FileCheck %s --check-prefix=LITERAL

// GIVEN: 0: 0 1 2 3
kernel void given(global float *o, read_only image2d_t im, sampler_t s){ int i=get_global_id(0); o[i]=read_imagef(im,s,(int2)(i,0)).x; }

// LITERAL: 0: 4 5 6 7
constant sampler_t s=CLK_NORMALIZED_COORDS_FALSE|CLK_ADDRESS_CLAMP_TO_EDGE|CLK_FILTER_NEAREST;
kernel void literal(global float *o, read_only image2d_t im){ int i=get_global_id(0); o[i]=read_imagef(im,s,(int2)(i,0)).x+get_image_width(im); }
