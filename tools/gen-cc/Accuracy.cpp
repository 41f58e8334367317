//===- Accuracy.cpp - Of float division and square root -------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Accuracy.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;

bool gencc::isInexactSPIR(const Module &M) {
  // No later form of IR has this list.
  const NamedMDNode *Lists = M.getNamedMetadata("opencl.compiler.options");
  return Lists && none_of(Lists->operands(), [](const MDNode *List) {
           return any_of(List->operands(), [](const MDOperand &Option) {
             return Option &&
                    Option.equalsStr("-cl-fp32-correctly-rounded-divide-sqrt");
           });
         });
}

/// In ulps, or 0 if \p I is neither operation.
static float getAllowedError(const Instruction &I) {
  if (!I.getType()->getScalarType()->isFloatTy())
    return 0;
  if (I.getOpcode() == Instruction::FDiv)
    return 2.5;
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && (Call->getIntrinsicID() == Intrinsic::sqrt ||
                  Call->getCalledOperand()->getName().starts_with("_Z4sqrt"))
             ? 3
             : 0;
}

void gencc::allowOpenCLAccuracy(Module &M) {
  MDBuilder Nodes(M.getContext());
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (float Error = getAllowedError(I);
          Error && !I.hasMetadata(LLVMContext::MD_fpmath))
        I.setMetadata(LLVMContext::MD_fpmath, Nodes.createFPMath(Error));
}

void gencc::requireCorrectRounding(Module &M) {
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (getAllowedError(I))
        I.setMetadata(LLVMContext::MD_fpmath, nullptr);
}
