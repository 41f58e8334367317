// RUN: not llvm-mc -triple=gen7 -mcpu=ivb %s 2>&1 >/dev/null \
// RUN:   | FileCheck %s --check-prefixes=CHECK,IVB --implicit-check-not=error:
// RUN: not llvm-mc -triple=gen7 -mcpu=hsw %s 2>&1 >/dev/null \
// RUN:   | FileCheck %s --check-prefixes=CHECK,HSW --implicit-check-not=error:
// The rules for fields, types and regions.

// Control.
mov(3) g2<1>D 0D
// CHECK: :[[#@LINE-1]]:1: error: the execution size must be 1, 2, 4, 8, 16 or 32
mov(16) g2<1>D 0D { 2Q }
// CHECK: :[[#@LINE-1]]:1: error: the channel group must start at a multiple of the execution size
(+f0.0.any8h) mov(8) g2<1>D 0D { align16 }
// CHECK: :[[#@LINE-1]]:1: error: this predicate needs align1
(+f0.0.x) mov(8) g2<1>D 0D
// CHECK: :[[#@LINE-1]]:1: error: this predicate needs align16
mov.z(32) g2<1>W 0W
// CHECK: :[[#@LINE-1]]:1: error: 32 channels allow neither sel nor a conditional modifier
mov(8) g2<1>D 0D { EOT }
// CHECK: :[[#@LINE-1]]:1: error: only a send can end the thread
mov(8) g2<1>D 4096D { compacted }
// CHECK: :[[#@LINE-1]]:1: error: the instruction has no compacted form
endif(8) JIP: .+16 { compacted }
// CHECK: :[[#@LINE-1]]:1: error: the instruction has no compacted form

// Fields.
mov(8) 0D 0D
// CHECK: :[[#@LINE-1]]:8: error: the destination must be a register
mov(8) g2<1>D 1UB
// CHECK: :[[#@LINE-1]]:15: error: an immediate cannot be a byte or a double
mov(8) g2<1>W g3<8,8,1>V
// CHECK: :[[#@LINE-1]]:15: error: only an immediate can be a packed vector
mov(8) g2<1>D g[a0.8]<8,8,1>D
// CHECK: :[[#@LINE-1]]:15: error: a0 has 8 words
mov(8) g2<1>D g[a0 512]<8,8,1>D
// CHECK: :[[#@LINE-1]]:15: error: the displacement must be in [-512, 511]
mov(8) g128<1>D 0D
// CHECK: :[[#@LINE-1]]:8: error: the last register is g127
mov(1) f0.2<1>UW 0UW
// CHECK: :[[#@LINE-1]]:8: error: the register has no such sub-register
mov(1) cr0<1>UD 0UD
// CHECK: :[[#@LINE-1]]:8: error: an instruction that names cr0 needs the switch option
mov(4) g2.1<1>F g3<4>F { align16 }
// CHECK: :[[#@LINE-1]]:8: error: an align16 operand must be aligned to 16 bytes
mov(8) g2<1>.xF g3<8,8,1>F
// CHECK: :[[#@LINE-1]]:8: error: a write mask or a swizzle needs align16
mov(8) -g2<1>F g3<8,8,1>F
// CHECK: :[[#@LINE-1]]:8: error: the destination cannot have a source modifier
mov(4) g2<2>F g3<4>F { align16 }
// CHECK: :[[#@LINE-1]]:8: error: an align16 destination must have stride 1
mov(8) g2<0>F g3<8,8,1>F
// CHECK: :[[#@LINE-1]]:8: error: the destination's stride must be 1, 2 or 4
mov(8) g2<1>F g3<VxH,1,0>F
// CHECK: :[[#@LINE-1]]:15: error: only an indirect first source can be VxH
mov(8) g2<1>F g3<3,1,0>F
// CHECK: :[[#@LINE-1]]:15: error: the vertical stride must be 0 or a power of 2 up to 32
mov(8) g2<1>F g3<4,3,1>F
// CHECK: :[[#@LINE-1]]:15: error: the width must be a power of 2 up to 16
mov(8) g2<1>F g3<8,2,3>F
// CHECK: :[[#@LINE-1]]:15: error: the horizontal stride must be 0, 1, 2 or 4
add(8) g2<1>F g3<8,8,1>F null<8,8,1>F
// CHECK: :[[#@LINE-1]]:26: error: a source cannot be null
add(8) g2<1>D 1D g3<8,8,1>D
// CHECK: :[[#@LINE-1]]:15: error: only the last source can be an immediate
add(8) g2<1>F g3<8,8,1>F acc0<8,8,1>F
// CHECK: :[[#@LINE-1]]:26: error: only the first source can be an architecture register

// Types.
add(8) g2<1>F g3<8,8,1>F g4<8,8,1>D
// CHECK: :[[#@LINE-1]]:26: error: integer and floating-point sources cannot be mixed
add(4) g2<1>DF g3<4,4,1>DF g4<4,4,1>F
// CHECK: :[[#@LINE-1]]:28: error: single and double precision sources cannot be mixed
mov(4) g2<1>DF g3<4,4,1>B
// CHECK: :[[#@LINE-1]]:16: error: there is no conversion between bytes and doubles
mov(32) g2<1>W g4<8,8,1>D
// CHECK: :[[#@LINE-1]]:16: error: the execution size is too large for this type
mov(32) g2<1>D 0D
// CHECK: :[[#@LINE-1]]:9: error: the execution size is too large for this type
mov(8) g2.1<1>W 0x76543210V
// CHECK: :[[#@LINE-1]]:8: error: a packed vector needs a destination aligned to 16 bytes
mov(8) g2<1>D 0x76543210V
// CHECK: :[[#@LINE-1]]:8: error: a packed vector needs a destination stride of a word (V, UV) or a dword (VF)
add(8) g2<1>B g3<8,8,1>B 1W
// CHECK: :[[#@LINE-1]]:8: error: only a plain mov can write packed bytes
mov(8) g2<1>W g3<8,8,1>D
// CHECK: :[[#@LINE-1]]:8: error: a narrower destination must be strided to the size of the sources
mov(8) g2.1<2>W g3<8,8,1>D
// CHECK: :[[#@LINE-1]]:8: error: a narrower destination must be aligned to the size of the sources
mov(8) g2<1>F g4<4,4,1>DF
// HSW: :[[#@LINE-1]]:8: error: a narrower destination must be strided to the size of the sources

// Regions.
mov(8) g2<1>F g3<4,2,1>F { align16 }
// CHECK: :[[#@LINE-1]]:15: error: an align16 source has rows of four packed elements
mov(8) g2<1>F g3<8>F { align16 }
// CHECK: :[[#@LINE-1]]:15: error: an align16 source has a vertical stride of 0 or 4, or 2 on Haswell
mov(4) g2<1>DF g4<2>DF { align16 }
// IVB: :[[#@LINE-1]]:16: error: an align16 source has a vertical stride of 0 or 4, or 2 on Haswell
mov(4) g2<1>F g3<8,8,1>F
// CHECK: :[[#@LINE-1]]:15: error: the width cannot exceed the execution size
mov(8) g2<1>F g3<1,1,1>F
// CHECK: :[[#@LINE-1]]:15: error: a width of 1 needs a horizontal stride of 0
mov(8) g2<1>F g[a0.1]<VxH,1,0>F
// CHECK: :[[#@LINE-1]]:15: error: a0 has too few words for these rows
mov(8) g2<1>F g3<4,8,1>F
// CHECK: :[[#@LINE-1]]:15: error: with one row, the vertical stride must be the width times the horizontal stride
mov(1) g2<1>F g3<1,1,0>F
// CHECK: :[[#@LINE-1]]:15: error: an execution size of 1 needs the region <0,1,0>
mov(8) g2<1>F g3<0,2,0>F
// CHECK: :[[#@LINE-1]]:15: error: strides of 0 need a width of 1
mov(8) g2<1>F g3.1<8,8,1>F
// CHECK: :[[#@LINE-1]]:15: error: a row cannot cross a register boundary
mov(8) g2<1>F g[a0]<16,8,2>F
// CHECK: :[[#@LINE-1]]:15: error: a row cannot be longer than a register

// Operands that span registers.
mov(8) g[a0]<4>F 0F
// CHECK: :[[#@LINE-1]]:8: error: an operand cannot span more than two registers
mov(8) g2<1>F g4<8,1,0>F
// CHECK: :[[#@LINE-1]]:15: error: an operand cannot span more than two registers
mov(16) g127<1>F 0F
// CHECK: :[[#@LINE-1]]:9: error: the operand extends past g127
mov(8) g2.2<1>F 0F
// CHECK: :[[#@LINE-1]]:8: error: the destination must be split evenly between its two registers
mov(8) g2.4<1>F g4.2<2,2,1>F
// CHECK: :[[#@LINE-1]]:17: error: each destination register must be fed by one source register
add(8) g2.4<1>F g4.4<4,4,1>F 1F
// CHECK: :[[#@LINE-1]]:17: error: a source must start at the same offset in both registers
mov(16) g2<1>D g4<8,8,1>B
// CHECK: :[[#@LINE-1]]:16: error: a two-register destination needs a source that is scalar, spans two registers, or expands packed words to dwords
add(16) g2<1>D g4<8,8,1>D g6<8,8,1>B
// CHECK: :[[#@LINE-1]]:27: error: a two-register destination needs a source that is scalar, spans two registers, or expands packed words to dwords
// A hazard does not hide an error.
add(16) g2<1>D g4<8,8,1>D g6<8,8,1>W { NoDDClr compacted }
// CHECK: :[[#@LINE-1]]:1: error: the instruction has no compacted form
mov(4) g2.1<1>F g4<4,1,0>F
// CHECK: :[[#@LINE-1]]:8: error: with a two-register source, the destination must lie in one half of its register or evenly in both
