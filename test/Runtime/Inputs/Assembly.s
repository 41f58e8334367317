// Kernels that owe nothing to code generation. Byte scattered messages are the
// same on every chip, so this file assembles for all three.

.macro load reply, address, surface
  send(16) \reply<1>UW \address<8,8,1>UD (0x04210900 + \surface) data { align1 1H };
.endm

// The data follows the address.
.macro store address, surface
  send(16) null<1>UW \address<8,8,1>UD (0x08030900 + \surface) data { align1 1H };
.endm

.macro start name
  .p2align 6
  .globl \name
\name:
.endm

.macro finish name
  mov(8) g127<1>UD g0<8,8,1>UD { align1 WE_all 1Q };
  send(8) null<1>UW g127<8,8,1>UD 0x82000010 thread_spawner { align1 WE_all 1Q EOT };
  .size \name, . - \name
.endm

// result = group * size + lane
.macro global_id result, group, size, lane
  mul(1) g100<1>UD \group<0,1,0>UD \size<0,1,0>UD { align1 WE_all 1N };
  add(16) \result<1>UD \lane<8,8,1>UD g100<0,1,0>UD { align1 1H };
.endm

// y[i] += a * x[i]
.gen7_kernel saxpy
  .simd 16
  .loop_free 1
  .instructions 10
  .sends 4
  .argument value, name="a", type="float", size=4
  .argument global, name="x", type="float*", qualifiers="const"
  .argument global, name="y", type="float*"
  .payload argument, index=0, offset=0
  .payload local_size, offset=4
  .payload offset_local_id, offset=32
  .surface argument, index=1
  .surface argument, index=2
.end_gen7_kernel
start saxpy
  global_id g10, g0.1, g1.1, g2
  shl(16) g10<1>UD g10<8,8,1>UD 2UD { align1 1H };
  load g14, g10, 0
  load g12, g10, 1
  mul(16) g14<1>F g14<8,8,1>F g1<0,1,0>F { align1 1H };
  add(16) g12<1>F g12<8,8,1>F g14<8,8,1>F { align1 1H };
  store g10, 1
finish saxpy

// Adds 1 + x + (y << 12) + (z << 22), of the global id, to the work-item's own
// element. One that runs twice, or never, shows.
.gen7_kernel ids
  .simd 16
  .argument global, name="out", type="uint*"
  .payload local_size, index=0, offset=0
  .payload local_size, index=1, offset=4
  .payload local_size, index=2, offset=8
  .payload global_size, index=0, offset=12
  .payload global_size, index=1, offset=16
  .payload global_offset, index=0, offset=20
  .payload global_offset, index=1, offset=24
  .payload global_offset, index=2, offset=28
  .payload local_id, index=0, offset=32
  .payload local_id, index=1, offset=96
  .payload local_id, index=2, offset=160
  .surface argument, index=0
.end_gen7_kernel
start ids
  global_id g20, g0.1, g1.0, g2
  global_id g22, g0.6, g1.1, g4
  global_id g24, g0.7, g1.2, g6
  mul(16) g10<1>UD g24<8,8,1>UD g1.4<0,1,0>UD { align1 1H };
  add(16) g10<1>UD g10<8,8,1>UD g22<8,8,1>UD { align1 1H };
  mul(16) g10<1>UD g10<8,8,1>UD g1.3<0,1,0>UD { align1 1H };
  add(16) g10<1>UD g10<8,8,1>UD g20<8,8,1>UD { align1 1H };
  shl(16) g10<1>UD g10<8,8,1>UD 2UD { align1 1H };
  load g12, g10, 0
  add(16) g20<1>UD g20<8,8,1>UD g1.5<0,1,0>UD { align1 1H };
  add(16) g22<1>UD g22<8,8,1>UD g1.6<0,1,0>UD { align1 1H };
  add(16) g24<1>UD g24<8,8,1>UD g1.7<0,1,0>UD { align1 1H };
  shl(16) g22<1>UD g22<8,8,1>UD 12UD { align1 1H };
  shl(16) g24<1>UD g24<8,8,1>UD 22UD { align1 1H };
  add(16) g12<1>UD g12<8,8,1>UD g20<8,8,1>UD { align1 1H };
  add(16) g12<1>UD g12<8,8,1>UD g22<8,8,1>UD { align1 1H };
  add(16) g12<1>UD g12<8,8,1>UD g24<8,8,1>UD { align1 1H };
  add(16) g12<1>UD g12<8,8,1>UD 1UD { align1 1H };
  store g10, 0
finish ids

// Work-item i of a group of 16 stores dword i of the payload.
.gen7_kernel payload
  .simd 16
  .argument global, name="out", type="uint*"
  .argument value, name="small", type="char", size=1
  .argument value, name="wide", type="ulong", size=8
  .argument value, name="vector", type="int3", size=16
  .argument local, name="first", type="float*"
  .argument local, name="second", type="float*"
  .argument sampler, name="sampler", type="sampler_t"
  .argument constant, name="table", type="int*"
  .payload argument, index=1, offset=0
  .payload argument, index=2, part=0, offset=4
  .payload argument, index=2, part=1, offset=8
  .payload argument, index=3, part=0, offset=12
  .payload argument, index=3, part=1, offset=16
  .payload argument, index=3, part=2, offset=20
  .payload argument_address, index=4, offset=24
  .payload argument_address, index=5, offset=28
  .payload argument, index=6, offset=32
  .payload argument_address, index=7, offset=36
  .payload work_dim, offset=40
  .payload num_groups, index=0, offset=44
  .payload num_groups, index=1, offset=48
  .payload local_id, offset=64
  .surface argument, index=0
  .local_bytes 200
  .required_group_size 16, 1, 1
.end_gen7_kernel
start payload
  shl(16) g10<1>UD g3<8,8,1>UD 2UD { align1 1H };
  mov(16) g12<1>UD g1<8,8,1>UD { align1 1H };
  store g10, 0
finish payload

// out[0] = *table[1], through the flat surface, where table is a constant.
.gen7_kernel chase
  .simd 16
  .argument global, name="out", type="uint*"
  .payload argument_address, index=0, offset=0
  .payload constants_address, offset=4
  .surface flat
.end_gen7_kernel
start chase
  add(16) g10<1>UD g1.1<0,1,0>UD 4UD { align1 1H };
  load g14, g10, 0
  load g12, g14, 0
  mov(16) g10<1>UD g1<0,1,0>UD { align1 1H };
  store g10, 0
finish chase

// Counts to n, and adds that to out[i].
.macro counter name, local_bytes
.gen7_kernel \name
  .simd 16
  .local_bytes \local_bytes
  .argument global, name="out", type="uint*"
  .argument value, name="n", type="uint", size=4
  .payload argument, index=1, offset=0
  .payload local_size, offset=4
  .payload local_id, offset=32
  .surface argument, index=0
.end_gen7_kernel
start \name
  global_id g10, g0.1, g1.1, g2
  shl(16) g10<1>UD g10<8,8,1>UD 2UD { align1 1H };
  load g12, g10, 0
  mov(1) g14<1>UD 0UD { align1 WE_all 1N };
.L\name:
  add(1) g14<1>UD g14<0,1,0>UD 1UD { align1 WE_all 1N };
  cmp.l.f0.0(1) g15<1>UD g14<0,1,0>UD g1<0,1,0>UD { align1 WE_all 1N };
  (+f0.0) jmpi(1) .L\name { align1 WE_all 1N };
  add(16) g12<1>UD g12<8,8,1>UD g14<0,1,0>UD { align1 1H };
  store g10, 0
finish \name
.endm

counter count, 0
// A subslice has room for only one of these groups at a time.
counter count_alone, 65536

// These two leave their argument as it is.
.gen7_kernel keep
  .argument global, name="data", type="struct record*"
.end_gen7_kernel
start keep
finish keep

.gen7_kernel keep_image
  .argument image, name="image", type="image2d_t", access="read_only"
  .surface argument, index=0
.end_gen7_kernel
start keep_image
finish keep_image

.section .rodata
table:
  .long 0, answer + 4
answer:
  .long 41, 42
