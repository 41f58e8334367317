// RUN: llvm-mc -triple=gen7 -filetype=obj %s -o %t.o
// RUN: gen-run --list %t.o | FileCheck %s
// RUN: not llvm-mc -triple=gen7 -filetype=obj --defsym NOTE=1 %s -o %t.o 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NOTE
// RUN: not llvm-mc -triple=gen7 -mcpu=haswell -filetype=obj %s -o %t.o 2>&1 \
// RUN:   | FileCheck %s --check-prefix=CHIP
// RUN: not llvm-mc -triple=gen7 -filetype=obj --defsym LATE=1 %s -o %t.o 2>&1 \
// RUN:   | FileCheck %s --check-prefix=LATE

// The checksum covers the code and constants as they are after their fixups.
// CHECK: SIMD8 for ivb
// NOTE: error: section .note.gen7 is reserved for the metadata
// CHIP: error: unknown chip 'haswell'; expected ivb, byt or hsw
// LATE: error: kernel 'k' is not aligned; put '.p2align 6' before it

.ifdef NOTE
.section .note.gen7, "", @note
.endif

.section .rodata
  .long .Lend - k

.text
.ifdef LATE
  nop
.endif
k:
  jmpi(1) .Lend { WE_all }
  nop
.Lend:
  send(8) null<1>UW g127<8,8,1>UD 0x82000010 thread_spawner { WE_all }

.gen7_kernel k
  .simd 8
.end_gen7_kernel
