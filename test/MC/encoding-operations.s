// RUN: %python %S/Inputs/check_encodings.py ivb %s
// RUN: %python %S/Inputs/check_encodings.py hsw %s
// Every operation that the chips share.

// Moves and logic.
mov(8) g2<1>F g3<8,8,1>F { align1 1Q };
// = 00600001 204003bd 008d0060 00000000
(+f0.1) sel(16) g2<1>D g4<8,8,1>D g6<8,8,1>D { align1 1H };
// = 00810002 204014a5 028d0080 008d00c0
sel.ge(8) g2<1>F g3<8,8,1>F g4<8,8,1>F { align1 1Q };
// = 04600002 204077bd 008d0060 008d0080
movi(8) g4<1>D g[a0]<VxH,1,0>D { align1 1Q };
// = 00600003 208000a5 01e08000 00000000
not(8) g2<1>UD g3<8,8,1>UD { align1 1Q };
// = 00600004 20400021 008d0060 00000000
and.nz.f1.0(8) null<1>UD g3<8,8,1>UD 0x00000001UD { align1 1Q };
// = 02600005 20000c20 048d0060 00000001
or(8) g2<1>UW g3<8,8,1>UW g4<8,8,1>UW { align1 1Q };
// = 00600006 20402529 008d0060 008d0080
xor(16) g2<1>UD g4<8,8,1>UD 0x80000000UD { align1 1H };
// = 00800007 20400c21 008d0080 80000000
shr(8) g2<1>UD g3<8,8,1>UD g4<8,8,1>UD { align1 1Q };
// = 00600008 20400421 008d0060 008d0080
shl(8) g2<1>D g3<8,8,1>D 2D { align1 1Q };
// = 00600009 20401ca5 008d0060 00000002
asr(8) g2<1>D g3<8,8,1>D 31D { align1 1Q };
// = 0060000c 20401ca5 008d0060 0000001f
cmp.l.f0.0(8) null<1>F g3<8,8,1>F g4<8,8,1>F { align1 1Q switch };
// = 05608010 200077bc 008d0060 008d0080
cmpn.ge.f0.1(8) g2<1>F g3<8,8,1>F g4<8,8,1>F { align1 2Q };
// = 04601011 204077bd 028d0060 008d0080
f32to16(8) g2<2>W g3<8,8,1>F { align1 1Q };
// = 00600013 404003ad 008d0060 00000000
f16to32(8) g2<1>F g3<16,8,2>W { align1 1Q };
// = 00600014 204001bd 00ae0060 00000000
bfrev(8) g2<1>UD g3<8,8,1>UD { align1 1Q };
// = 00600017 20400021 008d0060 00000000
bfe(8) g2<1>D g3<4,4,1>D g4<4,4,1>D g5<4,4,1>D { align16 1Q };
// = 00600118 021e1400 390031c8 01472008
bfi1(8) g2<1>UD g3<8,8,1>UD g4<8,8,1>UD { align1 1Q };
// = 00600019 20400421 008d0060 008d0080
bfi2(8) g2<1>UD g3<4,4,1>UD g4<4,4,1>UD g5<4,4,1>UD { align16 1Q };
// = 0060011a 021e2800 390031c8 01472008

// Control flow whose encoding is the same on all chips.
(+f0.0) if(16) JIP: .+32 UIP: .+48 { align1 1H };
// = 00810022 20003c84 00000000 00060004
else(16) JIP: .+32 { align1 1H };
// = 00800024 20003c84 008d0000 00000004
endif(16) JIP: .+16 { align1 1H };
// = 00800025 20003c84 008d0000 00000002
(-f1.1) break(8) JIP: .+32 UIP: .+48 { align1 1Q };
// = 00710028 20001c84 068d0000 00060004
cont(8) JIP: .+16 UIP: .+32 { align1 1Q };
// = 00600029 34001c00 00601400 00040002
halt(8) JIP: .+32 UIP: .+32 { align1 1Q };
// = 0060002a 20001c84 008d0000 00040004
while(8) JIP: .-48 { align1 1Q };
// = 00600027 20003c84 008d0000 0000fffa
brd(8) JIP: .+16 { align1 1Q switch };
// = 00608021 20001c84 008d0000 00000002
brc(8) JIP: .+16 UIP: .+32 { align1 1Q switch };
// = 00608023 20001c84 008d0000 00040002
jmpi(1) g3.1<0,1,0>D { align1 WE_all 1N };
// = 00000220 34001400 00001400 00000064
ret(2) null<1>UD g4<2,2,1>D { align1 1N };
// = 0020002d 200000a0 00450080 00000000

// Messages and extended math.
wait(1) n0<1>UD { align1 WE_all 1N };
// = 00000230 32007000 00001200 008d0000
send(8) g2<1>UW g8<8,8,1>UD 0x02116e03 data MsgDesc: untyped read x SIMD8 surface 3 mlen 1 rlen 1 { align1 1Q };
// = 0a600031 20400c29 008d0100 02116e03
send(8) g2<1>UW g8<8,8,1>UD a0<0,1,0>UD sampler MsgDesc: indirect { align1 1Q };
// = 02600031 20400029 008d0100 00000200
send(8) null<1>UW g112<8,8,1>UD a0<0,1,0>UD thread_spawner MsgDesc: indirect { align1 WE_all 1Q EOT };
// = 07600231 20000028 008d0e00 80000200
sendc(8) null<1>UW g120<8,8,1>F 0x88031400 render MsgDesc: render target write control 0x14 surface 0 mlen 4 rlen 0 { align1 1Q EOT };
// = 05600032 20000fa8 008d0f00 88031400
math inv(8) g2<1>F g3<8,8,1>F null<8,8,1>F { align1 1Q };
// = 01600038 204073bd 008d0060 008d0000
math log(8) g2<1>F g3<8,8,1>F null<8,8,1>F { align1 1Q };
// = 02600038 204073bd 008d0060 008d0000
math exp(8) g2<1>F g3<8,8,1>F null<8,8,1>F { align1 1Q };
// = 03600038 204073bd 008d0060 008d0000
math.sat sqrt(16) g2<1>F g4<8,8,1>F null<8,8,1>F { align1 1H };
// = 84800038 204073bd 008d0080 008d0000
math rsq(8) g2<1>F (abs)g3<8,8,1>F null<8,8,1>F { align1 1Q };
// = 05600038 204073bd 008d2060 008d0000
math sin(8) g2<1>F g3<8,8,1>F null<8,8,1>F { align1 1Q };
// = 06600038 204073bd 008d0060 008d0000
math cos(8) g2<1>F g3<8,8,1>F null<8,8,1>F { align1 1Q };
// = 07600038 204073bd 008d0060 008d0000
math fdiv(8) g2<1>F g3<8,8,1>F g4<8,8,1>F { align1 1Q };
// = 09600038 204077bd 008d0060 008d0080
math pow(8) g2<1>F g3<8,8,1>F g4.1<0,1,0>F { align1 1Q };
// = 0a600038 204077bd 008d0060 00000084
math intdivmod(8) g2<1>UD g4<8,8,1>UD g5<8,8,1>UD { align1 1Q };
// = 0b600038 20400421 008d0080 008d00a0
math intdiv(8) g2<1>D g3<8,8,1>D g4<8,8,1>D { align1 1Q };
// = 0c600038 204014a5 008d0060 008d0080
math intmod(8) g2<1>UD g3<8,8,1>UD g4<8,8,1>UD { align1 2Q };
// = 0d601038 20400421 008d0060 008d0080

// Arithmetic.
add.sat(16) g2<1>F -g4<8,8,1>F -(abs)g6<8,8,1>F { align1 1H };
// = 80800040 204077bd 008d4080 008d60c0
mul(8) acc0<1>UD g3<8,8,1>UD g4<16,8,2>UW { align1 1Q };
// = 00600041 24002420 008d0060 00ae0080
avg(8) g2<1>D g3<8,8,1>D g4<8,8,1>D { align1 1Q };
// = 00600042 204014a5 008d0060 008d0080
frc(8) g2<1>F g3<8,8,1>F { align1 1Q };
// = 00600043 204003bd 008d0060 00000000
rndu(8) g2<1>F g3<8,8,1>F { align1 1Q };
// = 00600044 204003bd 008d0060 00000000
rndd(8) g2<1>F g3<8,8,1>F { align1 1Q };
// = 00600045 204003bd 008d0060 00000000
rnde(8) g2<1>F g3<8,8,1>F { align1 1Q };
// = 00600046 204003bd 008d0060 00000000
rndz(8) g2<1>F g3<8,8,1>F { align1 1Q };
// = 00600047 204003bd 008d0060 00000000
mac(8) g2<1>F g3<8,8,1>F g4<8,8,1>F { align1 1Q };
// = 00600048 204077bd 008d0060 008d0080
mach(8) g2<1>UD g3<8,8,1>UD g4<8,8,1>UD { align1 1Q AccWrEnable };
// = 10600049 20400421 008d0060 008d0080
lzd(8) g2<1>UD g3<8,8,1>UD { align1 1Q };
// = 0060004a 20400021 008d0060 00000000
fbh(8) g2<1>UD g3<8,8,1>D { align1 1Q };
// = 0060004b 204000a1 008d0060 00000000
fbl(8) g2<1>UD g3<8,8,1>UD { align1 1Q };
// = 0060004c 20400021 008d0060 00000000
cbit(8) g2<1>UD g3<8,8,1>UD { align1 1Q };
// = 0060004d 20400021 008d0060 00000000
addc(8) g2<1>UD g3<8,8,1>UD g4<8,8,1>UD { align1 1Q AccWrEnable };
// = 1060004e 20400421 008d0060 008d0080
subb(8) g2<1>UD g3<8,8,1>UD g4<8,8,1>UD { align1 1Q AccWrEnable };
// = 1060004f 20400421 008d0060 008d0080
sad2(8) g2<1>UW g3<8,8,1>UB g4<8,8,1>UB { align1 1Q };
// = 00600050 20404629 008d0060 008d0080
sada2(8) g2<1>UW g3<8,8,1>UB g4<8,8,1>UB { align1 1Q };
// = 00600051 20404629 008d0060 008d0080
dp4(8) g2<1>F g3<4>F g4<4>F { align16 1Q };
// = 00600154 204f77bd 006e0064 006e0084
dph(8) g2<1>.xF g3<4>.xyzxF g4<0>F { align16 1Q };
// = 00600155 204177bd 00620064 000e0084
dp3(8) g2<1>.ywF g3<4>.wzyxF g4.4<0>.zF { align16 1Q };
// = 00600156 204a77bd 0061006b 000a009a
dp2(8) g2<1>F g3<4>F g4<4>F { align16 1Q };
// = 00600157 204f77bd 006e0064 006e0084
line(8) g2<1>F g3<0,1,0>F g4<8,8,1>F { align1 1Q };
// = 00600059 204077bd 00000060 008d0080
pln(8) g2<1>F g3<0,1,0>F g4<8,8,1>F { align1 1Q };
// = 0060005a 204077bd 00000060 008d0080
(+f1.1) mad.sat(8) g2<1>.xyF -g3.5<0,1,0>F (abs)g4<4,4,1>.yzwxF -(abs)g127<4,4,1>F { align16 2Q };
// = 8061115b 02060366 0e403a01 1fc72008
lrp(8) g2<1>F g3<4,4,1>F g4<4,4,1>F g5<4,4,1>F { align16 1Q };
// = 0060015c 021e0000 390031c8 01472008

nop;
// = 0000007e 00000000 00000000 00000000
illegal;
// = 00000000 00000000 00000000 00000000
