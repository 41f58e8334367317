//===- Gen7Crowding.h - Where IR has too many live values -------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_SCHEDULE_GEN7CROWDING_H
#define GEN7_SCHEDULE_GEN7CROWDING_H

#include "Utils/Gen7Divergence.h"

namespace llvm {

/// Finds the blocks in which SIMD16 would run out of registers. A value is
/// taken to live from its block to that of its last use, in the order in which
/// a thread runs them. Every block must be reachable.
class Gen7Crowding {
public:
  static constexpr int Lanes = 16;

  Gen7Crowding(const Function &F, const LoopInfo &LI,
               const Gen7Divergence &Divergence);

  /// Whether any step from position \p First to \p Last is crowded.
  bool isCrowded(unsigned First, unsigned Last) const {
    return CrowdedBefore[Last + 1] != CrowdedBefore[First];
  }
  int getDwords(const Instruction &I) const;
  /// The last position at which \p U, the use of an instruction, needs it.
  unsigned getLastPosition(const Use &U) const;

private:
  const LoopInfo &LI;
  const Gen7Divergence &Divergence;
  SmallVector<unsigned> CrowdedBefore = {0};
};

/// The block in which \p U is read: for a phi, the one that it comes from.
BasicBlock *getReadingBlock(const Use &U);

} // namespace llvm

#endif // GEN7_SCHEDULE_GEN7CROWDING_H
