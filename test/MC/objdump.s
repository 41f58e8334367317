// RUN: llvm-mc -triple=gen7 -filetype=obj %s -o %t.o
// RUN: llvm-objdump -d --no-show-raw-insn %t.o | FileCheck %s

// The listing assembles to the same code.
// RUN: llvm-objdump -d --no-show-raw-insn --no-leading-addr %t.o \
// RUN:   | grep -o '.*;' | llvm-mc -triple=gen7 -mcpu=hsw -filetype=obj -o %t.again.o
// RUN: llvm-readelf -x .text %t.o > %t.bytes
// RUN: llvm-readelf -x .text %t.again.o | diff %t.bytes -

// The object names its chip, which decides the unit of jmpi.
.gen7_chip hsw

// CHECK-LABEL: <loop>:
// CHECK-NEXT:  0: mov(8) g2<1>F g3<8,8,1>F { align1 1Q compacted };
// CHECK-NEXT:  8: .L8: (+f0.0) if(8) JIP: .L28 UIP: .L28 { align1 1Q };
// CHECK-NEXT: 18: break(8) JIP: .L28 UIP: .L38 { align1 1Q };
// CHECK-NEXT: 28: .L28: endif(8) JIP: .L38 { align1 1Q };
// CHECK-NEXT: 38: .L38: while(8) JIP: .L8 { align1 1Q };
// CHECK-NEXT: 48: jmpi(1) .L8 { align1 WE_all 1N };
// CHECK-NEXT: 58: add(1) ip ip .L38 { align1 WE_all 1N };
loop:
  mov(8) g2<1>F g3<8,8,1>F { compacted }
1:
  (+f0.0) if(8) JIP: 2f UIP: 2f
  break(8) JIP: 2f UIP: 3f
2:
  endif(8) JIP: 3f
3:
  while(8) JIP: 1b
  jmpi(1) 1b { WE_all }
  add(1) ip ip 3b { WE_all }

// Padding is made of instructions that do nothing.
// CHECK-NEXT: 68: mov(1) null<1>UD g0<0,1,0>UD { align1 WE_all 1N compacted };
// CHECK-NEXT: 70: nop;
.p2align 6

// A target outside the symbol stays a distance.
// CHECK-LABEL: <other>:
// CHECK-NEXT: 80: jmpi(1) .-128 { align1 WE_all 1N }; <loop>
other:
  jmpi(1) loop { WE_all }
