//===- Gen7TidyNest.cpp - Clean up after nesting --------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7TidyNest.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/ProfDataUtils.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

void Gen7::formLCSSA(const LoopInfo &LI, const DominatorTree &DT) {
  for (Loop *L : LI)
    formLCSSARecursively(*L, DT, &LI, nullptr);
}

static Value *createChoice(IRBuilderBase &B, Value *Condition, Value *IfTrue,
                           Value *IfFalse) {
  if (IfTrue == IfFalse || isa<UndefValue>(IfFalse))
    return IfTrue;
  if (isa<UndefValue>(IfTrue))
    return IfFalse;
  if (IfTrue == B.getTrue() && IfFalse == B.getFalse())
    return Condition;
  if (IfTrue == B.getFalse() && IfFalse == B.getTrue())
    return B.CreateNot(Condition);
  return B.CreateSelect(Condition, IfTrue, IfFalse);
}

/// Removes \p Block, an arm or a latch, if it is empty.
static void removeIfEmpty(BasicBlock &Block) {
  if (&Block.front() != Block.getTerminator())
    return;
  BasicBlock *Pred = Block.getSinglePredecessor();
  BasicBlock *Next = Block.getSingleSuccessor();
  auto *Branch = cast<BranchInst>(Pred->getTerminator());
  if (!is_contained(successors(Pred), Next)) {
    Next->replacePhiUsesWith(&Block, Pred);
    Branch->replaceSuccessorWith(&Block, Next);
    Block.eraseFromParent();
    return;
  }
  // A branch with nothing in either arm only chooses between values.
  IRBuilder<> B(Branch);
  for (PHINode &Phi : make_early_inc_range(Next->phis())) {
    auto Along = [&](unsigned Index) {
      return Phi.getIncomingValueForBlock(
          Branch->getSuccessor(Index) == Next ? Pred : &Block);
    };
    Phi.replaceAllUsesWith(
        createChoice(B, Branch->getCondition(), Along(0), Along(1)));
    Phi.eraseFromParent();
  }
  ReplaceInstWithInst(Branch, BranchInst::Create(Next));
  Block.eraseFromParent();
}

void Gen7::eraseDeadValues(Function &F) {
  SmallSetVector<Instruction *, 32> Live;
  for (Instruction &I : instructions(F))
    if (!wouldInstructionBeTriviallyDead(&I))
      Live.insert(&I);
  for (size_t Next = 0; Next < Live.size(); ++Next)
    for (Value *Operand : Live[Next]->operands())
      if (auto *I = dyn_cast<Instruction>(Operand))
        Live.insert(I);
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (!Live.contains(&I)) {
      I.replaceAllUsesWith(PoisonValue::get(I.getType()));
      I.eraseFromParent();
    }
}

/// To guess the odds of a test in a loop, LLVM visits all the phis behind it,
/// which takes quadratic time in a long one.
static void setEvenOdds(BasicBlock &Block, const LoopInfo &LI) {
  constexpr unsigned MaxBlocks = 256;
  const Loop *L = LI.getLoopFor(&Block);
  Instruction &Branch = *Block.getTerminator();
  if (L && L->getNumBlocks() > MaxBlocks && Branch.getNumSuccessors() == 2 &&
      !L->isLoopExiting(&Block) && !hasProfMD(Branch))
    setBranchWeights(Branch, {1, 1}, /*IsExpected=*/false);
}

void Gen7::tidyNest(Function &F) {
  eraseDeadValues(F);
  for (BasicBlock &Block : make_early_inc_range(F))
    MergeBlockIntoPredecessor(&Block);

  DominatorTree DT(F);
  for (BasicBlock &Block : F)
    for (PHINode &Phi : make_early_inc_range(Block.phis())) {
      Value *Only = PoisonValue::get(Phi.getType());
      for (Value *V : Phi.incoming_values())
        if (!isa<UndefValue>(V) && V != Only && V != &Phi)
          Only = isa<UndefValue>(Only) ? V : &Phi;
      if (Only != &Phi && DT.dominates(Only, &Phi)) {
        Phi.replaceAllUsesWith(Only);
        Phi.eraseFromParent();
      }
    }

  // An exit block or a preheader has a job even when it is empty.
  LoopInfo LI(DT);
  SmallVector<BasicBlock *> Candidates;
  for (BasicBlock &Block : F) {
    Loop *L = LI.getLoopFor(&Block);
    BasicBlock *Pred = Block.getSinglePredecessor();
    BasicBlock *Next = Block.getSingleSuccessor();
    if (Pred && Next && LI.getLoopFor(Pred) == L && LI.getLoopFor(Next) == L &&
        (LI.isLoopHeader(Next) || !L || !L->isLoopExiting(Pred)))
      Candidates.push_back(&Block);
  }
  for (BasicBlock *Block : Candidates)
    removeIfEmpty(*Block);

  DT.recalculate(F);
  LI = LoopInfo(DT);
  formLCSSA(LI, DT);
  for (BasicBlock &Block : F)
    setEvenOdds(Block, LI);
}
