// RUN: %python %S/Inputs/check_encodings.py hsw %s
// What only Haswell has, or encodes in its own way.

dim(1) g2<1>DF 0x400921fb54442d18F /* 3.14159F */ { align1 WE_all 1N };
// = 0000020a 204073f9 54442d18 400921fb
mad(16) g2<1>F g4<4,4,1>F g6<4,4,1>F g8.1<0,1,0>F { align16 1H };
// = 0080015b 021e0000 390041c8 0208040c
add(8) g2<1>DF g4<4,4,1>DF g6.1<0,1,0>DF { align1 1Q };
// = 00600040 20406739 00690080 000000c8
mov(8) g2<2>F g4<4,4,1>DF { align1 1Q };
// = 00600001 4040033d 00690080 00000000
mov(8) g2<1>DF g4<2>DF { align16 1Q };
// = 00600101 204f0339 004e0084 00000000

// These count bytes: jmpi from the next instruction, and call from itself.
jmpi(1) .+48 { align1 WE_all 1N };
// = 00000220 34001c00 00001400 00000020
(+f0.0) jmpi(1) .-64 { align1 WE_all 1N };
// = 00010220 34001c00 00001400 ffffffb0
call(2) g4<1>D .+32 { align1 WE_all 1N };
// = 0020022c 20801c05 00450000 00000020
call(2) g4<1>D g5<0,1,0>D { align1 WE_all 1N };
// = 0020022c 20801405 00450000 000000a0
calla(2) g4<1>D 64D { align1 WE_all 1N };
// = 0020022b 20801c05 00450000 00000040
nop;
// = 0000007e 00000000 00000000 00000000
