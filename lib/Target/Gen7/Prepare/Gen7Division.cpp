//===- Gen7Division.cpp - Float division on the math unit -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// X * inv(Y) is within OpenCL's 2.5 ulp, except that the reciprocal of a Y
/// above 2^126 is flushed to zero. Unless Y is known to be smaller, both
/// operands are scaled down in that case.
//===----------------------------------------------------------------------===//

#include "Gen7PrepareSteps.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include <cmath>

using namespace llvm;
using namespace llvm::gen7prepare;
using namespace llvm::PatternMatch;

static constexpr double LargestDivisor = 0x1p126;

static bool isDivisionOrRoot(const Instruction &I) {
  return I.getOpcode() == Instruction::FDiv || match(&I, m_Sqrt(m_Value()));
}

void gen7prepare::flagApproximation(Instruction &I) {
  constexpr float OpenCLDivisionUlps = 2.5F;
  if (isDivisionOrRoot(I) &&
      cast<FPMathOperator>(I).getFPAccuracy() >= OpenCLDivisionUlps)
    I.setHasApproxFunc(true);
}

bool gen7prepare::allowsApproximation(const Instruction &I) {
  return I.getType()->getScalarType()->isFloatTy() &&
         (I.hasApproxFunc() ||
          (I.getOpcode() == Instruction::FDiv && I.hasAllowReciprocal()));
}

void gen7prepare::keepingApproximations(Function &Kernel,
                                        function_ref<void()> Optimize) {
  // Doubles count as exact, because the optimiser may narrow them to floats.
  auto Operations = [&] {
    return make_filter_range(instructions(Kernel), isDivisionOrRoot);
  };
  bool AllApproximate = all_of(Operations(), allowsApproximation);
  Optimize();
  if (AllApproximate)
    for (Instruction &I : Operations())
      I.setHasApproxFunc(true);
}

/// A bound on the finite values of the float \p V, give or take rounding.
static double boundMagnitude(const Value *V, unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 6;
  constexpr double Unknown = 0x1p128, OfRoot = 0x1p64, OfLogarithm = 128;
  if (const auto *C = dyn_cast<ConstantFP>(V))
    return C->getValue().isFinite() ? std::abs(C->getValue().convertToFloat())
                                    : 0;
  const auto *I = dyn_cast<Instruction>(V);
  if (!I || Depth == MaxDepth)
    return Unknown;
  auto Operand = [&](unsigned N) {
    return boundMagnitude(I->getOperand(N), Depth + 1);
  };
  switch (I->getOpcode()) {
  case Instruction::SIToFP:
  case Instruction::UIToFP:
    return std::ldexp(1, I->getOperand(0)->getType()->getScalarSizeInBits());
  case Instruction::FNeg:
    return Operand(0);
  case Instruction::FAdd:
  case Instruction::FSub:
    return Operand(0) + Operand(1);
  case Instruction::FMul:
    return Operand(0) * Operand(1);
  case Instruction::Select:
    return std::max(Operand(1), Operand(2));
  default:
    break;
  }

  std::optional<Gen7Function> ID = getCalledGen7Function(*I);
  if (ID == Gen7Function::Sqrt || ID == Gen7Function::Rsq)
    return OfRoot;
  if (ID == Gen7Function::Log2)
    return OfLogarithm;
  const auto *Call = dyn_cast<IntrinsicInst>(I);
  switch (Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic) {
  case Intrinsic::sqrt:
    return OfRoot;
  case Intrinsic::fabs:
  case Intrinsic::copysign:
    return Operand(0);
  case Intrinsic::fma:
  case Intrinsic::fmuladd:
    return Operand(0) * Operand(1) + Operand(2);
  case Intrinsic::minnum:
  case Intrinsic::maxnum:
  case Intrinsic::minimumnum:
  case Intrinsic::maximumnum:
    return std::max(Operand(0), Operand(1));
  default:
    return Unknown;
  }
}

Value *gen7prepare::createApproximateDivision(IRBuilderBase &B, Value *X,
                                              Value *Y, FastMathFlags Flags) {
  Type *Ty = X->getType();
  auto Number = [&](double N) { return ConstantFP::get(Ty, N); };
  if (auto *C = dyn_cast<ConstantFP>(Y)) {
    APFloat Reciprocal = APFloat(1.0F) / C->getValue();
    if (Reciprocal.isNormal() && C->getValue().isNormal())
      return B.CreateFMul(X, ConstantFP::get(Ty, Reciprocal));
  }

  // With |X| at most 1, the quotient would be flushed anyway.
  bool NeedsScaling = !Flags.allowReciprocal() &&
                      boundMagnitude(Y) > LargestDivisor / 2 &&
                      boundMagnitude(X) > 1;
  if (NeedsScaling) {
    // The difference is either huge or not positive, so this is 1 or 1/4.
    Value *Margin = B.CreateFSub(Number(LargestDivisor),
                                 B.CreateUnaryIntrinsic(Intrinsic::fabs, Y));
    Value *Scale = B.CreateMaxNum(
        createGen7Call(B, Gen7Function::Saturate, Margin), Number(0.25));
    X = B.CreateFMul(X, Scale);
    Y = B.CreateFMul(Y, Scale);
  }
  Value *Reciprocal = createGen7Call(B, Gen7Function::Inv, Y);
  return match(X, m_FPOne()) ? Reciprocal : B.CreateFMul(X, Reciprocal);
}
