//===- Gen7WidenBooleans.cpp - Booleans between blocks as dwords ----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Flags live within one block. Between blocks an i1 is a dword of all ones or
/// zero, which is what cmp writes. SelectionDAG would take only bit 0 of such a
/// register to be valid, so this pass spells the convention out: a sext where
/// the value is defined, and a trunc nsw where it is used.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Utils/Gen7Debug.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-widen-booleans"

STATISTIC(NumWidened, "Booleans that cross blocks");

PreservedAnalyses Gen7WidenBooleansPass::run(Function &F,
                                             FunctionAnalysisManager &FAM) {
  IRBuilder<> B(F.getContext());
  SmallVector<Instruction *> Booleans;
  for (Instruction &I : instructions(F))
    if (I.getType()->isIntegerTy(1))
      Booleans.push_back(&I);

  DenseMap<Value *, Value *> Dwords;
  auto GetDword = [&](Value *V) {
    Value *&Dword = Dwords[V];
    if (Dword)
      return Dword;
    auto *I = dyn_cast<Instruction>(V);
    if (I) {
      LLVM_DEBUG(dbgs() << "Widening" << *I << '\n');
      ++NumWidened;
      B.SetInsertPoint(isa<PHINode>(I) ? std::next(I->getIterator())
                                       : *I->getInsertionPointAfterDef());
    } else {
      B.SetInsertPointPastAllocas(&F);
    }
    return Dword = isa_and_nonnull<PHINode>(I) ? B.CreatePHI(B.getInt32Ty(), 2)
                   : isa<UndefValue>(V) ? PoisonValue::get(B.getInt32Ty())
                                        : B.CreateSExt(V, B.getInt32Ty());
  };

  SmallVector<PHINode *> OldPhis;
  for (Instruction *I : Booleans) {
    for (Use &U : make_early_inc_range(I->uses())) {
      auto *User = cast<Instruction>(U.getUser());
      if (isa<PHINode>(User) ||
          (User->getParent() == I->getParent() && !isa<PHINode>(I)))
        continue;
      Value *Dword = GetDword(I);
      B.SetInsertPoint(User);
      U = B.CreateTrunc(Dword, B.getInt1Ty(), "", /*IsNUW=*/false,
                        /*IsNSW=*/true);
    }
    if (auto *Phi = dyn_cast<PHINode>(I)) {
      auto *New = cast<PHINode>(GetDword(Phi));
      for (auto [V, Block] : zip_equal(Phi->incoming_values(), Phi->blocks()))
        New->addIncoming(GetDword(V), Block);
      OldPhis.push_back(Phi);
    }
  }
  for (PHINode *Phi : OldPhis) {
    Phi->replaceAllUsesWith(PoisonValue::get(Phi->getType()));
    Phi->eraseFromParent();
  }
  return Dwords.empty() ? PreservedAnalyses::all()
                        : PreservedAnalyses::allInSet<CFGAnalyses>();
}
