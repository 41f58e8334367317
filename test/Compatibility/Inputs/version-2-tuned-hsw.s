	.gen7_chip hsw
	.file	"version-2-tuned.cl"
	.text
	.globl	tree                                                                                    // -- Begin function tree
	.p2align	6
	.type	tree,@function
tree:                                                                                           // @tree
// %bb.0:
	mov(1)          sr0.2<1>UW      g0.1<0,1,0>UW                   { align1 WE_all 1N switch };
	cmp.l.f0.0(1)   g13<1>D         g1<0,1,0>D      1D              { align1 WE_all 1N compacted };
	shl(16)         g124<1>UD       g2<8,8,1>UD     0x00000002UD    { align1 1H compacted };
	mov(16)         g126<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	(+f0.0) jmpi(1) .LBB0_2                                         { align1 WE_all 1N };
// %bb.1:
	send(16)        g126<1>UW       g124<8,8,1>UD   0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	add(1)          g7<1>D          g1<0,1,0>D      -1D             { align1 WE_all 1N compacted };
	add(1)          g14<1>D         g1<0,1,0>D      -2D             { align1 WE_all 1N compacted };
	mul(8)          acc0<1>UD       g7<0,1,0>UD     g14<0,1,0>UD    { align1 WE_all 1Q compacted };
	mach(8)         g123<1>UD       g7<0,1,0>UD     g14<0,1,0>UD    { align1 WE_all 1Q compacted AccWrEnable };
	mov(8)          g122<1>UD       acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	shl(1)          g7.1<1>UD       g123<0,1,0>UD   0x0000001fUD    { align1 WE_all 1N };
	shr(1)          g8<1>UD         g122<0,1,0>UD   0x00000001UD    { align1 WE_all 1N compacted };
	or(1)           g9<1>UD         g8<0,1,0>UD     g7.1<0,1,0>UD   { align1 WE_all 1N compacted };
	add(16)         g122<1>D        g126<8,8,1>D    1D              { align1 1H compacted };
	mul(16)         g120<1>D        g7<0,1,0>D      g122.1<16,8,2>UW { align1 1H };
	mul(16)         g122<1>D        g7<0,1,0>D      g122<16,8,2>UW  { align1 1H };
	add(16)         g122.1<2>UW     g122.1<16,8,2>UW g120<16,8,2>UW { align1 1H };
	add(16)         g126<1>D        g126<8,8,1>D    g122<8,8,1>D    { align1 1H compacted };
	add(16)         g126<1>D        g126<8,8,1>D    g9<0,1,0>D      { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB0_2:
	shr(1)          g5<1>UD         g1.1<0,1,0>UD   0x00000001UD    { align1 WE_all 1N compacted };
	cmp.z.f0.0(1)   g15<1>D         g5<0,1,0>D      0D              { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB0_8                                         { align1 WE_all 1N };
// %bb.3:
.LBB0_4:                                                                                        // =>This Inner Loop Header: Depth=1
	and(8)          g123<1>UD       g0.2<0,1,0>UD   0x0f000000UD    { align1 WE_all 1Q };
	cmp.ge.f0.0(16) g126<1>UD       g2<8,8,1>UD     g5<0,1,0>UD     { align1 1H compacted };
	send(8)         null<1>UW       g123<8,8,1>UD   0x02008004 gateway MsgDesc: barrier mlen 1 rlen 0 { align1 WE_all 1Q };
	wait(1)         n0<1>UD                                         { align1 WE_all 1N };
	(-f0.0) if(16)  JIP: .LBB0_6    UIP: .LBB0_6                    { align1 1H };
// %bb.5:                                                                                       //   in Loop: Header=BB0_4 Depth=1
	shl(1)          g7<1>UD         g5<0,1,0>UD     0x00000002UD    { align1 WE_all 1N compacted };
	send(16)        g126<1>UW       g124<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g122<1>D        g124<8,8,1>D    g7<0,1,0>D      { align1 1H compacted };
	send(16)        g122<1>UW       g122<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g126<1>D        g126<8,8,1>D    g122<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB0_6:                                                                                        //   in Loop: Header=BB0_4 Depth=1
	endif(16)       JIP: .Ltmp0                                     { align1 1H };
.Ltmp0:
	shr(1)          g5<1>UD         g5<0,1,0>UD     0x00000001UD    { align1 WE_all 1N compacted };
	cmp.nz.f0.0(1)  g9<1>D          g5<0,1,0>D      0D              { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB0_4                                         { align1 WE_all 1N };
// %bb.7:
.LBB0_8:
	cmp.nz.f0.0(16) g126<1>D        g2<8,8,1>D      0D              { align1 1H compacted };
	(-f0.0) if(16)  JIP: .LBB0_10   UIP: .LBB0_10                   { align1 1H };
// %bb.9:
	mov(8)          g127<1>UD       0x00000000UD                    { align1 WE_all 1Q compacted };
	mov(16)         g124<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	send(8)         g127<1>UW       g127<8,8,1>UD   0x02106efe dp data 1 MsgDesc: untyped read x SIMD8 local mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(16)         g126<1>UD       g127<0,1,0>UD                   { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025e01 dp data 1 MsgDesc: untyped write x SIMD16 surface 1 mlen 4 rlen 0 { align1 1H };
.LBB0_10:
	endif(16)       JIP: .Ltmp1                                     { align1 1H };
.Ltmp1:
	mov(8)          g127<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g127<8,8,1>UD   0x82000010 thread_spawner MsgDesc: end thread mlen 1 rlen 0 { align1 WE_all 1Q EOT };
	.gen7_kernel tree
	  .simd 16
	  .argument global, name="out", type="int*", base_type="int*"
	  .argument global, name="in", type="int*", base_type="int*", qualifiers="const"
	  .argument value, name="rounds", type="int", base_type="int", size=4
	  .payload argument, index=2, offset=0
	  .payload local_size, offset=4
	  .payload local_id, offset=32
	  .surface argument, index=1
	  .surface argument
	  .local_bytes 1024
	  .uses_barrier 1
	  .worst_cycles "15096 8280 33 * +"
	  .instructions 50
	  .sends 10
	.end_gen7_kernel
.Lfunc_end0:
	.size	tree, .Lfunc_end0-tree
                                                                                                // -- End function
	.p2align	6                                                                                       // -- Begin function tree.special
	.type	tree.special,@function
tree.special:                                                                                   // @tree.special
// %bb.0:
	mov(1)          sr0.2<1>UW      g0.1<0,1,0>UW                   { align1 WE_all 1N switch };
	cmp.l.f0.0(1)   g13<1>D         g1<0,1,0>D      1D              { align1 WE_all 1N compacted };
	shl(16)         g124<1>UD       g2<8,8,1>UD     0x00000002UD    { align1 1H compacted };
	mov(16)         g126<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	(+f0.0) jmpi(1) .LBB1_2                                         { align1 WE_all 1N };
// %bb.1:
	send(16)        g126<1>UW       g124<8,8,1>UD   0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	add(1)          g7<1>D          g1<0,1,0>D      -1D             { align1 WE_all 1N compacted };
	add(1)          g13<1>D         g1<0,1,0>D      -2D             { align1 WE_all 1N compacted };
	mul(8)          acc0<1>UD       g7<0,1,0>UD     g13<0,1,0>UD    { align1 WE_all 1Q compacted };
	mach(8)         g123<1>UD       g7<0,1,0>UD     g13<0,1,0>UD    { align1 WE_all 1Q compacted AccWrEnable };
	mov(8)          g122<1>UD       acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	shl(1)          g6<1>UD         g123<0,1,0>UD   0x0000001fUD    { align1 WE_all 1N compacted };
	shr(1)          g7.1<1>UD       g122<0,1,0>UD   0x00000001UD    { align1 WE_all 1N };
	or(1)           g8<1>UD         g7.1<0,1,0>UD   g6<0,1,0>UD     { align1 WE_all 1N compacted };
	add(16)         g122<1>D        g126<8,8,1>D    1D              { align1 1H compacted };
	add(16)         g126<1>D        g126<8,8,1>D    g8<0,1,0>D      { align1 1H compacted };
	mul(16)         g120<1>D        g122<8,8,1>D    g7.1<0,1,0>UW   { align1 1H };
	mul(16)         g122<1>D        g122<8,8,1>D    g7<0,1,0>UW     { align1 1H };
	add(16)         g122.1<2>UW     g122.1<16,8,2>UW g120<16,8,2>UW { align1 1H };
	add(16)         g126<1>D        g126<8,8,1>D    g122<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB1_2:
	shr(1)          g5<1>UD         g1.1<0,1,0>UD   0x00000001UD    { align1 WE_all 1N compacted };
	cmp.z.f0.0(1)   g15<1>D         g5<0,1,0>D      0D              { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB1_8                                         { align1 WE_all 1N };
// %bb.3:
.LBB1_4:                                                                                        // =>This Inner Loop Header: Depth=1
	and(8)          g123<1>UD       g0.2<0,1,0>UD   0x0f000000UD    { align1 WE_all 1Q };
	cmp.ge.f0.0(16) g126<1>UD       g2<8,8,1>UD     g5<0,1,0>UD     { align1 1H compacted };
	send(8)         null<1>UW       g123<8,8,1>UD   0x02008004 gateway MsgDesc: barrier mlen 1 rlen 0 { align1 WE_all 1Q };
	wait(1)         n0<1>UD                                         { align1 WE_all 1N };
	(-f0.0) if(16)  JIP: .LBB1_6    UIP: .LBB1_6                    { align1 1H };
// %bb.5:                                                                                       //   in Loop: Header=BB1_4 Depth=1
	shl(1)          g7<1>UD         g5<0,1,0>UD     0x00000002UD    { align1 WE_all 1N compacted };
	send(16)        g126<1>UW       g124<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g122<1>D        g124<8,8,1>D    g7<0,1,0>D      { align1 1H compacted };
	send(16)        g122<1>UW       g122<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g126<1>D        g126<8,8,1>D    g122<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB1_6:                                                                                        //   in Loop: Header=BB1_4 Depth=1
	endif(16)       JIP: .Ltmp2                                     { align1 1H };
.Ltmp2:
	shr(1)          g5<1>UD         g5<0,1,0>UD     0x00000001UD    { align1 WE_all 1N compacted };
	cmp.nz.f0.0(1)  g9<1>D          g5<0,1,0>D      0D              { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB1_4                                         { align1 WE_all 1N };
// %bb.7:
.LBB1_8:
	cmp.nz.f0.0(16) g126<1>D        g2<8,8,1>D      0D              { align1 1H compacted };
	(-f0.0) if(16)  JIP: .LBB1_10   UIP: .LBB1_10                   { align1 1H };
// %bb.9:
	mov(8)          g127<1>UD       0x00000000UD                    { align1 WE_all 1Q compacted };
	mov(16)         g124<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	send(8)         g127<1>UW       g127<8,8,1>UD   0x02106efe dp data 1 MsgDesc: untyped read x SIMD8 local mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(16)         g126<1>UD       g127<0,1,0>UD                   { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025e01 dp data 1 MsgDesc: untyped write x SIMD16 surface 1 mlen 4 rlen 0 { align1 1H };
.LBB1_10:
	endif(16)       JIP: .Ltmp3                                     { align1 1H };
.Ltmp3:
	mov(8)          g127<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g127<8,8,1>UD   0x82000010 thread_spawner MsgDesc: end thread mlen 1 rlen 0 { align1 WE_all 1Q EOT };
	.gen7_kernel "tree.special"
	  .simd 16
	  .argument global, name="out", type="int*", base_type="int*", qualifiers="restrict"
	  .argument global, name="in", type="int*", base_type="int*", qualifiers="const"
	  .argument value, name="rounds", type="int", base_type="int", size=4
	  .payload argument, index=2, offset=0
	  .payload local_size, offset=4
	  .payload local_id, offset=32
	  .surface argument, index=1
	  .surface argument
	  .local_bytes 1024
	  .uses_barrier 1
	  .worst_cycles "15096 8280 33 * +"
	  .version_of "tree"
	  .assumption unaliased
	  .instructions 50
	  .sends 10
	.end_gen7_kernel
.Lfunc_end1:
	.size	tree.special, .Lfunc_end1-tree.special
                                                                                                // -- End function
	.p2align	6                                                                                       // -- Begin function tree.folded
	.type	tree.folded,@function
tree.folded:                                                                                    // @tree.folded
// %bb.0:
	mov(1)          sr0.2<1>UW      g0.1<0,1,0>UW                   { align1 WE_all 1N switch };
	shl(16)         g124<1>UD       g2<8,8,1>UD     0x00000002UD    { align1 1H compacted };
	cmp.l.f0.0(1)   g7<1>D          g1<0,1,0>D      1D              { align1 WE_all 1N compacted };
	mov(16)         g126<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	mov(16)         g122<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	add(16)         g120<1>D        g124<8,8,1>D    64D             { align1 1H compacted };
	add(16)         g116<1>D        g124<8,8,1>D    128D            { align1 1H compacted };
	mov(16)         g118<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	add(16)         g112<1>D        g124<8,8,1>D    192D            { align1 1H compacted };
	mov(16)         g114<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g120<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g116<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g112<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	(+f0.0) jmpi(1) .LBB2_2                                         { align1 WE_all 1N };
// %bb.1:
	send(16)        g126<1>UW       g124<8,8,1>UD   0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g122<1>UW       g120<8,8,1>UD   0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g118<1>UW       g116<8,8,1>UD   0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g114<1>UW       g112<8,8,1>UD   0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	add(1)          g13<1>D         g1<0,1,0>D      -1D             { align1 WE_all 1N compacted };
	add(1)          g10<1>D         g1<0,1,0>D      -2D             { align1 WE_all 1N compacted };
	mul(8)          acc0<1>UD       g13<0,1,0>UD    g10<0,1,0>UD    { align1 WE_all 1Q compacted };
	mach(8)         g111<1>UD       g13<0,1,0>UD    g10<0,1,0>UD    { align1 WE_all 1Q compacted AccWrEnable };
	mov(8)          g110<1>UD       acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	shl(1)          g15<1>UD        g111<0,1,0>UD   0x0000001fUD    { align1 WE_all 1N compacted };
	shr(1)          g4<1>UD         g110<0,1,0>UD   0x00000001UD    { align1 WE_all 1N compacted };
	or(1)           g5<1>UD         g4<0,1,0>UD     g15<0,1,0>UD    { align1 WE_all 1N compacted };
	add(16)         g110<1>D        g126<8,8,1>D    1D              { align1 1H compacted };
	add(16)         g108<1>D        g122<8,8,1>D    1D              { align1 1H compacted };
	add(16)         g106<1>D        g118<8,8,1>D    1D              { align1 1H compacted };
	add(16)         g104<1>D        g114<8,8,1>D    1D              { align1 1H compacted };
	mul(16)         g102<1>D        g110<8,8,1>D    g13.1<0,1,0>UW  { align1 1H };
	mul(16)         g110<1>D        g110<8,8,1>D    g13<0,1,0>UW    { align1 1H };
	mul(16)         g100<1>D        g108<8,8,1>D    g13.1<0,1,0>UW  { align1 1H };
	mul(16)         g108<1>D        g108<8,8,1>D    g13<0,1,0>UW    { align1 1H };
	mul(16)         g98<1>D         g106<8,8,1>D    g13.1<0,1,0>UW  { align1 1H };
	mul(16)         g106<1>D        g106<8,8,1>D    g13<0,1,0>UW    { align1 1H };
	mul(16)         g96<1>D         g104<8,8,1>D    g13.1<0,1,0>UW  { align1 1H };
	mul(16)         g104<1>D        g104<8,8,1>D    g13<0,1,0>UW    { align1 1H };
	add(16)         g110.1<2>UW     g110.1<16,8,2>UW g102<16,8,2>UW { align1 1H };
	add(16)         g108.1<2>UW     g108.1<16,8,2>UW g100<16,8,2>UW { align1 1H };
	add(16)         g106.1<2>UW     g106.1<16,8,2>UW g98<16,8,2>UW  { align1 1H };
	add(16)         g104.1<2>UW     g104.1<16,8,2>UW g96<16,8,2>UW  { align1 1H };
	add(16)         g126<1>D        g126<8,8,1>D    g5<0,1,0>D      { align1 1H compacted };
	add(16)         g122<1>D        g122<8,8,1>D    g5<0,1,0>D      { align1 1H compacted };
	add(16)         g118<1>D        g118<8,8,1>D    g5<0,1,0>D      { align1 1H compacted };
	add(16)         g114<1>D        g114<8,8,1>D    g5<0,1,0>D      { align1 1H compacted };
	add(16)         g126<1>D        g126<8,8,1>D    g110<8,8,1>D    { align1 1H compacted };
	add(16)         g122<1>D        g122<8,8,1>D    g108<8,8,1>D    { align1 1H compacted };
	add(16)         g118<1>D        g118<8,8,1>D    g106<8,8,1>D    { align1 1H compacted };
	add(16)         g114<1>D        g114<8,8,1>D    g104<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g120<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g116<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g112<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB2_2:
	shr(1)          g5<1>UD         g1.1<0,1,0>UD   0x00000001UD    { align1 WE_all 1N compacted };
	cmp.z.f0.0(1)   g15<1>D         g5<0,1,0>D      0D              { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB2_14                                        { align1 WE_all 1N };
// %bb.3:
	add(16)         g110<1>D        g2<8,8,1>D      16D             { align1 1H compacted };
	add(16)         g108<1>D        g2<8,8,1>D      32D             { align1 1H compacted };
	add(16)         g106<1>D        g2<8,8,1>D      48D             { align1 1H compacted };
	add(16)         g104<1>D        g124<8,8,1>D    64D             { align1 1H compacted };
	add(16)         g102<1>D        g124<8,8,1>D    128D            { align1 1H compacted };
	add(16)         g100<1>D        g124<8,8,1>D    192D            { align1 1H compacted };
.LBB2_4:                                                                                        // =>This Inner Loop Header: Depth=1
	and(8)          g123<1>UD       g0.2<0,1,0>UD   0x0f000000UD    { align1 WE_all 1Q };
	cmp.ge.f0.0(16) g126<1>UD       g2<8,8,1>UD     g5<0,1,0>UD     { align1 1H compacted };
	send(8)         null<1>UW       g123<8,8,1>UD   0x02008004 gateway MsgDesc: barrier mlen 1 rlen 0 { align1 WE_all 1Q };
	wait(1)         n0<1>UD                                         { align1 WE_all 1N };
	(-f0.0) if(16)  JIP: .LBB2_6    UIP: .LBB2_6                    { align1 1H };
// %bb.5:                                                                                       //   in Loop: Header=BB2_4 Depth=1
	shl(1)          g7<1>UD         g5<0,1,0>UD     0x00000002UD    { align1 WE_all 1N compacted };
	send(16)        g126<1>UW       g124<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g122<1>D        g124<8,8,1>D    g7<0,1,0>D      { align1 1H compacted };
	send(16)        g122<1>UW       g122<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g126<1>D        g126<8,8,1>D    g122<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB2_6:                                                                                        //   in Loop: Header=BB2_4 Depth=1
	endif(16)       JIP: .Ltmp4                                     { align1 1H };
.Ltmp4:
	cmp.ge.f0.0(16) g126<1>UD       g110<8,8,1>UD   g5<0,1,0>UD     { align1 1H compacted };
	(-f0.0) if(16)  JIP: .LBB2_8    UIP: .LBB2_8                    { align1 1H };
// %bb.7:                                                                                       //   in Loop: Header=BB2_4 Depth=1
	shl(1)          g11<1>UD        g5<0,1,0>UD     0x00000002UD    { align1 WE_all 1N compacted };
	send(16)        g126<1>UW       g120<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g122<1>D        g11<0,1,0>D     g104<8,8,1>D    { align1 1H compacted };
	send(16)        g122<1>UW       g122<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g122<1>D        g126<8,8,1>D    g122<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g120<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB2_8:                                                                                        //   in Loop: Header=BB2_4 Depth=1
	endif(16)       JIP: .Ltmp5                                     { align1 1H };
.Ltmp5:
	cmp.ge.f0.0(16) g126<1>UD       g108<8,8,1>UD   g5<0,1,0>UD     { align1 1H compacted };
	(-f0.0) if(16)  JIP: .LBB2_10   UIP: .LBB2_10                   { align1 1H };
// %bb.9:                                                                                       //   in Loop: Header=BB2_4 Depth=1
	shl(1)          g15<1>UD        g5<0,1,0>UD     0x00000002UD    { align1 WE_all 1N compacted };
	send(16)        g126<1>UW       g116<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g122<1>D        g15<0,1,0>D     g102<8,8,1>D    { align1 1H compacted };
	send(16)        g122<1>UW       g122<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g118<1>D        g126<8,8,1>D    g122<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g116<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB2_10:                                                                                       //   in Loop: Header=BB2_4 Depth=1
	endif(16)       JIP: .Ltmp6                                     { align1 1H };
.Ltmp6:
	cmp.ge.f0.0(16) g126<1>UD       g106<8,8,1>UD   g5<0,1,0>UD     { align1 1H compacted };
	(-f0.0) if(16)  JIP: .LBB2_12   UIP: .LBB2_12                   { align1 1H };
// %bb.11:                                                                                      //   in Loop: Header=BB2_4 Depth=1
	shl(1)          g7<1>UD         g5<0,1,0>UD     0x00000002UD    { align1 WE_all 1N compacted };
	send(16)        g126<1>UW       g112<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g122<1>D        g7<0,1,0>D      g100<8,8,1>D    { align1 1H compacted };
	send(16)        g122<1>UW       g122<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g114<1>D        g126<8,8,1>D    g122<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g112<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB2_12:                                                                                       //   in Loop: Header=BB2_4 Depth=1
	endif(16)       JIP: .Ltmp7                                     { align1 1H };
.Ltmp7:
	shr(1)          g5<1>UD         g5<0,1,0>UD     0x00000001UD    { align1 WE_all 1N compacted };
	cmp.nz.f0.0(1)  g9<1>D          g5<0,1,0>D      0D              { align1 WE_all 1N compacted };
	(+f0.0) jmpi(1) .LBB2_4                                         { align1 WE_all 1N };
// %bb.13:
.LBB2_14:
	cmp.nz.f0.0(16) g126<1>D        g2<8,8,1>D      0D              { align1 1H compacted };
	(-f0.0) if(16)  JIP: .LBB2_16   UIP: .LBB2_16                   { align1 1H };
// %bb.15:
	mov(8)          g127<1>UD       0x00000000UD                    { align1 WE_all 1Q compacted };
	mov(16)         g124<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	send(8)         g127<1>UW       g127<8,8,1>UD   0x02106efe dp data 1 MsgDesc: untyped read x SIMD8 local mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(16)         g126<1>UD       g127<0,1,0>UD                   { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025e01 dp data 1 MsgDesc: untyped write x SIMD16 surface 1 mlen 4 rlen 0 { align1 1H };
.LBB2_16:
	endif(16)       JIP: .Ltmp8                                     { align1 1H };
.Ltmp8:
	mov(8)          g127<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g127<8,8,1>UD   0x82000010 thread_spawner MsgDesc: end thread mlen 1 rlen 0 { align1 WE_all 1Q EOT };
	.gen7_kernel "tree.folded"
	  .simd 16
	  .argument global, name="out", type="int*", base_type="int*", qualifiers="restrict"
	  .argument global, name="in", type="int*", base_type="int*", qualifiers="const"
	  .argument value, name="rounds", type="int", base_type="int", size=4
	  .payload argument, index=2, offset=0
	  .payload local_size, offset=4
	  .payload local_id, offset=32
	  .surface argument, index=1
	  .surface argument
	  .local_bytes 1024
	  .uses_barrier 1
	  .worst_cycles "36552 19968 33 * +"
	  .version_of "tree"
	  .assumption unaliased
	  .assumption folded_items, value=4
	  .assumption item_stride, value=16
	  .instructions 116
	  .sends 28
	.end_gen7_kernel
.Lfunc_end2:
	.size	tree.folded, .Lfunc_end2-tree.folded
                                                                                                // -- End function
	.p2align	6                                                                                       // -- Begin function tree.sized
	.type	tree.sized,@function
tree.sized:                                                                                     // @tree.sized
// %bb.0:
	mov(1)          sr0.2<1>UW      g0.1<0,1,0>UW                   { align1 WE_all 1N switch };
	shl(16)         g124<1>UD       g2<8,8,1>UD     0x00000002UD    { align1 1H compacted };
	cmp.l.f0.0(1)   g11<1>D         g1<0,1,0>D      1D              { align1 WE_all 1N compacted };
	mov(16)         g126<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	mov(16)         g122<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	add(16)         g120<1>D        g124<8,8,1>D    256D            { align1 1H compacted };
	add(16)         g112<1>D        g124<8,8,1>D    512D            { align1 1H compacted };
	mov(16)         g114<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	add(16)         g116<1>D        g124<8,8,1>D    768D            { align1 1H compacted };
	mov(16)         g118<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g120<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g112<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g116<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	(+f0.0) jmpi(1) .LBB3_2                                         { align1 WE_all 1N };
// %bb.1:
	send(16)        g126<1>UW       g124<8,8,1>UD   0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g122<1>UW       g120<8,8,1>UD   0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g118<1>UW       g112<8,8,1>UD   0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g114<1>UW       g116<8,8,1>UD   0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	add(1)          g5<1>D          g1<0,1,0>D      -1D             { align1 WE_all 1N compacted };
	add(1)          g14<1>D         g1<0,1,0>D      -2D             { align1 WE_all 1N compacted };
	mul(8)          acc0<1>UD       g5<0,1,0>UD     g14<0,1,0>UD    { align1 WE_all 1Q compacted };
	mach(8)         g111<1>UD       g5<0,1,0>UD     g14<0,1,0>UD    { align1 WE_all 1Q compacted AccWrEnable };
	mov(8)          g110<1>UD       acc0<8,8,1>UD                   { align1 WE_all 1Q compacted };
	shl(1)          g7<1>UD         g111<0,1,0>UD   0x0000001fUD    { align1 WE_all 1N compacted };
	shr(1)          g8<1>UD         g110<0,1,0>UD   0x00000001UD    { align1 WE_all 1N compacted };
	or(1)           g9<1>UD         g8<0,1,0>UD     g7<0,1,0>UD     { align1 WE_all 1N compacted };
	add(16)         g110<1>D        g126<8,8,1>D    1D              { align1 1H compacted };
	add(16)         g108<1>D        g122<8,8,1>D    1D              { align1 1H compacted };
	add(16)         g106<1>D        g118<8,8,1>D    1D              { align1 1H compacted };
	add(16)         g104<1>D        g114<8,8,1>D    1D              { align1 1H compacted };
	mul(16)         g102<1>D        g110<8,8,1>D    g5.1<0,1,0>UW   { align1 1H };
	mul(16)         g110<1>D        g110<8,8,1>D    g5<0,1,0>UW     { align1 1H };
	mul(16)         g100<1>D        g108<8,8,1>D    g5.1<0,1,0>UW   { align1 1H };
	mul(16)         g108<1>D        g108<8,8,1>D    g5<0,1,0>UW     { align1 1H };
	mul(16)         g98<1>D         g106<8,8,1>D    g5.1<0,1,0>UW   { align1 1H };
	mul(16)         g106<1>D        g106<8,8,1>D    g5<0,1,0>UW     { align1 1H };
	mul(16)         g96<1>D         g104<8,8,1>D    g5.1<0,1,0>UW   { align1 1H };
	mul(16)         g104<1>D        g104<8,8,1>D    g5<0,1,0>UW     { align1 1H };
	add(16)         g110.1<2>UW     g110.1<16,8,2>UW g102<16,8,2>UW { align1 1H };
	add(16)         g108.1<2>UW     g108.1<16,8,2>UW g100<16,8,2>UW { align1 1H };
	add(16)         g106.1<2>UW     g106.1<16,8,2>UW g98<16,8,2>UW  { align1 1H };
	add(16)         g104.1<2>UW     g104.1<16,8,2>UW g96<16,8,2>UW  { align1 1H };
	add(16)         g126<1>D        g126<8,8,1>D    g9<0,1,0>D      { align1 1H compacted };
	add(16)         g122<1>D        g122<8,8,1>D    g9<0,1,0>D      { align1 1H compacted };
	add(16)         g118<1>D        g118<8,8,1>D    g9<0,1,0>D      { align1 1H compacted };
	add(16)         g102<1>D        g114<8,8,1>D    g9<0,1,0>D      { align1 1H compacted };
	add(16)         g126<1>D        g126<8,8,1>D    g110<8,8,1>D    { align1 1H compacted };
	add(16)         g122<1>D        g122<8,8,1>D    g108<8,8,1>D    { align1 1H compacted };
	add(16)         g114<1>D        g118<8,8,1>D    g106<8,8,1>D    { align1 1H compacted };
	add(16)         g118<1>D        g102<8,8,1>D    g104<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g120<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g112<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g116<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB3_2:
	and(8)          g123<1>UD       g0.2<0,1,0>UD   0x0f000000UD    { align1 WE_all 1Q };
	cmp.g.f0.0(16)  g126<1>UD       g2<8,8,1>UD     0x0000007fUD    { align1 1H compacted };
	send(8)         null<1>UW       g123<8,8,1>UD   0x02008004 gateway MsgDesc: barrier mlen 1 rlen 0 { align1 WE_all 1Q };
	wait(1)         n0<1>UD                                         { align1 WE_all 1N };
	(-f0.0) if(16)  JIP: .LBB3_4    UIP: .LBB3_4                    { align1 1H };
// %bb.3:
	send(16)        g126<1>UW       g112<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	send(16)        g122<1>UW       g124<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g126<1>D        g122<8,8,1>D    g126<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB3_4:
	endif(16)       JIP: .Ltmp9                                     { align1 1H };
.Ltmp9:
	cmp.g.f0.0(16)  g126<1>UD       g2<8,8,1>UD     0x0000003fUD    { align1 1H compacted };
	cmp.l.f0.1(16)  g126<1>UD       g2<8,8,1>UD     0x00000040UD    { align1 1H compacted };
	(-f0.0) if(16)  JIP: .LBB3_6    UIP: .LBB3_6                    { align1 1H };
// %bb.5:
	send(16)        g122<1>UW       g116<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	send(16)        g118<1>UW       g120<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g122<1>D        g118<8,8,1>D    g122<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g120<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB3_6:
	endif(16)       JIP: .Ltmp10                                    { align1 1H };
.Ltmp10:
	and(8)          g123<1>UD       g0.2<0,1,0>UD   0x0f000000UD    { align1 WE_all 1Q };
	mov.nz.f0.0(16) null<1>UD       g126<8,8,1>UD                   { align1 1H compacted };
	send(8)         null<1>UW       g123<8,8,1>UD   0x02008004 gateway MsgDesc: barrier mlen 1 rlen 0 { align1 WE_all 1Q };
	wait(1)         n0<1>UD                                         { align1 WE_all 1N };
	(+f0.0) if(16)  JIP: .LBB3_8    UIP: .LBB3_8                    { align1 1H };
// %bb.7:
	send(16)        g126<1>UW       g120<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	send(16)        g122<1>UW       g124<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g126<1>D        g122<8,8,1>D    g126<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB3_8:
	endif(16)       JIP: .Ltmp11                                    { align1 1H };
.Ltmp11:
	and(8)          g123<1>UD       g0.2<0,1,0>UD   0x0f000000UD    { align1 WE_all 1Q };
	cmp.g.f0.0(16)  g126<1>UD       g2<8,8,1>UD     0x0000001fUD    { align1 1H compacted };
	send(8)         null<1>UW       g123<8,8,1>UD   0x02008004 gateway MsgDesc: barrier mlen 1 rlen 0 { align1 WE_all 1Q };
	wait(1)         n0<1>UD                                         { align1 WE_all 1N };
	(-f0.0) if(16)  JIP: .LBB3_10   UIP: .LBB3_10                   { align1 1H };
// %bb.9:
	add(16)         g126<1>D        g124<8,8,1>D    128D            { align1 1H compacted };
	send(16)        g122<1>UW       g124<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	send(16)        g126<1>UW       g126<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g126<1>D        g122<8,8,1>D    g126<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB3_10:
	endif(16)       JIP: .Ltmp12                                    { align1 1H };
.Ltmp12:
	and(8)          g123<1>UD       g0.2<0,1,0>UD   0x0f000000UD    { align1 WE_all 1Q };
	cmp.g.f0.0(16)  g126<1>UD       g2<8,8,1>UD     0x0000000fUD    { align1 1H compacted };
	send(8)         null<1>UW       g123<8,8,1>UD   0x02008004 gateway MsgDesc: barrier mlen 1 rlen 0 { align1 WE_all 1Q };
	wait(1)         n0<1>UD                                         { align1 WE_all 1N };
	(-f0.0) if(16)  JIP: .LBB3_12   UIP: .LBB3_12                   { align1 1H };
// %bb.11:
	add(16)         g126<1>D        g124<8,8,1>D    64D             { align1 1H compacted };
	send(16)        g122<1>UW       g124<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	send(16)        g126<1>UW       g126<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g126<1>D        g122<8,8,1>D    g126<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB3_12:
	endif(16)       JIP: .Ltmp13                                    { align1 1H };
.Ltmp13:
	and(8)          g123<1>UD       g0.2<0,1,0>UD   0x0f000000UD    { align1 WE_all 1Q };
	cmp.g.f0.0(16)  g126<1>UD       g2<8,8,1>UD     0x00000007UD    { align1 1H compacted };
	send(8)         null<1>UW       g123<8,8,1>UD   0x02008004 gateway MsgDesc: barrier mlen 1 rlen 0 { align1 WE_all 1Q };
	wait(1)         n0<1>UD                                         { align1 WE_all 1N };
	(-f0.0) if(16)  JIP: .LBB3_14   UIP: .LBB3_14                   { align1 1H };
// %bb.13:
	add(16)         g126<1>D        g124<8,8,1>D    32D             { align1 1H compacted };
	send(16)        g122<1>UW       g124<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	send(16)        g126<1>UW       g126<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g126<1>D        g122<8,8,1>D    g126<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB3_14:
	endif(16)       JIP: .Ltmp14                                    { align1 1H };
.Ltmp14:
	and(8)          g123<1>UD       g0.2<0,1,0>UD   0x0f000000UD    { align1 WE_all 1Q };
	cmp.g.f0.0(16)  g126<1>UD       g2<8,8,1>UD     0x00000003UD    { align1 1H compacted };
	send(8)         null<1>UW       g123<8,8,1>UD   0x02008004 gateway MsgDesc: barrier mlen 1 rlen 0 { align1 WE_all 1Q };
	wait(1)         n0<1>UD                                         { align1 WE_all 1N };
	(-f0.0) if(16)  JIP: .LBB3_16   UIP: .LBB3_16                   { align1 1H };
// %bb.15:
	add(16)         g126<1>D        g124<8,8,1>D    16D             { align1 1H compacted };
	send(16)        g122<1>UW       g124<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	send(16)        g126<1>UW       g126<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g126<1>D        g122<8,8,1>D    g126<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB3_16:
	endif(16)       JIP: .Ltmp15                                    { align1 1H };
.Ltmp15:
	and(8)          g123<1>UD       g0.2<0,1,0>UD   0x0f000000UD    { align1 WE_all 1Q };
	cmp.g.f0.0(16)  g126<1>UD       g2<8,8,1>UD     0x00000001UD    { align1 1H compacted };
	send(8)         null<1>UW       g123<8,8,1>UD   0x02008004 gateway MsgDesc: barrier mlen 1 rlen 0 { align1 WE_all 1Q };
	wait(1)         n0<1>UD                                         { align1 WE_all 1N };
	(-f0.0) if(16)  JIP: .LBB3_18   UIP: .LBB3_18                   { align1 1H };
// %bb.17:
	add(16)         g126<1>D        g124<8,8,1>D    8D              { align1 1H compacted };
	send(16)        g122<1>UW       g124<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	send(16)        g126<1>UW       g126<8,8,1>UD   0x04205efe dp data 1 MsgDesc: untyped read x SIMD16 local mlen 2 rlen 2 { align1 1H };
	add(16)         g126<1>D        g122<8,8,1>D    g126<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
.LBB3_18:
	endif(16)       JIP: .Ltmp16                                    { align1 1H };
.Ltmp16:
	and(8)          g123<1>UD       g0.2<0,1,0>UD   0x0f000000UD    { align1 WE_all 1Q };
	cmp.nz.f0.0(16) g126<1>D        g2<8,8,1>D      0D              { align1 1H compacted };
	send(8)         null<1>UW       g123<8,8,1>UD   0x02008004 gateway MsgDesc: barrier mlen 1 rlen 0 { align1 WE_all 1Q };
	wait(1)         n0<1>UD                                         { align1 WE_all 1N };
	(-f0.0) if(16)  JIP: .LBB3_20   UIP: .LBB3_20                   { align1 1H };
// %bb.19:
	send(16)        g120<1>UW       g124<8,8,1>UD   0x04405cfe dp data 1 MsgDesc: untyped read xy SIMD16 local mlen 2 rlen 4 { align1 1H };
	mov(8)          g117<1>UD       0x00000000UD                    { align1 WE_all 1Q compacted };
	mov(16)         g118<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	add(16)         g126<1>D        g120<8,8,1>D    g122<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025efe dp data 1 MsgDesc: untyped write x SIMD16 local mlen 4 rlen 0 { align1 1H };
	send(8)         g127<1>UW       g117<8,8,1>UD   0x02106efe dp data 1 MsgDesc: untyped read x SIMD8 local mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(16)         g120<1>UD       g127<0,1,0>UD                   { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g118<8,8,1>UD   0x08025e01 dp data 1 MsgDesc: untyped write x SIMD16 surface 1 mlen 4 rlen 0 { align1 1H };
.LBB3_20:
	endif(16)       JIP: .Ltmp17                                    { align1 1H };
.Ltmp17:
	mov(8)          g127<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g127<8,8,1>UD   0x82000010 thread_spawner MsgDesc: end thread mlen 1 rlen 0 { align1 WE_all 1Q EOT };
	.gen7_kernel "tree.sized"
	  .simd 16
	  .argument global, name="out", type="int*", base_type="int*", qualifiers="restrict"
	  .argument global, name="in", type="int*", base_type="int*", qualifiers="const"
	  .argument value, name="rounds", type="int", base_type="int", size=4
	  .payload argument, index=2, offset=0
	  .payload local_id, offset=32
	  .surface argument, index=1
	  .surface argument
	  .local_bytes 1024
	  .uses_barrier 1
	  .loop_free 1
	  .version_of "tree"
	  .assumption unaliased
	  .assumption local_size, value=256
	  .assumption folded_items, value=4
	  .assumption item_stride, value=64
	  .instructions 154
	  .sends 49
	.end_gen7_kernel
.Lfunc_end3:
	.size	tree.sized, .Lfunc_end3-tree.sized
                                                                                                // -- End function
	.globl	columns                                                                                 // -- Begin function columns
	.p2align	6
	.type	columns,@function
columns:                                                                                        // @columns
// %bb.0:
	mul(1)          g8<1>D          g0.1<0,1,0>D    g1<0,1,0>UW     { align1 WE_all 1N };
	mul(1)          g13<1>D         g0.6<0,1,0>D    g1.2<0,1,0>UW   { align1 WE_all 1N };
	add(16)         g126<1>D        g8<0,1,0>D      g2<8,8,1>D      { align1 1H compacted };
	shl(16)         g124<1>UD       g126<8,8,1>UD   0x00000004UD    { align1 1H compacted };
	mul(16)         g126<1>D        g126<8,8,1>D    0x0064UW        { align1 1H };
	add(16)         g124<1>D        g124<8,8,1>D    g4<8,8,1>D      { align1 1H compacted };
	add(16)         g124<1>D        g124<8,8,1>D    g13<0,1,0>D     { align1 1H compacted };
	shl(16)         g124<1>UD       g124<8,8,1>UD   0x00000002UD    { align1 1H compacted };
	send(16)        g122<1>UW       g124<8,8,1>UD   0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	add(16)         g126<1>D        g122<8,8,1>D    g126<8,8,1>D    { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025e01 dp data 1 MsgDesc: untyped write x SIMD16 surface 1 mlen 4 rlen 0 { align1 1H };
	mov(8)          g127<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g127<8,8,1>UD   0x82000010 thread_spawner MsgDesc: end thread mlen 1 rlen 0 { align1 WE_all 1Q EOT };
	.gen7_kernel columns
	  .simd 16
	  .argument global, name="out", type="int*", base_type="int*"
	  .argument global, name="in", type="int*", base_type="int*", qualifiers="const"
	  .payload local_size, offset=0
	  .payload local_size, index=1, offset=4
	  .payload offset_local_id, offset=32
	  .payload offset_local_id, index=1, offset=96
	  .surface argument, index=1
	  .surface argument
	  .loop_free 1
	  .any_group_size 1
	  .lane_dimension 1
	  .instructions 13
	  .sends 3
	.end_gen7_kernel
.Lfunc_end4:
	.size	columns, .Lfunc_end4-columns
                                                                                                // -- End function
	.p2align	6                                                                                       // -- Begin function columns.special
	.type	columns.special,@function
columns.special:                                                                                // @columns.special
// %bb.0:
	mul(1)          g6<1>D          g0.1<0,1,0>D    g1<0,1,0>UW     { align1 WE_all 1N };
	mul(1)          g11<1>D         g0.6<0,1,0>D    g1.2<0,1,0>UW   { align1 WE_all 1N };
	add(1)          g8<1>D          g6<0,1,0>D      g1.2<0,1,0>D    { align1 WE_all 1N compacted };
	shl(1)          g13<1>UD        g8<0,1,0>UD     0x00000004UD    { align1 WE_all 1N compacted };
	mul(1)          g9<1>D          g8<0,1,0>D      0x0064UW        { align1 WE_all 1N };
	add(1)          g14<1>D         g13<0,1,0>D     g11<0,1,0>D     { align1 WE_all 1N compacted };
	add(16)         g126<1>D        g2<8,8,1>D      g14<0,1,0>D     { align1 1H compacted };
	shl(16)         g124<1>UD       g126<8,8,1>UD   0x00000002UD    { align1 1H compacted };
	send(16)        g126<1>UW       g124<8,8,1>UD   0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	add(16)         g126<1>D        g126<8,8,1>D    g9<0,1,0>D      { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025e01 dp data 1 MsgDesc: untyped write x SIMD16 surface 1 mlen 4 rlen 0 { align1 1H };
	mov(8)          g127<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g127<8,8,1>UD   0x82000010 thread_spawner MsgDesc: end thread mlen 1 rlen 0 { align1 WE_all 1Q EOT };
	.gen7_kernel "columns.special"
	  .simd 16
	  .argument global, name="out", type="int*", base_type="int*", qualifiers="restrict"
	  .argument global, name="in", type="int*", base_type="int*", qualifiers="const"
	  .payload local_size, offset=0
	  .payload local_size, index=1, offset=4
	  .payload row_offset_local_id, offset=8
	  .payload offset_local_id, index=1, offset=32
	  .surface argument, index=1
	  .surface argument
	  .loop_free 1
	  .any_group_size 1
	  .lane_dimension 1
	  .version_of "columns"
	  .assumption unaliased
	  .assumption within_row
	  .instructions 13
	  .sends 3
	.end_gen7_kernel
.Lfunc_end5:
	.size	columns.special, .Lfunc_end5-columns.special
                                                                                                // -- End function
	.p2align	6                                                                                       // -- Begin function columns.folded
	.type	columns.folded,@function
columns.folded:                                                                                 // @columns.folded
// %bb.0:
	shl(1)          g5<1>UD         g0.1<0,1,0>UD   0x00000002UD    { align1 WE_all 1N compacted };
	mul(1)          g10<1>D         g0.6<0,1,0>D    g1.2<0,1,0>UW   { align1 WE_all 1N };
	add(1)          g7<1>D          g5<0,1,0>D      g1<0,1,0>D      { align1 WE_all 1N compacted };
	shl(1)          g12<1>UD        g7<0,1,0>UD     0x00000004UD    { align1 WE_all 1N compacted };
	mul(1)          g11<1>D         g7<0,1,0>D      0x0064UW        { align1 WE_all 1N };
	add(1)          g13<1>D         g12<0,1,0>D     g10<0,1,0>D     { align1 WE_all 1N compacted };
	add(1)          g12<1>D         g11<0,1,0>D     100D            { align1 WE_all 1N compacted };
	add(1)          g13.1<1>D       g11<0,1,0>D     200D            { align1 WE_all 1N };
	add(1)          g14<1>D         g11<0,1,0>D     300D            { align1 WE_all 1N compacted };
	add(16)         g126<1>D        g2<8,8,1>D      g13<0,1,0>D     { align1 1H compacted };
	shl(16)         g124<1>UD       g126<8,8,1>UD   0x00000002UD    { align1 1H compacted };
	add(16)         g120<1>D        g124<8,8,1>D    64D             { align1 1H compacted };
	add(16)         g116<1>D        g124<8,8,1>D    128D            { align1 1H compacted };
	add(16)         g112<1>D        g124<8,8,1>D    192D            { align1 1H compacted };
	send(16)        g126<1>UW       g124<8,8,1>UD   0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g122<1>UW       g120<8,8,1>UD   0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g118<1>UW       g116<8,8,1>UD   0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	send(16)        g114<1>UW       g112<8,8,1>UD   0x04205e00 dp data 1 MsgDesc: untyped read x SIMD16 surface 0 mlen 2 rlen 2 { align1 1H };
	add(16)         g126<1>D        g126<8,8,1>D    g11<0,1,0>D     { align1 1H compacted };
	add(16)         g122<1>D        g122<8,8,1>D    g12<0,1,0>D     { align1 1H compacted };
	add(16)         g118<1>D        g118<8,8,1>D    g13.1<0,1,0>D   { align1 1H compacted };
	add(16)         g114<1>D        g114<8,8,1>D    g14<0,1,0>D     { align1 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025e01 dp data 1 MsgDesc: untyped write x SIMD16 surface 1 mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g120<8,8,1>UD   0x08025e01 dp data 1 MsgDesc: untyped write x SIMD16 surface 1 mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g116<8,8,1>UD   0x08025e01 dp data 1 MsgDesc: untyped write x SIMD16 surface 1 mlen 4 rlen 0 { align1 1H };
	send(16)        null<1>UW       g112<8,8,1>UD   0x08025e01 dp data 1 MsgDesc: untyped write x SIMD16 surface 1 mlen 4 rlen 0 { align1 1H };
	mov(8)          g127<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g127<8,8,1>UD   0x82000010 thread_spawner MsgDesc: end thread mlen 1 rlen 0 { align1 WE_all 1Q EOT };
	.gen7_kernel "columns.folded"
	  .simd 16
	  .argument global, name="out", type="int*", base_type="int*", qualifiers="restrict"
	  .argument global, name="in", type="int*", base_type="int*", qualifiers="const"
	  .payload global_offset, offset=0
	  .payload local_size, index=1, offset=4
	  .payload offset_local_id, index=1, offset=32
	  .surface argument, index=1
	  .surface argument
	  .loop_free 1
	  .any_group_size 1
	  .lane_dimension 1
	  .version_of "columns"
	  .assumption unaliased
	  .assumption within_row
	  .assumption local_size, value=1
	  .assumption folded_groups, value=4
	  .instructions 28
	  .sends 9
	.end_gen7_kernel
.Lfunc_end6:
	.size	columns.folded, .Lfunc_end6-columns.folded
                                                                                                // -- End function
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
