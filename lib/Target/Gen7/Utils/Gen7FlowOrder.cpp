//===- Gen7FlowOrder.cpp - The order of a thread's blocks -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7FlowOrder.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"

using namespace llvm;

/// \p Blocks are those of \p Around, in reverse post-order.
void Gen7FlowOrder::append(ArrayRef<const BasicBlock *> Blocks,
                           const Loop *Around) {
  for (const BasicBlock *Block : Blocks) {
    if (Positions.contains(Block))
      continue;
    const Loop *L = LI.getLoopFor(Block);
    if (L == Around) {
      Positions[Block] = Steps.size();
      Steps.push_back({Block, nullptr, {}});
      continue;
    }
    append(L->getBlocks(), L);
    LastPositions[L] = Steps.size();
    Steps.push_back({Block, L, {}});
  }
}

void Gen7FlowOrder::addEdge(unsigned From, const BasicBlock &To) {
  const Loop *L = LI.getLoopFor(Steps[From].Block);
  SmallVector<unsigned, 4> Sources = {From};
  for (; L && !L->contains(&To); L = L->getParentLoop())
    Sources.push_back(getLastPosition(*L));
  unsigned Target =
      L && L->getHeader() == &To ? getLastPosition(*L) : getPosition(To);
  IsReducible &= Target > From;
  for (unsigned Source : Sources)
    Steps[Source].Next.push_back(Target);
}

Gen7FlowOrder::Gen7FlowOrder(const Function &F, const LoopInfo &LI) : LI(LI) {
  append(to_vector(ReversePostOrderTraversal<const Function *>(&F)), nullptr);
  for (auto [Position, S] : enumerate(Steps))
    if (!S.Repeats)
      for (const BasicBlock *Successor : successors(S.Block))
        addEdge(Position, *Successor);
  for (Step &S : Steps) {
    sort(S.Next);
    S.Next.erase(unique(S.Next), S.Next.end());
  }
}
