// Offsets come from labels after layout. A 16-bit offset counts 8 bytes, so it
// reaches from -262144 to 262136; jmpi counts from the next instruction.

// DEFINE: %{mc} = llvm-mc -triple=gen7 -filetype=obj %s -o %t.o
// RUN: %{mc} -mcpu=ivb --defsym=EXTRA=0
// RUN: llvm-readelf -x .text %t.o | FileCheck %s --check-prefixes=FITS,IVB
// RUN: %{mc} -mcpu=hsw --defsym=EXTRA=0
// RUN: llvm-readelf -x .text %t.o | FileCheck %s --check-prefixes=FITS,HSW
// RUN: not %{mc} -mcpu=ivb --defsym=EXTRA=8 2>&1 \
// RUN:   | FileCheck %s --check-prefixes=FAR,FAR-IVB --implicit-check-not=error:
// RUN: not %{mc} -mcpu=hsw --defsym=EXTRA=8 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FAR --implicit-check-not=error:

top:
(+f0.0) jmpi(1) past_jump { WE_all }
// IVB: 0x00000000 20020100 001c0034 00140000 ff7f0000
// HSW: 0x00000000 20020100 001c0034 00140000 f8ff0300
// FAR-IVB: :[[#@LINE-3]]:17: error: branch target is 262160 bytes away, outside the range [-262128, 262152]
second:
(+f0.0) if(8) JIP: near UIP: past_jump
// FITS: 0x00000010 22006100 843c0020 00000000 0500ff7f
// FAR: :[[#@LINE-2]]:30: error: branch target is 262144 bytes away, outside the range [-262144, 262136]
mov(8) g2<1>F g3<8,8,1>F { compacted }
nop
near:

.org 262152 + EXTRA
past_jump:
nop { compacted }
while(8) JIP: second
// FITS: 0x00040010 27006000 843c0020 00008d00 00800000
// FAR: :[[#@LINE-2]]:15: error: branch target is -262152 bytes away

// This reaches anywhere on every chip.
add(1) ip ip top { WE_all }
// FITS: 0x00040020 40020000 001c0034 00140000 e0fffbff
