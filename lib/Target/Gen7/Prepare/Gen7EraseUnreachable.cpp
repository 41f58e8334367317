//===- Gen7EraseUnreachable.cpp - Keep what kernels need ------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Large programs are mostly code that no kernel can reach.
//===----------------------------------------------------------------------===//

#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Debug.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-erase-unreachable"

STATISTIC(NumErased, "Functions and variables that no kernel reaches");

PreservedAnalyses Gen7EraseUnreachablePass::run(Module &M,
                                                ModuleAnalysisManager &) {
  SmallPtrSet<const Constant *, 32> Reached;
  SmallVector<const Constant *> Pending;
  auto ReachOperands = [&](const User &U) {
    for (const Value *Operand : U.operands())
      if (isa<Constant>(Operand) && !isa<ConstantData>(Operand) &&
          Reached.insert(cast<Constant>(Operand)).second)
        Pending.push_back(cast<Constant>(Operand));
  };
  for (const Function &F : M)
    if (isKernel(F) && Reached.insert(&F).second)
      Pending.push_back(&F);
  while (!Pending.empty()) {
    const Constant *C = Pending.pop_back_val();
    ReachOperands(*C);
    if (const auto *F = dyn_cast<Function>(C))
      for (const Instruction &I : instructions(*F))
        ReachOperands(I);
  }

  SmallVector<GlobalValue *> Dead;
  for (GlobalValue &GV : M.global_values())
    if (!Reached.contains(&GV))
      Dead.push_back(&GV);
  for (GlobalValue *GV : Dead) {
    LLVM_DEBUG(dbgs() << "Erasing " << GV->getName() << '\n');
    eraseSymbol(*GV);
  }
  NumErased += Dead.size();
  return preservedUnless(!Dead.empty());
}
