//===- Gen7Choices.cpp - Branches whose arms meet at once -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Choices.h"
#include "Utils/Gen7Switches.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::gen7prepare;

/// The successors that can be reached.
static SmallSetVector<BasicBlock *, 4> getWays(Instruction &Branch) {
  auto *Switch = dyn_cast<SwitchInst>(&Branch);
  SmallSetVector<BasicBlock *, 4> Ways(from_range, successors(&Branch));
  if (Switch && Switch->defaultDestUnreachable())
    Ways.remove(Switch->getDefaultDest());
  return Ways;
}

std::optional<Choice> gen7prepare::matchChoice(Instruction &Branch) {
  if (!isa<BranchInst, SwitchInst>(Branch))
    return std::nullopt;
  SmallSetVector<BasicBlock *, 4> Ways = getWays(Branch);
  if (Ways.size() < 2)
    return std::nullopt;
  Choice C = {&Branch, {}, nullptr};
  for (BasicBlock *Way : Ways) {
    BasicBlock *Next = Way;
    if (Way->getUniquePredecessor() && Way->getSingleSuccessor() &&
        Way->phis().empty() && !Way->hasAddressTaken())
      Next = C.Arms.emplace_back(Way)->getSingleSuccessor();
    if (C.Join && C.Join != Next)
      return std::nullopt;
    C.Join = Next;
  }
  if (C.Join == Branch.getParent())
    return std::nullopt;
  return C;
}

namespace {
/// The way to each successor but one, and that one.
struct Tests {
  SmallMapVector<BasicBlock *, Value *, 4> Conditions;
  BasicBlock *Otherwise;
};
} // namespace

static Tests createTests(IRBuilderBase &B, Instruction &Branch) {
  Tests T;
  auto *Switch = dyn_cast<SwitchInst>(&Branch);
  if (!Switch) {
    T.Conditions[Branch.getSuccessor(0)] =
        cast<BranchInst>(Branch).getCondition();
    T.Otherwise = Branch.getSuccessor(1);
    return T;
  }
  Gen7SwitchWays Ways(*Switch);
  T.Otherwise = Ways.Otherwise;
  for (BasicBlock *Way : make_first_range(Ways.Cases))
    T.Conditions[Way] = Ways.createTest(B, Way);
  return T;
}

/// InstCombine moves a select into an operation that both sides share, but not
/// into a funnel shift, which is how unaligned bytes are joined.
static Value *createSelect(IRBuilderBase &B, Value *Condition, Value *True,
                           Value *False) {
  using namespace PatternMatch;
  Value *High = nullptr, *Low = nullptr, *Count = nullptr, *Other = nullptr;
  if (True == False)
    return True;
  if (match(True, m_FShl(m_Value(High), m_Value(Low), m_Value(Count))) &&
      match(False, m_FShl(m_Specific(High), m_Specific(Low), m_Value(Other))))
    return B.CreateIntrinsic(
        Intrinsic::fshl, True->getType(),
        {High, Low, B.CreateSelect(Condition, Count, Other)});
  return B.CreateSelect(Condition, True, False);
}

void gen7prepare::flattenChoice(const Choice &C) {
  BasicBlock *Head = C.Branch->getParent();
  for (BasicBlock *Arm : C.Arms)
    for (Instruction &I : make_early_inc_range(drop_end(*Arm))) {
      I.dropUBImplyingAttrsAndMetadata({LLVMContext::MD_invariant_load});
      I.moveBefore(C.Branch->getIterator());
    }

  IRBuilder<> B(C.Branch);
  Tests T = createTests(B, *C.Branch);
  for (PHINode &Phi : C.Join->phis()) {
    auto From = [&](BasicBlock *Way) {
      return Phi.getIncomingValueForBlock(Way == C.Join ? Head : Way);
    };
    Value *Result = From(T.Otherwise);
    for (auto [Way, Condition] : reverse(T.Conditions))
      Result = createSelect(B, Condition, From(Way), Result);
    Phi.removeIncomingValueIf(
        [&](unsigned Index) {
          BasicBlock *Source = Phi.getIncomingBlock(Index);
          return Source == Head || is_contained(C.Arms, Source);
        },
        /*DeletePHIIfEmpty=*/false);
    Phi.addIncoming(Result, Head);
  }
  for (BasicBlock *Successor : successors(C.Branch))
    if (Successor != C.Join && !is_contained(C.Arms, Successor))
      Successor->removePredecessor(Head);
  ReplaceInstWithInst(C.Branch, BranchInst::Create(C.Join));
  for (BasicBlock *Arm : C.Arms)
    Arm->eraseFromParent();
}
