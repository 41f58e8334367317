// DEFINE: %{cc} = gen-cc -gen7-versions=none -Rpass-analysis=gen7-select-width \
// DEFINE:   %s -o /dev/null
// RUN: %{cc} -DT=uint -DROUNDS=8 2>&1 | FileCheck %s --check-prefix=INTEGERS
// RUN: %{cc} -DT=float -DROUNDS=8 2>&1 | FileCheck %s --check-prefix=FLOATS
// RUN: %{cc} -DT=float -DROUNDS=48 2>&1 | FileCheck %s --check-prefix=LARGE

// INTEGERS: is SIMD8: SIMD16 may spill, and would do integer arithmetic no faster
// FLOATS: is SIMD8: spills are
// LARGE: is SIMD8: SIMD16 would spill, and it is too large to try how much
#ifndef T
#define T uint
#define ROUNDS 2
#endif
kernel void mix(global T *p) {
  enum { Count = 80 };
  T v[Count];
#pragma unroll
  for (int i = 0; i < Count; ++i)
    v[i] = p[get_global_id(0) * Count + i];
#pragma unroll ROUNDS
  for (int round = 0; round < ROUNDS; ++round)
#pragma unroll
    for (int i = 0; i < Count; ++i) {
      T a = v[(i + 1) % Count], b = v[(i + 37) % Count];
      v[i] = (((v[i] * a + b) * a + b) * a + b) * a + b;
    }
#pragma unroll
  for (int i = 0; i < Count; ++i)
    p[get_global_id(0) * Count + i] = v[i];
}
