// RUN: llvm-mc -triple=gen7 -mcpu=hsw %s | FileCheck %s --match-full-lines
// Other ways to write what the printer prints.

// Options and the semicolon can be left out.
mov(16) g2<1>D -1D
// CHECK: mov(16) g2<1>D -1D { align1 1H };
nop; illegal
// CHECK-NEXT: nop;
// CHECK-NEXT: illegal;

// So can parts of a flag, and the unused source of math.
(f1) add.e.f1(8) g2<1>D g3<8,8,1>D 0x80000000D
// CHECK: (+f1.0) add.z.f1.0(8) g2<1>D g3<8,8,1>D -2147483648D { align1 1Q };
cmp.ne(8) null g3<8,8,1>D 0D { switch }
// CHECK-NEXT: cmp.nz.f0.0(8) null<1>UD g3<8,8,1>D 0D { align1 1Q switch };
math inv(8) g2<1>F g3<8,8,1>F
// CHECK-NEXT: math inv(8) g2<1>F g3<8,8,1>F null<8,8,1>F { align1 1Q };

// Floats in decimal.
mov(8) g2<1>F -1.5e+2F
// CHECK: mov(8) g2<1>F 0xc3160000F /* -150F */ { align1 1Q };
mov(8) g2<1>F -0F
// CHECK-NEXT: mov(8) g2<1>F 0x80000000F /* -0F */ { align1 1Q };
mov(8) g2<1>F -infF
// CHECK-NEXT: mov(8) g2<1>F 0xff800000F /* -infF */ { align1 1Q };
dim(1) g2<1>DF 0.1F
// CHECK-NEXT: dim(1) g2<1>DF 0x3fb999999999999aF /* 0.1F */ { align1 1N };

// Expressions and macros.
.set SURFACE, 3
.macro scale register, by
  shl(8) g\register<1>D g\register<8,8,1>D (\by * 2)D
.endm
scale 5, SURFACE
// CHECK: shl(8) g5<1>D g5<8,8,1>D 6D { align1 1Q };
send(8) g2<1>UW g8<8,8,1>UD (0x02116e00 | SURFACE) data
// CHECK: send(8) g2<1>UW g8<8,8,1>UD 0x02116e03 data MsgDesc: untyped read x SIMD8 surface 3 mlen 1 rlen 1 { align1 1Q };
mov(8) g[a0.1 + 4]<1>D /* between operands */ 0D // at the end
// CHECK-NEXT: mov(8) g[a0.1 4]<1>D 0D { align1 1Q };

// A listing of Mesa's: block markers, a send of two lines, and jmpi's own unit.
   START B0 (64 cycles)
send(16)        g4<1>UW         g2<8,8,1>UD     0x04205e01
                            dp data 1 MsgDesc: ( untyped surface read, Surface = 1, SIMD16, Mask = 0xe) mlen 2 rlen 2 { align1 1H };
jmpi(1)         32D                                             { align1 WE_all 1N };
   END B0 ->B1
// CHECK: send(16) g4<1>UW g2<8,8,1>UD 0x04205e01 dp data 1 MsgDesc: untyped read x SIMD16 surface 1 mlen 2 rlen 2 { align1 1H };
// CHECK-NEXT: jmpi(1) .+48 { align1 WE_all 1N };
