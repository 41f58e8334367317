//===- Gen7Calls.cpp - Kernels and their callees --------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Calls.h"
#include "Gen7Functions.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

Function *Gen7::getCallee(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee && isCallee(*Callee) ? Callee : nullptr;
}

const Function &Gen7::getKernel(const Function &F) {
  const Function *Kernel =
      isCallee(F) ? F.getParent()->getFunction(
                        F.getFnAttribute(CalleeKey).getValueAsString())
                  : nullptr;
  return *(Kernel ? Kernel : &F);
}

SmallVector<Function *> Gen7::getRoots(Module &M) {
  SmallVector<Function *> Roots;
  for (Function &F : M)
    if (!F.isDeclaration() && !isCallee(F))
      Roots.push_back(&F);
  return Roots;
}

static void visit(Function &F, SmallPtrSetImpl<Function *> &Seen,
                  SmallVectorImpl<Function *> &Family) {
  if (!Seen.insert(&F).second)
    return;
  for (Instruction &I : instructions(F))
    if (Function *Callee = Gen7::getCallee(I); Callee && !Callee->empty())
      visit(*Callee, Seen, Family);
  Family.push_back(&F);
}

SmallVector<Function *> Gen7::getFamily(const Function &Root) {
  SmallPtrSet<Function *, 8> Seen;
  SmallVector<Function *> Family;
  visit(const_cast<Function &>(Root), Seen, Family);
  return Family;
}

SmallVector<CallInst *> Gen7::getCalls(Function &F) {
  SmallVector<CallInst *> Calls;
  for (Instruction &I : instructions(F))
    if (getCallee(I))
      Calls.push_back(cast<CallInst>(&I));
  return Calls;
}

bool Gen7::isBarrier(const Instruction &I) {
  return getCalledGen7Function(I) == Gen7Function::Barrier;
}
