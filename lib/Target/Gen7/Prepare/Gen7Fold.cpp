//===- Gen7Fold.cpp - Evaluate our functions of constants -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Debug.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include <cmath>

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-fold"

STATISTIC(NumFolded, "Calls evaluated");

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

PreservedAnalyses Gen7FoldPass::run(Function &F, FunctionAnalysisManager &) {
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
  return Changed ? PreservedAnalyses::allInSet<CFGAnalyses>()
                 : PreservedAnalyses::all();
}
