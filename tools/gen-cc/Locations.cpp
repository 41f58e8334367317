//===- Locations.cpp - Source locations for errors alone ------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Inlining copies every location, and the optimiser merges them, which slows
/// a large program by up to a third. But few instructions can be at fault. An
/// error about any other is reported at its kernel.
//===----------------------------------------------------------------------===//

#include "Locations.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

static bool mayBeRefused(const Value *V) {
  constexpr unsigned LastAddressSpace = 3;
  if (V->getType()->isPointerTy() &&
      V->getType()->getPointerAddressSpace() > LastAddressSpace)
    return true;
  if (const auto *Expression = dyn_cast<ConstantExpr>(V))
    return any_of(Expression->operand_values(), mayBeRefused);
  if (const auto *Variable = dyn_cast<GlobalVariable>(V))
    return Variable->isDeclaration();
  return isa<BlockAddress, GlobalValue>(V);
}

static bool needsLocation(const Instruction &I) {
  if (I.isLifetimeStartOrEnd())
    return false;
  return isa<CallBase, IndirectBrInst>(I) || I.isAtomic() || mayBeRefused(&I) ||
         any_of(I.operand_values(), mayBeRefused);
}

/// Without locations Clang would have made no such node.
static bool hasOnlyLocations(const MDNode &LoopID) {
  return all_of(drop_begin(LoopID.operands()), [](const MDOperand &Operand) {
    return isa<DILocation>(Operand.get());
  });
}

void gencc::thinLocations(Module &M) {
  for (Function &F : M)
    for (Instruction &I : instructions(F)) {
      if (!needsLocation(I))
        I.setDebugLoc(DebugLoc());
      if (const MDNode *LoopID = I.getMetadata(LLVMContext::MD_loop);
          LoopID && hasOnlyLocations(*LoopID))
        I.setMetadata(LLVMContext::MD_loop, nullptr);
    }
}
