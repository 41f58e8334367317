//===- Gen7Normalize.cpp - One way to say each thing ----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Takes away what a front end says that the optimiser would misread or stumble
/// over, and gives the __gen7_* functions their attributes.
//===----------------------------------------------------------------------===//

#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Debug.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-normalize"

static void normalizeAttributes(Function &F) {
  // Without optimisation, Clang says noinline of every function.
  if (F.hasOptNone())
    F.removeFnAttr(Attribute::NoInline);
  // There is no stack.
  for (Attribute::AttrKind Kind :
       {Attribute::OptimizeNone, Attribute::SafeStack, Attribute::StackProtect,
        Attribute::StackProtectReq, Attribute::StackProtectStrong})
    F.removeFnAttr(Kind);
  if (isKernel(F)) {
    flushDenormals(F);
    return;
  }
  // Inlining would promise that a barrier leaves these pointees alone.
  for (Argument &A : F.args())
    A.removeAttr(Attribute::NoAlias);

  // Clang calls every function convergent, which keeps even sin from moving.
  if (F.isDeclaration() && F.onlyReadsMemory() && !F.isIntrinsic()) {
    F.setNotConvergent();
    for (User *U : F.users())
      if (auto *Call = dyn_cast<CallInst>(U))
        Call->setNotConvergent();
  }
}

PreservedAnalyses Gen7NormalizePass::run(Module &M, ModuleAnalysisManager &) {
  inlineAroundTraps(M);
  for (Function &F : M) {
    normalizeAttributes(F);
    for (Instruction &I : instructions(F)) {
      flagApproximation(I);
      // Only line tables are written.
      I.dropDbgRecords();
    }
    if (std::optional<Gen7Function> ID = getGen7Function(F))
      setGen7FunctionAttributes(F, *ID);
  }
  return PreservedAnalyses::none();
}
