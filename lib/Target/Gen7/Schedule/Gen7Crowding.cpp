//===- Gen7Crowding.cpp - Where IR has too many live values ---------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Crowding.h"
#include "Gen7Options.h"
#include "Gen7RegisterInfo.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

BasicBlock *llvm::getReadingBlock(const Use &U) {
  auto *Reader = cast<Instruction>(U.getUser());
  auto *Phi = dyn_cast<PHINode>(Reader);
  return Phi ? Phi->getIncomingBlock(U) : Reader->getParent();
}

int Gen7Crowding::getDwords(const Instruction &I) const {
  if (!I.getType()->isSized())
    return 0;
  unsigned Dwords =
      divideCeil(I.getDataLayout().getTypeStoreSize(I.getType()), 4);
  // A reply holds only the elements that are extracted.
  if (I.getType()->isVectorTy() && !I.hasNUsesOrMore(Dwords))
    Dwords = I.getNumUses();
  return Dwords * (Divergence.isDivergent(&I) ? Lanes : 1);
}

unsigned Gen7Crowding::getLastPosition(const Use &U) const {
  const Gen7FlowOrder &Order = Divergence.getOrder();
  const BasicBlock *Block = getReadingBlock(U);
  unsigned Last = Order.getPosition(*Block);
  // A loop needs the value again in its next round.
  for (const Loop *L = LI.getLoopFor(Block);
       L && !L->contains(cast<Instruction>(U.get())); L = L->getParentLoop())
    Last = Order.getLastPosition(*L);
  return Last;
}

Gen7Crowding::Gen7Crowding(const Function &F, const LoopInfo &LI,
                           const Gen7Divergence &Divergence)
    : LI(LI), Divergence(Divergence) {
  const Gen7FlowOrder &Order = Divergence.getOrder();
  // Payloads and the alignment of tuples take the rest.
  int Limit =
      Gen7KernelOptions(F).MaxGRFs * Gen7RegisterInfo::DwordsPerGRF * 7 / 8;
  // Only what crosses the end of a block counts; the scheduler has the rest.
  SmallVector<int> Dying(Order.size());
  int Live = 0;
  for (unsigned Position : seq(Order.size())) {
    int LiveIn = Live;
    if (!Order[Position].Repeats)
      for (const Instruction &I : *Order[Position].Block) {
        unsigned Last = Position;
        for (const Use &U : I.uses())
          Last = std::max(Last, getLastPosition(U));
        LiveIn += isa<PHINode>(I) ? getDwords(I) : 0;
        Live += getDwords(I);
        Dying[Last] += getDwords(I);
      }
    Live -= Dying[Position];
    CrowdedBefore.push_back(CrowdedBefore.back() +
                            (std::max(LiveIn, Live) > Limit));
  }
}
