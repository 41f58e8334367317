//===- Gen7Internalize.cpp - Only kernels have symbols --------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Objects are never linked. This comes last, since linking the library finds
/// its tables by name.
//===----------------------------------------------------------------------===//

#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Debug.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-internalize"

STATISTIC(NumInternalized, "Variables made internal");

PreservedAnalyses Gen7InternalizePass::run(Module &M, ModuleAnalysisManager &) {
  for (GlobalVariable &Variable : M.globals())
    if (!Variable.hasLocalLinkage() && !Variable.isDeclaration()) {
      LLVM_DEBUG(dbgs() << "Internalizing " << Variable.getName() << '\n');
      ++NumInternalized;
      Variable.setLinkage(GlobalValue::InternalLinkage);
    }
  return PreservedAnalyses::none();
}
