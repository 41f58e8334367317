//===- Gen7FlattenSwitches.cpp - Selects in place of short cases ----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Each case of a switch costs a block, a test and a branch or three. Where the
/// cases are no longer than that, this pass runs them all. SimplifyCFG does so
/// for an "if", but it turns a chain of "else if" into a switch.
///
/// It runs before inlining, since such a helper may be used hundreds of times.
//===----------------------------------------------------------------------===//

#include "Gen7Choices.h"
#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Debug.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-flatten-switches"

STATISTIC(NumFlattened, "Switches replaced by selects");

/// Instructions and selects, for each way of a switch.
static constexpr unsigned CostPerWay = 3, MaxCases = 8;

/// In instructions. Nothing if \p I must not run unasked, or takes long.
static std::optional<unsigned> getCost(const Instruction &I) {
  auto IsNarrow = [](const Value *V) {
    Type *Ty = V->getType()->getScalarType();
    return Ty->isFloatTy() ||
           (Ty->isIntegerTy() && Ty->getIntegerBitWidth() <= 32);
  };
  const auto *Call = dyn_cast<CallInst>(&I);
  if (!IsNarrow(&I) || !all_of(Call ? Call->args() : I.operands(), IsNarrow))
    return std::nullopt;
  const auto *Vector = dyn_cast<FixedVectorType>(I.getType());
  unsigned Elements = Vector ? Vector->getNumElements() : 1;
  if (isa<PHINode>(I))
    return Elements;
  if (I.isIntDivRem() || I.getOpcode() == Instruction::FRem ||
      !isSafeToSpeculativelyExecute(&I))
    return std::nullopt;
  if (isa<BitCastInst, FreezeInst, ShuffleVectorInst>(I))
    return 0;
  if (isa<ExtractElementInst, InsertElementInst>(I))
    return isa<Constant>(I.getOperand(I.getNumOperands() - 1))
               ? std::optional(0U)
               : std::nullopt;
  if (I.getOpcode() == Instruction::FDiv)
    return 6 * Elements;
  if (Call && !isa<MinMaxIntrinsic>(I) &&
      !is_contained({Intrinsic::fshl, Intrinsic::abs, Intrinsic::fabs,
                     Intrinsic::fmuladd, Intrinsic::minnum, Intrinsic::maxnum},
                    Call->getIntrinsicID()))
    return std::nullopt;
  return Elements;
}

static bool isShort(const Choice &C) {
  int Left = CostPerWay * C.Branch->getNumSuccessors();
  auto Afford = [&](const Instruction &I, unsigned Times) {
    std::optional<unsigned> Cost = getCost(I);
    return Cost && (Left -= *Cost * Times) >= 0;
  };
  for (const BasicBlock *Arm : C.Arms)
    for (const Instruction &I : drop_end(*Arm))
      if (!Afford(I, 1))
        return false;
  return all_of(C.Join->phis(), [&](const PHINode &Phi) {
    SmallPtrSet<const Value *, 4> Values;
    for (const BasicBlock *Way : successors(C.Branch))
      if (int Index = Phi.getBasicBlockIndex(
              Way == C.Join ? C.Branch->getParent() : Way);
          Index >= 0)
        Values.insert(Phi.getIncomingValue(Index));
    return Values.size() == 1 || Afford(Phi, Values.size() - 1);
  });
}

PreservedAnalyses Gen7FlattenSwitchesPass::run(Function &F,
                                               FunctionAnalysisManager &) {
  OptimizationRemarkEmitter Remarks(&F, nullptr);
  bool Changed = false;
  // Inner switches come first. What is erased has been visited by then.
  for (BasicBlock *Block : to_vector(post_order(&F))) {
    auto *Switch = dyn_cast<SwitchInst>(Block->getTerminator());
    if (!Switch || Switch->getNumCases() > MaxCases)
      continue;
    std::optional<Choice> C = matchChoice(*Switch);
    if (!C || !isShort(*C))
      continue;
    LLVM_DEBUG(dbgs() << "Flattening" << *C->Branch << '\n');
    ++NumFlattened;
    Remarks.emit([&] {
      return OptimizationRemark(DEBUG_TYPE, "Flat", C->Branch)
             << "all cases of this switch are run, and their results selected";
    });
    flattenChoice(*C);
    MergeBlockIntoPredecessor(C->Join);
    Changed = true;
  }
  return preservedUnless(Changed);
}
