//===- Gen7UnifyExits.cpp - One exit for a loop of many -------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// To form LCSSA, which every loop pass needs, LLVM tries each value that
/// leaves a loop in each of its exit blocks. Where there are many, this pass
/// leads them through one, so that the time stays linear.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7Hubs.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-unify-exits"

STATISTIC(NumUnified, "Loops given a single exit block");

static constexpr size_t MaxExitBlocks = 32;

PreservedAnalyses Gen7UnifyExitsPass::run(Function &F,
                                          FunctionAnalysisManager &FAM) {
  SmallVector<Gen7Edges, 0> Groups;
  DenseSet<Loop::Edge> Taken;
  for (const Loop *L : FAM.getResult<LoopAnalysis>(F).getLoopsInPreorder()) {
    SmallVector<Loop::Edge> Edges;
    L->getExitEdges(Edges);
    // An edge may leave an outer loop too.
    erase_if(Edges, [&](Loop::Edge E) { return Taken.contains(E); });
    SmallPtrSet<BasicBlock *, 8> Exits(from_range, make_second_range(Edges));
    if (Exits.size() <= MaxExitBlocks)
      continue;
    LLVM_DEBUG(dbgs() << L->getName() << " has " << Exits.size() << " exits\n");
    Taken.insert_range(Edges);
    Groups.emplace_back(from_range, Edges);
  }
  if (Groups.empty())
    return PreservedAnalyses::all();
  NumUnified += Groups.size();
  EliminateUnreachableBlocks(F);
  Gen7::createHubs(F, Groups, "exit");
  return PreservedAnalyses::none();
}
