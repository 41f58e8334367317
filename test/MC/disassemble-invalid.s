// RUN: llvm-mc -triple=gen7 -filetype=obj %s -o %t.o
// RUN: llvm-objdump -d --no-show-raw-insn %t.o | FileCheck %s

// An instruction that breaks a rule is shown, with the rule.
// CHECK: 0: mov(8) g2<0>F g3<8,8,1>F { align1 1Q }; // invalid: the destination's stride must be 1, 2 or 4
.long 0x00600001, 0x004003bd, 0x008d0060, 0

// One that has no spelling is skipped: opcode 0x7f, then jmpi without ip.
// CHECK-NEXT: 10: <unknown>
// CHECK-NEXT: 20: <unknown>
.long 0x0060007f, 0x204003bd, 0x008d0060, 0
.long 0x00000220, 0x20001c00, 0x00001400, 4

// Beignet's wait has a null destination.
// CHECK-NEXT: 30: wait(1) n0.1<1>UD { align1 1N };
.long 0x00000030, 0x20007000, 0x00001204, 0x008d0000

// Half an instruction.
// CHECK-NEXT: 40: <unknown>
.long 0x00600001, 0x204003bd
