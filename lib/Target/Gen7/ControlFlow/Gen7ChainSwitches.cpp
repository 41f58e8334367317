//===- Gen7ChainSwitches.cpp - Switches as chains of else if --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// LLVM's LowerSwitch makes a search tree, several of whose leaves lead to the
/// default. To nest that takes a variable that tells which lanes are bound
/// there. A chain of tests nests as it is, and lanes that diverge would visit
/// most of a tree anyway. Large switches are left for LowerSwitch.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7Switches.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-chain-switches"

STATISTIC(NumChained, "Switches made chains of tests");

static constexpr unsigned MaxCases = 16;

/// Replaces the \p Count edges from \p Old by one from \p New, in the phis of
/// \p Target.
static void moveEdges(BasicBlock &Target, unsigned Count, BasicBlock &Old,
                      BasicBlock &New) {
  for (PHINode &Phi : Target.phis()) {
    for (unsigned Left = Count; Left > 1; --Left)
      Phi.removeIncomingValue(&Old);
    Phi.setIncomingBlock(Phi.getBasicBlockIndex(&Old), &New);
  }
}

static void chain(SwitchInst &Switch) {
  BasicBlock &Head = *Switch.getParent();
  BasicBlock *Default = Switch.getDefaultDest();
  Gen7SwitchWays Ways(Switch);
  if (Ways.Otherwise != Default)
    for (BasicBlock *Successor : successors(&Switch))
      if (Successor == Default)
        Default->removePredecessor(&Head, /*KeepOneInputPHIs=*/true);

  IRBuilder<> B(&Switch);
  for (auto &[Target, Values] : Ways.Cases) {
    auto *Next = BasicBlock::Create(B.getContext(), "case", Head.getParent());
    B.CreateCondBr(Ways.createTest(B, Target), Target, Next);
    moveEdges(*Target, Values.size(), Head, *B.GetInsertBlock());
    B.SetInsertPoint(Next);
  }
  B.CreateBr(Ways.Otherwise);
  moveEdges(*Ways.Otherwise, count(successors(&Switch), Ways.Otherwise), Head,
            *B.GetInsertBlock());
  Switch.eraseFromParent();
}

PreservedAnalyses Gen7ChainSwitchesPass::run(Function &F,
                                             FunctionAnalysisManager &FAM) {
  bool Changed = false;
  for (BasicBlock &Block : F)
    if (auto *Switch = dyn_cast<SwitchInst>(Block.getTerminator());
        Switch && Switch->getNumCases() <= MaxCases) {
      LLVM_DEBUG(dbgs() << "Chaining the switch of " << Block.getName()
                        << '\n');
      ++NumChained;
      chain(*Switch);
      Changed = true;
    }
  return preservedUnless(Changed);
}
