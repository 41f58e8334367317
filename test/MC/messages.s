// RUN: llvm-mc -triple=gen7 %s | FileCheck %s
// The printer explains each descriptor.

.macro message descriptor, function
  send(8) g2<1>UW g112<8,8,1>UD \descriptor \function
.endm

message 0x02180203, const
// CHECK: const MsgDesc: block read 2 owords surface 3 header mlen 1 rlen 1
message 0x02184100, data
// CHECK: unaligned block read 1 high oword surface 0 header
message 0x060a0300, data
// CHECK: block write 4 owords surface 0 header mlen 3 rlen 0
message 0x0420c301, data
// CHECK: dword scattered read SIMD16 surface 1 mlen 2 rlen 2
message 0x040304fe, data
// CHECK: byte scattered write 16-bit SIMD8 local
message 0x04415cff, data
// CHECK: untyped read xy SIMD16 stateless
message 0x0411b702, data
// CHECK: untyped atomic add SIMD8 surface 2
message 0x0c20ae02, "dp data 1"
// CHECK: untyped atomic cmpwr SIMD16 surface 2
message 0x0e0b6005, render
// CHECK: typed write xyzw high surface 5 header
message 0x0219e000, data
// CHECK: fence commit header
message 0x022c1005, data
// CHECK: scratch read offset 5 header mlen 1 rlen 2
message 0x040f0fff, data
// CHECK: scratch write dwords offset 4095 header
message 0x0203c000, data
// CHECK: reserved(15)
message 0x08842103, sampler
// CHECK: sample_l SIMD16 surface 3 sampler 1 mlen 4 rlen 8
message 0x02427000, sampler
// CHECK: ld SIMD8 surface 0 sampler 0
message 0x0244c000, sampler
// CHECK: reserved(12) SIMD16 surface 0 sampler 0
message 0x02008004, gateway
// CHECK: gateway MsgDesc: barrier
message 0x02080011, urb
// CHECK: write oword offset 2 header
message 0x02000010, thread_spawner
// CHECK: end thread
message 0x02001234, vme
// CHECK: vme MsgDesc: control 0x01234
