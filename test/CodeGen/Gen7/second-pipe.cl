// An immediate keeps a float instruction out of the second pipe, so a long
// kernel reads its constants from the payload.
// RUN: gen-cc -S -DSTEPS=2 %s -o - | FileCheck %s --check-prefix=SHORT
// RUN: gen-cc -S %s -o - \
// RUN:   | FileCheck %s --check-prefix=LONG --implicit-check-not=0x40400000F

// SHORT: mul(16) {{.*}} 0x40400000F
// LONG: mul(16) {{.*}}<0,1,0>F
// LONG: .payload literal, part=1077936128
#ifndef STEPS
#define STEPS 40
#endif
kernel void k(global float *p) {
  float x = p[get_global_id(0)];
#pragma unroll
  for (int i = 0; i < STEPS; ++i)
    x = floor(x * 3.0f);
  p[get_global_id(0)] = x;
}
