//===- Gen7Prepare.cpp - From any module to whole kernels -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Prepare.h"
#include "Gen7Functions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

bool llvm::prepareGen7Module(Module &M, TargetMachine &TM) {
  for (Function &F : M)
    if (std::optional<Gen7Function> ID = getGen7Function(F))
      setGen7FunctionAttributes(F, *ID);
  return true;
}

PreservedAnalyses Gen7PreparePass::run(Module &M, ModuleAnalysisManager &) {
  prepareGen7Module(M, TM);
  return PreservedAnalyses::none();
}
