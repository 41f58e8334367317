// RUN: not llvm-mc -triple=gen7 -mcpu=ivb %s 2>&1 >/dev/null \
// RUN:   | FileCheck %s --check-prefixes=CHECK,IVB --implicit-check-not=error:
// RUN: not llvm-mc -triple=gen7 -mcpu=hsw %s 2>&1 >/dev/null \
// RUN:   | FileCheck %s --check-prefixes=CHECK,HSW --implicit-check-not=error:
// The rules of particular operations.

// What an operation does not allow.
and.sat(8) g2<1>D g3<8,8,1>D 1D
// CHECK: :[[#@LINE-1]]:1: error: this instruction cannot saturate
cbit.z(8) g2<1>UD g3<8,8,1>UD
// CHECK: :[[#@LINE-1]]:1: error: this instruction cannot have a conditional modifier
(+f0.0) endif(8) JIP: .+16
// CHECK: :[[#@LINE-1]]:1: error: this instruction cannot be predicated
brd(8) JIP: .+16
// CHECK: :[[#@LINE-1]]:1: error: this instruction needs the switch option
addc(8) g2<1>UD g3<8,8,1>UD 1UD
// CHECK: :[[#@LINE-1]]:1: error: this instruction needs the AccWrEnable option
shl(8) acc0<1>D g3<8,8,1>D 1D
// CHECK: :[[#@LINE-1]]:1: error: this instruction cannot write the accumulator
add(8) acc0<1>F g3<8,8,1>F 1F { AccWrEnable }
// CHECK: :[[#@LINE-1]]:8: error: with AccWrEnable the destination cannot be the accumulator
bfrev(8) g2<1>UD -g3<8,8,1>UD
// CHECK: :[[#@LINE-1]]:18: error: this instruction takes no source modifier
mul(8) g2<1>F acc0<8,8,1>F 2F
// CHECK: :[[#@LINE-1]]:15: error: this instruction cannot have the accumulator as a source
xor(8) g2<1>F g3<8,8,1>F 1F
// CHECK: :[[#@LINE-1]]:15: error: this instruction needs integer sources
and(4) g2<1>UD g3<4,4,1>UD 0x38300000VF
// CHECK: :[[#@LINE-1]]:28: error: this instruction needs integer sources
shl(8) g2<1>UD g3<8,8,1>UD 1F
// CHECK: :[[#@LINE-1]]:28: error: this instruction needs integer sources
lzd(8) g2<1>UD g3<8,8,1>UW
// CHECK: :[[#@LINE-1]]:16: error: this instruction needs dword sources
rndd(4) g2<1>DF g3<4,4,1>DF
// CHECK: :[[#@LINE-1]]:17: error: this instruction needs single-precision sources
mad(8) g2<1>D g3<4,4,1>D g4<4,4,1>D g5<4,4,1>D
// CHECK: :[[#@LINE-1]]:15: error: this instruction needs floating-point sources

// Three sources.
mad(8) g2<1>F g3<4,4,1>F g4<4,4,1>F g5<4,4,1>F { align1 }
// CHECK: :[[#@LINE-1]]:1: error: a three-source instruction needs align16
mad(16) g2<1>F g4<4,4,1>F g6<4,4,1>F g8<4,4,1>F
// IVB: :[[#@LINE-1]]:1: error: only Haswell has three-source instructions of 16 channels
mad(8) g2<1>F g3<4,4,1>F g4<4,4,1>F 1F
// CHECK: :[[#@LINE-1]]:37: error: a three-source instruction needs direct general registers
bfe(8) g2<1>W g3<4,4,1>D g4<4,4,1>D g5<4,4,1>D
// CHECK: :[[#@LINE-1]]:8: error: a three-source instruction needs the type F, DF, D or UD
bfe(8) g2<1>D g3<4,4,1>D g4<4,4,1>UD g5<4,4,1>D
// CHECK: :[[#@LINE-1]]:26: error: the three sources must have the same type
mad(8) g2<1>F g3<0,1,0>.yF g4<4,4,1>F g5<4,4,1>F
// CHECK: :[[#@LINE-1]]:15: error: a replicated source cannot be a double or be swizzled
mad(8) g2<1>F g3<8,4,2>F g4<4,4,1>F g5<4,4,1>F
// CHECK: :[[#@LINE-1]]:15: error: a three-source operand must be <4,4,1> or <0,1,0>

// math.
math inv(8) g2<2>F g4<8,8,1>F
// CHECK: :[[#@LINE-1]]:13: error: math needs a direct general destination of stride 1
math pow(8) g2<1>F g3<8,8,1>F 2F
// CHECK: :[[#@LINE-1]]:31: error: math needs direct general sources of stride 0 or 1
math intdiv(8) g2<1>D g3<8,8,1>D g4<8,8,1>UD
// CHECK: :[[#@LINE-1]]:34: error: integer division needs two D or two UD sources, unmodified
math sqrt(8) g2<1>F g3<8,8,1>D
// CHECK: :[[#@LINE-1]]:21: error: this function needs single-precision sources
math sqrt(8) g2<1>F g3<8,8,1>F g4<8,8,1>F
// CHECK: :[[#@LINE-1]]:32: error: this function has one source
math intdiv(16) g2<1>D g4<8,8,1>D g6<8,8,1>D
// CHECK: :[[#@LINE-1]]:1: error: integer division of more than 8 channels hangs the GPU

// send.
send(8) g2<1>UW acc0<8,8,1>UD 0x02116e03 null
// CHECK: :[[#@LINE-1]]:17: error: this instruction cannot have the accumulator as a source
send(8) g2<1>UW g[a0]<8,8,1>UD 0x02116e03 data
// CHECK: :[[#@LINE-1]]:17: error: the payload must be in direct general registers
send(8) a0<1>UW g8<8,8,1>UD 0x02116e03 data
// CHECK: :[[#@LINE-1]]:9: error: the reply must go to general registers or null
send(8) null<1>UW g111<8,8,1>UD 0x82000010 thread_spawner
// CHECK: :[[#@LINE-1]]:19: error: the payload that ends a thread must be in g112 to g127
send(8) g2<1>UW g8<8,8,1>UD 0x02116e03 data { switch }
// CHECK: :[[#@LINE-1]]:1: error: a send cannot have the switch option
send(8) g2<1>UW g8<8,8,1>UD a0.1<0,1,0>UD data
// CHECK: :[[#@LINE-1]]:29: error: the descriptor must be a number or a0.0
send(8) g2<1>UW g8<8,8,1>UD 0x00116e03 data
// CHECK: :[[#@LINE-1]]:29: error: a message has at least one register
send(8) g2<1>UW g8<8,8,1>UD 0x03116e03 data
// CHECK: :[[#@LINE-1]]:29: error: a reply has at most 16 registers
send(8) g2<1>UW g127<8,8,1>UD 0x04116e03 data
// CHECK: :[[#@LINE-1]]:17: error: the payload extends past g127
send(8) g127<1>UW g8<8,8,1>UD 0x02216e03 data
// CHECK: :[[#@LINE-1]]:9: error: the reply extends past g127
send(8) null<1>UW g8<8,8,1>UD 0x02116e03 data
// CHECK: :[[#@LINE-1]]:9: error: a message with a reply needs a destination
send(8) g2<1>UW g112<8,8,1>UD 0x82116e03 data
// CHECK: :[[#@LINE-1]]:31: error: the message that ends a thread cannot have a reply

// Control flow.
endif(8) JIP: .+12
// CHECK: :[[#@LINE-1]]:1: error: the branch target is out of range or not a multiple of 8 bytes
break(8) JIP: .+16 UIP: .+262144
// CHECK: :[[#@LINE-1]]:1: error: the branch target is out of range or not a multiple of 8 bytes
jmpi(1) .+262160 { WE_all }
// IVB: :[[#@LINE-1]]:1: error: the branch target is out of range or not a multiple of 8 bytes
jmpi(1) .+16 { align16 WE_all }
// CHECK: :[[#@LINE-1]]:1: error: a jump or a call needs align1
jmpi(1) g2<0,1,0>W { WE_all }
// CHECK: :[[#@LINE-1]]:9: error: the target must be a dword
jmpi(1) a0<0,1,0>D { WE_all }
// CHECK: :[[#@LINE-1]]:9: error: the target must be a label or a general register
jmpi(1) .+16
// CHECK: :[[#@LINE-1]]:1: error: jmpi needs an execution size of 1 and WE_all
call(2) g2.1<1>D .+16
// CHECK: :[[#@LINE-1]]:9: error: a call needs two general dwords, aligned to 8 bytes
call(8) g2<1>D .+16
// IVB: :[[#@LINE-1]]:1: error: before Haswell, call needs an execution size of 2 and a label
calla(2) g2<1>D 64D
// IVB: :[[#@LINE-1]]:1: error: only Haswell has this instruction
ret(2) g2<1>D g4<2,2,1>D
// CHECK: :[[#@LINE-1]]:1: error: ret needs a null destination and a general source
wait(1) g2<1>UD
// CHECK: :[[#@LINE-1]]:9: error: wait needs n0 or tdr0
wait(1) n0<1>.UD { align16 }
// CHECK: :[[#@LINE-1]]:9: error: wait needs a channel
wait(2) n0<1>UD
// CHECK: :[[#@LINE-1]]:1: error: wait needs an execution size of 1

// Others.
dim(1) g2<1>DF 1.0F
// IVB: :[[#@LINE-1]]:1: error: only Haswell has this instruction
dim(1) g2<1>F 1.0F
// IVB: :[[#@LINE-1]]:1: error: only Haswell has this instruction
// HSW: :[[#@LINE-2]]:1: error: dim moves an immediate of type F to a destination of type DF
movi(8) g2<1>D g3<8,8,1>D
// CHECK: :[[#@LINE-1]]:1: error: movi copies at most 8 channels from an indirect align1 source of the destination's type
sel(8) g2<1>D g3<8,8,1>D 1D
// CHECK: :[[#@LINE-1]]:1: error: sel needs either a predicate or a conditional modifier
cmp(8) g2<1>D g3<8,8,1>D 1D
// CHECK: :[[#@LINE-1]]:1: error: a comparison needs a condition
cmp.z(1) a0<1>D g3<0,1,0>D 1D
// CHECK: :[[#@LINE-1]]:10: error: a comparison must write general registers or null
cmp.z(8) null<1>D g3<8,8,1>D 1D
// CHECK: :[[#@LINE-1]]:1: error: a comparison to null needs the switch option
mul(8) g2<1>D g3<8,8,1>W g4<8,8,1>D
// CHECK: :[[#@LINE-1]]:26: error: the dword operand of mul must be the first
mul.sat(8) g2<1>D g3<8,8,1>D 3W
// CHECK: :[[#@LINE-1]]:1: error: a dword mul cannot saturate, set a flag or give a float
mach(16) g2<1>D g4<8,8,1>D g6<8,8,1>D { AccWrEnable }
// CHECK: :[[#@LINE-1]]:1: error: the accumulator holds only 8 dwords
