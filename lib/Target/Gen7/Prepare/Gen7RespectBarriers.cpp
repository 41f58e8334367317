//===- Gen7RespectBarriers.cpp - Memory changes at a barrier --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// LLVM takes it that no call changes what a noalias pointer points to, but
/// across a barrier the other work-items do.
//===----------------------------------------------------------------------===//

#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Debug.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-respect-barriers"

STATISTIC(NumShared, "Arguments that lost noalias");

static bool isReadAndWritten(const Argument &Buffer) {
  bool IsRead = false, IsWritten = false;
  SmallSetVector<const Value *, 16> Pointers;
  Pointers.insert(&Buffer);
  for (size_t Next = 0; Next < Pointers.size(); ++Next)
    for (const User *U : Pointers[Next]->users()) {
      const auto &I = *cast<Instruction>(U);
      IsRead |= I.mayReadFromMemory();
      IsWritten |= I.mayWriteToMemory();
      if (I.getType()->isPointerTy())
        Pointers.insert(&I);
    }
  return IsRead && IsWritten;
}

PreservedAnalyses Gen7RespectBarriersPass::run(Function &Kernel,
                                               FunctionAnalysisManager &) {
  bool HasBarrier = false, HasFence = false;
  for (Instruction &I : instructions(Kernel)) {
    std::optional<Gen7Function> ID = getCalledGen7Function(I);
    bool IsBarrier = ID == Gen7Function::Barrier;
    // A callee may hold either.
    bool IsFence = ID == Gen7Function::Fence || isa<FenceInst>(I) ||
                   (Gen7::getCallee(I) && I.mayWriteToMemory());
    if (IsBarrier || IsFence)
      I.setMetadata(LLVMContext::MD_noalias, nullptr);
    HasBarrier |= IsBarrier;
    HasFence |= IsFence;
  }
  for (Argument &A : Kernel.args())
    if (A.hasNoAliasAttr() && !A.onlyReadsMemory() &&
        (HasFence || (HasBarrier &&
                      (A.getType()->getPointerAddressSpace() == Gen7AS::Local ||
                       isReadAndWritten(A))))) {
      LLVM_DEBUG(dbgs() << "Other work-items may change " << A << '\n');
      ++NumShared;
      A.removeAttr(Attribute::NoAlias);
    }
  return preservedUnless(HasBarrier || HasFence);
}
