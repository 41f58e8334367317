//===- Gen7Optimizer.cpp - The IR optimisation pipelines ------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Shorter than LLVM's -O2, as a kernel has no calls left and is compiled while
/// its user waits. Left out on purpose: the vectorisers, since lanes are
/// work-items; jump threading, unswitching and the sinking of common code,
/// which tangle divergent flow and hide the buffer behind a pointer; and all
/// that would make calls to a C library.
//===----------------------------------------------------------------------===//

#include "Gen7Optimizer.h"
#include "Gen7PrepareSteps.h"
#include "Gen7TargetMachine.h"
#include "Utils/Gen7Debug.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/OptBisect.h"
#include "llvm/Transforms/Scalar/DCE.h"
#include "llvm/Transforms/Scalar/LowerConstantIntrinsics.h"
#include "llvm/Transforms/Scalar/LowerExpectIntrinsic.h"
#include "llvm/Transforms/Scalar/SROA.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-optimize"

STATISTIC(NumRemoved, "Instructions that the main pipeline saved");

#define FOLD "gen7-fold,gen7-recompute-phis"
#define COMBINE "instcombine<no-verify-fixpoint>"
// Peeling multiplies the size of a nest, to save a select in each round.
#define UNROLL "gen7-limit-unrolling,loop-unroll<O2;no-peeling>"
// A loop that remains is unrolled only once, by the last run.
#define UNROLL_FULLY "loop-unroll<O2;no-peeling;no-partial;no-runtime>"
#define SIMPLIFY_CFG "simplifycfg<switch-range-to-icmp>"

static constexpr StringLiteral Early =
    "lower-expect,gen7-keep-arrays,sroa<modify-cfg>,early-cse," SIMPLIFY_CFG
    ",gen7-flatten-switches";

static constexpr StringLiteral BeforeLoops =
    "sroa<modify-cfg>,early-cse," FOLD "," SIMPLIFY_CFG "," COMBINE
    "," SIMPLIFY_CFG ",gen7-flatten-switches,gen7-unify-exits";

static constexpr StringLiteral Loops =
    "reassociate,"
    "loop-mssa(loop-instsimplify,loop-simplifycfg,licm<no-allowspeculation>,"
    "loop-rotate,licm<allowspeculation>)," SIMPLIFY_CFG
    ",loop(indvars,loop-deletion),gen7-limit-unrolling," UNROLL_FULLY
    ",gen7-keep-arrays,sroa<modify-cfg>";

// GVN looks back through up to 200 blocks for each load, which is then most of
// the time that a kernel of very many takes.
static constexpr size_t MaxBlocksForLoadSearch = 1000;
static constexpr StringLiteral Numbering = "lower-constant-intrinsics,gvn";
static constexpr StringLiteral QuickNumbering =
    "lower-constant-intrinsics,gvn<no-memdep>";

static constexpr StringLiteral AfterLoops =
    FOLD ",sccp,bdce,correlated-propagation,"
         "memcpyopt,dse,adce," SIMPLIFY_CFG "," COMBINE;

static constexpr StringLiteral LastLoops =
    "gen7-flatten-loops,loop-simplify,lcssa,gen7-version-loops,"
    "loop-mssa(licm<allowspeculation>)," UNROLL
    ",gen7-keep-arrays,sroa<preserve-cfg>";

// The scheduler sees one block, so only here can a value be made nearer its
// use.
static constexpr StringLiteral Last =
    "infer-alignment,div-rem-pairs,"
    "simplifycfg<switch-range-to-icmp;hoist-common-insts>,sink";

static constexpr StringLiteral Assume =
    "gen7-apply-assumptions,gen7-respect-barriers,instsimplify";

static constexpr StringLiteral Fold =
    "loop-simplify,gen7-fold-items,gen7-merge-sums,early-cse";

// Nothing is unrolled, so that the cost can be compared with that before.
static constexpr StringLiteral AfterFolding =
    "correlated-propagation," COMBINE "," SIMPLIFY_CFG
    ",early-cse<memssa>,adce";

static constexpr StringLiteral Tidy =
    "early-cse,loop-mssa(licm<allowspeculation>),instsimplify";

static constexpr StringLiteral Late =
    "sroa<modify-cfg>,early-cse," FOLD "," COMBINE "," SIMPLIFY_CFG
    ",loop-mssa(licm<allowspeculation>),adce";

static StringRef getPasses(Optimizer::Pipeline Which) {
  switch (Which) {
  case Optimizer::Pipeline::Early:
    return Early;
  case Optimizer::Pipeline::Assume:
    return Assume;
  case Optimizer::Pipeline::Fold:
    return Fold;
  case Optimizer::Pipeline::AfterFolding:
    return AfterFolding;
  case Optimizer::Pipeline::Tidy:
    return Tidy;
  case Optimizer::Pipeline::Late:
    return Late;
  case Optimizer::Pipeline::Main:
    break;
  }
  llvm_unreachable("the main pipeline depends on the function");
}

Optimizer::Optimizer(LLVMContext &Context, Gen7TargetMachine &TM)
    : IsOptimizing(TM.getOptLevel() != CodeGenOptLevel::None),
      Managers(Context, TM) {}

bool Optimizer::hasLoopsToOptimize(Function &F) {
  // Rotation and unrolling take time in the square of a loop's exits.
  constexpr size_t MaxExits = 128;
  const LoopInfo &LI = Managers.FAM.getResult<LoopAnalysis>(F);
  return !LI.empty() && all_of(LI.getLoopsInPreorder(), [](const Loop *L) {
    SmallVector<BasicBlock *> Exiting;
    L->getExitingBlocks(Exiting);
    return Exiting.size() <= MaxExits;
  });
}

void Optimizer::runPasses(StringRef Passes, Function &F) {
  LLVM_DEBUG(dbgs() << F.getName() << ": " << Passes << '\n');
  auto [Entry, IsNew] = Parsed.try_emplace(Passes);
  if (IsNew)
    if (Error Err = Managers.Builder.parsePassPipeline(Entry->second, Passes))
      reportFatalInternalError(std::move(Err));
  Entry->second.run(F, Managers.FAM);
}

/// Later stages need these, so no pass manager is asked whether to run them.
void Optimizer::runRequiredPasses(Function &F) {
  auto Run = [&](auto Pass) {
    Managers.FAM.invalidate(F, Pass.run(F, Managers.FAM));
  };
  Run(LowerExpectIntrinsicPass());
  Run(LowerConstantIntrinsicsPass());
  Run(SROAPass(SROAOptions::PreserveCFG));
  Run(DCEPass());
}

void Optimizer::run(Pipeline Which, Function &F) {
  if (!IsOptimizing) {
    runRequiredPasses(F);
  } else if (Which == Pipeline::Main) {
    runPasses(BeforeLoops, F);
    if (hasLoopsToOptimize(F))
      runPasses(Loops, F);
    runPasses(F.size() > MaxBlocksForLoadSearch ? QuickNumbering : Numbering,
              F);
    runPasses(AfterLoops, F);
    if (hasLoopsToOptimize(F))
      runPasses(LastLoops, F);
    runPasses(Last, F);
  } else {
    runPasses(getPasses(Which), F);
  }
  // -opt-bisect-limit may have skipped them.
  if (IsOptimizing && F.getContext().getOptPassGate().isEnabled())
    runRequiredPasses(F);
  // The caller goes on to change the function behind the manager's back.
  Managers.FAM.clear();
}

PreservedAnalyses Gen7OptimizePass::run(Module &M, ModuleAnalysisManager &) {
  Optimizer Opt(M.getContext(), TM);
  for (Function *F : getProgram(M)) {
    unsigned Before = F->getInstructionCount();
    keepingApproximations(*F, [&] { Opt.run(Optimizer::Pipeline::Main, *F); });
    NumRemoved += Before - std::min(Before, F->getInstructionCount());
  }
  return PreservedAnalyses::none();
}
