//===- Gen7Divergence.h - What differs between lanes ------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// LLVM's UniformityAnalysis takes quadratic time on a long chain of breaks,
/// and misses a phi that tells the exits of a loop apart by constants.
//===----------------------------------------------------------------------===//

#ifndef GEN7_UTILS_GEN7DIVERGENCE_H
#define GEN7_UTILS_GEN7DIVERGENCE_H

#include "Gen7FlowOrder.h"
#include "gen7/LLVMReleases.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Uniformity.h"

namespace llvm {

namespace Gen7 {

using gen7::release::Uniformity;
/// What \p I is whatever its operands are. Gen7TargetLowering must know the
/// same sources of divergence.
Uniformity getOwnUniformity(const Instruction &I);
bool isDivergentArgument(const Argument &Arg);

/// The metadata by which gen7-mark-divergence tells selection of a divergent
/// phi, and the attribute of a function in which all are marked.
inline constexpr StringLiteral DivergentPhiKey = "gen7.divergent";
inline constexpr StringLiteral DivergenceMarkedKey = "gen7-divergence-marked";
} // namespace Gen7

class Gen7Divergence {
public:
  Gen7Divergence(const Function &F, const LoopInfo &LI);

  /// For a terminator, whether lanes can take different ways.
  bool isDivergent(const Value *V) const { return Divergent.contains(V); }
  /// Also if the value is from a loop that lanes leave in different rounds.
  bool isDivergentUse(const Use &U) const;
  const Gen7FlowOrder &getOrder() const { return Order; }

private:
  void mark(const Instruction &I);
  void markJoin(const BasicBlock &Block);
  void markUsersAfter(const Loop &L);
  void markAllJoins(const Function &F);
  bool followLanes(const BasicBlock &Branch);

  const LoopInfo &LI;
  Gen7FlowOrder Order;
  DenseSet<const Value *> Divergent;
  SmallVector<const Instruction *> Pending;
  DenseSet<const BasicBlock *> Joins;
  /// The loops that lanes leave in different rounds.
  DenseSet<const Loop *> Uneven;
  size_t StepsLeft;
};

} // namespace llvm

#endif // GEN7_UTILS_GEN7DIVERGENCE_H
