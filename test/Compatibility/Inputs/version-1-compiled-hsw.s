	.gen7_chip hsw
	.file	"version-1.cl"
	.text
	.globl	range                                                                                   // -- Begin function range
	.p2align	6
	.type	range,@function
range:                                                                                          // @range
// %bb.0:
	cmp.z.f0.0(16)  g40<1>D         g4<8,8,1>D      1D              { align1 1H compacted };
	cmp.z.f0.0(16)  g38<1>D         g6<8,8,1>D      0D              { align1 1H compacted };
	cmp.z.f0.0(1)   g2.3<1>D        g0.1<0,1,0>D    2D              { align1 WE_all 1N };
	and(16)         g40<1>UD        g40<8,8,1>UD    g38<8,8,1>UD    { align1 1H compacted };
	and.nz.f0.0(16) g40<1>UD        g40<8,8,1>UD    g2.3<0,1,0>UD   { align1 1H compacted };
	(+f0.0) if(16)  JIP: .LBB0_9    UIP: .LBB0_9                    { align1 1H };
// %bb.1:
	mov(8)          g35<1>UD        0x00000004UD                    { align1 WE_all 1Q compacted };
	mov(8)          g40.8<1>UW      0x76543210V                     { align1 WE_all 1Q };
	mov(8)          g40<1>UD        g40.8<8,8,1>UW                  { align1 WE_all 1Q };
	add(8)          g41<1>UD        g40<8,8,1>UD    0x00000008UD    { align1 WE_all 1Q compacted };
	mov(16)         g38<1>UD        0x00000000UD                    { align1 WE_all 1H compacted };
	mov(16)         g36<1>UD        0x00000000UD                    { align1 WE_all 1H compacted };
	send(8)         g33<1>UW        g35<8,8,1>UD    0x02106e00 dp data 1 MsgDesc: untyped read x SIMD8 surface 0 mlen 1 rlen 1 { align1 WE_all 1Q };
	shl(16)         g40<1>UD        g2.1<0,1,0>UD   g40<8,8,1>UD    { align1 1H compacted };
	mov(16)         g38<1>UD        g40<8,8,1>UD                    { align1 1H compacted };
	add(16)         g40<1>D         g40<8,8,1>D     -1D             { align1 1H compacted };
	or(8)           g39<1>UD        g38<8,8,1>UD    g39<8,8,1>UD    { align1 WE_all 1Q compacted };
	or(1)           g2.3<1>UD       g39<0,1,0>UD    g39.1<0,1,0>UD  { align1 WE_all 1N };
	or(1)           g2.4<1>UD       g39.2<0,1,0>UD  g39.3<0,1,0>UD  { align1 WE_all 1N };
	or(1)           g2.5<1>UD       g39.4<0,1,0>UD  g39.5<0,1,0>UD  { align1 WE_all 1N };
	or(1)           g2.6<1>UD       g39.6<0,1,0>UD  g39.7<0,1,0>UD  { align1 WE_all 1N };
	or(1)           g2.3<1>UD       g2.3<0,1,0>UD   g2.4<0,1,0>UD   { align1 WE_all 1N };
	or(1)           g2.4<1>UD       g2.5<0,1,0>UD   g2.6<0,1,0>UD   { align1 WE_all 1N };
	or(1)           g2.3<1>UD       g2.3<0,1,0>UD   g2.4<0,1,0>UD   { align1 WE_all 1N };
	cbit(1)         g2.4<1>UD       g2.3<0,1,0>UD                   { align1 WE_all 1N };
	and.nz.f0.0(16) g34<1>UD        g2.3<0,1,0>UD   g40<8,8,1>UD    { align1 1H compacted };
	mul(1)          g2.4<1>D        g2.4<0,1,0>D    0x0044UW        { align1 WE_all 1N };
	mov(1)          g2.3<1>UD       g33<0,1,0>UD                    { align1 WE_all 1N };
	(-f0.0) if(16)  JIP: .LBB0_3    UIP: .LBB0_3                    { align1 1H };
// %bb.2:
	mov(16)         g38<1>UD        0x00000000UD                    { align1 WE_all 1H compacted };
	mov(16)         g40<1>UD        g2.4<0,1,0>UD                   { align1 WE_all 1H compacted };
	send(16)        g40<1>UW        g38<8,8,1>UD    0x0820a700 dp data 1 MsgDesc: untyped atomic add SIMD16 surface 0 mlen 4 rlen 2 { align1 1H };
	mov(16)         g36<1>UD        g40<8,8,1>UD                    { align1 1H compacted };
.LBB0_3:
	endif(16)       JIP: .Ltmp0                                     { align1 1H };
.Ltmp0:
	mov(16)         g40<1>UD        0x00000000UD                    { align1 WE_all 1H compacted };
	cbit(16)        g38<1>UD        g34<8,8,1>UD                    { align1 1H compacted };
	mov(16)         g40<1>UD        g36<8,8,1>UD                    { align1 1H compacted };
	mul(16)         g38<1>D         g38<8,8,1>D     0x0044UW        { align1 1H };
	or(8)           g41<1>UD        g40<8,8,1>UD    g41<8,8,1>UD    { align1 WE_all 1Q compacted };
	or(1)           g2.4<1>UD       g41<0,1,0>UD    g41.1<0,1,0>UD  { align1 WE_all 1N };
	or(1)           g2.5<1>UD       g41.2<0,1,0>UD  g41.3<0,1,0>UD  { align1 WE_all 1N };
	or(1)           g2.6<1>UD       g41.4<0,1,0>UD  g41.5<0,1,0>UD  { align1 WE_all 1N };
	or(1)           g2.7<1>UD       g41.6<0,1,0>UD  g41.7<0,1,0>UD  { align1 WE_all 1N };
	or(1)           g2.4<1>UD       g2.4<0,1,0>UD   g2.5<0,1,0>UD   { align1 WE_all 1N };
	or(1)           g2.5<1>UD       g2.6<0,1,0>UD   g2.7<0,1,0>UD   { align1 WE_all 1N };
	or(1)           g2.4<1>UD       g2.4<0,1,0>UD   g2.5<0,1,0>UD   { align1 WE_all 1N };
	add(16)         g34<1>D         g38<8,8,1>D     g2.4<0,1,0>D    { align1 1H compacted };
	add.sat(16)     g40<1>UD        g34<8,8,1>UD    0x00000044UD    { align1 1H compacted };
	cmp.le.f0.0(16) g40<1>UD        g40<8,8,1>UD    g2.3<0,1,0>UD   { align1 1H compacted };
	(-f0.0) if(16)  JIP: .LBB0_7    UIP: .LBB0_8                    { align1 1H };
// %bb.4:
	mov(8)          g40.8<1>UW      0x76543210V                     { align1 WE_all 1Q };
	mov(8)          g40<1>UD        g40.8<8,8,1>UW                  { align1 WE_all 1Q };
	add(8)          g41<1>UD        g40<8,8,1>UD    0x00000008UD    { align1 WE_all 1Q compacted };
	mov(16)         g38<1>UD        0x00000000UD                    { align1 WE_all 1H compacted };
	mov(16)         g36<1>UD        0xffffffffUD                    { align1 WE_all 1H compacted };
	shl(16)         g40<1>UD        g2.1<0,1,0>UD   g40<8,8,1>UD    { align1 1H compacted };
	mov(16)         g36<1>UD        g2.3<0,1,0>UD                   { align1 1H compacted };
	mov(16)         g38<1>UD        g40<8,8,1>UD                    { align1 1H compacted };
	sel.l(8)        g37<1>UD        g36<8,8,1>UD    g37<8,8,1>UD    { align1 WE_all 1Q compacted };
	add(16)         g40<1>D         g40<8,8,1>D     -1D             { align1 1H compacted };
	or(8)           g39<1>UD        g38<8,8,1>UD    g39<8,8,1>UD    { align1 WE_all 1Q compacted };
	sel.l(1)        g2.1<1>UD       g37<0,1,0>UD    g37.1<0,1,0>UD  { align1 WE_all 1N };
	sel.l(1)        g2.3<1>UD       g37.2<0,1,0>UD  g37.3<0,1,0>UD  { align1 WE_all 1N };
	sel.l(1)        g2.4<1>UD       g37.4<0,1,0>UD  g37.5<0,1,0>UD  { align1 WE_all 1N };
	or(1)           g2.5<1>UD       g39<0,1,0>UD    g39.1<0,1,0>UD  { align1 WE_all 1N };
	or(1)           g2.6<1>UD       g39.2<0,1,0>UD  g39.3<0,1,0>UD  { align1 WE_all 1N };
	or(1)           g2.7<1>UD       g39.4<0,1,0>UD  g39.5<0,1,0>UD  { align1 WE_all 1N };
	or(1)           g3<1>UD         g39.6<0,1,0>UD  g39.7<0,1,0>UD  { align1 WE_all 1N };
	sel.l(1)        g3.1<1>UD       g37.6<0,1,0>UD  g37.7<0,1,0>UD  { align1 WE_all 1N };
	sel.l(1)        g2.1<1>UD       g2.1<0,1,0>UD   g2.3<0,1,0>UD   { align1 WE_all 1N };
	or(1)           g2.3<1>UD       g2.5<0,1,0>UD   g2.6<0,1,0>UD   { align1 WE_all 1N };
	or(1)           g2.5<1>UD       g2.7<0,1,0>UD   g3<0,1,0>UD     { align1 WE_all 1N };
	sel.l(1)        g2.4<1>UD       g2.4<0,1,0>UD   g3.1<0,1,0>UD   { align1 WE_all 1N };
	or(1)           g2.3<1>UD       g2.3<0,1,0>UD   g2.5<0,1,0>UD   { align1 WE_all 1N };
	sel.l(1)        g2.1<1>UD       g2.1<0,1,0>UD   g2.4<0,1,0>UD   { align1 WE_all 1N };
	and.nz.f0.0(16) g40<1>UD        g2.3<0,1,0>UD   g40<8,8,1>UD    { align1 1H compacted };
	(-f0.0) if(16)  JIP: .LBB0_6    UIP: .LBB0_6                    { align1 1H };
// %bb.5:
	mov(16)         g38<1>UD        0x00000000UD                    { align1 WE_all 1H compacted };
	mov(16)         g40<1>UD        g2.1<0,1,0>UD                   { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g38<8,8,1>UD    0x08008d00 dp data 1 MsgDesc: untyped atomic umin SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
.LBB0_6:
	endif(16)       JIP: .Ltmp1                                     { align1 1H };
.Ltmp1:
	else(16)        JIP: .LBB0_8                                    { align1 1H };
.LBB0_7:
	shl(1)          g1.6<1>UD       g1.6<0,1,0>UD   0x00000001UD    { align1 WE_all 1N };
	mov(16)         g10<1>UD        g34<8,8,1>UD                    { align1 WE_all 1H compacted };
	mov(16)         g6<1>UD         0x00000004UD                    { align1 WE_all 1H compacted };
	add(16)         g22<1>D         g34<8,8,1>D     8D              { align1 1H compacted };
	add(16)         g8<1>D          g1.6<0,1,0>D    g8<8,8,1>D      { align1 1H };
	mov(8)          acc0<1>UD       g9<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g9<1>UD         g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g9<8,8,1>UD     0x060e1000 data MsgDesc: scratch write offset 0 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g9<1>UD         acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	add(16)         g4<1>D          g10<8,8,1>D     56D             { align1 1H compacted };
	mov(16)         g10<1>UD        0x00000008UD                    { align1 WE_all 1H compacted };
	mov(16)         g24<1>UD        0x00000044UD                    { align1 WE_all 1H compacted };
	add(16)         g26<1>D         g1.2<0,1,0>D    24D             { align1 WE_all 1H compacted };
	mov(16)         g28<1>UD        0x00000004UD                    { align1 WE_all 1H compacted };
	mov(16)         g30<1>UD        g1.3<0,1,0>UD                   { align1 WE_all 1H compacted };
	mov(8)          g3<1>UD         g0<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 256-byte Folded Spill
	send(16)        null<1>UW       g3<8,8,1>UD     0x0a0e3006 data MsgDesc: scratch write offset 6 header mlen 5 rlen 0 { align1 WE_all 1H };
	mov(8)          g7<1>UD         g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g7<8,8,1>UD     0x0a0e300a data MsgDesc: scratch write offset 10 header mlen 5 rlen 0 { align1 WE_all 1H };
	send(16)        g10<1>UW        g0<8,8,1>UD     0x022c1000 data MsgDesc: scratch read offset 0 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g12<1>D         g34<8,8,1>D     24D             { align1 1H compacted };
	mov(16)         g14<1>UD        0x00000004UD                    { align1 WE_all 1H compacted };
	mov(16)         g16<1>UD        g1.4<0,1,0>UD                   { align1 WE_all 1H compacted };
	mov(16)         g18<1>UD        0x00000004UD                    { align1 WE_all 1H compacted };
	mov(16)         g20<1>UD        g1.5<0,1,0>UD                   { align1 WE_all 1H compacted };
	add(16)         g32<1>D         g34<8,8,1>D     40D             { align1 1H compacted };
	mov(16)         g34<1>UD        0x00000004UD                    { align1 WE_all 1H compacted };
	mov(16)         g36<1>UD        g1.7<0,1,0>UD                   { align1 WE_all 1H };
	mov(16)         g38<1>UD        0x00000004UD                    { align1 WE_all 1H compacted };
	mov(16)         g40<1>UD        g2<0,1,0>UD                     { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g22<8,8,1>UD    0x14025000 dp data 1 MsgDesc: untyped write xyzw SIMD16 surface 0 mlen 10 rlen 0 { align1 1H };
	send(16)        null<1>UW       g12<8,8,1>UD    0x14025000 dp data 1 MsgDesc: untyped write xyzw SIMD16 surface 0 mlen 10 rlen 0 { align1 1H };
	send(16)        null<1>UW       g32<8,8,1>UD    0x14025000 dp data 1 MsgDesc: untyped write xyzw SIMD16 surface 0 mlen 10 rlen 0 { align1 1H };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x024c3006 data MsgDesc: scratch read offset 6 header mlen 1 rlen 4 { align1 WE_all 1H }; // 256-byte Folded Reload
	send(16)        g38<1>UW        g0<8,8,1>UD     0x024c300a data MsgDesc: scratch read offset 10 header mlen 1 rlen 4 { align1 WE_all 1H };
	add(16)         g6<1>D          g10<8,8,1>D     68D             { align1 1H compacted };
	mov(8)          g5<1>UD         g0<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 192-byte Folded Spill
	send(16)        null<1>UW       g5<8,8,1>UD     0x0a0e3000 data MsgDesc: scratch write offset 0 header mlen 5 rlen 0 { align1 WE_all 1H };
	mov(8)          g9<1>UD         g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g9<8,8,1>UD     0x060e1004 data MsgDesc: scratch write offset 4 header mlen 3 rlen 0 { align1 WE_all 1H };
	send(16)        g26<1>UW        g0<8,8,1>UD     0x024c3000 data MsgDesc: scratch read offset 0 header mlen 1 rlen 4 { align1 WE_all 1H }; // 192-byte Folded Reload
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1004 data MsgDesc: scratch read offset 4 header mlen 1 rlen 2 { align1 WE_all 1H };
	send(16)        null<1>UW       g34<8,8,1>UD    0x10025800 dp data 1 MsgDesc: untyped write xyz SIMD16 surface 0 mlen 8 rlen 0 { align1 1H };
	mov(16)         g28<1>UD        g1<0,1,0>UD                     { align1 WE_all 1H compacted };
	mov(16)         g30<1>UD        g1.1<0,1,0>UD                   { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g26<8,8,1>UD    0x0c025c00 dp data 1 MsgDesc: untyped write xy SIMD16 surface 0 mlen 6 rlen 0 { align1 1H };
.LBB0_8:
	endif(16)       JIP: .Ltmp2                                     { align1 1H };
.Ltmp2:
	mov(1)          g1<1>F          g1<0,1,0>D                      { align1 WE_all 1N compacted };
	mov(1)          g1.1<1>F        g1.1<0,1,0>D                    { align1 WE_all 1N };
	mov(16)         g38<1>UD        0x00000000UD                    { align1 WE_all 1H compacted };
	mad(8)          g41<1>F         g2.2<0,1,0>F    g1<0,1,0>F      g1.1<0,1,0>F { align16 WE_all 1Q };
	add(1)          g1<1>F          g41<0,1,0>F     g41<0,1,0>F     { align1 WE_all 1N compacted };
	mov(1)          g1<1>D          g1<0,1,0>F                      { align1 WE_all 1N compacted };
	mov(16)         g40<1>UD        g1<0,1,0>UD                     { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g38<8,8,1>UD    0x08025e01 dp data 1 MsgDesc: untyped write x SIMD16 surface 1 mlen 4 rlen 0 { align1 1H };
.LBB0_9:
	endif(16)       JIP: .Ltmp3                                     { align1 1H };
.Ltmp3:
	mov(8)          g127<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g127<8,8,1>UD   0x82000010 thread_spawner MsgDesc: end thread mlen 1 rlen 0 { align1 WE_all 1Q EOT };
	.gen7_kernel range
	  .simd 16
	  .argument global, name="out", type="int*", base_type="int*"
	  .argument value, name="pair", type="int2", base_type="int __attribute__((ext_vector_type(2)))", size=8
	  .payload argument, index=1, offset=0
	  .payload argument, index=1, part=1, offset=4
	  .payload constants_address, offset=8
	  .payload work_dim, offset=12
	  .payload global_offset, index=1, offset=16
	  .payload global_size, offset=20
	  .payload local_size, offset=24
	  .payload local_size, index=1, offset=28
	  .payload num_groups, offset=32
	  .payload literal, part=1, offset=36
	  .payload literal, part=1056964608, offset=40
	  .payload local_id, offset=96
	  .payload local_id, index=1, offset=160
	  .payload offset_local_id, offset=224
	  .surface printf
	  .surface argument
	  .scratch_bytes 448
	  .loop_free 1
	  .instructions 140
	  .sends 20
	  .spill_sends 10
	.end_gen7_kernel
.Lfunc_end0:
	.size	range, .Lfunc_end0-range
                                                                                                // -- End function
	.globl	images                                                                                  // -- Begin function images
	.p2align	6
	.type	images,@function
images:                                                                                         // @images
// %bb.0:
	mov(16)         g28<1>UD        0x41100000UD                    { align1 WE_all 1H };
	mov(16)         g30<1>UD        0x00000000UD                    { align1 WE_all 1H compacted };
	mov(16)         g32<1>UD        0x3f800000UD                    { align1 WE_all 1H };
	sel.l(1)        g2<1>D          g1.4<0,1,0>D    2D              { align1 WE_all 1N compacted };
	and.nz.f0.0(1)  g1<1>UD         g1<0,1,0>UD     0x00000021UD    { align1 WE_all 1N compacted };
	mov(16)         g16<1>UD        0x3f000000UD                    { align1 WE_all 1H };
	send(16)        g20<1>UW        g28<8,8,1>UD    0x0c840101 sampler MsgDesc: sample SIMD16 surface 1 sampler 1 mlen 6 rlen 8 { align1 1H };
	add(1)          g1<1>D          g2<0,1,0>D      -1D             { align1 WE_all 1N compacted };
	(+f0.0) sel(1)  g1.7<1>UD       g1.7<0,1,0>UD   0x3f800000UD    { align1 WE_all 1N };
	mov(16)         g28<1>UD        g1.2<0,1,0>UD                   { align1 WE_all 1H compacted };
	mov(16)         g30<1>UD        g1.3<0,1,0>UD                   { align1 WE_all 1H compacted };
	mov(16)         g32<1>UD        0x00000000UD                    { align1 WE_all 1H compacted };
	mov(1)          g1<1>F          g1<0,1,0>D                      { align1 WE_all 1N compacted };
	mov(16)         g14<1>UD        g1.7<0,1,0>UD                   { align1 WE_all 1H };
	cmp.z.f0.0(1)   g1.5<1>D        g1.5<0,1,0>D    4318D           { align1 WE_all 1N };
	cmp.z.f0.0(1)   g1.6<1>D        g1.6<0,1,0>D    4272D           { align1 WE_all 1N };
	mov(16)         g18<1>UD        g1<0,1,0>UD                     { align1 WE_all 1H compacted };
	mov(16)         g24<1>UD        0x00000000UD                    { align1 WE_all 1H compacted };
	mov(16)         g26<1>UD        g1.1<0,1,0>UD                   { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g24<8,8,1>UD    0x14025002 dp data 1 MsgDesc: untyped write xyzw SIMD16 surface 2 mlen 10 rlen 0 { align1 1H };
	send(16)        g22<1>UW        g14<8,8,1>UD    0x0c840000 sampler MsgDesc: sample SIMD16 surface 0 sampler 0 mlen 6 rlen 8 { align1 1H };
	mov(16)         g32<1>D         g20<8,8,1>F                     { align1 1H compacted };
	and(16)         g30<1>UD        g1.6<0,1,0>UD   0x00000001UD    { align1 WE_all 1H };
	mov(16)         g24<1>UD        0x0000000cUD                    { align1 WE_all 1H compacted };
	mov(16)         g26<1>UD        g1.4<0,1,0>UD                   { align1 WE_all 1H compacted };
	and(16)         g28<1>UD        g1.5<0,1,0>UD   0x00000001UD    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g24<8,8,1>UD    0x14025002 dp data 1 MsgDesc: untyped write xyzw SIMD16 surface 2 mlen 10 rlen 0 { align1 1H };
	mov(16)         g32<1>D         g22<8,8,1>F                     { align1 1H compacted };
	mov(16)         g30<1>UD        0x0000001cUD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g30<8,8,1>UD    0x08025e02 dp data 1 MsgDesc: untyped write x SIMD16 surface 2 mlen 4 rlen 0 { align1 1H };
	mov(8)          g127<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g127<8,8,1>UD   0x82000010 thread_spawner MsgDesc: end thread mlen 1 rlen 0 { align1 WE_all 1Q EOT };
	.gen7_kernel images
	  .simd 16
	  .argument global, name="out", type="int*", base_type="int*"
	  .argument image, name="volume", type="image3d_t", base_type="image3d_t", access="read_only"
	  .argument image, name="layers", type="image1d_array_t", base_type="image1d_array_t", access="read_only"
	  .argument sampler, name="given", type="sampler_t", base_type="sampler_t"
	  .payload argument, index=3, offset=0
	  .payload image_width, index=1, offset=4
	  .payload image_height, index=1, offset=8
	  .payload image_depth, index=1, offset=12
	  .payload image_array_size, index=2, offset=16
	  .payload image_channel_type, index=1, offset=20
	  .payload image_channel_order, index=1, offset=24
	  .payload literal, part=1071644672, offset=28
	  .surface argument, index=2
	  .surface argument, index=1
	  .surface argument
	  .sampler argument, value=3
	  .sampler literal, value=18
	  .loop_free 1
	  .instructions 32
	  .sends 6
	.end_gen7_kernel
.Lfunc_end1:
	.size	images, .Lfunc_end1-images
                                                                                                // -- End function
	.globl	memories                                                                                // -- Begin function memories
	.p2align	6
	.type	memories,@function
memories:                                                                                       // @memories
// %bb.0:
	and(1)          g1.2<1>UD       g0.5<0,1,0>UD   0x000001ffUD    { align1 WE_all 1N };
	mov(8)          g32.8<1>UW      0x76543210V                     { align1 WE_all 1Q };
	mov(8)          g32<1>UD        g32.8<8,8,1>UW                  { align1 WE_all 1Q };
	add(8)          g33<1>UD        g32<8,8,1>UD    0x00000008UD    { align1 WE_all 1Q compacted };
	add(16)         g34<1>D         g2<8,8,1>D      1D              { align1 1H compacted };
	mov(16)         g12<1>UD        g2<8,8,1>UD                     { align1 WE_all 1H compacted };
	mul(1)          g1.2<1>D        g1.2<0,1,0>D    0x0840UW        { align1 WE_all 1N };
	shl(16)         g32<1>UD        g32<8,8,1>UD    0x00000002UD    { align1 1H compacted };
	mov(1)          sr0.2<1>UW      g0.1<0,1,0>UW                   { align1 WE_all 1N };
	add(16)         g30<1>D         g2<8,8,1>D      2D              { align1 1H compacted };
	add(1)          g1.2<1>D        g1.2<0,1,0>D    64D             { align1 WE_all 1N };
	add(16)         g26<1>D         g2<8,8,1>D      3D              { align1 1H compacted };
	or(16)          g22<1>UD        g2<8,8,1>UD     0x00000004UD    { align1 1H compacted };
	or(16)          g8<1>UD         g1.2<0,1,0>UD   g32<8,8,1>UD    { align1 1H compacted };
	add(16)         g18<1>D         g2<8,8,1>D      5D              { align1 1H compacted };
	add(16)         g14<1>D         g2<8,8,1>D      6D              { align1 1H compacted };
	add(16)         g32<1>D         g8<8,8,1>D      64D             { align1 1H compacted };
	mov(16)         g10<1>UD        g8<8,8,1>UD                     { align1 WE_all 1H compacted };
	add(16)         g28<1>D         g8<8,8,1>D      128D            { align1 1H compacted };
	add(16)         g4<1>D          g8<8,8,1>D      320D            { align1 1H compacted };
	send(16)        null<1>UW       g10<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g34<1>D         g8<8,8,1>D      384D            { align1 1H compacted };
	mov(8)          acc0<1>UD       g31<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g31<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g31<8,8,1>UD    0x060e1000 data MsgDesc: scratch write offset 0 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g31<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	add(16)         g24<1>D         g8<8,8,1>D      192D            { align1 1H compacted };
	add(16)         g20<1>D         g8<8,8,1>D      256D            { align1 1H compacted };
	mov(8)          g33<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	send(16)        null<1>UW       g33<8,8,1>UD    0x060e1008 data MsgDesc: scratch write offset 8 header mlen 3 rlen 0 { align1 WE_all 1H };
	send(16)        null<1>UW       g28<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g32<1>D         g8<8,8,1>D      448D            { align1 1H compacted };
	add(16)         g30<1>D         g8<8,8,1>D      512D            { align1 1H compacted };
	mov(16)         g16<1>UD        g4<8,8,1>UD                     { align1 WE_all 1H compacted };
	mov(16)         g12<1>UD        g34<8,8,1>UD                    { align1 WE_all 1H compacted };
	add(16)         g34<1>D         g2<8,8,1>D      7D              { align1 1H compacted };
	mov(8)          acc0<1>UD       g27<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g27<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g27<8,8,1>UD    0x060e1002 data MsgDesc: scratch write offset 2 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g27<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	mov(8)          acc0<1>UD       g31<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g31<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g31<8,8,1>UD    0x060e100a data MsgDesc: scratch write offset 10 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g31<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g24<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g20<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g28<1>D         g8<8,8,1>D      576D            { align1 1H compacted };
	send(16)        null<1>UW       g16<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g12<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	or(16)          g34<1>UD        g2<8,8,1>UD     0x00000008UD    { align1 1H compacted };
	mov(16)         g32<1>UD        g30<8,8,1>UD                    { align1 WE_all 1H compacted };
	add(16)         g16<1>D         g8<8,8,1>D      640D            { align1 1H compacted };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e100c data MsgDesc: scratch write offset 12 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	add(16)         g30<1>D         g8<8,8,1>D      704D            { align1 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g34<1>D         g2<8,8,1>D      9D              { align1 1H compacted };
	mov(16)         g32<1>UD        g28<8,8,1>UD                    { align1 WE_all 1H compacted };
	add(16)         g10<1>D         g8<8,8,1>D      1280D           { align1 1H compacted };
	add(16)         g12<1>D         g8<8,8,1>D      1344D           { align1 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g34<1>D         g2<8,8,1>D      10D             { align1 1H compacted };
	mov(16)         g32<1>UD        g16<8,8,1>UD                    { align1 WE_all 1H compacted };
	add(16)         g14<1>D         g8<8,8,1>D      1472D           { align1 1H compacted };
	add(16)         g18<1>D         g8<8,8,1>D      1536D           { align1 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g34<1>D         g2<8,8,1>D      11D             { align1 1H compacted };
	mov(16)         g32<1>UD        g30<8,8,1>UD                    { align1 WE_all 1H compacted };
	mov(8)          acc0<1>UD       g19<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g19<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g19<8,8,1>UD    0x060e1006 data MsgDesc: scratch write offset 6 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g19<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	add(16)         g20<1>D         g8<8,8,1>D      1600D           { align1 1H compacted };
	add(16)         g22<1>D         g8<8,8,1>D      1664D           { align1 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g32<1>D         g8<8,8,1>D      768D            { align1 1H compacted };
	or(16)          g34<1>UD        g2<8,8,1>UD     0x0000000cUD    { align1 1H compacted };
	mov(8)          acc0<1>UD       g23<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g23<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g23<8,8,1>UD    0x060e1004 data MsgDesc: scratch write offset 4 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g23<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	mov(8)          acc0<1>UD       g31<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g31<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g31<8,8,1>UD    0x060e1012 data MsgDesc: scratch write offset 18 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g31<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	add(16)         g24<1>D         g8<8,8,1>D      1728D           { align1 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g32<1>D         g8<8,8,1>D      832D            { align1 1H compacted };
	add(16)         g34<1>D         g2<8,8,1>D      13D             { align1 1H compacted };
	add(16)         g26<1>D         g8<8,8,1>D      1792D           { align1 1H compacted };
	mov(8)          acc0<1>UD       g31<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g31<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g31<8,8,1>UD    0x060e1014 data MsgDesc: scratch write offset 20 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g31<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g32<1>D         g8<8,8,1>D      896D            { align1 1H compacted };
	add(16)         g34<1>D         g2<8,8,1>D      14D             { align1 1H compacted };
	add(16)         g6<1>D          g8<8,8,1>D      1920D           { align1 1H compacted };
	mov(8)          acc0<1>UD       g31<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g31<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g31<8,8,1>UD    0x060e1016 data MsgDesc: scratch write offset 22 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g31<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g32<1>D         g8<8,8,1>D      960D            { align1 1H compacted };
	add(16)         g34<1>D         g2<8,8,1>D      15D             { align1 1H compacted };
	mov(8)          acc0<1>UD       g27<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g27<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g27<8,8,1>UD    0x060e100e data MsgDesc: scratch write offset 14 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g27<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	mov(8)          acc0<1>UD       g31<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g31<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g31<8,8,1>UD    0x060e1018 data MsgDesc: scratch write offset 24 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g31<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	add(16)         g28<1>D         g8<8,8,1>D      1984D           { align1 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g32<1>D         g8<8,8,1>D      1024D           { align1 1H compacted };
	or(16)          g34<1>UD        g2<8,8,1>UD     0x00000010UD    { align1 1H compacted };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1010 data MsgDesc: scratch write offset 16 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	mov(8)          g31<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	send(16)        null<1>UW       g31<8,8,1>UD    0x060e101a data MsgDesc: scratch write offset 26 header mlen 3 rlen 0 { align1 WE_all 1H };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g32<1>D         g8<8,8,1>D      1088D           { align1 1H compacted };
	add(16)         g34<1>D         g2<8,8,1>D      17D             { align1 1H compacted };
	mov(8)          g31<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	send(16)        null<1>UW       g31<8,8,1>UD    0x060e101c data MsgDesc: scratch write offset 28 header mlen 3 rlen 0 { align1 WE_all 1H };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g32<1>D         g8<8,8,1>D      1152D           { align1 1H compacted };
	add(16)         g34<1>D         g2<8,8,1>D      18D             { align1 1H compacted };
	mov(8)          g31<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	send(16)        null<1>UW       g31<8,8,1>UD    0x060e101e data MsgDesc: scratch write offset 30 header mlen 3 rlen 0 { align1 WE_all 1H };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g32<1>D         g8<8,8,1>D      1216D           { align1 1H compacted };
	add(16)         g34<1>D         g2<8,8,1>D      19D             { align1 1H compacted };
	mov(8)          g31<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	send(16)        null<1>UW       g31<8,8,1>UD    0x060e1020 data MsgDesc: scratch write offset 32 header mlen 3 rlen 0 { align1 WE_all 1H };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	or(16)          g34<1>UD        g2<8,8,1>UD     0x00000014UD    { align1 1H compacted };
	mov(16)         g32<1>UD        g10<8,8,1>UD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g34<1>D         g2<8,8,1>D      21D             { align1 1H compacted };
	mov(16)         g32<1>UD        g12<8,8,1>UD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g32<1>D         g8<8,8,1>D      1408D           { align1 1H compacted };
	add(16)         g34<1>D         g2<8,8,1>D      22D             { align1 1H compacted };
	mov(8)          g31<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	send(16)        null<1>UW       g31<8,8,1>UD    0x060e106a data MsgDesc: scratch write offset 106 header mlen 3 rlen 0 { align1 WE_all 1H };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g34<1>D         g2<8,8,1>D      23D             { align1 1H compacted };
	mov(16)         g32<1>UD        g14<8,8,1>UD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	or(16)          g34<1>UD        g2<8,8,1>UD     0x00000018UD    { align1 1H compacted };
	mov(16)         g32<1>UD        g18<8,8,1>UD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g34<1>D         g2<8,8,1>D      25D             { align1 1H compacted };
	mov(16)         g32<1>UD        g20<8,8,1>UD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g34<1>D         g2<8,8,1>D      26D             { align1 1H compacted };
	mov(16)         g32<1>UD        g22<8,8,1>UD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g34<1>D         g2<8,8,1>D      27D             { align1 1H compacted };
	mov(16)         g32<1>UD        g24<8,8,1>UD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	or(16)          g34<1>UD        g2<8,8,1>UD     0x0000001cUD    { align1 1H compacted };
	mov(16)         g32<1>UD        g26<8,8,1>UD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g32<1>D         g8<8,8,1>D      1856D           { align1 1H compacted };
	add(16)         g34<1>D         g2<8,8,1>D      29D             { align1 1H compacted };
	mov(8)          g31<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	send(16)        null<1>UW       g31<8,8,1>UD    0x060e106c data MsgDesc: scratch write offset 108 header mlen 3 rlen 0 { align1 WE_all 1H };
	cmp.z.f0.0(1)   g1<1>D          g1<0,1,0>D      0D              { align1 WE_all 1N compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g34<1>D         g2<8,8,1>D      30D             { align1 1H compacted };
	mov(16)         g32<1>UD        g6<8,8,1>UD                     { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(16)         g34<1>D         g2<8,8,1>D      31D             { align1 1H compacted };
	mov(16)         g32<1>UD        g28<8,8,1>UD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	and(16)         g34<1>UD        g2<8,8,1>UD     0x00000001UD    { align1 1H compacted };
	shl(16)         g32<1>UD        g2<8,8,1>UD     0x00000001UD    { align1 1H compacted };
	shl(16)         g34<1>UD        g34<8,8,1>UD    0x00000002UD    { align1 1H compacted };
	or(16)          g34<1>UD        g34<8,8,1>UD    0x00000010UD    { align1 1H compacted };
	send(16)        g34<1>UW        g34<8,8,1>UD    0x04205e01 dp data 1 MsgDesc: untyped read x SIMD16 surface 1 mlen 2 rlen 2 { align1 1H };
	add(16)         g34<1>D         g34<8,8,1>D     4D              { align1 1H compacted };
	send(16)        g34<1>UW        g34<8,8,1>UD    0x04205e02 dp data 1 MsgDesc: untyped read x SIMD16 surface 2 mlen 2 rlen 2 { align1 1H };
	add(16)         g34<1>D         g34<8,8,1>D     -g32<8,8,1>D    { align1 1H compacted };
	shl(16)         g32<1>UD        g2<8,8,1>UD     0x00000002UD    { align1 1H compacted };
	mov(8)          g31<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	send(16)        null<1>UW       g31<8,8,1>UD    0x060e1070 data MsgDesc: scratch write offset 112 header mlen 3 rlen 0 { align1 WE_all 1H };
	send(16)        g32<1>UW        g32<8,8,1>UD    0x04205e01 dp data 1 MsgDesc: untyped read x SIMD16 surface 1 mlen 2 rlen 2 { align1 1H };
	add(16)         g34<1>D         g34<8,8,1>D     g32<8,8,1>D     { align1 1H compacted };
	shl(16)         g32<1>UD        g2<8,8,1>UD     0x00000006UD    { align1 1H compacted };
	mov(8)          acc0<1>UD       g33<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g33<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g33<8,8,1>UD    0x060e106e data MsgDesc: scratch write offset 110 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g33<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g8<8,8,1>UD     0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c1000 data MsgDesc: scratch read offset 0 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g32<1>D         g8<8,8,1>D      g32<8,8,1>D     { align1 1H compacted };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1064 data MsgDesc: scratch write offset 100 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c1002 data MsgDesc: scratch read offset 2 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1062 data MsgDesc: scratch write offset 98 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c1004 data MsgDesc: scratch read offset 4 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1060 data MsgDesc: scratch write offset 96 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c1006 data MsgDesc: scratch read offset 6 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e105e data MsgDesc: scratch write offset 94 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g3<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g3<1>UD         g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g3<8,8,1>UD     0x060e104c data MsgDesc: scratch write offset 76 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g3<1>UD         acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e105c data MsgDesc: scratch write offset 92 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g4<1>UW         g4<8,8,1>UD     0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c1008 data MsgDesc: scratch read offset 8 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mov(8)          acc0<1>UD       g3<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g3<1>UD         g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g3<8,8,1>UD     0x060e105a data MsgDesc: scratch write offset 90 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g3<1>UD         acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c100a data MsgDesc: scratch read offset 10 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mov(16)         g4<1>UD         g28<8,8,1>UD                    { align1 WE_all 1H compacted };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1058 data MsgDesc: scratch write offset 88 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1056 data MsgDesc: scratch write offset 86 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c100c data MsgDesc: scratch read offset 12 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g30<1>UW        g30<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1054 data MsgDesc: scratch write offset 84 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c100e data MsgDesc: scratch read offset 14 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g30<1>UW        g30<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g15<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g15<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g15<8,8,1>UD    0x060e103c data MsgDesc: scratch write offset 60 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g15<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1052 data MsgDesc: scratch write offset 82 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g16<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(16)         g16<1>UD        g14<8,8,1>UD                    { align1 WE_all 1H compacted };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1050 data MsgDesc: scratch write offset 80 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1010 data MsgDesc: scratch read offset 16 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g30<1>UW        g30<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e104e data MsgDesc: scratch write offset 78 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1012 data MsgDesc: scratch read offset 18 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g30<1>UW        g30<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e104a data MsgDesc: scratch write offset 74 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1014 data MsgDesc: scratch read offset 20 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g30<1>UW        g30<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1048 data MsgDesc: scratch write offset 72 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1016 data MsgDesc: scratch read offset 22 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g30<1>UW        g30<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g14<1>UW        g0<8,8,1>UD     0x022c106a data MsgDesc: scratch read offset 106 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1046 data MsgDesc: scratch write offset 70 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1018 data MsgDesc: scratch read offset 24 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g30<1>UW        g30<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1044 data MsgDesc: scratch write offset 68 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c101a data MsgDesc: scratch read offset 26 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g30<1>UW        g30<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1042 data MsgDesc: scratch write offset 66 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c101c data MsgDesc: scratch read offset 28 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g30<1>UW        g30<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1040 data MsgDesc: scratch write offset 64 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c101e data MsgDesc: scratch read offset 30 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g30<1>UW        g30<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c1020 data MsgDesc: scratch read offset 32 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e103e data MsgDesc: scratch write offset 62 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g9<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g9<1>UD         g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g9<8,8,1>UD     0x060e1066 data MsgDesc: scratch write offset 102 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g9<1>UD         acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e103a data MsgDesc: scratch write offset 58 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g10<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          g11<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	send(16)        null<1>UW       g11<8,8,1>UD    0x060e1068 data MsgDesc: scratch write offset 104 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(16)         g10<1>UD        g6<8,8,1>UD                     { align1 WE_all 1H compacted };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1038 data MsgDesc: scratch write offset 56 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g12<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(16)         g12<1>UD        g14<8,8,1>UD                    { align1 WE_all 1H compacted };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1036 data MsgDesc: scratch write offset 54 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g14<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(16)         g14<1>UD        g16<8,8,1>UD                    { align1 WE_all 1H compacted };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1034 data MsgDesc: scratch write offset 52 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g16<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(16)         g16<1>UD        g18<8,8,1>UD                    { align1 WE_all 1H compacted };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1032 data MsgDesc: scratch write offset 50 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g18<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(16)         g18<1>UD        g20<8,8,1>UD                    { align1 WE_all 1H compacted };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1030 data MsgDesc: scratch write offset 48 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g20<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(16)         g20<1>UD        g22<8,8,1>UD                    { align1 WE_all 1H compacted };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e102e data MsgDesc: scratch write offset 46 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g22<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(16)         g22<1>UD        g24<8,8,1>UD                    { align1 WE_all 1H compacted };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e102c data MsgDesc: scratch write offset 44 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g24<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(16)         g24<1>UD        g26<8,8,1>UD                    { align1 WE_all 1H compacted };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e102a data MsgDesc: scratch write offset 42 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g26<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g26<1>UW        g0<8,8,1>UD     0x022c106c data MsgDesc: scratch read offset 108 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1028 data MsgDesc: scratch write offset 40 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g26<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1026 data MsgDesc: scratch write offset 38 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g6<8,8,1>UD     0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g29<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1024 data MsgDesc: scratch write offset 36 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g29<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g30<1>UW        g28<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          g29<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	send(16)        null<1>UW       g29<8,8,1>UD    0x060e1022 data MsgDesc: scratch write offset 34 header mlen 3 rlen 0 { align1 WE_all 1H };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1070 data MsgDesc: scratch read offset 112 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g32<1>UW        g32<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c106e data MsgDesc: scratch read offset 110 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g34<1>D         g34<8,8,1>D     g32<8,8,1>D     { align1 1H compacted };
	mov(16)         g32<1>UD        g30<8,8,1>UD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	mov(16)         g34<1>UD        0xffffffffUD                    { align1 WE_all 1H compacted };
	(+f0.0) jmpi(1) .LBB2_2                                         { align1 WE_all 1N };
// %bb.1:
	send(16)        g34<1>UW        g30<8,8,1>UD    0x04205e03 dp data 1 MsgDesc: untyped read x SIMD16 surface 3 mlen 2 rlen 2 { align1 1H };
.LBB2_2:
	add(16)         g32<1>D         g30<8,8,1>D     g1.1<0,1,0>D    { align1 1H compacted };
	send(16)        null<1>UW       g32<8,8,1>UD    0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	and(8)          g35<1>UD        g0.2<0,1,0>UD   0x0f000000UD    { align1 WE_all 1Q };
	send(8)         null<1>UW       g35<8,8,1>UD    0x02008004 gateway MsgDesc: barrier mlen 1 rlen 0 { align1 WE_all 1Q };
	wait(1)         n0<1>UD                                         { align1 WE_all 1N };
	send(16)        g32<1>UW        g4<8,8,1>UD     0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g28<1>UW        g10<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g26<1>UW        g26<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g24<1>UW        g24<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g22<1>UW        g22<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g20<1>UW        g20<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g18<1>UW        g18<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g16<1>UW        g16<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g14<1>UW        g14<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g12<1>UW        g12<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c1068 data MsgDesc: scratch read offset 104 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g10<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c1066 data MsgDesc: scratch read offset 102 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g6<1>UW         g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c1020 data MsgDesc: scratch read offset 32 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g34<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g33<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g33<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g33<8,8,1>UD    0x060e1068 data MsgDesc: scratch write offset 104 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g33<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c101e data MsgDesc: scratch read offset 30 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g34<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g33<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g33<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g33<8,8,1>UD    0x060e1066 data MsgDesc: scratch write offset 102 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g33<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c101c data MsgDesc: scratch read offset 28 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g34<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g33<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g33<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g33<8,8,1>UD    0x060e1020 data MsgDesc: scratch write offset 32 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g33<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c101a data MsgDesc: scratch read offset 26 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g34<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g33<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g33<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g33<8,8,1>UD    0x060e101e data MsgDesc: scratch write offset 30 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g33<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c1018 data MsgDesc: scratch read offset 24 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g34<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g33<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g33<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g33<8,8,1>UD    0x060e101c data MsgDesc: scratch write offset 28 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g33<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c1016 data MsgDesc: scratch read offset 22 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g34<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g33<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g33<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g33<8,8,1>UD    0x060e101a data MsgDesc: scratch write offset 26 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g33<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c1014 data MsgDesc: scratch read offset 20 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g34<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g33<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g33<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g33<8,8,1>UD    0x060e1018 data MsgDesc: scratch write offset 24 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g33<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c1012 data MsgDesc: scratch read offset 18 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g34<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g33<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g33<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g33<8,8,1>UD    0x060e1016 data MsgDesc: scratch write offset 22 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g33<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c1010 data MsgDesc: scratch read offset 16 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g34<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g33<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g33<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g33<8,8,1>UD    0x060e1014 data MsgDesc: scratch write offset 20 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g33<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c103c data MsgDesc: scratch read offset 60 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g34<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g33<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g33<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g33<8,8,1>UD    0x060e1012 data MsgDesc: scratch write offset 18 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g33<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c100e data MsgDesc: scratch read offset 14 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g34<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g33<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g33<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g33<8,8,1>UD    0x060e1010 data MsgDesc: scratch write offset 16 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g33<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c100c data MsgDesc: scratch read offset 12 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g34<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g33<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g33<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g33<8,8,1>UD    0x060e100e data MsgDesc: scratch write offset 14 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g33<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c100a data MsgDesc: scratch read offset 10 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g34<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mov(8)          acc0<1>UD       g33<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g33<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g33<8,8,1>UD    0x060e100c data MsgDesc: scratch write offset 12 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g33<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c1008 data MsgDesc: scratch read offset 8 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g34<1>UW        g34<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g4<1>UW         g0<8,8,1>UD     0x022c104c data MsgDesc: scratch read offset 76 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mov(8)          acc0<1>UD       g33<8,8,1>UD                    { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g33<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g33<8,8,1>UD    0x060e100a data MsgDesc: scratch write offset 10 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g33<1>UD        acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g34<1>UW        g0<8,8,1>UD     0x022c1064 data MsgDesc: scratch read offset 100 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g4<1>UW         g4<8,8,1>UD     0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mul(16)         g30<1>D         g32<8,8,1>D     g34.1<16,8,2>UW { align1 1H };
	mul(16)         g32<1>D         g32<8,8,1>D     g34<16,8,2>UW   { align1 1H };
	add(16)         g32.1<2>UW      g32.1<16,8,2>UW g30<16,8,2>UW   { align1 1H };
	mov(8)          acc0<1>UD       g3<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	mov(8)          g3<1>UD         g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g3<8,8,1>UD     0x060e1008 data MsgDesc: scratch write offset 8 header mlen 3 rlen 0 { align1 WE_all 1H };
	mov(8)          g3<1>UD         acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	send(16)        g4<1>UW         g0<8,8,1>UD     0x022c1062 data MsgDesc: scratch read offset 98 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g34<1>D         g28<8,8,1>D     g4.1<16,8,2>UW  { align1 1H };
	mul(16)         g30<1>D         g28<8,8,1>D     g4<16,8,2>UW    { align1 1H };
	send(16)        g4<1>UW         g0<8,8,1>UD     0x022c1006 data MsgDesc: scratch read offset 6 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g34<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g32<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g4<1>UW         g4<8,8,1>UD     0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c1004 data MsgDesc: scratch read offset 4 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1060 data MsgDesc: scratch read offset 96 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g28<1>UW        g28<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	mul(16)         g32<1>D         g26<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g26<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c105e data MsgDesc: scratch read offset 94 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g24<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g24<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	mov(8)          g27<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	send(16)        null<1>UW       g27<8,8,1>UD    0x060e1004 data MsgDesc: scratch write offset 4 header mlen 3 rlen 0 { align1 WE_all 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c1002 data MsgDesc: scratch read offset 2 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g28<1>UW        g28<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c105c data MsgDesc: scratch read offset 92 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g22<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g22<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	mov(8)          g27<1>UD        g0<8,8,1>UD                     { align1 WE_all 1Q compacted }; // 64-byte Folded Spill
	send(16)        null<1>UW       g27<8,8,1>UD    0x060e1002 data MsgDesc: scratch write offset 2 header mlen 3 rlen 0 { align1 WE_all 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c1000 data MsgDesc: scratch read offset 0 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g22<1>UW        g28<8,8,1>UD    0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c105a data MsgDesc: scratch read offset 90 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g8<1>UW         g8<8,8,1>UD     0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c1068 data MsgDesc: scratch read offset 104 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g20<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g20<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	send(16)        g26<1>UW        g0<8,8,1>UD     0x022c1028 data MsgDesc: scratch read offset 40 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	send(16)        g24<1>UW        g0<8,8,1>UD     0x022c1004 data MsgDesc: scratch read offset 4 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1058 data MsgDesc: scratch read offset 88 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g18<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g18<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	send(16)        g20<1>UW        g0<8,8,1>UD     0x022c1002 data MsgDesc: scratch read offset 2 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1056 data MsgDesc: scratch read offset 86 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g16<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g16<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1054 data MsgDesc: scratch read offset 84 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g14<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g14<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1052 data MsgDesc: scratch read offset 82 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g12<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g12<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1050 data MsgDesc: scratch read offset 80 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g10<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g10<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c104e data MsgDesc: scratch read offset 78 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g6<8,8,1>D      g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g6<8,8,1>D      g30<16,8,2>UW   { align1 1H };
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c104a data MsgDesc: scratch read offset 74 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g28<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g28<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c1066 data MsgDesc: scratch read offset 102 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1048 data MsgDesc: scratch read offset 72 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g28<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g28<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c1020 data MsgDesc: scratch read offset 32 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1046 data MsgDesc: scratch read offset 70 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g28<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g28<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c101e data MsgDesc: scratch read offset 30 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1044 data MsgDesc: scratch read offset 68 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g28<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g28<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c101c data MsgDesc: scratch read offset 28 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1042 data MsgDesc: scratch read offset 66 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g28<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g28<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c101a data MsgDesc: scratch read offset 26 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1040 data MsgDesc: scratch read offset 64 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g28<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g28<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c1018 data MsgDesc: scratch read offset 24 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c103e data MsgDesc: scratch read offset 62 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g28<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g28<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c1016 data MsgDesc: scratch read offset 22 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c103a data MsgDesc: scratch read offset 58 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g28<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g28<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c1014 data MsgDesc: scratch read offset 20 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1038 data MsgDesc: scratch read offset 56 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g28<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g28<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c1012 data MsgDesc: scratch read offset 18 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1036 data MsgDesc: scratch read offset 54 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g28<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g28<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c1010 data MsgDesc: scratch read offset 16 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1034 data MsgDesc: scratch read offset 52 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g28<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g28<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c100e data MsgDesc: scratch read offset 14 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1032 data MsgDesc: scratch read offset 50 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g28<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g28<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c100c data MsgDesc: scratch read offset 12 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c1030 data MsgDesc: scratch read offset 48 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g28<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g28<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c100a data MsgDesc: scratch read offset 10 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c102e data MsgDesc: scratch read offset 46 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g28<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g28<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	send(16)        g28<1>UW        g0<8,8,1>UD     0x022c1008 data MsgDesc: scratch read offset 8 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c102c data MsgDesc: scratch read offset 44 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g28<8,8,1>D     g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g28<8,8,1>D     g30<16,8,2>UW   { align1 1H };
	mul(16)         g28<1>D         g24<8,8,1>D     g26.1<16,8,2>UW { align1 1H };
	mul(16)         g26<1>D         g24<8,8,1>D     g26<16,8,2>UW   { align1 1H };
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	send(16)        g24<1>UW        g0<8,8,1>UD     0x022c1026 data MsgDesc: scratch read offset 38 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g26.1<2>UW      g26.1<16,8,2>UW g28<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g0<8,8,1>UD     0x022c102a data MsgDesc: scratch read offset 42 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	mul(16)         g32<1>D         g4<8,8,1>D      g30.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g4<8,8,1>D      g30<16,8,2>UW   { align1 1H };
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	mul(16)         g32<1>D         g20<8,8,1>D     g24.1<16,8,2>UW { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	mul(16)         g30<1>D         g20<8,8,1>D     g24<16,8,2>UW   { align1 1H };
	send(16)        g24<1>UW        g0<8,8,1>UD     0x022c1024 data MsgDesc: scratch read offset 36 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g26<8,8,1>D     { align1 1H compacted };
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g32<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	mul(16)         g28<1>D         g22<8,8,1>D     g24.1<16,8,2>UW { align1 1H };
	mul(16)         g32<1>D         g22<8,8,1>D     g24<16,8,2>UW   { align1 1H };
	send(16)        g24<1>UW        g0<8,8,1>UD     0x022c1022 data MsgDesc: scratch read offset 34 header mlen 1 rlen 2 { align1 WE_all 1H }; // 64-byte Folded Reload
	add(16)         g32.1<2>UW      g32.1<16,8,2>UW g28<16,8,2>UW   { align1 1H };
	xor(16)         g28<1>UD        g2<8,8,1>UD     0x00000003UD    { align1 1H compacted };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g32<8,8,1>D     { align1 1H compacted };
	shl(16)         g32<1>UD        g28<8,8,1>UD    0x00000002UD    { align1 1H compacted };
	add(16)         g28<1>D         g32<8,8,1>D     g1.1<0,1,0>D    { align1 1H compacted };
	mul(16)         g26<1>D         g8<8,8,1>D      g24.1<16,8,2>UW { align1 1H };
	mul(16)         g30<1>D         g8<8,8,1>D      g24<16,8,2>UW   { align1 1H };
	add(16)         g30.1<2>UW      g30.1<16,8,2>UW g26<16,8,2>UW   { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     g30<8,8,1>D     { align1 1H compacted };
	send(16)        g30<1>UW        g32<8,8,1>UD    0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	send(16)        g32<1>UW        g28<8,8,1>UD    0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	sel.ge(16)      g34<1>D         g34<8,8,1>D     0D              { align1 1H compacted };
	mul(16)         g28<1>D         g2<8,8,1>D      0x000cUW        { align1 1H };
	send(16)        null<1>UW       g28<8,8,1>UD    0x10025804 dp data 1 MsgDesc: untyped write xyz SIMD16 surface 4 mlen 8 rlen 0 { align1 1H };
	mov(8)          g127<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g127<8,8,1>UD   0x82000010 thread_spawner MsgDesc: end thread mlen 1 rlen 0 { align1 WE_all 1Q EOT };
	.gen7_kernel memories
	  .simd 16
	  .argument global, name="out", type="int*", base_type="int*"
	  .argument constant, name="in", type="int*", base_type="int*", qualifiers="const"
	  .argument local, name="given", type="int*", base_type="int*"
	  .payload argument_address, index=1, offset=0
	  .payload argument_address, index=2, offset=4
	  .payload local_id, offset=32
	  .surface private
	  .surface constants
	  .surface flat
	  .surface argument, index=1
	  .surface argument
	  .local_bytes 16
	  .private_bytes 132
	  .scratch_bytes 3648
	  .uses_barrier 1
	  .loop_free 1
	  .required_group_size 4, 1, 1
	  .attributes "reqd_work_group_size(4,1,1)"
	  .instructions 721
	  .sends 273
	  .spill_sends 165
	.end_gen7_kernel
.Lfunc_end2:
	.size	memories, .Lfunc_end2-memories
                                                                                                // -- End function
	.globl	sums                                                                                    // -- Begin function sums
	.p2align	6
	.type	sums,@function
sums:                                                                                           // @sums
// %bb.0:
	cmp.l.f0.0(1)   g7<1>D          g1<0,1,0>D      1D              { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB3_15                                        { align1 WE_all 1N };
// %bb.1:
	mov(8)          g33<1>UD        0x00000000UD                    { align1 WE_all 1Q compacted };
	cmp.z.f0.0(1)   g7<1>D          g1.1<0,1,0>D    0D              { align1 WE_all 1N compacted };
	send(8)         g33<1>UW        g33<8,8,1>UD    0x02106e00 dp data 1 MsgDesc: untyped read x SIMD8 surface 0 mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(1)          g5<1>UD         g33<0,1,0>UD                    { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB3_11                                        { align1 WE_all 1N };
// %bb.2:
	add(1)          g5.1<1>D        g1<0,1,0>D      -1D             { align1 WE_all 1N };
	and(1)          g4<1>UD         g1<0,1,0>UD     0x00000003UD    { align1 WE_all 1N compacted };
	mov(1)          g6<1>UD         0x00000000UD                    { align1 WE_all 1N compacted };
	mov(1)          g4.1<1>UD       0xffffffffUD                    { align1 WE_all 1N };
	cmp.l.f0.0(1)   g6.1<1>UD       g5.1<0,1,0>UD   0x00000003UD    { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB3_6                                         { align1 WE_all 1N };
// %bb.3:
	add(1)          g5.1<1>D        g1<0,1,0>D      -g4<0,1,0>D     { align1 WE_all 1N };
	mov(1)          g3<1>UD         0x00000000UD                    { align1 WE_all 1N compacted };
.LBB3_4:                                                                                        // =>This Inner Loop Header: Depth=1
	shl(8)          g33<1>UD        g6<0,1,0>UD     0x00000002UD    { align1 WE_all 1Q compacted };
	add(1)          g3<1>D          g3<0,1,0>D      4D              { align1 WE_all 1N compacted };
	add(1)          g6<1>D          g6<0,1,0>D      4D              { align1 WE_all 1N compacted };
	send(8)         g33<1>UW        g33<8,8,1>UD    0x02184001 data MsgDesc: unaligned block read 1 low oword surface 1 header mlen 1 rlen 1 { align1 WE_all 1Q };
	cmp.nz.f0.0(1)  g5.2<1>D        g3<0,1,0>D      g5.1<0,1,0>D    { align1 WE_all 1N };
	add(1)          g2<1>D          g5<0,1,0>D      g33<0,1,0>D     { align1 WE_all 1N compacted };
	add(1)          g3.1<1>D        g2<0,1,0>D      g33.1<0,1,0>D   { align1 WE_all 1N };
	add(1)          g4.1<1>D        g3.1<0,1,0>D    g33.2<0,1,0>D   { align1 WE_all 1N };
	add(1)          g5<1>D          g4.1<0,1,0>D    g33.3<0,1,0>D   { align1 WE_all 1N };
	(+f0.0) jmpi(1) .LBB3_4                                         { align1 WE_all 1N };
// %bb.5:
	cmp.nz.f0.0(1)  g4.1<1>D        g4<0,1,0>D      0D              { align1 WE_all 1N };
.LBB3_6:
	mov.nz.f0.0(1)  null<1>UD       g4.1<0,1,0>UD                   { align1 WE_all 1N compacted };
	(-f0.0) jmpi(1) .LBB3_10                                        { align1 WE_all 1N };
// %bb.7:
	mov(1)          g4.1<1>UD       0x00000000UD                    { align1 WE_all 1N };
.LBB3_8:                                                                                        // =>This Inner Loop Header: Depth=1
	shl(8)          g33<1>UD        g6<0,1,0>UD     0x00000002UD    { align1 WE_all 1Q compacted };
	add(1)          g4.1<1>D        g4.1<0,1,0>D    1D              { align1 WE_all 1N };
	add(1)          g6<1>D          g6<0,1,0>D      1D              { align1 WE_all 1N compacted };
	send(8)         g33<1>UW        g33<8,8,1>UD    0x02106e01 dp data 1 MsgDesc: untyped read x SIMD8 surface 1 mlen 1 rlen 1 { align1 WE_all 1Q };
	cmp.nz.f0.0(1)  g3<1>D          g4.1<0,1,0>D    g4<0,1,0>D      { align1 WE_all 1N compacted };
	add(1)          g5<1>D          g5<0,1,0>D      g33<0,1,0>D     { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB3_8                                         { align1 WE_all 1N };
// %bb.9:
.LBB3_10:
	mov(16)         g30<1>UD        0x00000000UD                    { align1 WE_all 1H compacted };
	mov(16)         g32<1>UD        g5<0,1,0>UD                     { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g30<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	jmpi(1)         .LBB3_14                                        { align1 WE_all 1N };
.LBB3_11:
	mov(1)          g7<1>UD         0x00000000UD                    { align1 WE_all 1N compacted };
.LBB3_12:                                                                                       // =>This Inner Loop Header: Depth=1
	shl(8)          g33<1>UD        g7<0,1,0>UD     0x00000002UD    { align1 WE_all 1Q compacted };
	add(1)          g7<1>D          g7<0,1,0>D      1D              { align1 WE_all 1N compacted };
	mov(16)         g30<1>UD        0x00000000UD                    { align1 WE_all 1H compacted };
	send(8)         g33<1>UW        g33<8,8,1>UD    0x02106e01 dp data 1 MsgDesc: untyped read x SIMD8 surface 1 mlen 1 rlen 1 { align1 WE_all 1Q };
	cmp.l.f0.0(1)   g6<1>D          g7<0,1,0>D      g1<0,1,0>D      { align1 WE_all 1N compacted };
	add(1)          g5<1>D          g5<0,1,0>D      g33<0,1,0>D     { align1 WE_all 1N compacted };
	mov(16)         g32<1>UD        g5<0,1,0>UD                     { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g30<8,8,1>UD    0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	(+f0.0) jmpi(1) .LBB3_12                                        { align1 WE_all 1N };
// %bb.13:
.LBB3_14:
.LBB3_15:
	mov(8)          g127<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g127<8,8,1>UD   0x82000010 thread_spawner MsgDesc: end thread mlen 1 rlen 0 { align1 WE_all 1Q EOT };
	.gen7_kernel sums
	  .simd 16
	  .argument global, name="out", type="int*", base_type="int*"
	  .argument global, name="in", type="int*", base_type="int*"
	  .argument value, name="count", type="int", base_type="int", size=4
	  .payload argument, index=2, offset=0
	  .payload unaliased, offset=4
	  .surface argument
	  .surface argument, index=1
	  .instructions 52
	  .sends 7
	.end_gen7_kernel
.Lfunc_end3:
	.size	sums, .Lfunc_end3-sums
                                                                                                // -- End function
	.type	constants,@object                                                                       // @constants
	.section	.rodata,"a",@progbits
	.p2align	7, 0x0
constants:
	.long	10                                                                                      // 0xa
	.long	20                                                                                      // 0x14
	.long	30                                                                                      // 0x1e
	.long	40                                                                                      // 0x28
	.long	constants
	.long	constants+8
	.asciz	"%u %u %u %u %u %u %v2hld\n"
	.zero	2
	.size	constants, 52

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
