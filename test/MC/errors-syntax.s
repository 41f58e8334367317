// RUN: not llvm-mc -triple=gen7 %s 2>&1 >/dev/null \
// RUN:   | FileCheck %s --implicit-check-not=error:

// The predicate and the operation.
(+f2.0) mov(8) g2<1>D 0D
// CHECK: :[[#@LINE-1]]:3: error: expected f0.0, f0.1, f1.0 or f1.1
(+f0.0.any3h) mov(8) g2<1>D 0D
// CHECK: :[[#@LINE-1]]:8: error: unknown predicate control 'any3h'
(+f0.0 mov(8) g2<1>D 0D
// CHECK: :[[#@LINE-1]]:8: error: expected ')'
(+f0.0) mov.z.f0.1(8) g2<1>D 0D
// CHECK: :[[#@LINE-1]]:15: error: the predicate and the conditional modifier must use the same flag
(+f0.0) nop
// CHECK: :[[#@LINE-1]]:1: error: this instruction cannot be predicated
move(8) g2<1>D 0D
// CHECK: :[[#@LINE-1]]:1: error: unknown instruction 'move'
mov.saturate(8) g2<1>D 0D
// CHECK: :[[#@LINE-1]]:5: error: unexpected modifier 'saturate'
mov.z.nz(8) g2<1>D 0D
// CHECK: :[[#@LINE-1]]:7: error: unexpected modifier 'nz'
math tan(8) g2<1>F g3<8,8,1>F
// CHECK: :[[#@LINE-1]]:6: error: unknown math function 'tan'
mov g2<1>D 0D
// CHECK: :[[#@LINE-1]]:5: error: expected '('
mov(n) g2<1>D 0D
// CHECK: :[[#@LINE-1]]:5: error: expected the execution size
mov(256) g2<1>D 0D
// CHECK: :[[#@LINE-1]]:5: error: the execution size is too large

// Registers.
mov(8) g2<1>D
// CHECK: :[[#@LINE-1]]:14: error: expected an operand
mov(8) r2<1>D 0D
// CHECK: :[[#@LINE-1]]:8: error: unknown register 'r2'
mov(8) g300<1>D 0D
// CHECK: :[[#@LINE-1]]:8: error: the last register is g127
mov(8) g2.8<1>D 0D
// CHECK: :[[#@LINE-1]]:8: error: the register has no such sub-register
mov(8) g2 0D
// CHECK: :[[#@LINE-1]]:11: error: expected '<'
mov(8) g2<1,1,0>D 0D
// CHECK: :[[#@LINE-1]]:12: error: expected '>'
mov(8) g2<1>Q 0D
// CHECK: :[[#@LINE-1]]:13: error: expected a type
mov(8) g2<1>D g3<8:8,1>D
// CHECK: :[[#@LINE-1]]:19: error: expected ','

mov(8) g2<1>D g3<4>D
// CHECK: :[[#@LINE-1]]:17: error: an align1 region has three numbers
mov(8) g2<1>D g[a1]<8,8,1>D
// CHECK: :[[#@LINE-1]]:17: error: expected 'a0'
mov(8) g2<1>D g[a0 x]<8,8,1>D
// CHECK: :[[#@LINE-1]]:20: error: expected a displacement in [-512, 511], or ']'
mov(8) g2<1>.yxF g3<4>F { align16 }
// CHECK: :[[#@LINE-1]]:14: error: a write mask names channels once, in the order xyzw
mov(8) g2<1>F g3<4>.xyF { align16 }
// CHECK: :[[#@LINE-1]]:21: error: a swizzle names one channel or four

// Immediates.
mov(8) g2<1>D 12
// CHECK: :[[#@LINE-1]]:15: error: an immediate must end with its type
mov(8) g2<1>D 1.5D
// CHECK: :[[#@LINE-1]]:15: error: invalid number
mov(8) g2<1>F 1.5.2F
// CHECK: :[[#@LINE-1]]:15: error: invalid number:
mov(8) g2<1>F 1e39F
// CHECK: :[[#@LINE-1]]:15: error: the value does not fit its type
mov(8) g2<1>D 2147483648D
// CHECK: :[[#@LINE-1]]:15: error: the value does not fit its type
mov(8) g2<1>D -2147483649D
// CHECK: :[[#@LINE-1]]:15: error: the value does not fit its type
mov(8) g2<1>UD -1UD
// CHECK: :[[#@LINE-1]]:16: error: the value does not fit its type
mov(8) g2<1>UW 0x10000UW
// CHECK: :[[#@LINE-1]]:16: error: the value does not fit its type
mov(8) g2<1>D (undefined + 1)D
// CHECK: :[[#@LINE-1]]:15: error: expected a constant integer

// Branches.
endif(8) .Lend
// CHECK: :[[#@LINE-1]]:10: error: expected 'JIP:'
(+f0.0) if(8) JIP: .Lelse { align1 }
// CHECK: :[[#@LINE-1]]:27: error: expected 'UIP:'
endif(8) JIP: { align1 }
// CHECK: :[[#@LINE-1]]:15: error: expected a label
endif(8) JIP: 2
// CHECK: :[[#@LINE-1]]:15: error: expected a label, or a distance in bytes such as .+32
jmpi(1) 32768D { WE_all }
// CHECK: :[[#@LINE-1]]:9: error: the branch offset is out of range
jmpi(1) null<0,1,0>D { WE_all }
// CHECK: :[[#@LINE-1]]:9: error: a source cannot be null
add(1) ip ip .+2147483648 { WE_all }
// CHECK: :[[#@LINE-1]]:1: error: the branch offset is out of range

// Messages.
send(8) g2<1>UW g8<8,8,1>UD 0x100000000 data
// CHECK: :[[#@LINE-1]]:29: error: expected a 32-bit descriptor or a0
send(8) g2<1>UW g8<8,8,1>UD (-1) data
// CHECK: :[[#@LINE-1]]:29: error: expected a 32-bit descriptor or a0
send(8) g2<1>UW g8<8,8,1>UD 0x02116e03 cache
// CHECK: :[[#@LINE-1]]:40: error: expected a shared function, such as 'data'
send(8) g2<1>UW g8<8,8,1>UD 0x02116e03 data MsgDesc: mlen 2 rlen 1
// CHECK: :[[#@LINE-1]]:54: error: the descriptor has mlen 1
send(8) g2<1>UW g8<8,8,1>UD 0x02116e03 data MsgDesc: mlen 1 rlen 2
// CHECK: :[[#@LINE-1]]:61: error: the descriptor has rlen 1

// Options.
mov(8) g2<1>D 0D { 5Q }
// CHECK: :[[#@LINE-1]]:20: error: unknown option '5Q'
mov(8) g2<1>D 0D { align1
// CHECK: :[[#@LINE-1]]:26: error: expected an option or '}'
nop { WE_all }
// CHECK: :[[#@LINE-1]]:7: error: the only option of this instruction is 'compacted'
mov(8) g2<1>D 0D 1D
// CHECK: :[[#@LINE-1]]:18: error: expected the end of the instruction

// A faulty send of two lines is one error.

// CHECK: :[[#@LINE+1]]:26: error: expected a type
send(8) g2<1>UW g8<8,8,1>Q 0x02116e03
    data MsgDesc: mlen 1 rlen 1 { align1 1Q };
