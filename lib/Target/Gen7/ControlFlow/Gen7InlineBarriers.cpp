//===- Gen7InlineBarriers.cpp - Barriers that must be merged --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// gen7-meet-at-barriers can merge only the barriers of one function. If lanes
/// might miss each other at a barrier anywhere in a kernel's family, this pass
/// inlines the callees that hold barriers. Their frames stay where they are.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Gen7Partings.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7Debug.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-inline-barriers"

STATISTIC(NumInlined, "Calls inlined for the sake of their barriers");

using FunctionSet = SmallPtrSet<Function *, 8>;

/// Adds \p F to \p Holders if it holds a barrier, as its callees there do.
static bool hasParting(Function &F, FunctionSet &Holders,
                       FunctionAnalysisManager &FAM) {
  SmallVector<Instruction *> Barriers;
  for (Instruction &I : instructions(F))
    if (Gen7::isBarrier(I) || Holders.contains(Gen7::getCallee(I)))
      Barriers.push_back(&I);
  if (Barriers.empty())
    return false;
  if (Gen7::isCallee(F)) {
    Holders.insert(&F);
    // Lanes that return may go on to a barrier of the caller.
    for (BasicBlock &Block : F)
      if (isa<ReturnInst>(Block.getTerminator()))
        Barriers.push_back(Block.getTerminator());
  }
  return !Holders.empty() &&
         !Gen7::findPartings(F, Barriers, FAM.getResult<LoopAnalysis>(F))
              .empty();
}

static bool inlineBarriers(Function &Kernel, FunctionAnalysisManager &FAM) {
  SmallVector<Function *> Family = Gen7::getFamily(Kernel);
  FunctionSet Holders;
  bool Parts = false;
  for (Function *F : Family)
    Parts |= hasParting(*F, Holders, FAM);
  if (!Parts)
    return false;

  for (Function *F : Family)
    for (CallInst *Call : Gen7::getCalls(*F))
      if (Holders.contains(Call->getCalledFunction())) {
        LLVM_DEBUG(dbgs() << "Inlining" << *Call << '\n');
        ++NumInlined;
        InlineFunctionInfo Info;
        InlineFunction(*Call, Info);
      }
  for (Function *F : Family)
    if (Holders.contains(F) && F->use_empty()) {
      FAM.clear(*F, F->getName());
      F->eraseFromParent();
    }
  return true;
}

PreservedAnalyses Gen7InlineBarriersPass::run(Module &M,
                                              ModuleAnalysisManager &MAM) {
  if (none_of(M, Gen7::isCallee))
    return PreservedAnalyses::all();
  FunctionAnalysisManager &FAM =
      MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  bool Changed = false;
  for (Function *Kernel : Gen7::getRoots(M))
    Changed |= inlineBarriers(*Kernel, FAM);
  return preservedUnless(Changed);
}
