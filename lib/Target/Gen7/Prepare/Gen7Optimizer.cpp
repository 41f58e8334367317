//===- Gen7Optimizer.cpp - The IR optimisation pipelines ------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Shorter than LLVM's -O2, as a kernel has no calls left and is compiled while
/// its user waits. Left out on purpose: the vectorisers, since lanes are
/// work-items; jump threading, unswitching and the sinking of common code,
/// which tangle divergent flow and hide the buffer behind a pointer; and all
/// that would make calls to a C library.
//===----------------------------------------------------------------------===//

#include "Gen7PrepareSteps.h"
#include "Gen7VersionLoops.h"
#include "Utils/Gen7AliasAnalysis.h"
#include "llvm/Analysis/BasicAliasAnalysis.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScopedNoAliasAA.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TypeBasedAliasAnalysis.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define COMBINE "instcombine<no-verify-fixpoint>"
// Peeling multiplies the size of a nest, to save a select in each round.
#define UNROLL "loop-unroll<O2;no-peeling>"
// A loop that remains is unrolled only once, by the last run.
#define UNROLL_FULLY "loop-unroll<O2;no-peeling;no-partial;no-runtime>"
#define SIMPLIFY_CFG "simplifycfg<switch-range-to-icmp>"

static constexpr StringLiteral Unoptimized =
    "lower-expect,lower-constant-intrinsics,sroa<preserve-cfg>,dce";

static constexpr StringLiteral Early =
    "lower-expect,sroa<modify-cfg>,early-cse," SIMPLIFY_CFG;

static constexpr StringLiteral BeforeLoops =
    "sroa<modify-cfg>,early-cse,gen7-fold," SIMPLIFY_CFG "," COMBINE
    "," SIMPLIFY_CFG;

static constexpr StringLiteral Loops =
    "reassociate,"
    "loop-mssa(loop-instsimplify,loop-simplifycfg,licm<no-allowspeculation>,"
    "loop-rotate,licm<allowspeculation>)," SIMPLIFY_CFG
    ",loop(indvars,loop-deletion)," UNROLL_FULLY ",sroa<modify-cfg>";

// GVN looks back through up to 200 blocks for each load, which is then most of
// the time that a kernel of very many takes.
static constexpr size_t MaxBlocksForLoadSearch = 1000;
static constexpr StringLiteral Numbering = "lower-constant-intrinsics,gvn";
static constexpr StringLiteral QuickNumbering =
    "lower-constant-intrinsics,gvn<no-memdep>";

static constexpr StringLiteral AfterLoops =
    "gen7-fold,sccp,bdce,correlated-propagation,"
    "memcpyopt,dse,adce," SIMPLIFY_CFG "," COMBINE;

static constexpr StringLiteral LastLoops =
    "loop-simplify,lcssa,gen7-version-loops,"
    "loop-mssa(licm<allowspeculation>)," UNROLL ",sroa<preserve-cfg>";

// The scheduler sees one block, so only here can a value be made nearer its
// use.
static constexpr StringLiteral Last =
    "infer-alignment,div-rem-pairs,"
    "simplifycfg<switch-range-to-icmp;hoist-common-insts>,sink";

static constexpr StringLiteral Tidy =
    "early-cse,loop-mssa(licm<allowspeculation>),instsimplify";

static constexpr StringLiteral Late =
    "sroa<modify-cfg>,early-cse,gen7-fold," COMBINE "," SIMPLIFY_CFG
    ",loop-mssa(licm<allowspeculation>),adce";

namespace {
struct FoldPass : PassInfoMixin<FoldPass> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    return foldGen7Calls(F) ? PreservedAnalyses::allInSet<CFGAnalyses>()
                            : PreservedAnalyses::all();
  }
};
} // namespace

struct Optimizer::Managers {
  Managers(LLVMContext &Context, TargetMachine &TM);
  void run(StringRef Passes, Function &F);
  bool hasLoops(Function &F) { return !FAM.getResult<LoopAnalysis>(F).empty(); }

  bool Optimize;
  PassInstrumentationCallbacks Callbacks;
  StandardInstrumentations Instrumentation;
  LoopAnalysisManager LAM;
  FunctionAnalysisManager FAM;
  CGSCCAnalysisManager CGAM;
  ModuleAnalysisManager MAM;
  PassBuilder Builder;
  StringMap<FunctionPassManager> Parsed;
};

Optimizer::Managers::Managers(LLVMContext &Context, TargetMachine &TM)
    : Optimize(TM.getOptLevel() != CodeGenOptLevel::None),
      Instrumentation(Context, /*DebugLogging=*/false),
      Builder(&TM, PipelineTuningOptions(), std::nullopt, &Callbacks) {
  Instrumentation.registerCallbacks(Callbacks);
  FAM.registerPass([] {
    TargetLibraryInfoImpl NoLibrary(Triple("spir"));
    NoLibrary.disableAllFunctions();
    return TargetLibraryAnalysis(NoLibrary);
  });
  FAM.registerPass([] { return Gen7AA(); });
  FAM.registerPass([] {
    AAManager AA;
    AA.registerFunctionAnalysis<Gen7AA>();
    AA.registerFunctionAnalysis<BasicAA>();
    AA.registerFunctionAnalysis<ScopedNoAliasAA>();
    AA.registerFunctionAnalysis<TypeBasedAA>();
    return AA;
  });
  Builder.registerModuleAnalyses(MAM);
  Builder.registerCGSCCAnalyses(CGAM);
  Builder.registerFunctionAnalyses(FAM);
  Builder.registerLoopAnalyses(LAM);
  Builder.crossRegisterProxies(LAM, FAM, CGAM, MAM);
  Builder.registerPipelineParsingCallback(
      [](StringRef Name, FunctionPassManager &Passes, auto) {
        if (Name == "gen7-fold")
          Passes.addPass(FoldPass());
        else if (Name == "gen7-version-loops")
          Passes.addPass(Gen7VersionLoopsPass());
        else
          return false;
        return true;
      });
}

void Optimizer::Managers::run(StringRef Passes, Function &F) {
  auto [Entry, IsNew] = Parsed.try_emplace(Passes);
  if (IsNew)
    if (Error Err = Builder.parsePassPipeline(Entry->second, Passes))
      reportFatalInternalError(std::move(Err));
  Entry->second.run(F, FAM);
}

Optimizer::Optimizer(LLVMContext &Context, TargetMachine &TM)
    : Impl(std::make_unique<Managers>(Context, TM)) {}

Optimizer::~Optimizer() = default;

void Optimizer::run(Pipeline Which, Function &F) {
  if (!Impl->Optimize) {
    Impl->run(Unoptimized, F);
  } else if (Which == Pipeline::Main) {
    Impl->run(BeforeLoops, F);
    if (Impl->hasLoops(F))
      Impl->run(Loops, F);
    Impl->run(F.size() > MaxBlocksForLoadSearch ? QuickNumbering : Numbering,
              F);
    Impl->run(AfterLoops, F);
    if (Impl->hasLoops(F))
      Impl->run(LastLoops, F);
    Impl->run(Last, F);
  } else if (Which == Pipeline::Early) {
    Impl->run(Early, F);
  } else {
    Impl->run(Which == Pipeline::Tidy ? Tidy : Late, F);
  }
  // The caller goes on to change the function behind the manager's back.
  Impl->FAM.clear();
}
