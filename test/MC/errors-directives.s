// RUN: not llvm-mc -triple=gen7 %s 2>&1 >/dev/null \
// RUN:   | FileCheck %s --implicit-check-not=error:
.gen7_chip skl
// CHECK: :[[#@LINE-1]]:12: error: expected ivb, byt or hsw
nop
.gen7_chip hsw
// CHECK: :[[#@LINE-1]]:12: error: the code so far is for ivb
.end_gen7_kernel
// CHECK: :[[#@LINE-1]]:1: error: missing .gen7_kernel before this
.gen7_kernel 7
// CHECK: :[[#@LINE-1]]:14: error: expected the kernel's name
.simd 16
// CHECK: :[[#@LINE-1]]:1: error: unknown directive
.cfi_offset g1, 0
// CHECK: :[[#@LINE-1]]:13: error: Gen7 has no call frame information

good:
.gen7_kernel good
.gen7_kernel inner
// CHECK: :[[#@LINE-1]]:1: error: missing .end_gen7_kernel before this
.local_bytes -1
// CHECK: :[[#@LINE-1]]:14: error: expected a 32-bit unsigned value
.local_bytes = 64
// CHECK: :[[#@LINE-1]]:14: error: unknown token in expression
.uses_barrier 2
// CHECK: :[[#@LINE-1]]:15: error: expected 0 or 1
.required_group_size 8, 8
// CHECK: :[[#@LINE-1]]:26: error: expected comma
.attributes "\xff"
// CHECK: :[[#@LINE-1]]:13: error: the string is not valid UTF-8
.argument pointer
// CHECK: :[[#@LINE-1]]:11: error: expected one of value, global, constant, local, image, sampler
.surface argument, slot=1
// CHECK: :[[#@LINE-1]]:20: error: expected one of index
.surface argument, index 1
// CHECK: :[[#@LINE-1]]:26: error: expected '='
.end_gen7_kernel

odd:
.gen7_kernel odd
.payload work_dim, offset=2
.end_gen7_kernel
// CHECK: :[[#@LINE-1]]:1: error: kernel 'odd' has a misaligned payload slot

wide:
.gen7_kernel wide
.simd 32
.end_gen7_kernel
// CHECK: :[[#@LINE-1]]:1: error: kernel 'wide' has SIMD width 32

.gen7_kernel good
// CHECK: :[[#@LINE-1]]:14: error: kernel 'good' is already described
.end_gen7_kernel

.long "two
lines"

.gen7_kernel absent
// CHECK: :[[#@LINE-1]]:1: error: missing .end_gen7_kernel

// CHECK: :[[#@LINE-3]]:1: error: kernel 'absent' has no label in .text
// CHECK: error: the symbol that starts with 'two' spans lines; is a closing quote missing?
