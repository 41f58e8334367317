//===- Gen7ChainSwitches.cpp - Switches as chains of else if --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// LLVM's LowerSwitch makes a search tree, several of whose leaves lead to the
/// default. To nest that takes a variable that tells which lanes are bound
/// there. A chain of tests nests as it is, and lanes that diverge would visit
/// most of a tree anyway. Large switches are left for LowerSwitch.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Pass.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-chain-switches"

static constexpr unsigned MaxCases = 16;

namespace {
class Gen7ChainSwitches : public FunctionPass {
public:
  static char ID;
  Gen7ChainSwitches() : FunctionPass(ID) {}
  bool runOnFunction(Function &F) override;
};
} // namespace

/// Replaces all edges from \p Old by one from \p New, in the phis of \p Target.
static void moveEdges(BasicBlock &Target, BasicBlock &Old, BasicBlock &New) {
  for (PHINode &Phi : Target.phis()) {
    Value *Incoming = Phi.getIncomingValueForBlock(&Old);
    Phi.removeIncomingValueIf(
        [&](unsigned Index) { return Phi.getIncomingBlock(Index) == &Old; },
        /*DeletePHIIfEmpty=*/false);
    Phi.addIncoming(Incoming, &New);
  }
}

static void chain(SwitchInst &Switch) {
  BasicBlock &Head = *Switch.getParent();
  BasicBlock *Default = Switch.getDefaultDest();
  SmallMapVector<BasicBlock *, SmallVector<ConstantInt *, 2>, MaxCases> Cases;
  for (auto Case : Switch.cases())
    if (Case.getCaseSuccessor() != Default)
      Cases[Case.getCaseSuccessor()].push_back(Case.getCaseValue());
  if (Switch.defaultDestUnreachable() && !Cases.empty()) {
    for (BasicBlock *Successor : successors(&Switch))
      if (Successor == Default)
        Default->removePredecessor(&Head, /*KeepOneInputPHIs=*/true);
    Default = Cases.back().first;
    Cases.pop_back();
  }

  IRBuilder<> B(&Switch);
  for (auto &[Target, Values] : Cases) {
    SmallVector<Value *, 2> Matches;
    for (ConstantInt *Case : Values)
      Matches.push_back(B.CreateICmpEQ(Switch.getCondition(), Case));
    auto *Next = BasicBlock::Create(B.getContext(), "case", Head.getParent());
    B.CreateCondBr(B.CreateOr(Matches), Target, Next);
    moveEdges(*Target, Head, *B.GetInsertBlock());
    B.SetInsertPoint(Next);
  }
  B.CreateBr(Default);
  moveEdges(*Default, Head, *B.GetInsertBlock());
  Switch.eraseFromParent();
}

bool Gen7ChainSwitches::runOnFunction(Function &F) {
  bool Changed = false;
  for (BasicBlock &Block : F)
    if (auto *Switch = dyn_cast<SwitchInst>(Block.getTerminator());
        Switch && Switch->getNumCases() <= MaxCases) {
      chain(*Switch);
      Changed = true;
    }
  return Changed;
}

char Gen7ChainSwitches::ID = 0;
INITIALIZE_PASS(Gen7ChainSwitches, DEBUG_TYPE, "Gen7 chain switches", false,
                false)

FunctionPass *llvm::createGen7ChainSwitchesPass() {
  return new Gen7ChainSwitches();
}
