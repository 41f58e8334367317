//===- Gen7CloneCallees.cpp - A kernel's own callees ----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Code names surfaces, local variables and its width by constants, which
/// differ between kernels. So each kernel gets its own copy of its callees.
/// They are put before their callers, which are compiled knowing what they use.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Gen7Options.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7Debug.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-clone-callees"

STATISTIC(NumCloned, "Callees copied for a kernel");

static void cloneCallees(Function &Kernel) {
  DenseMap<Function *, Function *> Copies;
  for (Function *F : Gen7::getFamily(Kernel)) {
    Function *Own = F;
    if (F != &Kernel) {
      LLVM_DEBUG(dbgs() << "Copying " << F->getName() << " for "
                        << Kernel.getName() << '\n');
      ++NumCloned;
      ValueToValueMapTy Values;
      Own = Copies[F] = CloneFunction(F, Values);
      Own->setName(Kernel.getName() + "." + F->getName());
      Own->addFnAttr(Gen7::CalleeKey, Kernel.getName());
      Gen7KernelOptions::copy(Kernel, *Own);
      Own->removeFromParent();
      Kernel.getParent()->getFunctionList().insert(Kernel.getIterator(), Own);
    }
    for (CallInst *Call : Gen7::getCalls(*Own))
      if (Function *Copy = Copies.lookup(Call->getCalledFunction()))
        Call->setCalledFunction(Copy);
  }
}

PreservedAnalyses Gen7CloneCalleesPass::run(Module &M,
                                            ModuleAnalysisManager &) {
  SmallVector<Function *> Originals(
      make_pointer_range(make_filter_range(M, Gen7::isCallee)));
  if (Originals.empty())
    return PreservedAnalyses::all();
  for (Function *Kernel : Gen7::getRoots(M))
    cloneCallees(*Kernel);
  for (Function *F : Originals)
    F->deleteBody();
  for (Function *F : Originals)
    if (F->use_empty())
      F->eraseFromParent();
  return PreservedAnalyses::none();
}
