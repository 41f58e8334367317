//===- Gen7NullPointers.cpp - Variables at address 0 ----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7NullPointers.h"
#include "Utils/Gen7AddressSpaces.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

static bool holdsPointer(const Type *Ty, unsigned AddressSpace) {
  return Ty->isPointerTy() ? Ty->getPointerAddressSpace() == AddressSpace
                           : any_of(Ty->subtypes(), [&](const Type *Part) {
                               return holdsPointer(Part, AddressSpace);
                             });
}

static bool observesNull(const Instruction &I, unsigned AddressSpace) {
  if (!isa<ICmpInst, PtrToIntInst, PtrToAddrInst, StoreInst>(I) ||
      !holdsPointer(I.getOperand(0)->getType(), AddressSpace))
    return false;
  // A loop over an array compares pointers, and may need all of the memory.
  return !isa<ICmpInst>(I) || any_of(I.operand_values(), [](const Value *V) {
    SmallVector<const Value *> Objects;
    getUnderlyingObjects(V, Objects);
    return !all_of(Objects, IsaPred<GlobalVariable, AllocaInst>);
  });
}

bool Gen7::observesNull(ArrayRef<Function *> Family, unsigned AddressSpace) {
  for (const Function *F : Family)
    for (const Instruction &I : instructions(*F))
      if (::observesNull(I, AddressSpace))
        return true;
  return false;
}

void Gen7::allowPointersBelowZero(Function &F) {
  for (Instruction &I : instructions(F))
    if (auto *Compare = dyn_cast<ICmpInst>(&I))
      if (Type *Ty = Compare->getOperand(0)->getType();
          Ty->isPtrOrPtrVectorTy() &&
          !Gen7AS::isInBuffers(Ty->getPointerAddressSpace())) {
        Compare->setPredicate(Compare->getSignedPredicate());
        Compare->setSameSign(false);
      }
}
