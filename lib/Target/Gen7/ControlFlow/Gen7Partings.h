//===- Gen7Partings.h - Branches that endanger a barrier --------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_CONTROLFLOW_GEN7PARTINGS_H
#define GEN7_CONTROLFLOW_GEN7PARTINGS_H

#include "llvm/Analysis/LoopInfo.h"

namespace llvm::Gen7 {

/// The blocks after which lanes of \p F might come to different ones of
/// \p Barriers next, or to one in different rounds of a loop.
SmallVector<BasicBlock *>
findPartings(Function &F, ArrayRef<Instruction *> Barriers, const LoopInfo &LI);

} // namespace llvm::Gen7

#endif // GEN7_CONTROLFLOW_GEN7PARTINGS_H
