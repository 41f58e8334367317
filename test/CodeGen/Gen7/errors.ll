; RUN: not llc -march=gen7 < %s -o /dev/null 2>&1 | FileCheck %s
; RUN: not llc -march=gen7 -mcpu=skl < %s -o /dev/null 2>&1 \
; RUN:   | FileCheck %s --check-prefix=CHIP
; RUN: not llc -mtriple=gen9 < %s -o /dev/null 2>&1 \
; RUN:   | FileCheck %s --check-prefix=TRIPLE
; RUN: not llc -march=gen7 -gen7-max-grf=8 < %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=BUDGET

; CHIP: unknown chip 'skl'; expected ivb, byt or hsw
; TRIPLE: unknown architecture 'gen9'; expected gen7 or spir
; BUDGET: '8' is not a number from 32 to 128

@tile = internal addrspace(3) global [20000 x i32] poison

; CHECK-DAG: kernel 'local_memory' needs 80000 bytes of local memory; the limit is 65536
define spir_kernel void @local_memory(i32 %i) {
  %at = getelementptr i32, ptr addrspace(3) @tile, i32 %i
  store volatile i32 0, ptr addrspace(3) %at
  ret void
}

; CHECK-DAG: kernel 'private_memory' needs 80000 bytes of private memory; the limit is 65536
define spir_kernel void @private_memory(i32 %i) {
  %array = alloca [20000 x i32]
  %at = getelementptr i32, ptr %array, i32 %i
  store volatile i32 0, ptr %at
  ret void
}

; CHECK-DAG: kernel 'event_argument' cannot take argument 0
define spir_kernel void @event_argument(target("spirv.Event") %e) {
  ret void
}

; CHECK-DAG: kernel 'large_argument' has an argument of 2000 bytes; the limit is 1024
define spir_kernel void @large_argument(ptr byval([500 x i32]) %p) {
  load volatile i32, ptr %p
  ret void
}

; CHECK-DAG: kernel 'many_arguments' reads more than 1504 bytes of arguments
define spir_kernel void @many_arguments(<200 x i32> %a, <200 x i32> %b, ptr addrspace(1) %p) {
  %sum = add <200 x i32> %a, %b
  store <200 x i32> %sum, ptr addrspace(1) %p
  ret void
}

; CHECK-DAG: kernel 'variable_surface' calls '__gen7_write_bytes' with a surface that is not a valid constant
define spir_kernel void @variable_surface(i32 %surface) {
  call void @__gen7_write_bytes(i32 %surface, i32 0, i32 1, i32 0)
  ret void
}

declare void @__gen7_write_bytes(i32, i32, i32, i32)
