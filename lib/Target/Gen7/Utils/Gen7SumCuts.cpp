//===- Gen7SumCuts.cpp - Hide long sums from scalar evolution -------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7SumCuts.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

static constexpr unsigned MaxTerms = 32;

/// Whether scalar evolution spreads \p I over the terms of its operands.
static bool isSum(const Instruction &I) {
  if (!I.getType()->isIntOrPtrTy())
    return false;
  return isa<GetElementPtrInst, TruncInst>(I) ||
         match(&I, m_AddLike(m_Value(), m_Value())) ||
         match(&I, m_Sub(m_Value(), m_Value())) ||
         match(&I, m_Mul(m_Value(), m_Value())) ||
         match(&I, m_Shl(m_Value(), m_ConstantInt()));
}

Gen7SumCuts::Gen7SumCuts(Function &F, FunctionAnalysisManager &FAM)
    : F(F), FAM(FAM) {
  // What follows from a long sum is long too. A pointer starts afresh instead,
  // as a cut also hides its buffer from alias analysis.
  DenseMap<const Value *, unsigned> Terms;
  SmallVector<Instruction *> Long;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : make_filter_range(*Block, isSum)) {
      bool IsPointer = I.getType()->isPointerTy();
      unsigned Count = 0, Variables = 0;
      for (const Value *Operand : I.operands()) {
        if (isa<Constant>(Operand))
          continue;
        ++Variables;
        Count += IsPointer && !Operand->getType()->isPointerTy()
                     ? 1
                     : Terms.lookup_or(Operand, 1);
      }
      if (Count > MaxTerms && Variables > 1) {
        Long.push_back(&I);
        Count = IsPointer ? 1 : MaxTerms;
      }
      Terms[&I] = Count;
    }

  for (Instruction *I : Long) {
    auto *Cut = new FreezeInst(I, "", std::next(I->getIterator()));
    I->replaceUsesWithIf(Cut, [&](Use &U) { return U.getUser() != Cut; });
    Cuts.push_back(Cut);
  }
  forgetEvolution();
}

Gen7SumCuts::~Gen7SumCuts() {
  forgetEvolution();
  for (Value *V : Cuts)
    if (auto *Cut = cast_or_null<Instruction>(V)) {
      Cut->replaceAllUsesWith(Cut->getOperand(0));
      Cut->eraseFromParent();
    }
}

void Gen7SumCuts::forgetEvolution() {
  if (Cuts.empty())
    return;
  PreservedAnalyses Kept = PreservedAnalyses::all();
  Kept.abandon<ScalarEvolutionAnalysis>();
  FAM.invalidate(F, Kept);
}
