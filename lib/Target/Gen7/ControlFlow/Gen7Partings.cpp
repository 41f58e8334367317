//===- Gen7Partings.cpp - Branches that endanger a barrier ----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Partings.h"
#include "Utils/Gen7Divergence.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include <set>

using namespace llvm;

namespace {
class PartingFinder {
public:
  PartingFinder(ArrayRef<Instruction *> Barriers, const Gen7FlowOrder &Order,
                const LoopInfo &LI);

  /// Whether lanes that part at \p Branch might miss each other at a barrier.
  /// False too if that follows from a branch that was asked about before.
  bool missesBarrier(const BasicBlock &Branch);

private:
  const Gen7FlowOrder &Order;
  /// By position. The last step of a loop has the barriers of its later rounds.
  BitVector HasBarrier;
  /// By position, where lanes were found apart.
  BitVector Followed;
  df_iterator_default_set<BasicBlock *, 16> LeadToBarrier;
};
} // namespace

PartingFinder::PartingFinder(ArrayRef<Instruction *> Barriers,
                             const Gen7FlowOrder &Order, const LoopInfo &LI)
    : Order(Order), HasBarrier(Order.size()), Followed(Order.size()) {
  for (Instruction *Barrier : Barriers) {
    BasicBlock *Block = Barrier->getParent();
    if (!Order.isReachable(*Block))
      continue;
    HasBarrier.set(Order.getPosition(*Block));
    for (const Loop *L = LI.getLoopFor(Block); L; L = L->getParentLoop())
      HasBarrier.set(Order.getLastPosition(*L));
    for ([[maybe_unused]] BasicBlock *Earlier :
         inverse_depth_first_ext(Block, LeadToBarrier))
      ;
  }
}

bool PartingFinder::missesBarrier(const BasicBlock &Branch) {
  unsigned Position = Order.getPosition(Branch);
  if (Followed[Position])
    return false;
  std::set<unsigned> Waiting;
  for (;;) {
    // No one waits for a lane that is done with barriers.
    for (unsigned Next : Order[Position].Next)
      if (LeadToBarrier.contains(Order[Next].Block))
        Waiting.insert(Next);
    if (Waiting.size() <= 1)
      return false;
    Position = Waiting.extract(Waiting.begin()).value();
    if (HasBarrier[Position])
      return true;
    Followed.set(Position);
  }
}

SmallVector<BasicBlock *> Gen7::findPartings(Function &F,
                                             ArrayRef<Instruction *> Barriers,
                                             const LoopInfo &LI) {
  Gen7Divergence Divergence(F, LI);
  const Gen7FlowOrder &Order = Divergence.getOrder();
  if (!Order.isReducible())
    return {&F.getEntryBlock()};

  PartingFinder Finder(Barriers, Order, LI);
  SmallVector<BasicBlock *> Partings;
  for (unsigned Position : seq(Order.size()))
    if (const BasicBlock *Block = Order[Position].Block;
        !Order[Position].Repeats &&
        Divergence.isDivergent(Block->getTerminator()) &&
        Finder.missesBarrier(*Block))
      Partings.push_back(const_cast<BasicBlock *>(Block));
  return Partings;
}
