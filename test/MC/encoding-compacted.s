// RUN: %python %S/Inputs/check_encodings.py ivb %s
// RUN: %python %S/Inputs/check_encodings.py hsw %s
// The 8-byte form.

mov(8) g2<1>F g3<8,8,1>F { align1 1Q compacted };
// = 20010b01 00030207
add(16) g2<1>F -g4<8,8,1>F g6.1<0,1,0>F { align1 1H compacted };
// = a02e5640 06040207
(+f0.0) sel(8) g2<1>UD g3<8,8,1>UD g4<8,8,1>UD { align1 1Q compacted };
// = 20013502 040302e7
cmp.l.f0.0(8) g2<1>F g3<8,8,1>F g4<8,8,1>F { align1 1Q compacted };
// = 25024b10 040302e7
mach(8) g2<1>D g3<8,8,1>D g4<8,8,1>D { align1 1Q compacted AccWrEnable };
// = 20818b49 040302e7
mul(8) g2<1>.xyzF g3<4>F g4<4>F { align16 1Q compacted };
// = 60464c41 040302ce
math rsq(8) g2<1>F g3<8,8,1>F null<8,8,1>F { align1 1Q compacted };
// = 2501eb38 000302e7

// As Beignet encodes it. Mesa's table has a wrong entry for this sub-register.
add(16) g20<1>D g1.5<0,1,0>D g18<8,8,1>D { align1 1H compacted };
// = 20299640 120114e0

// An immediate has 13 bits, with a sign.
add(8) g2<1>D g3<8,8,1>D 4095D { align1 1Q compacted };
// = 2001cb40 ff03027f
add(8) g2<1>D g3<8,8,1>D -4096D { align1 1Q compacted };
// = 2001cb40 00030287
mov(16) g2<1>UD 0xffffffffUD { align1 1H compacted };
// = 20007601 ff0002f8

nop { compacted };
// = 2000007e 00000000

// The assembler compacts only what is marked.
mov(8) g2<1>F g3<8,8,1>F { align1 1Q };
// = 00600001 204003bd 008d0060 00000000
