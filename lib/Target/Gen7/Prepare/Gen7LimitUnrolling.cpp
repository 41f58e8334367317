//===- Gen7LimitUnrolling.cpp - Bound the unroller's work -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// LLVM's unroller obeys a pragma's count whatever it costs. This pass runs
/// just before it, and reports an error if the copies would pass a limit. It
/// then withdraws the function's pragmas, so that compiling ends soon.
///
/// Unrolling a loop also takes time in the size of the whole function, so only
/// so many loops of an unknown count are unrolled unasked.
//===----------------------------------------------------------------------===//

#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Debug.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-limit-unrolling"

STATISTIC(NumRefused, "Functions that ask for too much unrolling");
STATISTIC(NumKeptRolled, "Loops kept rolled because there are too many");

/// The instructions that the loops with pragmas may become, in one function.
static constexpr uint64_t MaxInstructions = 100'000;
/// The loops of one function that may be unrolled for a count not yet known.
static constexpr size_t MaxRuntimeLoops = 64;

/// The count that LLVM would obey; UINT64_MAX for all rounds, or 0 for none.
static uint64_t getDemandedCount(const Loop *L) {
  if (getBooleanLoopAttribute(L, "llvm.loop.unroll.disable"))
    return 0;
  if (auto Count = getOptionalIntLoopAttribute(L, "llvm.loop.unroll.count"))
    return unsigned(*Count);
  return getBooleanLoopAttribute(L, "llvm.loop.unroll.full") ? UINT64_MAX : 0;
}

static uint64_t countCopies(const Loop *L, uint64_t Size, ScalarEvolution &SE) {
  uint64_t Rounds = SE.getSmallConstantTripCount(L);
  uint64_t Count = getDemandedCount(L);
  if (Count == UINT64_MAX)
    return std::max<uint64_t>(Rounds, 1);
  if (Count) {
    uint64_t MaxRounds = SE.getSmallConstantMaxTripCount(L);
    return MaxRounds ? std::min(Count, MaxRounds) : Count;
  }
  // The unroller bounds the others itself, but a pragma outside copies them.
  constexpr uint64_t Usual = 150, Encouraged = 16384;
  TransformationMode Mode = hasUnrollTransformation(L);
  uint64_t Threshold = Mode & TM_Disable  ? 0
                       : Mode & TM_Enable ? Encouraged
                                          : Usual;
  return Rounds && SaturatingMultiply(Rounds, Size) <= Threshold ? Rounds : 1;
}

static uint64_t getUnrolledSize(const Loop *L, const LoopInfo &Loops,
                                ScalarEvolution &SE) {
  uint64_t Size = 0;
  for (const BasicBlock *Block : L->blocks())
    if (Loops.getLoopFor(Block) == L)
      Size += Block->size();
  for (const Loop *Inner : *L)
    Size = SaturatingAdd(Size, getUnrolledSize(Inner, Loops, SE));
  return SaturatingMultiply(Size, countCopies(L, Size, SE));
}

/// Collects the outermost loops that demand more than one copy.
static void findDemands(Loop *L, SmallVectorImpl<Loop *> &Found) {
  if (getDemandedCount(L) > 1)
    return Found.push_back(L);
  for (Loop *Inner : *L)
    findDemands(Inner, Found);
}

static bool refuseDemands(Function &F, FunctionAnalysisManager &FAM) {
  LoopInfo &Loops = FAM.getResult<LoopAnalysis>(F);
  SmallVector<Loop *> Demands;
  for (Loop *L : reverse(Loops))
    findDemands(L, Demands);

  uint64_t Total = 0;
  for (Loop *L : Demands) {
    uint64_t Size =
        getUnrolledSize(L, Loops, FAM.getResult<ScalarEvolutionAnalysis>(F));
    LLVM_DEBUG(dbgs() << L->getName() << " becomes " << Size
                      << " instructions\n");
    Total = SaturatingAdd(Total, Size);
    if (Total <= MaxInstructions)
      continue;

    ++NumRefused;
    Instruction *Where = L->getHeader()->getTerminator();
    Where->setDebugLoc(L->getStartLoc());
    reportKernelError(*Where, "unrolls loops to " + Twine(Total) +
                                  " IR instructions; the limit is " +
                                  Twine(MaxInstructions) +
                                  "; give '#pragma unroll' a smaller count");
    for (Loop *Each : Loops.getLoopsInPreorder())
      Each->setLoopAlreadyUnrolled();
    return true;
  }
  return false;
}

static bool limitRuntimeLoops(Function &F, FunctionAnalysisManager &FAM) {
  static constexpr char KeepRolled[] = "llvm.loop.unroll.runtime.disable";
  auto Loops = FAM.getResult<LoopAnalysis>(F).getLoopsInPreorder();
  if (Loops.size() <= MaxRuntimeLoops)
    return false;
  ScalarEvolution &SE = FAM.getResult<ScalarEvolutionAnalysis>(F);
  erase_if(Loops, [&](const Loop *L) {
    return L->getNumBlocks() != 1 ||
           hasUnrollTransformation(L) != TM_Unspecified ||
           getBooleanLoopAttribute(L, KeepRolled) ||
           SE.getSmallConstantTripCount(L);
  });
  if (Loops.size() <= MaxRuntimeLoops)
    return false;
  // The deepest are likely to run most.
  sort(Loops, [](const Loop *A, const Loop *B) {
    return std::pair(B->getLoopDepth(), A->getHeader()->getNumber()) <
           std::pair(A->getLoopDepth(), B->getHeader()->getNumber());
  });
  for (Loop *L : drop_begin(Loops, MaxRuntimeLoops)) {
    LLVM_DEBUG(dbgs() << L->getName() << " stays rolled\n");
    ++NumKeptRolled;
    addStringMetadataToLoop(L, KeepRolled, 1);
  }
  return true;
}

PreservedAnalyses Gen7LimitUnrollingPass::run(Function &F,
                                              FunctionAnalysisManager &FAM) {
  return refuseDemands(F, FAM) || limitRuntimeLoops(F, FAM)
             ? PreservedAnalyses::allInSet<CFGAnalyses>()
             : PreservedAnalyses::all();
}
