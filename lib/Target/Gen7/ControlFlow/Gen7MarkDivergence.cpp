//===- Gen7MarkDivergence.cpp - Tell selection what diverges --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// SelectionDAG asks LLVM's UniformityAnalysis which values need a vector
/// register. This pass marks the phis that Gen7Divergence finds, so that the
/// analysis only has to follow operands. Needs LCSSA form, and runs last.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7Divergence.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-mark-divergence"

STATISTIC(NumMarked, "Divergent phis");

PreservedAnalyses Gen7MarkDivergencePass::run(Function &F,
                                              FunctionAnalysisManager &FAM) {
  Gen7Divergence Divergence(F, FAM.getResult<LoopAnalysis>(F));
  unsigned Key = F.getContext().getMDKindID(Gen7::DivergentPhiKey);
  MDNode *Mark = MDNode::get(F.getContext(), {});
  for (BasicBlock &Block : F)
    for (PHINode &Phi : Block.phis())
      if (Divergence.isDivergent(&Phi)) {
        LLVM_DEBUG(dbgs() << "Divergent:" << Phi << '\n');
        ++NumMarked;
        Phi.setMetadata(Key, Mark);
      }
  F.addFnAttr(Gen7::DivergenceMarkedKey);
  return PreservedAnalyses::allInSet<CFGAnalyses>();
}
