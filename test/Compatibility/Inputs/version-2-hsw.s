	.gen7_chip hsw
	.file	"version-2.cl"
	.text
	.globl	variables                                                                               // -- Begin function variables
	.p2align	6
	.type	variables,@function
variables:                                                                                      // @variables
// %bb.0:                                                                                       // %return
	mov(8)          g123<1>UD       0x00000010UD                    { align1 WE_all 1Q compacted };
	mov(16)         g124<1>UD       0x00000014UD                    { align1 WE_all 1H compacted };
	mov(16)         g126<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	shl(1)          g11<1>UD        g1<0,1,0>UD     0x00000003UD    { align1 WE_all 1N compacted };
	mov(16)         g118<1>UD       0x00000010UD                    { align1 WE_all 1H compacted };
	send(8)         g112<1>UW       g123<8,8,1>UD   0x02106e00 dp data 1 MsgDesc: untyped read x SIMD8 surface 0 mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(8)          g113<1>UD       0x00000004UD                    { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	add(8)          g127<1>D        g11<0,1,0>D     16D             { align1 WE_all 1Q compacted };
	mov(16)         g116<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	mov(8)          g111<1>UD       0x00000010UD                    { align1 WE_all 1Q compacted };
	mov(8)          g110<1>UD       0x00000018UD                    { align1 WE_all 1Q compacted };
	mov(16)         g122<1>UD       0x00000004UD                    { align1 WE_all 1H compacted };
	send(8)         g127<1>UW       g127<8,8,1>UD   0x02106e03 dp data 1 MsgDesc: untyped read x SIMD8 surface 3 mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(16)         g114<1>UD       0x0000000cUD                    { align1 WE_all 1H compacted };
	add(16)         g120<1>D        g112<0,1,0>D    4D              { align1 WE_all 1H compacted };
	mov(8)          g126<1>UD       g112<0,1,0>UD                   { align1 WE_all 1Q compacted };
	mov(16)         g124<1>UD       g112<0,1,0>UD                   { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g118<8,8,1>UD   0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
	send(8)         g126<1>UW       g126<8,8,1>UD   0x02106e01 dp data 1 MsgDesc: untyped read x SIMD8 surface 1 mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(8)          g121<1>UD       g127<0,1,0>UD                   { align1 WE_all 1Q compacted };
	add(8)          g127<1>D        g126<0,1,0>D    1D              { align1 WE_all 1Q compacted };
	add(8)          g126<1>D        g126<0,1,0>D    1D              { align1 WE_all 1Q compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025e01 dp data 1 MsgDesc: untyped write x SIMD16 surface 1 mlen 4 rlen 0 { align1 1H };
	send(8)         g127<1>UW       g113<8,8,1>UD   0x02106e00 dp data 1 MsgDesc: untyped read x SIMD8 surface 0 mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(16)         g118<1>UD       g127<0,1,0>UD                   { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g116<8,8,1>UD   0x08025e02 dp data 1 MsgDesc: untyped write x SIMD16 surface 2 mlen 4 rlen 0 { align1 1H };
	send(8)         g127<1>UW       g111<8,8,1>UD   0x02106e00 dp data 1 MsgDesc: untyped read x SIMD8 surface 0 mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(8)          g127<1>UD       g127<0,1,0>UD                   { align1 WE_all 1Q compacted };
	send(8)         g127<1>UW       g127<8,8,1>UD   0x02106e01 dp data 1 MsgDesc: untyped read x SIMD8 surface 1 mlen 1 rlen 1 { align1 WE_all 1Q };
	send(8)         g126<1>UW       g110<8,8,1>UD   0x02106e00 dp data 1 MsgDesc: untyped read x SIMD8 surface 0 mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(16)         g124<1>UD       g127<0,1,0>UD                   { align1 WE_all 1H compacted };
	mov(8)          g127<1>UD       g126<0,1,0>UD                   { align1 WE_all 1Q compacted };
	send(8)         g127<1>UW       g127<8,8,1>UD   0x02106e01 dp data 1 MsgDesc: untyped read x SIMD8 surface 1 mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(16)         g126<1>UD       g127<0,1,0>UD                   { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g122<8,8,1>UD   0x0c025c02 dp data 1 MsgDesc: untyped write xy SIMD16 surface 2 mlen 6 rlen 0 { align1 1H };
	send(8)         g127<1>UW       g121<8,8,1>UD   0x02106e01 dp data 1 MsgDesc: untyped read x SIMD8 surface 1 mlen 1 rlen 1 { align1 WE_all 1Q };
	mov(16)         g116<1>UD       g127<0,1,0>UD                   { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g114<8,8,1>UD   0x08025e02 dp data 1 MsgDesc: untyped write x SIMD16 surface 2 mlen 4 rlen 0 { align1 1H };
	mov(8)          g127<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g127<8,8,1>UD   0x82000010 thread_spawner MsgDesc: end thread mlen 1 rlen 0 { align1 WE_all 1Q EOT };
	.gen7_kernel variables
	  .simd 16
	  .argument global, name="out", type="int*", base_type="int*"
	  .argument value, name="i", type="int", base_type="int", size=4
	  .payload argument, index=1, offset=0
	  .surface variables
	  .surface flat
	  .surface argument
	  .surface constants
	  .loop_free 1
	  .instructions 41
	  .sends 16
	.end_gen7_kernel
.Lfunc_end0:
	.size	variables, .Lfunc_end0-variables
                                                                                                // -- End function
	.globl	traps                                                                                   // -- Begin function traps
	.p2align	6
	.type	traps,@function
traps:                                                                                          // @traps
// %bb.0:
	mul(1)          g16<1>D         g0.1<0,1,0>D    g1.4<0,1,0>UW   { align1 WE_all 1N };
	asr(1)          g18<1>D         g1<0,1,0>D      31D             { align1 WE_all 1N compacted };
	add(16)         g120<1>D        g16<0,1,0>D     g2<8,8,1>D      { align1 1H compacted };
	xor(16)         g126<1>UD       g120<8,8,1>UD   g1<0,1,0>UD     { align1 1H compacted };
	or.nz.f0.0(16)  g126<1>UD       g126<8,8,1>UD   g18<0,1,0>UD    { align1 1H compacted };
	(-f0.0) if(16)  JIP: .LBB1_6    UIP: .LBB1_7                    { align1 1H };
// %bb.1:                                                                                       // %edge
	mov(8)          g126.8<1>UW     0x76543210V                     { align1 WE_all 1Q };
	mov(8)          g126<1>UD       g126.8<8,8,1>UW                 { align1 WE_all 1Q };
	add(8)          g127<1>UD       g126<8,8,1>UD   0x00000008UD    { align1 WE_all 1Q compacted };
	mov(16)         g124<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	mov(16)         g122<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	shl(16)         g126<1>UD       g1.5<0,1,0>UD   g126<8,8,1>UD   { align1 1H compacted };
	mov(16)         g124<1>UD       g126<8,8,1>UD                   { align1 1H compacted };
	add(16)         g126<1>D        g126<8,8,1>D    -1D             { align1 1H compacted };
	or(8)           g125<1>UD       g124<8,8,1>UD   g125<8,8,1>UD   { align1 WE_all 1Q compacted };
	or(1)           g11<1>UD        g125<0,1,0>UD   g125.1<0,1,0>UD { align1 WE_all 1N compacted };
	or(1)           g12<1>UD        g125.2<0,1,0>UD g125.3<0,1,0>UD { align1 WE_all 1N };
	or(1)           g13<1>UD        g125.4<0,1,0>UD g125.5<0,1,0>UD { align1 WE_all 1N };
	or(1)           g14<1>UD        g125.6<0,1,0>UD g125.7<0,1,0>UD { align1 WE_all 1N };
	or(1)           g15<1>UD        g11<0,1,0>UD    g12<0,1,0>UD    { align1 WE_all 1N compacted };
	or(1)           g16<1>UD        g13<0,1,0>UD    g14<0,1,0>UD    { align1 WE_all 1N compacted };
	or(1)           g18<1>UD        g15<0,1,0>UD    g16<0,1,0>UD    { align1 WE_all 1N compacted };
	and.nz.f0.0(16) g118<1>UD       g18<0,1,0>UD    g126<8,8,1>UD   { align1 1H compacted };
	cbit(1)         g10<1>UD        g18<0,1,0>UD                    { align1 WE_all 1N compacted };
	(-f0.0) if(16)  JIP: .LBB1_3    UIP: .LBB1_3                    { align1 1H };
// %bb.2:
	mov(16)         g124<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	mov(16)         g126<1>UD       g10<0,1,0>UD                    { align1 WE_all 1H compacted };
	send(16)        g126<1>UW       g124<8,8,1>UD   0x0820a701 dp data 1 MsgDesc: untyped atomic add SIMD16 surface 1 mlen 4 rlen 2 { align1 1H };
	mov(16)         g122<1>UD       g126<8,8,1>UD                   { align1 1H compacted };
.LBB1_3:
	endif(16)       JIP: .Ltmp0                                     { align1 1H };
.Ltmp0:
	mov(16)         g126<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	cbit(16)        g124<1>UD       g118<8,8,1>UD                   { align1 1H compacted };
	mov(16)         g126<1>UD       g122<8,8,1>UD                   { align1 1H compacted };
	or(8)           g127<1>UD       g126<8,8,1>UD   g127<8,8,1>UD   { align1 WE_all 1Q compacted };
	or(1)           g12<1>UD        g127<0,1,0>UD   g127.1<0,1,0>UD { align1 WE_all 1N compacted };
	or(1)           g13<1>UD        g127.2<0,1,0>UD g127.3<0,1,0>UD { align1 WE_all 1N };
	or(1)           g14<1>UD        g127.4<0,1,0>UD g127.5<0,1,0>UD { align1 WE_all 1N };
	or(1)           g15<1>UD        g127.6<0,1,0>UD g127.7<0,1,0>UD { align1 WE_all 1N };
	or(1)           g16<1>UD        g12<0,1,0>UD    g13<0,1,0>UD    { align1 WE_all 1N compacted };
	or(1)           g17<1>UD        g14<0,1,0>UD    g15<0,1,0>UD    { align1 WE_all 1N compacted };
	or(1)           g12<1>UD        g16<0,1,0>UD    g17<0,1,0>UD    { align1 WE_all 1N compacted };
	add(16)         g126<1>D        g124<8,8,1>D    g12<0,1,0>D     { align1 1H compacted };
	cmp.nz.f0.0(16) g126<1>D        g126<8,8,1>D    0D              { align1 1H compacted };
	(-f0.0) if(16)  JIP: .LBB1_5    UIP: .LBB1_5                    { align1 1H };
// %bb.4:                                                                                       // %edge32
	mul(1)          g10<1>D         g0.6<0,1,0>D    g1.6<0,1,0>UW   { align1 WE_all 1N };
	mul(1)          g15<1>D         g0.7<0,1,0>D    g1.8<0,1,0>UW   { align1 WE_all 1N };
	mov(16)         g112<1>UD       0x00000014UD                    { align1 WE_all 1H compacted };
	add(16)         g114<1>D        g1.1<0,1,0>D    44D             { align1 WE_all 1H compacted };
	mov(16)         g116<1>UD       0x00000014UD                    { align1 WE_all 1H compacted };
	add(16)         g122<1>D        g10<0,1,0>D     g4<8,8,1>D      { align1 1H compacted };
	add(16)         g124<1>D        g15<0,1,0>D     g6<8,8,1>D      { align1 1H compacted };
	mov(16)         g118<1>UD       0x00000004UD                    { align1 WE_all 1H compacted };
	add(16)         g126<1>D        g1.1<0,1,0>D    32D             { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g118<8,8,1>UD   0x14025001 dp data 1 MsgDesc: untyped write xyzw SIMD16 surface 1 mlen 10 rlen 0 { align1 1H };
	send(16)        null<1>UW       g112<8,8,1>UD   0x0c025c01 dp data 1 MsgDesc: untyped write xy SIMD16 surface 1 mlen 6 rlen 0 { align1 1H };
.LBB1_5:                                                                                        // %join
	endif(16)       JIP: .Ltmp1                                     { align1 1H };
.Ltmp1:
	else(16)        JIP: .LBB1_7                                    { align1 1H };
.LBB1_6:                                                                                        // %edge34
	mov(16)         g124<1>UD       0x00000000UD                    { align1 WE_all 1H compacted };
	mov(16)         g126<1>UD       0x00000001UD                    { align1 WE_all 1H compacted };
	send(16)        null<1>UW       g124<8,8,1>UD   0x08025e00 dp data 1 MsgDesc: untyped write x SIMD16 surface 0 mlen 4 rlen 0 { align1 1H };
.LBB1_7:                                                                                        // %join35
	endif(16)       JIP: .Ltmp2                                     { align1 1H };
.Ltmp2:
	mov(8)          g127<1>UD       g0<8,8,1>UD                     { align1 WE_all 1Q compacted };
	send(8)         null<1>UW       g127<8,8,1>UD   0x82000010 thread_spawner MsgDesc: end thread mlen 1 rlen 0 { align1 WE_all 1Q EOT };
	.gen7_kernel traps
	  .simd 16
	  .argument global, name="out", type="int*", base_type="int*"
	  .argument value, name="i", type="int", base_type="int", size=4
	  .payload argument, index=1, offset=0
	  .payload constants_address, offset=4
	  .payload local_size, offset=8
	  .payload local_size, index=1, offset=12
	  .payload local_size, index=2, offset=16
	  .payload literal, part=1, offset=20
	  .payload offset_local_id, offset=32
	  .payload offset_local_id, index=1, offset=96
	  .payload offset_local_id, index=2, offset=160
	  .surface argument
	  .surface trap
	  .loop_free 1
	  .instructions 63
	  .sends 5
	.end_gen7_kernel
.Lfunc_end1:
	.size	traps, .Lfunc_end1-traps
                                                                                                // -- End function
	.type	constants,@object                                                                       // @constants
	.section	.rodata,"a",@progbits
	.p2align	7, 0x0
constants:
	.long	2                                                                                       // 0x2
	.long	3                                                                                       // 0x3
	.long	5                                                                                       // 0x5
	.zero	4
	.long	variables.3
	.zero	4
	.long	variables.3+8
	.zero	4
	.asciz	"all is well"
	.asciz	"version-2.cl"
	.zero	3
	.size	constants, 60

	.type	variables.3,@object                                                                     // @variables.3
	.section	.gen7_variables,"aw",@progbits
	.p2align	7, 0x0
variables.3:
	.long	10                                                                                      // 0xa
	.long	20                                                                                      // 0x14
	.long	30                                                                                      // 0x1e
	.zero	4
	.long	variables.3+4
	.zero	4
	.long	constants+8
	.zero	4
	.size	variables.3, 32

	.type	pointers,@object                                                                        // @pointers
	.section	.gen7_pointers,"a",@progbits
	.p2align	2, 0x0
pointers:
	.long	16                                                                                      // 0x10
	.long	24                                                                                      // 0x18
	.size	pointers, 8

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
