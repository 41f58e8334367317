//===- Gen7FindUniformArguments.cpp - Arguments as scalars ----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Marks a callee's argument inreg if every call gives all lanes the same
/// value. It is then passed in a scalar register. A later change of the control
/// flow can make a value divergent, so the pass runs again after the last.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7Divergence.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-find-uniform-arguments"

STATISTIC(NumUniform, "Arguments that are the same for all lanes");

/// Doubles have no scalar registers.
static bool hasDouble(const Type *Ty) {
  return Ty->isDoubleTy() || any_of(Ty->subtypes(), hasDouble);
}

static void findUniformArguments(ArrayRef<Function *> Family,
                                 FunctionAnalysisManager &FAM) {
  DenseSet<const Argument *> Divergent;
  for (Function *F : reverse(Family)) {
    if (Gen7::isCallee(*F))
      for (Argument &Arg : F->args()) {
        Arg.removeAttr(Attribute::InReg);
        if (Divergent.contains(&Arg) || hasDouble(Arg.getType()))
          continue;
        LLVM_DEBUG(dbgs() << Arg << " of " << F->getName() << " is uniform\n");
        ++NumUniform;
        Arg.addAttr(Attribute::InReg);
      }

    SmallVector<CallInst *> Calls = Gen7::getCalls(*F);
    if (Calls.empty())
      continue;
    const LoopInfo &LI = FAM.getResult<LoopAnalysis>(*F);
    Gen7Divergence Divergence(*F, LI);
    for (CallInst *Call : Calls)
      for (Argument &Arg : Call->getCalledFunction()->args())
        if (Divergence.isDivergentUse(Call->getArgOperandUse(Arg.getArgNo())))
          Divergent.insert(&Arg);
  }
}

PreservedAnalyses
Gen7FindUniformArgumentsPass::run(Module &M, ModuleAnalysisManager &MAM) {
  if (none_of(M, Gen7::isCallee))
    return PreservedAnalyses::all();
  FunctionAnalysisManager &FAM =
      MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  for (Function *Kernel : Gen7::getRoots(M))
    findUniformArguments(Gen7::getFamily(*Kernel), FAM);
  return PreservedAnalyses::none();
}
