// DEFINE: %{cc} = gen-cc -S -mllvm -verify-machineinstrs \
// DEFINE:   -Rpass-analysis=gen7-select-width %s -o -
// RUN: %{cc} -DVALUES=8 2>&1 | FileCheck %s --check-prefix=FITS
// RUN: %{cc} -DVALUES=80 2>&1 | FileCheck %s --check-prefix=NARROW
// RUN: %{cc} -DVALUES=80 -DGROUP=512 2>&1 | FileCheck %s --check-prefix=REQUIRED
// RUN: %{cc} -DVALUES=80 -gen7-simd=16 | FileCheck %s --check-prefix=SPILLS
// RUN: %{cc} -DVALUES=300 -gen7-simd=16 | FileCheck %s --check-prefix=OVERFLOW
// RUN: %{cc} -DVALUES=80 -gen7-simd=16 -gen7-spills=private \
// RUN:   | FileCheck %s --check-prefix=PRIVATE --implicit-check-not=scratch

// FITS: kernel 'many' is SIMD16: it should not spill
// FITS-NOT: scratch

// NARROW: kernel 'many' is SIMD8: spills are {{.*}}% of the instructions
// NARROW-NOT: scratch
// NARROW: .simd 8
// NARROW-NOT: .gen7_kernel

// REQUIRED: is SIMD16: it may spill, but its required group is too large for SIMD8

// Both registers of a value go in one message, whatever lanes are enabled.
// SPILLS: mov(8) [[HEADER:g[0-9]+]]<1>UD g0<8,8,1>UD
// SPILLS-NEXT: send(16) null<1>UW [[HEADER]]<{{.*}} scratch write {{.*}} mlen 3 {{.*}} WE_all
// SPILLS: send(16) {{.*}} g0<8,8,1>UD {{.*}} scratch read {{.*}} rlen 2 {{.*}} WE_all
// SPILLS: .scratch_bytes

// OVERFLOW: .surface argument
// OVERFLOW-NEXT: .surface overflow
// OVERFLOW-NEXT: .scratch_bytes 12288
// OVERFLOW-NEXT: .overflow_bytes

// PRIVATE: and(8) {{g[0-9]+}}<1>UD g0.5<0,1,0>UD 0x000000ffUD
// PRIVATE: .overflow_bytes

#ifndef VALUES
#define VALUES 80
#endif

#ifdef GROUP
__attribute__((reqd_work_group_size(GROUP, 1, 1)))
#endif
kernel void many(volatile global int *a) {
  a += get_local_id(0);
  int values[VALUES];
#pragma unroll
  for (int i = 0; i < VALUES; ++i)
    values[i] = *a;
#pragma unroll
  for (int i = 0; i < VALUES; ++i)
    *a = values[i];
}
