//===- Gen7CalleeNotes.h - What a callee tells its callers ------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A callee is compiled before its callers. What they need to know outlives its
/// machine function as attributes, which MIR holds too.
//===----------------------------------------------------------------------===//

#ifndef GEN7_REGALLOC_GEN7CALLEENOTES_H
#define GEN7_REGALLOC_GEN7CALLEENOTES_H

#include "Gen7Operands.h"
#include "llvm/IR/Function.h"

namespace llvm::Gen7 {

/// In hexadecimal, a bit for each GRF that it or its callees may change.
inline constexpr StringLiteral ClobbersKey = "gen7-clobbers";
/// The bytes of scratch space that it and its callees take.
inline constexpr StringLiteral ScratchKey = "gen7-scratch";

inline const Function &getCalledFunction(const MachineInstr &Call) {
  return *cast<Function>(getOperand(Call, OpName::callee).getGlobal());
}

/// All of them, if \p Callee has no note.
inline APInt getClobberedGRFs(const Function &Callee, unsigned NumGRFs) {
  APInt Bits;
  return Callee.getFnAttribute(ClobbersKey)
                 .getValueAsString()
                 .getAsInteger(16, Bits)
             ? APInt::getAllOnes(NumGRFs)
             : Bits.zextOrTrunc(NumGRFs);
}

} // namespace llvm::Gen7

#endif // GEN7_REGALLOC_GEN7CALLEENOTES_H
