// RUN: gen-cc -S -mllvm -verify-machineinstrs %s -o - | FileCheck %s
// DEFINE: %{run} = gen-run %s bits --device ivb-gt2 --global 8 out=zeros:8 \
// DEFINE:   n=100 --print out
// RUN: %{run} | FileCheck %s --check-prefix=RESULT
// RUN: %{run} -gen7-simd=8 | FileCheck %s --check-prefix=RESULT
// RUN: not gen-cc -DBROKEN=1 %s -o %t.o 2>&1 | FileCheck %s --check-prefix=RULE
// RUN: not gen-cc -DBROKEN=2 %s -o %t.o 2>&1 | FileCheck %s --check-prefix=LANES

// CHECK-LABEL: bits:
// CHECK: cbit(16) [[R:g[0-9]+]]<1>UD g{{[0-9]+}}<8,8,1>UD
// CHECK: add(16) {{.*}} [[R]]<8,8,1>UD g{{[0-9.]+}}<0,1,0>UD
// RESULT: out: 100 101 101 102 101 102 102 103
kernel void bits(global uint *out, uint n) {
  uint id = get_global_id(0), count;
  __asm__("cbit(%w0) %0<1>UD %1<8,8,1>UD" : "=r"(count) : "r"(id));
  __asm__("add(%w0) %0<1>UD %0<8,8,1>UD %1<0,1,0>UD" : "+r"(count) : "s"(n));
  out[id] = count;
#if BROKEN == 1
  // RULE: error: <inline asm>:1:16: a row cannot cross a register boundary
  __asm__ volatile("mov(8) g2<1>F g3.1<8,8,1>F");
#elif BROKEN == 2
  // LANES: error: kernel 'bits' {{.*}}'s'
  __asm__ volatile("mov(1) g9<1>UD %0<0,1,0>UD" : : "s"(id));
#endif
}
