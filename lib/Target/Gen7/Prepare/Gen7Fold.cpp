//===- Gen7Fold.cpp - Simplifications that LLVM lacks ---------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Debug.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Transforms/Utils/Local.h"
#include <cmath>

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-fold"

STATISTIC(NumFolded, "Calls evaluated");
STATISTIC(NumPhis, "Phis of equal computations");

static std::optional<double> evaluate(Gen7Function ID, double X) {
  switch (ID) {
  case Gen7Function::Inv:
    return 1 / X;
  case Gen7Function::Rsq:
    return 1 / std::sqrt(X);
  case Gen7Function::Sqrt:
    return std::sqrt(X);
  case Gen7Function::Exp2:
    return std::exp2(X);
  case Gen7Function::Log2:
    return std::log2(X);
  case Gen7Function::Sin:
    return std::sin(X);
  case Gen7Function::Cos:
    return std::cos(X);
  default:
    return std::nullopt;
  }
}

static Constant *fold(const CallInst &Call, Gen7Function ID) {
  if (ID == Gen7Function::MulHiS || ID == Gen7Function::MulHiU) {
    const APInt &X = cast<ConstantInt>(Call.getArgOperand(0))->getValue();
    const APInt &Y = cast<ConstantInt>(Call.getArgOperand(1))->getValue();
    return ConstantInt::get(Call.getType(), ID == Gen7Function::MulHiS
                                                ? APIntOps::mulhs(X, Y)
                                                : APIntOps::mulhu(X, Y));
  }
  // Denormals are left for the hardware to flush.
  const auto *X = dyn_cast<ConstantFP>(Call.getArgOperand(0));
  if (!X || X->getValue().isDenormal())
    return nullptr;
  std::optional<double> Exact = evaluate(ID, X->getValue().convertToDouble());
  if (!Exact)
    return nullptr;
  auto *Result = cast<ConstantFP>(ConstantFP::get(Call.getType(), *Exact));
  return Result->getValue().isDenormal() ? nullptr : Result;
}

/// Whether \p A and \p B come from the same values by at most \p Depth of the
/// same steps, which may be taken anywhere.
static bool areAlike(const Value *A, const Value *B, unsigned Depth) {
  if (A == B)
    return true;
  const auto *X = dyn_cast<Instruction>(A), *Y = dyn_cast<Instruction>(B);
  return X && Y && Depth && X->isSameOperationAs(Y) && !isa<FreezeInst>(X) &&
         !X->mayReadFromMemory() && isSafeToSpeculativelyExecute(X) &&
         all_of(zip_equal(X->operand_values(), Y->operand_values()),
                [&](const auto &Both) {
                  return areAlike(std::get<0>(Both), std::get<1>(Both),
                                  Depth - 1);
                });
}

/// Computes at \p B what all of \p Twins do.
static Value *recompute(IRBuilderBase &B, ArrayRef<Value *> Twins) {
  if (all_equal(Twins))
    return Twins.front();
  Instruction *Copy = cast<Instruction>(Twins.front())->clone();
  for (Value *Twin : Twins.drop_front()) {
    Copy->andIRFlags(Twin);
    combineMetadataForCSE(Copy, cast<Instruction>(Twin), /*DoesKMove=*/true);
  }
  for (Use &U : Copy->operands())
    U.set(recompute(B, map_to_vector(Twins, [&](Value *Twin) {
                      return cast<User>(Twin)->getOperand(U.getOperandNo());
                    })));
  return B.Insert(Copy);
}

/// GVN moves a computation into the ways that lack it, and joins the copies by
/// a phi. After a divergent branch, a value that was uniform no longer is.
static bool foldPhis(Function &F) {
  constexpr unsigned MaxDepth = 4;
  bool Changed = false;
  for (BasicBlock &Block : F)
    for (PHINode &Phi : make_early_inc_range(Block.phis())) {
      SmallVector<Value *> Twins(Phi.incoming_values());
      if (all_equal(Twins) || !all_of(Twins, [&](const Value *Twin) {
            return areAlike(Twin, Twins.front(), MaxDepth);
          }))
        continue;
      LLVM_DEBUG(dbgs() << "Recomputing" << Phi << '\n');
      ++NumPhis;
      IRBuilder<> B(&Block, Block.getFirstInsertionPt());
      replaceAndErase(Phi, recompute(B, Twins));
      Changed = true;
    }
  return Changed;
}

static bool foldCalls(Function &F) {
  bool Changed = false;
  // Simplifying the users of one call can erase another.
  for (Value *V : to_vector_of<WeakVH>(getDirectCalls(F))) {
    auto *Call = cast_or_null<CallInst>(V);
    if (!Call || Call->arg_empty() ||
        !all_of(Call->args(), IsaPred<ConstantInt, ConstantFP>))
      continue;
    std::optional<Gen7Function> ID = getCalledGen7Function(*Call);
    if (Constant *Result = ID ? fold(*Call, *ID) : nullptr) {
      LLVM_DEBUG(dbgs() << "Folding" << *Call << " to " << *Result << '\n');
      ++NumFolded;
      replaceAndRecursivelySimplify(Call, Result);
      Changed = true;
    }
  }
  return Changed;
}

PreservedAnalyses Gen7FoldPass::run(Function &F, FunctionAnalysisManager &) {
  bool Changed = foldCalls(F);
  Changed |= foldPhis(F);
  return Changed ? PreservedAnalyses::allInSet<CFGAnalyses>()
                 : PreservedAnalyses::all();
}
