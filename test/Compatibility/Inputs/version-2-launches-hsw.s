	.gen7_chip hsw
	.file	"version-2-launches.cl"
	.text
	.globl	pixels                                                                                  // -- Begin function pixels
	.p2align	6
	.type	pixels,@function
pixels:                                                                                         // @pixels
// %bb.0:
	and(1)          g6<1>UD         g2.3<0,1,0>UD   0x0000001fUD    { align1 WE_all 1N compacted };
	cmp.nz.f0.0(1)  g14<1>D         g2<0,1,0>D      16D             { align1 WE_all 1N compacted };
	and(1)          g5<1>UD         g2.2<0,1,0>UD   0x0000001fUD    { align1 WE_all 1N compacted };
	cmp.nz.f0.1(1)  g3<1>D          g6<0,1,0>D      0D              { align1 WE_all 1N };
	and(1)          g5.1<1>UD       g3<0,1,0>UD     0x00000001UD    { align1 WE_all 1N };
	(-f0.1) sel(1)  g6.1<1>UD       g2.1<0,1,0>UD   0x00000000UD    { align1 WE_all 1N };
	shl(1)          g7<1>UD         g5.1<0,1,0>UD   g2.2<0,1,0>UD   { align1 WE_all 1N };
	add(1)          g8<1>D          g7<0,1,0>D      g6.1<0,1,0>D    { align1 WE_all 1N compacted };
	and(1)          g9<1>UD         g8<0,1,0>UD     g2.4<0,1,0>UD   { align1 WE_all 1N compacted };
	shr(1)          g10<1>UD        g9<0,1,0>UD     0x00000003UD    { align1 WE_all 1N compacted };
	shr(1)          g11<1>UD        g9<0,1,0>UD     0x00000004UD    { align1 WE_all 1N compacted };
	xor(1)          g12<1>UD        g10<0,1,0>UD    g11<0,1,0>UD    { align1 WE_all 1N compacted };
	and(1)          g13<1>UD        g12<0,1,0>UD    0x00000040UD    { align1 WE_all 1N compacted };
	xor(1)          g7<1>UD         g13<0,1,0>UD    g8<0,1,0>UD     { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB0_2                                         { align1 WE_all 1N };
// %bb.1:
	mov(8)          g127<1>UD       g7<0,1,0>UD                     { align1 WE_all 1Q compacted };
	send(8)         g127<1>UW       g127<8,8,1>UD   0x02184000 data MsgDesc: unaligned block read 1 low oword surface 0 header mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(1)          g10<1>UD        g127<0,1,0>UD                   { align1 WE_all 1N compacted };
	mov(1)          g14.1<1>UD      g127.1<0,1,0>UD                 { align1 WE_all 1N };
	mov(1)          g11<1>UD        g127.2<0,1,0>UD                 { align1 WE_all 1N compacted };
	mov(1)          g12<1>UD        g127.3<0,1,0>UD                 { align1 WE_all 1N compacted };
	jmpi(1)         .LBB0_12                                        { align1 WE_all 1N };
.LBB0_2:
	cmp.nz.f0.0(1)  g4<1>D          g2<0,1,0>D      8D              { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB0_4                                         { align1 WE_all 1N };
// %bb.3:
	mov(8)          g127<1>UD       g7<0,1,0>UD                     { align1 WE_all 1Q compacted };
	send(8)         g126<1>UW       g127<8,8,1>UD   0x02206c00 dp data 1 MsgDesc: untyped read xy SIMD8 surface 0 mlen 1 rlen 2 { align1 WE_all 1Q };
	mov(1)          g10<1>UD        g126<0,1,0>UD                   { align1 WE_all 1N compacted };
	mov(1)          g14.1<1>UD      g127<0,1,0>UD                   { align1 WE_all 1N };
	jmpi(1)         .LBB0_11                                        { align1 WE_all 1N };
.LBB0_4:
	cmp.nz.f0.0(1)  g6.1<1>D        g2<0,1,0>D      4D              { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_6                                         { align1 WE_all 1N };
// %bb.5:
	mov(8)          g127<1>UD       g7<0,1,0>UD                     { align1 WE_all 1Q compacted };
	send(8)         g127<1>UW       g127<8,8,1>UD   0x02106e00 dp data 1 MsgDesc: untyped read x SIMD8 surface 0 mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(1)          g10<1>UD        g127<0,1,0>UD                   { align1 WE_all 1N compacted };
	jmpi(1)         .LBB0_10                                        { align1 WE_all 1N };
.LBB0_6:
	cmp.nz.f0.0(1)  g8<1>D          g2<0,1,0>D      2D              { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB0_8                                         { align1 WE_all 1N };
// %bb.7:
	mov(8)          g127<1>UD       g7<0,1,0>UD                     { align1 WE_all 1Q compacted };
	send(8)         g127<1>UW       g127<8,8,1>UD   0x02110400 data MsgDesc: byte scattered read 16-bit SIMD8 surface 0 mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(1)          g10<1>UD        g127<0,1,0>UW                   { align1 WE_all 1N };
	jmpi(1)         .LBB0_9                                         { align1 WE_all 1N };
.LBB0_8:
	mov(8)          g127<1>UD       g7<0,1,0>UD                     { align1 WE_all 1Q compacted };
	send(8)         g127<1>UW       g127<8,8,1>UD   0x02110000 data MsgDesc: byte scattered read 8-bit SIMD8 surface 0 mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(1)          g10<1>UD        g127<0,1,0>UB                   { align1 WE_all 1N };
.LBB0_9:
.LBB0_10:
	mov(1)          g14.1<1>UD      0x00000000UD                    { align1 WE_all 1N };
.LBB0_11:
	mov(1)          g11<1>UD        0x00000000UD                    { align1 WE_all 1N compacted };
	mov(1)          g12<1>UD        0x00000000UD                    { align1 WE_all 1N compacted };
.LBB0_12:
	and(1)          g7<1>UD         g1.3<0,1,0>UD   0xfffffffdUD    { align1 WE_all 1N compacted };
	cmp.z.f0.0(1)   g13<1>D         g1.3<0,1,0>D    4311D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g6.1<1>D        g1.3<0,1,0>D    4314D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g10.1<1>D       g1.3<0,1,0>D    4313D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g3<1>D          g7<0,1,0>D      4304D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g8<1>D          g7<0,1,0>D      4316D           { align1 WE_all 1N };
	or(1)           g5.1<1>UD       g13<0,1,0>UD    g3<0,1,0>UD     { align1 WE_all 1N };
	or.nz.f0.0(1)   g12.1<1>UD      g8<0,1,0>UD     g10.1<0,1,0>UD  { align1 WE_all 1N };
	or.nz.f0.1(1)   g8<1>UD         g5.1<0,1,0>UD   g6.1<0,1,0>UD   { align1 WE_all 1N };
	(-f0.1) sel(1)  g10.1<1>UD      g1.6<0,1,0>UD   0x00000008UD    { align1 WE_all 1N };
	(-f0.0) sel(1)  g14<1>UD        g10.1<0,1,0>UD  0x00000020UD    { align1 WE_all 1N };
	cmp.nz.f0.0(1)  g11.1<1>D       g14<0,1,0>D     8D              { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_14                                        { align1 WE_all 1N };
// %bb.13:
	mov(1)          g4<1>UD         g10<0,1,0>UB                    { align1 WE_all 1N };
	shr(1)          g12<1>UD        g10<0,1,0>UD    0x00000018UD    { align1 WE_all 1N compacted };
	mov(1)          g14.1<1>UD      g10.1<0,1,0>UB                  { align1 WE_all 1N };
	mov(1)          g11<1>UD        g10.2<0,1,0>UB                  { align1 WE_all 1N };
	mov(1)          g10<1>UD        g4<0,1,0>UD                     { align1 WE_all 1N compacted };
	jmpi(1)         .LBB0_17                                        { align1 WE_all 1N };
.LBB0_14:
	cmp.nz.f0.0(1)  g13<1>D         g14<0,1,0>D     16D             { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB0_16                                        { align1 WE_all 1N };
// %bb.15:
	shr(1)          g7<1>UD         g10<0,1,0>UD    0x00000010UD    { align1 WE_all 1N compacted };
	shr(1)          g12<1>UD        g14.1<0,1,0>UD  0x00000010UD    { align1 WE_all 1N compacted };
	mov(1)          g10<1>UD        g10<0,1,0>UW                    { align1 WE_all 1N };
	mov(1)          g11<1>UD        g14.2<0,1,0>UW                  { align1 WE_all 1N };
	mov(1)          g14.1<1>UD      g7<0,1,0>UD                     { align1 WE_all 1N };
.LBB0_16:
.LBB0_17:
	cmp.nz.f0.0(1)  g3<1>D          g1.3<0,1,0>D    4317D           { align1 WE_all 1N };
	cmp.z.f0.1(1)   g7<1>D          g1.3<0,1,0>D    4317D           { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_19                                        { align1 WE_all 1N };
// %bb.18:
	f16to32(1)      g10<1>F         g10<0,1,0>W                     { align1 WE_all 1N };
	f16to32(1)      g14.1<1>F       g14.2<0,1,0>W                   { align1 WE_all 1N };
	f16to32(1)      g11<1>F         g11<0,1,0>W                     { align1 WE_all 1N };
	f16to32(1)      g12<1>F         g12<0,1,0>W                     { align1 WE_all 1N };
	jmpi(1)         .LBB0_25                                        { align1 WE_all 1N };
.LBB0_19:
	cmp.z.f0.0(1)   g6.1<1>D        g1.3<0,1,0>D    4318D           { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_24                                        { align1 WE_all 1N };
// %bb.20:
	cmp.z.f0.0(1)   g9<1>D          g1.3<0,1,0>D    4314D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g11.1<1>D       g1.3<0,1,0>D    4311D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g13.1<1>D       g1.3<0,1,0>D    4306D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g3<1>D          g1.3<0,1,0>D    4304D           { align1 WE_all 1N };
	mov(1)          g13<1>UD        0x00000008UD                    { align1 WE_all 1N compacted };
	or(1)           g5.1<1>UD       g9<0,1,0>UD     g11.1<0,1,0>UD  { align1 WE_all 1N };
	or(1)           g6.1<1>UD       g5.1<0,1,0>UD   g13.1<0,1,0>UD  { align1 WE_all 1N compacted };
	or.nz.f0.0(1)   g7.1<1>UD       g6.1<0,1,0>UD   g3<0,1,0>UD     { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_23                                        { align1 WE_all 1N };
// %bb.21:
	cmp.z.f0.0(1)   g8<1>D          g1.3<0,1,0>D    4316D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g10.1<1>D       g1.3<0,1,0>D    4313D           { align1 WE_all 1N };
	or.nz.f0.0(1)   g12.1<1>UD      g8<0,1,0>UD     g10.1<0,1,0>UD  { align1 WE_all 1N };
	(-f0.0) sel(1)  g13<1>UD        g1.6<0,1,0>UD   0x00000020UD    { align1 WE_all 1N };
// %bb.22:
.LBB0_23:
	and(1)          g14.2<1>UD      g1.3<0,1,0>UD   0xfffffffeUD    { align1 WE_all 1N };
	add(1)          g3<1>D          -g13<0,1,0>D    0D              { align1 WE_all 1N compacted };
	cmp.z.f0.0(1)   g13.1<1>D       g14.2<0,1,0>D   4304D           { align1 WE_all 1N };
	and(1)          g4<1>UD         g3<0,1,0>UD     0x00000018UD    { align1 WE_all 1N compacted };
	shl(1)          g5.1<1>UD       g10<0,1,0>UD    g4<0,1,0>UD     { align1 WE_all 1N };
	shl(1)          g6.1<1>UD       g14.1<0,1,0>UD  g4<0,1,0>UD     { align1 WE_all 1N };
	shl(1)          g7.1<1>UD       g11<0,1,0>UD    g4<0,1,0>UD     { align1 WE_all 1N };
	add(1)          g11.1<1>D       g13<0,1,0>D     g13.1<0,1,0>D   { align1 WE_all 1N };
	shl(1)          g8<1>UD         g12<0,1,0>UD    g4<0,1,0>UD     { align1 WE_all 1N compacted };
	asr(1)          g9<1>D          g5.1<0,1,0>D    g4<0,1,0>D      { align1 WE_all 1N compacted };
	asr(1)          g10.1<1>D       g6.1<0,1,0>D    g4<0,1,0>D      { align1 WE_all 1N };
	asr(1)          g11.2<1>D       g7.1<0,1,0>D    g4<0,1,0>D      { align1 WE_all 1N };
	shl(1)          g13<1>UD        g1.7<0,1,0>UD   g11.1<0,1,0>UD  { align1 WE_all 1N };
	asr(1)          g12.1<1>D       g8<0,1,0>D      g4<0,1,0>D      { align1 WE_all 1N };
	(+f0.0) sel(1)  g3<1>UD         g9<0,1,0>UD     g10<0,1,0>UD    { align1 WE_all 1N };
	(+f0.0) sel(1)  g4<1>UD         g10.1<0,1,0>UD  g14.1<0,1,0>UD  { align1 WE_all 1N };
	(+f0.0) sel(1)  g5.1<1>UD       g11.2<0,1,0>UD  g11<0,1,0>UD    { align1 WE_all 1N };
	not(1)          g14.1<1>UD      g13<0,1,0>UD                    { align1 WE_all 1N };
	(+f0.0) sel(1)  g6.1<1>UD       g12.1<0,1,0>UD  g12<0,1,0>UD    { align1 WE_all 1N };
	mov(1)          g7.1<1>F        g3<0,1,0>D                      { align1 WE_all 1N };
	mov(1)          g8<1>F          g4<0,1,0>D                      { align1 WE_all 1N compacted };
	mov(1)          g9<1>F          g5.1<0,1,0>D                    { align1 WE_all 1N compacted };
	mov(1)          g3<1>F          g14.1<0,1,0>UD                  { align1 WE_all 1N compacted };
	mov(1)          g10<1>F         g6.1<0,1,0>D                    { align1 WE_all 1N compacted };
	math inv(1)     g4<1>F          g3<0,1,0>F      null<0,1,0>F    { align1 WE_all 1N compacted };
	mul(1)          g5.1<1>F        g4<0,1,0>F      g7.1<0,1,0>F    { align1 WE_all 1N };
	mul(1)          g6.1<1>F        g4<0,1,0>F      g8<0,1,0>F      { align1 WE_all 1N };
	mul(1)          g7.2<1>F        g4<0,1,0>F      g9<0,1,0>F      { align1 WE_all 1N compacted };
	mul(1)          g8.1<1>F        g4<0,1,0>F      g10<0,1,0>F     { align1 WE_all 1N };
	mad(8)          g127<1>F        g7.1<0,1,0>F    -g5.1<0,1,0>F   g3<0,1,0>F { align16 WE_all 1Q };
	mad(8)          g126<1>F        g8<0,1,0>F      -g6.1<0,1,0>F   g3<0,1,0>F { align16 WE_all 1Q };
	mad(8)          g125<1>F        g9<0,1,0>F      -g7.2<0,1,0>F   g3<0,1,0>F { align16 WE_all 1Q };
	mad(8)          g124<1>F        g10<0,1,0>F     -g8.1<0,1,0>F   g3<0,1,0>F { align16 WE_all 1Q };
	mad(8)          g127<1>F        g5.1<0,1,0>F    g127<0,1,0>F    g4<0,1,0>F { align16 WE_all 1Q };
	mad(8)          g126<1>F        g6.1<0,1,0>F    g126<0,1,0>F    g4<0,1,0>F { align16 WE_all 1Q };
	mad(8)          g125<1>F        g7.2<0,1,0>F    g125<0,1,0>F    g4<0,1,0>F { align16 WE_all 1Q };
	mad(8)          g124<1>F        g8.1<0,1,0>F    g124<0,1,0>F    g4<0,1,0>F { align16 WE_all 1Q };
	sel.ge(1)       g10<1>F         g127<0,1,0>F    0xbf800000F /* -1F */ { align1 WE_all 1N };
	sel.ge(1)       g14.1<1>F       g126<0,1,0>F    0xbf800000F /* -1F */ { align1 WE_all 1N };
	sel.ge(1)       g11<1>F         g125<0,1,0>F    0xbf800000F /* -1F */ { align1 WE_all 1N };
	sel.ge(1)       g12<1>F         g124<0,1,0>F    0xbf800000F /* -1F */ { align1 WE_all 1N };
.LBB0_24:
.LBB0_25:
	cmp.z.f0.0(1)   g13<1>D         g1.4<0,1,0>D    4277D           { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_34                                        { align1 WE_all 1N };
// %bb.26:
	cmp.z.f0.0(1)   g3<1>D          g1.4<0,1,0>D    4278D           { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_33                                        { align1 WE_all 1N };
// %bb.27:
	cmp.z.f0.0(1)   g5.1<1>D        g1.4<0,1,0>D    4273D           { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_32                                        { align1 WE_all 1N };
// %bb.28:
	cmp.z.f0.0(1)   g7.1<1>D        g1.4<0,1,0>D    4280D           { align1 WE_all 1N };
	mov(1)          g10.1<1>UD      g10<0,1,0>UD                    { align1 WE_all 1N };
	mov(1)          g12<1>UD        g10<0,1,0>UD                    { align1 WE_all 1N compacted };
	mov(1)          g12.1<1>UD      g10<0,1,0>UD                    { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_31                                        { align1 WE_all 1N };
// %bb.29:
	cmp.z.f0.0(1)   g9<1>D          g1.4<0,1,0>D    4281D           { align1 WE_all 1N };
	(+f0.0) sel(1)  g10.1<1>F       g10<0,1,0>F     g14.1<0,1,0>F   { align1 WE_all 1N };
	(+f0.0) sel(1)  g12<1>F         g10<0,1,0>F     g11<0,1,0>F     { align1 WE_all 1N };
// %bb.30:
	mov(1)          g12.1<1>UD      0x3f800000UD                    { align1 WE_all 1N };
.LBB0_31:
	mov(1)          g14.1<1>UD      g10<0,1,0>UD                    { align1 WE_all 1N };
	mov(1)          g11<1>UD        g10.1<0,1,0>UD                  { align1 WE_all 1N compacted };
	mov(1)          g10<1>UD        g12.1<0,1,0>UD                  { align1 WE_all 1N compacted };
.LBB0_32:
	mov(1)          g3<1>UD         g10<0,1,0>UD                    { align1 WE_all 1N compacted };
	mov(1)          g13<1>UD        g11<0,1,0>UD                    { align1 WE_all 1N compacted };
	mov(1)          g11<1>UD        g14.1<0,1,0>UD                  { align1 WE_all 1N compacted };
	mov(1)          g10<1>UD        g12<0,1,0>UD                    { align1 WE_all 1N compacted };
	mov(1)          g12<1>UD        g3<0,1,0>UD                     { align1 WE_all 1N compacted };
	mov(1)          g14.1<1>UD      g13<0,1,0>UD                    { align1 WE_all 1N };
.LBB0_33:
	mov(1)          g6.1<1>UD       g10<0,1,0>UD                    { align1 WE_all 1N };
	mov(1)          g10<1>UD        g11<0,1,0>UD                    { align1 WE_all 1N compacted };
	mov(1)          g11<1>UD        g6.1<0,1,0>UD                   { align1 WE_all 1N compacted };
.LBB0_34:
	cmp.g.f0.0(1)   g4<1>UD         g1<0,1,0>UD     0x00000001UD    { align1 WE_all 1N compacted };
	cmp.nz.f0.1(1)  g6.1<1>D        g1.1<0,1,0>D    0D              { align1 WE_all 1N };
	cmp.nz.f0.1(1)  g8<1>D          g1.2<0,1,0>D    0D              { align1 WE_all 1N };
	shl(1)          g12.1<1>UD      g1.7<0,1,0>UD   g5<0,1,0>UD     { align1 WE_all 1N };
	(+f0.0) sel(1)  g10.1<1>UD      g6.1<0,1,0>UD   0x00000000UD    { align1 WE_all 1N };
	and.nz.f0.0(1)  g11.1<1>UD      g10.1<0,1,0>UD  g8<0,1,0>UD     { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_36                                        { align1 WE_all 1N };
// %bb.35:
	not(1)          g10<1>UD        g12.1<0,1,0>UD                  { align1 WE_all 1N compacted };
	and(1)          g11<1>UD        g2<0,1,0>UD     g10<0,1,0>UD    { align1 WE_all 1N compacted };
	add(1)          g12<1>D         g2<0,1,0>D      -g11<0,1,0>D    { align1 WE_all 1N compacted };
	shl(1)          g13<1>UD        g12<0,1,0>UD    g6<0,1,0>UD     { align1 WE_all 1N compacted };
	add(1)          g14.1<1>D       g13<0,1,0>D     g11<0,1,0>D     { align1 WE_all 1N };
	and(1)          g3<1>UD         g14.1<0,1,0>UD  g2.4<0,1,0>UD   { align1 WE_all 1N };
	shr(1)          g4<1>UD         g3<0,1,0>UD     0x00000003UD    { align1 WE_all 1N compacted };
	shr(1)          g5<1>UD         g3<0,1,0>UD     0x00000004UD    { align1 WE_all 1N compacted };
	xor(1)          g6<1>UD         g4<0,1,0>UD     g5<0,1,0>UD     { align1 WE_all 1N compacted };
	and(1)          g7.1<1>UD       g6<0,1,0>UD     0x00000040UD    { align1 WE_all 1N };
	xor(1)          g12<1>UD        g7.1<0,1,0>UD   g14.1<0,1,0>UD  { align1 WE_all 1N };
	jmpi(1)         .LBB0_62                                        { align1 WE_all 1N };
.LBB0_36:
	cmp.z.f0.0(1)   g14.2<1>D       g1.4<0,1,0>D    4278D           { align1 WE_all 1N };
	cmp.z.f0.1(1)   g5<1>D          g1.4<0,1,0>D    4273D           { align1 WE_all 1N };
	add(1)          g12.2<1>F       g10<0,1,0>F     g10<0,1,0>F     { align1 WE_all 1N compacted };
	add(1)          g13<1>F         g11<0,1,0>F     g11<0,1,0>F     { align1 WE_all 1N compacted };
	mov.nz.f1.0(1)  null<1>D        g7<0,1,0>D                      { align1 WE_all 1N };
	add(1)          g7.1<1>F        g14.1<0,1,0>F   g14.1<0,1,0>F   { align1 WE_all 1N compacted };
	(+f0.0) sel(1)  g4.1<1>F        g13<0,1,0>F     g12.2<0,1,0>F   { align1 WE_all 1N };
	add(1)          g5<1>F          g12<0,1,0>F     g12<0,1,0>F     { align1 WE_all 1N compacted };
	(+f0.0) sel(1)  g4<1>F          g12.2<0,1,0>F   g13<0,1,0>F     { align1 WE_all 1N };
	(+f0.1) sel(1)  g6.1<1>F        g5<0,1,0>F      g4.1<0,1,0>F    { align1 WE_all 1N };
	(-f1.0) jmpi(1) .LBB0_38                                        { align1 WE_all 1N };
// %bb.37:
	f32to16(1)      g6.2<1>W        g6.1<0,1,0>F                    { align1 WE_all 1N };
	f32to16(1)      g7.2<1>W        g7.1<0,1,0>F                    { align1 WE_all 1N };
	f32to16(1)      g8<1>W          g4<0,1,0>F                      { align1 WE_all 1N };
	f32to16(1)      g9<1>W          g5<0,1,0>F                      { align1 WE_all 1N };
	mov(1)          g6.1<1>UD       g6.2<0,1,0>UW                   { align1 WE_all 1N };
	mov(1)          g7.1<1>UD       g7.2<0,1,0>UW                   { align1 WE_all 1N };
	mov(1)          g4<1>UD         g8<0,1,0>UW                     { align1 WE_all 1N };
	mov(1)          g5<1>UD         g9<0,1,0>UW                     { align1 WE_all 1N };
	jmpi(1)         .LBB0_44                                        { align1 WE_all 1N };
.LBB0_38:
	cmp.z.f0.0(1)   g8<1>D          g1.3<0,1,0>D    4318D           { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_43                                        { align1 WE_all 1N };
// %bb.39:
	cmp.z.f0.0(1)   g11<1>D         g1.3<0,1,0>D    4314D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g13.1<1>D       g1.3<0,1,0>D    4311D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g3<1>D          g1.3<0,1,0>D    4306D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g5.1<1>D        g1.3<0,1,0>D    4304D           { align1 WE_all 1N };
	mov(1)          g13<1>UD        0x00000008UD                    { align1 WE_all 1N compacted };
	or(1)           g7.2<1>UD       g11<0,1,0>UD    g13.1<0,1,0>UD  { align1 WE_all 1N };
	or(1)           g8<1>UD         g7.2<0,1,0>UD   g3<0,1,0>UD     { align1 WE_all 1N compacted };
	or.nz.f0.0(1)   g9<1>UD         g8<0,1,0>UD     g5.1<0,1,0>UD   { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB0_42                                        { align1 WE_all 1N };
// %bb.40:
	cmp.z.f0.0(1)   g10<1>D         g1.3<0,1,0>D    4316D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g12<1>D         g1.3<0,1,0>D    4313D           { align1 WE_all 1N };
	or.nz.f0.0(1)   g14.1<1>UD      g10<0,1,0>UD    g12<0,1,0>UD    { align1 WE_all 1N };
	(-f0.0) sel(1)  g13<1>UD        g1.6<0,1,0>UD   0x00000020UD    { align1 WE_all 1N };
// %bb.41:
.LBB0_42:
	and(1)          g4.1<1>UD       g1.3<0,1,0>UD   0xfffffffeUD    { align1 WE_all 1N };
	cmp.z.f0.1(1)   g14.1<1>F       g6.1<0,1,0>F    g6.1<0,1,0>F    { align1 WE_all 1N };
	cmp.z.f0.0(1)   g8<1>F          g5<0,1,0>F      g5<0,1,0>F      { align1 WE_all 1N compacted };
	cmp.z.f1.0(1)   g5.1<1>D        g4.1<0,1,0>D    4304D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g4.2<1>F        g7.1<0,1,0>F    g7.1<0,1,0>F    { align1 WE_all 1N compacted };
	(-f1.0) sel(1)  g13.1<1>F       g1.5<0,1,0>F    0xbf800000F /* -1F */ { align1 WE_all 1N };
	add(1)          g7.2<1>D        g13<0,1,0>D     g5.1<0,1,0>D    { align1 WE_all 1N };
	cmp.z.f1.0(1)   g6.2<1>F        g4<0,1,0>F      g4<0,1,0>F      { align1 WE_all 1N };
	sel.ge(1)       g10<1>F         g6.1<0,1,0>F    g13.1<0,1,0>F   { align1 WE_all 1N };
	sel.ge(1)       g11<1>F         g7.1<0,1,0>F    g13.1<0,1,0>F   { align1 WE_all 1N };
	sel.ge(1)       g12<1>F         g4<0,1,0>F      g13.1<0,1,0>F   { align1 WE_all 1N compacted };
	sel.ge(1)       g13<1>F         g5<0,1,0>F      g13.1<0,1,0>F   { align1 WE_all 1N compacted };
	shl(1)          g9<1>UD         g1.7<0,1,0>UD   g7.2<0,1,0>UD   { align1 WE_all 1N };
	sel.l(1)        g14.1<1>F       g10<0,1,0>F     0x3f800000F /* 1F */ { align1 WE_all 1N };
	sel.l(1)        g3<1>F          g11<0,1,0>F     0x3f800000F /* 1F */ { align1 WE_all 1N };
	sel.l(1)        g4<1>F          g12<0,1,0>F     0x3f800000F /* 1F */ { align1 WE_all 1N };
	sel.l(1)        g5<1>F          g13<0,1,0>F     0x3f800000F /* 1F */ { align1 WE_all 1N };
	not(1)          g10<1>UD        g9<0,1,0>UD                     { align1 WE_all 1N compacted };
	(+f0.1) sel(1)  g6.1<1>F        g14.1<0,1,0>F   0x00000000F /* 0F */ { align1 WE_all 1N };
	mov.nz.f0.1(1)  null<1>D        g8<0,1,0>D                      { align1 WE_all 1N };
	(+f0.0) sel(1)  g7.1<1>F        g3<0,1,0>F      0x00000000F /* 0F */ { align1 WE_all 1N };
	mov(1)          g11<1>F         g10<0,1,0>UD                    { align1 WE_all 1N compacted };
	(+f1.0) sel(1)  g8<1>F          g4<0,1,0>F      0x00000000F /* 0F */ { align1 WE_all 1N };
	mul(1)          g10<1>F         g6.1<0,1,0>F    g11<0,1,0>F     { align1 WE_all 1N compacted };
	(+f0.1) sel(1)  g9<1>F          g5<0,1,0>F      0x00000000F /* 0F */ { align1 WE_all 1N };
	mul(1)          g11.1<1>F       g7.1<0,1,0>F    g11<0,1,0>F     { align1 WE_all 1N };
	mul(1)          g12<1>F         g8<0,1,0>F      g11<0,1,0>F     { align1 WE_all 1N compacted };
	rnde(1)         g14.1<1>F       g10<0,1,0>F                     { align1 WE_all 1N };
	mul(1)          g13<1>F         g9<0,1,0>F      g11<0,1,0>F     { align1 WE_all 1N compacted };
	rnde(1)         g3<1>F          g11.1<0,1,0>F                   { align1 WE_all 1N compacted };
	rnde(1)         g4<1>F          g12<0,1,0>F                     { align1 WE_all 1N compacted };
	mov(1)          g6.1<1>D        g14.1<0,1,0>F                   { align1 WE_all 1N };
	rnde(1)         g5<1>F          g13<0,1,0>F                     { align1 WE_all 1N compacted };
	mov(1)          g7.1<1>D        g3<0,1,0>F                      { align1 WE_all 1N };
	mov(1)          g4<1>D          g4<0,1,0>F                      { align1 WE_all 1N compacted };
	mov(1)          g5<1>D          g5<0,1,0>F                      { align1 WE_all 1N compacted };
.LBB0_43:
.LBB0_44:
	cmp.nz.f0.0(1)  g10<1>D         g14<0,1,0>D     8D              { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB0_46                                        { align1 WE_all 1N };
// %bb.45:
	shl(1)          g4.1<1>UD       g7.1<0,1,0>UD   0x00000008UD    { align1 WE_all 1N };
	shl(1)          g8<1>UD         g5<0,1,0>UD     0x00000018UD    { align1 WE_all 1N compacted };
	shl(1)          g6.2<1>UD       g4<0,1,0>UD     0x00000010UD    { align1 WE_all 1N compacted };
	and(1)          g5.1<1>UD       g4.1<0,1,0>UD   0x0000ff00UD    { align1 WE_all 1N };
	or(1)           g9<1>UD         g8<0,1,0>UD     g6.4<0,1,0>UB   { align1 WE_all 1N };
	and(1)          g7.2<1>UD       g6.2<0,1,0>UD   0x00ff0000UD    { align1 WE_all 1N };
	or(1)           g10<1>UD        g9<0,1,0>UD     g5.1<0,1,0>UD   { align1 WE_all 1N compacted };
	or(1)           g6.1<1>UD       g10<0,1,0>UD    g7.2<0,1,0>UD   { align1 WE_all 1N };
	jmpi(1)         .LBB0_49                                        { align1 WE_all 1N };
.LBB0_46:
	cmp.nz.f0.0(1)  g12<1>D         g14<0,1,0>D     16D             { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB0_48                                        { align1 WE_all 1N };
// %bb.47:
	shl(1)          g14.1<1>UD      g7.1<0,1,0>UD   0x00000010UD    { align1 WE_all 1N };
	shl(1)          g3<1>UD         g5<0,1,0>UD     0x00000010UD    { align1 WE_all 1N compacted };
	or(1)           g6.1<1>UD       g6.2<0,1,0>UW   g14.1<0,1,0>UD  { align1 WE_all 1N };
	or(1)           g7.1<1>UD       g4<0,1,0>UW     g3<0,1,0>UD     { align1 WE_all 1N };
.LBB0_48:
.LBB0_49:
	not(1)          g11<1>UD        g12.1<0,1,0>UD                  { align1 WE_all 1N compacted };
	cmp.nz.f0.0(1)  g9<1>D          g2<0,1,0>D      16D             { align1 WE_all 1N compacted };
	and(1)          g12<1>UD        g2<0,1,0>UD     g11<0,1,0>UD    { align1 WE_all 1N compacted };
	add(1)          g13<1>D         g2<0,1,0>D      -g12<0,1,0>D    { align1 WE_all 1N compacted };
	shl(1)          g14.1<1>UD      g13<0,1,0>UD    g6<0,1,0>UD     { align1 WE_all 1N };
	add(1)          g3<1>D          g14.1<0,1,0>D   g12<0,1,0>D     { align1 WE_all 1N compacted };
	and(1)          g4.1<1>UD       g3<0,1,0>UD     g2.4<0,1,0>UD   { align1 WE_all 1N };
	shr(1)          g5.1<1>UD       g4.1<0,1,0>UD   0x00000003UD    { align1 WE_all 1N };
	shr(1)          g6<1>UD         g4.1<0,1,0>UD   0x00000004UD    { align1 WE_all 1N compacted };
	xor(1)          g7.2<1>UD       g5.1<0,1,0>UD   g6<0,1,0>UD     { align1 WE_all 1N };
	and(1)          g8<1>UD         g7.2<0,1,0>UD   0x00000040UD    { align1 WE_all 1N compacted };
	xor(1)          g12<1>UD        g8<0,1,0>UD     g3<0,1,0>UD     { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB0_51                                        { align1 WE_all 1N };
// %bb.50:
	mov(16)         g118<1>UD       g12<0,1,0>UD                    { align1 WE_all 1H compacted };
	mov(16)         g120<1>UD       g6.1<0,1,0>UD                   { align1 WE_all 1H compacted };
	mov(16)         g122<1>UD       g7.1<0,1,0>UD                   { align1 WE_all 1H compacted };
	mov(16)         g124<1>UD       g4<0,1,0>UD                     { align1 WE_all 1H compacted };
	mov(16)         g126<1>UD       g5<0,1,0>UD                     { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g118<8,8,1>UD   0x14025000 dp data 1 MsgDesc: untyped write xyzw SIMD16 surface 0 mlen 10 rlen 0 { align1 1H };
	jmpi(1)         .LBB0_61                                        { align1 WE_all 1N };
.LBB0_51:
	cmp.nz.f0.0(1)  g11<1>D         g2<0,1,0>D      8D              { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB0_53                                        { align1 WE_all 1N };
// %bb.52:
	mov(16)         g122<1>UD       g12<0,1,0>UD                    { align1 WE_all 1H compacted };
	mov(16)         g124<1>UD       g6.1<0,1,0>UD                   { align1 WE_all 1H compacted };
	mov(16)         g126<1>UD       g7.1<0,1,0>UD                   { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g122<8,8,1>UD   0x0c025c00 dp data 1 MsgDesc: untyped write xy SIMD16 surface 0 mlen 6 rlen 0 { align1 1H };
	jmpi(1)         .LBB0_60                                        { align1 WE_all 1N };
.LBB0_53:
	cmp.nz.f0.0(1)  g13<1>D         g2<0,1,0>D      4D              { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB0_55                                        { align1 WE_all 1N };
// %bb.54:
	mov(16)         g124<1>UD       g12<0,1,0>UD                    { align1 WE_all 1H compacted };
	mov(16)         g126<1>UD       g6.1<0,1,0>UD                   { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	jmpi(1)         .LBB0_59                                        { align1 WE_all 1N };
.LBB0_55:
	cmp.nz.f0.0(1)  g3<1>D          g2<0,1,0>D      2D              { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB0_57                                        { align1 WE_all 1N };
// %bb.56:
	mov(16)         g124<1>UD       g12<0,1,0>UD                    { align1 WE_all 1H compacted };
	mov(16)         g126<1>UD       g6.1<0,1,0>UD                   { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08030500 data MsgDesc: byte scattered write 16-bit SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	jmpi(1)         .LBB0_58                                        { align1 WE_all 1N };
.LBB0_57:
	mov(16)         g124<1>UD       g12<0,1,0>UD                    { align1 WE_all 1H compacted };
	mov(16)         g126<1>UD       g6.1<0,1,0>UD                   { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08030100 data MsgDesc: byte scattered write 8-bit SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
.LBB0_58:
.LBB0_59:
.LBB0_60:
.LBB0_61:
.LBB0_62:
	cmp.nz.f0.0(1)  g8<1>D          g2<0,1,0>D      16D             { align1 WE_all 1N compacted };
	//MEMBARRIER
	(+f0.0) jmpi(1) .LBB0_64                                        { align1 WE_all 1N };
// %bb.63:
	mov(8)          g127<1>UD       g12<0,1,0>UD                    { align1 WE_all 1Q compacted };
	send(8)         g127<1>UW       g127<8,8,1>UD   0x02184000 data MsgDesc: unaligned block read 1 low oword surface 0 header mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(1)          g4<1>UD         g127<0,1,0>UD                   { align1 WE_all 1N compacted };
	mov(1)          g8<1>UD         g127.1<0,1,0>UD                 { align1 WE_all 1N compacted };
	mov(1)          g3<1>UD         g127.2<0,1,0>UD                 { align1 WE_all 1N compacted };
	jmpi(1)         .LBB0_74                                        { align1 WE_all 1N };
.LBB0_64:
	cmp.nz.f0.0(1)  g10<1>D         g2<0,1,0>D      8D              { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB0_66                                        { align1 WE_all 1N };
// %bb.65:
	mov(8)          g127<1>UD       g12<0,1,0>UD                    { align1 WE_all 1Q compacted };
	send(8)         g126<1>UW       g127<8,8,1>UD   0x02206c00 dp data 1 MsgDesc: untyped read xy SIMD8 surface 0 mlen 1 rlen 2 { align1 WE_all 1Q };
	mov(1)          g4<1>UD         g126<0,1,0>UD                   { align1 WE_all 1N compacted };
	mov(1)          g8<1>UD         g127<0,1,0>UD                   { align1 WE_all 1N compacted };
	jmpi(1)         .LBB0_73                                        { align1 WE_all 1N };
.LBB0_66:
	cmp.nz.f0.0(1)  g12.1<1>D       g2<0,1,0>D      4D              { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_68                                        { align1 WE_all 1N };
// %bb.67:
	mov(8)          g127<1>UD       g12<0,1,0>UD                    { align1 WE_all 1Q compacted };
	send(8)         g127<1>UW       g127<8,8,1>UD   0x02106e00 dp data 1 MsgDesc: untyped read x SIMD8 surface 0 mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(1)          g4<1>UD         g127<0,1,0>UD                   { align1 WE_all 1N compacted };
	jmpi(1)         .LBB0_72                                        { align1 WE_all 1N };
.LBB0_68:
	cmp.nz.f0.0(1)  g14.1<1>D       g2<0,1,0>D      2D              { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_70                                        { align1 WE_all 1N };
// %bb.69:
	mov(8)          g127<1>UD       g12<0,1,0>UD                    { align1 WE_all 1Q compacted };
	send(8)         g127<1>UW       g127<8,8,1>UD   0x02110400 data MsgDesc: byte scattered read 16-bit SIMD8 surface 0 mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(1)          g4<1>UD         g127<0,1,0>UW                   { align1 WE_all 1N };
	jmpi(1)         .LBB0_71                                        { align1 WE_all 1N };
.LBB0_70:
	mov(8)          g127<1>UD       g12<0,1,0>UD                    { align1 WE_all 1Q compacted };
	send(8)         g127<1>UW       g127<8,8,1>UD   0x02110000 data MsgDesc: byte scattered read 8-bit SIMD8 surface 0 mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(1)          g4<1>UD         g127<0,1,0>UB                   { align1 WE_all 1N };
.LBB0_71:
.LBB0_72:
	mov(1)          g8<1>UD         0x00000000UD                    { align1 WE_all 1N compacted };
.LBB0_73:
	mov(1)          g3<1>UD         0x00000000UD                    { align1 WE_all 1N compacted };
.LBB0_74:
	cmp.nz.f0.0(1)  g14.1<1>D       g14<0,1,0>D     8D              { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_76                                        { align1 WE_all 1N };
// %bb.75:
	mov(1)          g4.1<1>UD       g4<0,1,0>UB                     { align1 WE_all 1N };
	mov(1)          g8<1>UD         g4.1<0,1,0>UB                   { align1 WE_all 1N };
	mov(1)          g3<1>UD         g4.2<0,1,0>UB                   { align1 WE_all 1N };
	mov(1)          g4<1>UD         g4.1<0,1,0>UD                   { align1 WE_all 1N compacted };
	jmpi(1)         .LBB0_79                                        { align1 WE_all 1N };
.LBB0_76:
	cmp.nz.f0.0(1)  g4.1<1>D        g14<0,1,0>D     16D             { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_78                                        { align1 WE_all 1N };
// %bb.77:
	shr(1)          g7.1<1>UD       g4<0,1,0>UD     0x00000010UD    { align1 WE_all 1N };
	mov(1)          g4<1>UD         g4<0,1,0>UW                     { align1 WE_all 1N };
	mov(1)          g3<1>UD         g8<0,1,0>UW                     { align1 WE_all 1N };
	mov(1)          g8<1>UD         g7.1<0,1,0>UD                   { align1 WE_all 1N compacted };
.LBB0_78:
.LBB0_79:
	mov.nz.f0.0(1)  null<1>UD       g7<0,1,0>UD                     { align1 WE_all 1N compacted };
	(-f0.0) jmpi(1) .LBB0_81                                        { align1 WE_all 1N };
// %bb.80:
	f16to32(1)      g4<1>F          g4<0,1,0>W                      { align1 WE_all 1N };
	f16to32(1)      g8<1>F          g8<0,1,0>W                      { align1 WE_all 1N };
	f16to32(1)      g3<1>F          g3<0,1,0>W                      { align1 WE_all 1N };
	jmpi(1)         .LBB0_87                                        { align1 WE_all 1N };
.LBB0_81:
	cmp.z.f0.0(1)   g7<1>D          g1.3<0,1,0>D    4318D           { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_86                                        { align1 WE_all 1N };
// %bb.82:
	cmp.z.f0.0(1)   g10<1>D         g1.3<0,1,0>D    4314D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g12<1>D         g1.3<0,1,0>D    4311D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g14<1>D         g1.3<0,1,0>D    4306D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g4.2<1>D        g1.3<0,1,0>D    4304D           { align1 WE_all 1N };
	mov(1)          g4.1<1>UD       0x00000008UD                    { align1 WE_all 1N };
	or(1)           g6<1>UD         g10<0,1,0>UD    g12<0,1,0>UD    { align1 WE_all 1N compacted };
	or(1)           g7<1>UD         g6<0,1,0>UD     g14<0,1,0>UD    { align1 WE_all 1N compacted };
	or.nz.f0.0(1)   g8.1<1>UD       g7<0,1,0>UD     g4.2<0,1,0>UD   { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_85                                        { align1 WE_all 1N };
// %bb.83:
	cmp.z.f0.0(1)   g9<1>D          g1.3<0,1,0>D    4316D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g11<1>D         g1.3<0,1,0>D    4313D           { align1 WE_all 1N };
	or.nz.f0.0(1)   g13<1>UD        g9<0,1,0>UD     g11<0,1,0>UD    { align1 WE_all 1N compacted };
	(-f0.0) sel(1)  g4.1<1>UD       g1.6<0,1,0>UD   0x00000020UD    { align1 WE_all 1N };
// %bb.84:
.LBB0_85:
	and(1)          g3.1<1>UD       g1.3<0,1,0>UD   0xfffffffeUD    { align1 WE_all 1N };
	add(1)          g4.2<1>D        -g4.1<0,1,0>D   0D              { align1 WE_all 1N };
	cmp.z.f0.0(1)   g12<1>D         g3.1<0,1,0>D    4304D           { align1 WE_all 1N };
	and(1)          g5<1>UD         g4.2<0,1,0>UD   0x00000018UD    { align1 WE_all 1N compacted };
	shl(1)          g6<1>UD         g4<0,1,0>UD     g5<0,1,0>UD     { align1 WE_all 1N compacted };
	shl(1)          g8.1<1>UD       g3<0,1,0>UD     g5<0,1,0>UD     { align1 WE_all 1N };
	shl(1)          g7<1>UD         g8<0,1,0>UD     g5<0,1,0>UD     { align1 WE_all 1N compacted };
	add(1)          g8.2<1>D        g4.1<0,1,0>D    g12<0,1,0>D     { align1 WE_all 1N };
	asr(1)          g9<1>D          g6<0,1,0>D      g5<0,1,0>D      { align1 WE_all 1N compacted };
	asr(1)          g11<1>D         g8.1<0,1,0>D    g5<0,1,0>D      { align1 WE_all 1N compacted };
	asr(1)          g10<1>D         g7<0,1,0>D      g5<0,1,0>D      { align1 WE_all 1N compacted };
	shl(1)          g10.1<1>UD      g1.7<0,1,0>UD   g8.2<0,1,0>UD   { align1 WE_all 1N };
	(+f0.0) sel(1)  g14<1>UD        g9<0,1,0>UD     g4<0,1,0>UD     { align1 WE_all 1N };
	(+f0.0) sel(1)  g4<1>UD         g11<0,1,0>UD    g3<0,1,0>UD     { align1 WE_all 1N };
	(+f0.0) sel(1)  g3.1<1>UD       g10<0,1,0>UD    g8<0,1,0>UD     { align1 WE_all 1N };
	not(1)          g11<1>UD        g10.1<0,1,0>UD                  { align1 WE_all 1N compacted };
	mov(1)          g5<1>F          g14<0,1,0>D                     { align1 WE_all 1N compacted };
	mov(1)          g7<1>F          g4<0,1,0>D                      { align1 WE_all 1N compacted };
	mov(1)          g6<1>F          g3.1<0,1,0>D                    { align1 WE_all 1N compacted };
	mov(1)          g12<1>F         g11<0,1,0>UD                    { align1 WE_all 1N compacted };
	math inv(1)     g13<1>F         g12<0,1,0>F     null<0,1,0>F    { align1 WE_all 1N compacted };
	mul(1)          g14<1>F         g13<0,1,0>F     g5<0,1,0>F      { align1 WE_all 1N compacted };
	mul(1)          g3<1>F          g13<0,1,0>F     g6<0,1,0>F      { align1 WE_all 1N compacted };
	mul(1)          g4<1>F          g13<0,1,0>F     g7<0,1,0>F      { align1 WE_all 1N compacted };
	mad(8)          g127<1>F        g5<0,1,0>F      -g14<0,1,0>F    g12<0,1,0>F { align16 WE_all 1Q };
	mad(8)          g126<1>F        g6<0,1,0>F      -g3<0,1,0>F     g12<0,1,0>F { align16 WE_all 1Q };
	mad(8)          g125<1>F        g7<0,1,0>F      -g4<0,1,0>F     g12<0,1,0>F { align16 WE_all 1Q };
	mad(8)          g127<1>F        g14<0,1,0>F     g127<0,1,0>F    g13<0,1,0>F { align16 WE_all 1Q };
	mad(8)          g126<1>F        g3<0,1,0>F      g126<0,1,0>F    g13<0,1,0>F { align16 WE_all 1Q };
	mad(8)          g125<1>F        g4<0,1,0>F      g125<0,1,0>F    g13<0,1,0>F { align16 WE_all 1Q };
	sel.ge(1)       g4<1>F          g127<0,1,0>F    0xbf800000F /* -1F */ { align1 WE_all 1N };
	sel.ge(1)       g8<1>F          g126<0,1,0>F    0xbf800000F /* -1F */ { align1 WE_all 1N };
	sel.ge(1)       g3<1>F          g125<0,1,0>F    0xbf800000F /* -1F */ { align1 WE_all 1N };
.LBB0_86:
.LBB0_87:
	cmp.z.f0.0(1)   g5<1>D          g1.4<0,1,0>D    4277D           { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_96                                        { align1 WE_all 1N };
// %bb.88:
	cmp.z.f0.0(1)   g7<1>D          g1.4<0,1,0>D    4278D           { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_95                                        { align1 WE_all 1N };
// %bb.89:
	cmp.z.f0.0(1)   g9<1>D          g1.4<0,1,0>D    4273D           { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_94                                        { align1 WE_all 1N };
// %bb.90:
	cmp.z.f0.0(1)   g11<1>D         g1.4<0,1,0>D    4280D           { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB0_93                                        { align1 WE_all 1N };
// %bb.91:
// %bb.92:
.LBB0_93:
	mov(1)          g8<1>UD         g4<0,1,0>UD                     { align1 WE_all 1N compacted };
.LBB0_94:
	mov(1)          g3<1>UD         g8<0,1,0>UD                     { align1 WE_all 1N compacted };
.LBB0_95:
	mov(1)          g4<1>UD         g3<0,1,0>UD                     { align1 WE_all 1N compacted };
.LBB0_96:
	mov(1)          g13<1>D         g4<0,1,0>F                      { align1 WE_all 1N compacted };
	mov(16)         g124<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	mov(16)         g126<1>UD       g13<0,1,0>UD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025e01 dp data 1 MsgDesc: untyped write x SIMD16 surface 1 mlen 4 rlen 0 { align1 1H };
	mov(8)          g127<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g127<8,8,1>UD   0x82000010 thread_spawner MsgDesc: end thread mlen 1 rlen 0 { align1 WE_all 1Q EOT };
	.gen7_kernel pixels
	  .simd 16
	  .argument global, name="out", type="int*", base_type="int*"
	  .argument image, name="image", type="image2d_t", base_type="image2d_t", access="read_write"
	  .payload image_width, index=1, offset=0
	  .payload image_height, index=1, offset=4
	  .payload image_depth, index=1, offset=8
	  .payload image_channel_type, index=1, offset=12
	  .payload image_channel_order, index=1, offset=16
	  .payload literal, offset=20
	  .payload literal, part=16, offset=24
	  .payload literal, part=4294967295, offset=28
	  .payload image_layout, index=1, offset=32
	  .payload image_layout, index=1, part=1, offset=36
	  .payload image_layout, index=1, part=3, offset=40
	  .payload image_layout, index=1, part=4, offset=44
	  .payload image_layout, index=1, part=5, offset=48
	  .surface argument, index=1
	  .surface argument
	  .loop_free 1
	  .non_uniform_groups 1
	  .required_group_size 1, 1, 1
	  .attributes "reqd_work_group_size(1,1,1)"
	  .instructions 429
	  .sends 17
	.end_gen7_kernel
.Lfunc_end0:
	.size	pixels, .Lfunc_end0-pixels
                                                                                                // -- End function
	.globl	uneven                                                                                  // -- Begin function uneven
	.p2align	6
	.type	uneven,@function
uneven:                                                                                         // @uneven
// %bb.0:
	add(1)          g10<1>D         g0.1<0,1,0>D    g1.2<0,1,0>D    { align1 WE_all 1N };
	mul(1)          g5<1>D          g1.1<0,1,0>D    0x000aUW        { align1 WE_all 1N };
	mul(1)          g11<1>D         g10<0,1,0>D     g1<0,1,0>UW     { align1 WE_all 1N };
	add(16)         g126<1>D        g2<8,8,1>D      g11<0,1,0>D     { align1 1H compacted };
	shl(16)         g124<1>UD       g126<8,8,1>UD   0x00000002UD    { align1 1H compacted };
	add(16)         g126<1>D        g5<0,1,0>D      g1<0,1,0>D      { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	mov(8)          g127<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g127<8,8,1>UD   0x82000010 thread_spawner MsgDesc: end thread mlen 1 rlen 0 { align1 WE_all 1Q EOT };
	.gen7_kernel uneven
	  .simd 16
	  .argument global, name="out", type="int*", base_type="int*"
	  .payload local_size, offset=0
	  .payload enqueued_local_size, offset=4
	  .payload first_group, offset=8
	  .payload offset_local_id, offset=32
	  .surface argument
	  .loop_free 1
	  .non_uniform_groups 1
	  .instructions 9
	  .sends 2
	.end_gen7_kernel
.Lfunc_end1:
	.size	uneven, .Lfunc_end1-uneven
                                                                                                // -- End function
	.globl	sub_groups                                                                              // -- Begin function sub_groups
	.p2align	6
	.type	sub_groups,@function
sub_groups:                                                                                     // @sub_groups
// %bb.0:
	mov(8)          g126.8<1>UW     0x76543210V                     { align1 WE_all 1Q };
	mov(8)          g126<1>UD       g126.8<8,8,1>UW                 { align1 WE_all 1Q };
	add(1)          g6<1>D          g0.1<0,1,0>D    g1.1<0,1,0>D    { align1 WE_all 1N };
	mov(8)          g127<1>UD       0x00000000UD                    { align1 WE_all 1Q compacted };
	cmp.nz.f0.0(8)  g126<1>D        g126<8,8,1>D    0D              { align1 1Q compacted };
	mul(1)          g8<1>D          g6<0,1,0>D      g1<0,1,0>UW     { align1 WE_all 1N };
	add(8)          g126<1>D        g8<0,1,0>D      g2<8,8,1>D      { align1 1Q compacted };
	mov(8)          g127<1>UD       g126<8,8,1>UD                   { align1 1Q compacted };
	add(1)          g9<1>D          g127<0,1,0>D    g127.1<0,1,0>D  { align1 WE_all 1N compacted };
	add(1)          g10<1>D         g127.2<0,1,0>D  g127.3<0,1,0>D  { align1 WE_all 1N };
	add(1)          g11<1>D         g127.4<0,1,0>D  g127.5<0,1,0>D  { align1 WE_all 1N };
	add(1)          g12<1>D         g127.6<0,1,0>D  g127.7<0,1,0>D  { align1 WE_all 1N };
	add(1)          g13<1>D         g9<0,1,0>D      g10<0,1,0>D     { align1 WE_all 1N compacted };
	add(1)          g14<1>D         g11<0,1,0>D     g12<0,1,0>D     { align1 WE_all 1N compacted };
	add(1)          g3<1>D          g13<0,1,0>D     g14<0,1,0>D     { align1 WE_all 1N compacted };
	(-f0.0) if(8)   JIP: .LBB2_2    UIP: .LBB2_2                    { align1 1Q };
// %bb.1:
	shl(8)          g126<1>UD       g1.2<0,1,0>UD   0x00000002UD    { align1 WE_all 1Q compacted };
	mov(8)          g127<1>UD       g3<0,1,0>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g126<8,8,1>UD   0x04026e00 dp data 1 MsgDesc: untyped write x SIMD8 surface 0 mlen 2 rlen 0 { align1 1Q };
.LBB2_2:
	endif(8)        JIP: .Ltmp0                                     { align1 1Q };
.Ltmp0:
	mov(8)          g127<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g127<8,8,1>UD   0x82000010 thread_spawner MsgDesc: end thread mlen 1 rlen 0 { align1 WE_all 1Q EOT };
	.gen7_kernel sub_groups
	  .simd 8
	  .argument global, name="out", type="int*", base_type="int*"
	  .payload local_size, offset=0
	  .payload first_group, offset=4
	  .payload sub_group_id, offset=8
	  .payload offset_local_id, offset=32
	  .surface argument
	  .loop_free 1
	  .non_uniform_groups 1
	  .attributes "intel_reqd_sub_group_size(8)"
	  .instructions 22
	  .sends 2
	.end_gen7_kernel
.Lfunc_end2:
	.size	sub_groups, .Lfunc_end2-sub_groups
                                                                                                // -- End function
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
