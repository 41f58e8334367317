//===- Gen7Fold.cpp - Fold calls to __gen7_* functions --------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7PrepareSteps.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/IR/ConstantRange.h"
#include <cmath>

using namespace llvm;
using namespace llvm::gen7prepare;

/// Which of the x, y and z forms that start at \p X is \p ID.
static std::optional<unsigned> getDimension(Gen7Function ID, Gen7Function X) {
  unsigned Dimension = static_cast<unsigned>(ID) - static_cast<unsigned>(X);
  return Dimension < 3 ? std::optional(Dimension) : std::nullopt;
}

void gen7prepare::foldGroupSize(Function &Kernel) {
  const MDNode *Required = Kernel.getMetadata("reqd_work_group_size");
  if (!Required || Required->getNumOperands() != 3)
    return;
  SmallVector<APInt, 3> Sizes;
  for (const MDOperand &Operand : Required->operands()) {
    auto *Size = mdconst::dyn_extract_or_null<ConstantInt>(Operand);
    if (!Size || !Size->getType()->isIntegerTy(32) || Size->isZero())
      return;
    Sizes.push_back(Size->getValue());
  }

  for (CallInst *Call : getDirectCalls(Kernel)) {
    std::optional<Gen7Function> ID = getCalledGen7Function(*Call);
    if (!ID)
      continue;
    if (auto D = getDimension(*ID, Gen7Function::LocalSizeX))
      replaceAndErase(*Call, ConstantInt::get(Call->getType(), Sizes[*D]));
    if (auto D = getDimension(*ID, Gen7Function::LocalIdX)) {
      if (Sizes[*D].isOne())
        replaceAndErase(*Call, ConstantInt::get(Call->getType(), 0));
      else
        Call->addRangeRetAttr(ConstantRange(APInt::getZero(32), Sizes[*D]));
    }
  }
}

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

bool gen7prepare::foldGen7Calls(Function &F) {
  bool Changed = false;
  // Simplifying the users of one call can erase another.
  for (Value *V : to_vector_of<WeakVH>(getDirectCalls(F))) {
    auto *Call = cast_or_null<CallInst>(V);
    if (!Call || Call->arg_empty() ||
        !all_of(Call->args(), IsaPred<ConstantInt, ConstantFP>))
      continue;
    std::optional<Gen7Function> ID = getCalledGen7Function(*Call);
    if (Constant *Result = ID ? fold(*Call, *ID) : nullptr) {
      replaceAndRecursivelySimplify(Call, Result);
      Changed = true;
    }
  }
  return Changed;
}
