//===- Gen7Expand.cpp - Expand until all is known -------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Alternates Gen7Expander with the inlining of the routines that it calls, and
/// then tidies up.
//===----------------------------------------------------------------------===//

#include "Gen7Optimizer.h"
#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Debug.h"
#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-expand"

STATISTIC(NumRounds, "Rounds of routines inlined");

/// Whether poison that is given to \p F can only make its result poison.
static bool passesPoisonOn(const Function &F) {
  return F.size() <= 1 && all_of(instructions(F), [](const Instruction &I) {
           const auto *Call = dyn_cast<CallInst>(&I);
           return Call ? passesPoisonOn(*Call->getCalledFunction())
                       : !I.mayReadFromMemory() && !I.isIntDivRem();
         });
}

/// An instruction may take poison, as from a vector's unused element. A routine
/// that branched on it would make the code around it undefined.
static void freezeArguments(Function &Kernel) {
  for (CallInst *Call : getCallsToInline(Kernel)) {
    if (passesPoisonOn(*Call->getCalledFunction()))
      continue;
    for (Use &Argument : Call->args())
      if (!isGuaranteedNotToBeUndefOrPoison(Argument))
        Argument = IRBuilder<>(Call).CreateFreeze(Argument);
  }
}

static void expandFully(Function &Kernel, Optimizer &Opt) {
  // A routine may itself need expanding, and so may what the optimiser makes.
  auto Expand = [&] {
    Expanded Most = Expanded::Nothing;
    for (;;) {
      Expanded Round = expandInstructions(Kernel);
      Most = std::max(Most, Round);
      if (Round != Expanded::ToCalls)
        return Most;
      LLVM_DEBUG(dbgs() << "Inlining routines into " << Kernel.getName()
                        << '\n');
      ++NumRounds;
      linkBuiltins(*Kernel.getParent());
      freezeArguments(Kernel);
      inlineBuiltins(Kernel);
    }
  };
  Expanded Most = Expand();
  if (Most == Expanded::InPlace)
    Opt.run(Optimizer::Pipeline::Tidy, Kernel);
  if (Most == Expanded::ToCalls) {
    Opt.run(Optimizer::Pipeline::Late, Kernel);
    Expand();
  }
}

PreservedAnalyses Gen7ExpandPass::run(Module &M, ModuleAnalysisManager &) {
  Optimizer Opt(M.getContext(), TM);
  // Expanding one function may add a shared routine to the program.
  SmallPtrSet<Function *, 16> Done;
  for (size_t Before = -1; std::exchange(Before, Done.size()) != Done.size();)
    for (Function *F : getProgram(M))
      if (Done.insert(F).second)
        expandFully(*F, Opt);
  return PreservedAnalyses::none();
}
