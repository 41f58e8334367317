//===- Gen7FlowOrder.h - The order of a thread's blocks ---------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_UTILS_GEN7FLOWORDER_H
#define GEN7_UTILS_GEN7FLOWORDER_H

#include "llvm/Analysis/LoopInfo.h"

namespace llvm {

/// A CFG without its cycles, in an order in which a thread could run it: a
/// block follows all that lead to it, and the blocks of a loop are adjacent.
///
/// Each loop ends with one more step, where its back edges lead. That stands
/// for all later rounds, and so leads on to every exit.
class Gen7FlowOrder {
public:
  struct Step {
    /// For the last step of a loop, the header.
    const BasicBlock *Block;
    /// Set in the last step of a loop.
    const Loop *Repeats;
    /// Positions, without duplicates.
    SmallVector<unsigned, 2> Next;
  };

  Gen7FlowOrder(const Function &F, const LoopInfo &LI);

  /// If not, some step leads backwards.
  bool isReducible() const { return IsReducible; }
  unsigned size() const { return Steps.size(); }
  const Step &operator[](unsigned Position) const { return Steps[Position]; }

  bool isReachable(const BasicBlock &Block) const {
    return Positions.contains(&Block);
  }
  unsigned getPosition(const BasicBlock &Block) const {
    return Positions.at(&Block);
  }
  unsigned getLastPosition(const Loop &L) const { return LastPositions.at(&L); }

private:
  void append(ArrayRef<const BasicBlock *> Blocks, const Loop *Around);
  void addEdge(unsigned From, const BasicBlock &To);

  const LoopInfo &LI;
  SmallVector<Step, 0> Steps;
  DenseMap<const BasicBlock *, unsigned> Positions;
  DenseMap<const Loop *, unsigned> LastPositions;
  bool IsReducible = true;
};

} // namespace llvm

#endif // GEN7_UTILS_GEN7FLOWORDER_H
