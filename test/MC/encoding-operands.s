// RUN: %python %S/Inputs/check_encodings.py ivb %s
// RUN: %python %S/Inputs/check_encodings.py hsw %s
// Every kind of operand, predicate, modifier and option.

// Register types.
mov(8) g2<1>UD g3<8,8,1>UW { align1 1Q };
// = 00600001 20400121 008d0060 00000000
mov(8) g2<2>W g3<8,8,1>D { align1 1Q };
// = 00600001 404000ad 008d0060 00000000
mov(16) g2.16<1>UB g3.1<16,8,2>B { align1 1H };
// = 00800001 205002b1 00ae0061 00000000
mov(32) g2<1>W g4<16,16,1>W { align1 };
// = 00a00001 204001ad 00b10080 00000000
add(4) g2<1>DF g3<4,4,1>DF g4<4,4,1>DF { align1 2N };
// = 00400040 2040e739 00690060 00690080
mad(4) g2<1>DF g3<4,4,1>DF g4<4,4,1>DF g5<4,4,1>DF { align16 1N };
// = 0040015b 021e3c00 390031c8 01472008

// Immediates. A word fills both halves.
mov(8) g2<1>UD 0xdeadbeefUD { align1 1Q };
// = 00600001 20400061 00000000 deadbeef
mov(8) g2<1>D -2147483648D { align1 1Q };
// = 00600001 204010e5 00000000 80000000
mov(8) g2<1>UW 0xfffeUW { align1 1Q };
// = 00600001 20402169 00000000 fffefffe
mov(8) g2<1>W -2W { align1 1Q };
// = 00600001 204031ed 00000000 fffefffe
mov(8) g2<1>F 0xbfc00000F /* -1.5F */ { align1 1Q };
// = 00600001 204073fd 00000000 bfc00000
mov(8) g2<1>UW 0x76543210UV { align1 1Q };
// = 00600001 20404269 00000000 76543210
mov(8) g2<1>W 0xfedcba98V { align1 1Q };
// = 00600001 2040636d 00000000 fedcba98
mov(4) g2<1>F 0xc0403000VF /* [0F, 1F, 2F, -2F]VF */ { align1 1N };
// = 00400001 204052fd 00000000 c0403000

// Regions.
mov(8) g2<1>UW g3<1,4,0>UW { align1 1Q };
// = 00600001 20400129 00280060 00000000
mov(2) g2.2<4>UW g3.1<4,1,0>UW { align1 1N };
// = 00200001 60440129 00600062 00000000
mov(8) g2<1>UD g4.3<32,8,4>UB { align1 1Q };
// = 00600001 20400221 00cf0083 00000000

// Indirect addressing.
mov(8) g[a0.3 -512]<1>F g[a0.7 511]<8,8,1>F { align1 1Q };
// = 00600001 ae0003bd 008d9dff 00000000
add(8) g2<1>F g[a0 32]<VxH,4,1>F g[a0.2]<0,1,0>F { align1 1Q };
// = 00600040 204077bd 01e98020 00008800
mov(8) g[a0.1 -16]<1>.xwF g[a0.2 48]<4>.yF { align16 1Q };
// = 00600101 a7f903bd 00658835 00000000

// Architecture registers.
mov(1) a0.7<1>UW f1.1<0,1,0>UW { align1 WE_all 1N };
// = 00000201 220e0108 00000622 00000000
mov(1) f0<1>UD sr0.2<0,1,0>UD { align1 WE_all 1N };
// = 00000201 26000000 00000e08 00000000
mov(8) g2<1>F acc1<8,8,1>F { align1 1Q };
// = 00600001 2040039d 008d0420 00000000
or(1) cr0<1>UD cr0<0,1,0>UD 0x00000040UD { align1 WE_all 1N switch };
// = 00008206 30000c00 00001000 00000040
mov(1) g2<1>UD n0.1<0,1,0>UD { align1 WE_all 1N };
// = 00000201 20400001 00001204 00000000
mov(1) g2<1>UD mask0<0,1,0>UD { align1 1N };
// = 00000001 20400001 00000800 00000000
mov(1) g2<1>UD ip { align1 WE_all 1N };
// = 00000201 20400001 00001400 00000000
mov(1) g2<1>UW tdr0.1<0,1,0>UW { align1 WE_all 1N };
// = 00000201 20400109 00001602 00000000
mov(2) g2<1>UD tm0<2,2,1>UD { align1 WE_all 1N };
// = 00200201 20400001 00451800 00000000
add(1) ip ip -64D { align1 WE_all 1N };
// = 00000240 34001c00 00001400 ffffffc0

// Predicates.
(+f0.0.anyv) mov(8) g2<1>D 0D { align1 1Q };
// = 00620001 204010e5 00000000 00000000
(+f0.1.allv) mov(8) g2<1>D 0D { align1 1Q };
// = 00630001 204010e5 02000000 00000000
(+f1.0.any2h) mov(8) g2<1>D 0D { align1 1Q };
// = 00640001 204010e5 04000000 00000000
(+f1.1.all2h) mov(8) g2<1>D 0D { align1 1Q };
// = 00650001 204010e5 06000000 00000000
(-f0.0.any4h) mov(8) g2<1>D 0D { align1 1Q };
// = 00760001 204010e5 00000000 00000000
(+f0.0.all4h) mov(8) g2<1>D 0D { align16 1Q };
// = 00670101 204f10e5 00000000 00000000
(+f0.0.any8h) mov(8) g2<1>D 0D { align1 1Q };
// = 00680001 204010e5 00000000 00000000
(+f0.0.all8h) mov(8) g2<1>D 0D { align1 1Q };
// = 00690001 204010e5 00000000 00000000
(+f0.0.any16h) mov(8) g2<1>D 0D { align1 1Q };
// = 006a0001 204010e5 00000000 00000000
(+f0.0.all16h) mov(8) g2<1>D 0D { align1 1Q };
// = 006b0001 204010e5 00000000 00000000
(+f0.0.any32h) mov(8) g2<1>D 0D { align1 1Q };
// = 006c0001 204010e5 00000000 00000000
(+f0.0.all32h) mov(8) g2<1>D 0D { align1 1Q };
// = 006d0001 204010e5 00000000 00000000
(+f0.0.x) mov(8) g2<1>D 0D { align16 1Q };
// = 00620101 204f10e5 00000000 00000000
(+f0.0.y) mov(8) g2<1>D 0D { align16 1Q };
// = 00630101 204f10e5 00000000 00000000
(+f0.0.z) mov(8) g2<1>D 0D { align16 1Q };
// = 00640101 204f10e5 00000000 00000000
(+f0.0.w) mov(8) g2<1>D 0D { align16 1Q };
// = 00650101 204f10e5 00000000 00000000

// Conditional modifiers.
add.z.f0.0(8) g2<1>D g3<8,8,1>D 1D { align1 1Q };
// = 01600040 20401ca5 008d0060 00000001
add.nz.f0.1(8) g2<1>D g3<8,8,1>D 1D { align1 1Q };
// = 02600040 20401ca5 028d0060 00000001
add.g.f1.0(8) g2<1>D g3<8,8,1>D 1D { align1 1Q };
// = 03600040 20401ca5 048d0060 00000001
(+f1.1) add.le.f1.1(8) g2<1>D g3<8,8,1>D 1D { align1 1Q };
// = 06610040 20401ca5 068d0060 00000001
add.o.f0.0(8) g2<1>D g3<8,8,1>D 1D { align1 1Q };
// = 08600040 20401ca5 008d0060 00000001
add.u.f0.0(8) g2<1>F g3<8,8,1>F g4<8,8,1>F { align1 1Q };
// = 09600040 204077bd 008d0060 008d0080

// Options.
mov(8) g2<1>D 0D { align1 NoDDClr 3Q };
// = 00602401 204010e5 00000000 00000000
mov(8) g2<1>D 0D { align1 NoDDChk 4Q atomic };
// = 00607801 204010e5 00000000 00000000
mov(16) g2<1>D 0D { align1 WE_all NoDDClr,NoDDChk 2H };
// = 00802e01 204010e5 00000000 00000000
mov.breakpoint(4) g2<1>D 0D { align1 8N };
// = 40403001 204090e5 00000000 00000000
