//===- Gen7Reductions.h - One value from all enabled lanes ------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_ISEL_GEN7REDUCTIONS_H
#define GEN7_ISEL_GEN7REDUCTIONS_H

#include "MCTargetDesc/Gen7Messages.h"

namespace llvm {
class MachineInstr;

namespace Gen7 {
/// Whether __gen7_reduce can combine lanes as \p Op does.
bool canReduce(AtomicOp Op);
/// Puts real instructions in front of \p MI, a REDUCE.
void expandReduction(MachineInstr &MI);
} // namespace Gen7
} // namespace llvm

#endif // GEN7_ISEL_GEN7REDUCTIONS_H
