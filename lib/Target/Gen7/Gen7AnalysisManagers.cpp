//===- Gen7AnalysisManagers.cpp - Analyses for passes that we run ---------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7AnalysisManagers.h"
#include "Utils/Gen7AliasAnalysis.h"
#include "gen7/EmptyLibrary.h"
#include "llvm/Analysis/BasicAliasAnalysis.h"
#include "llvm/Analysis/ScopedNoAliasAA.h"
#include "llvm/Analysis/TypeBasedAliasAnalysis.h"

using namespace llvm;

Gen7AnalysisManagers::Gen7AnalysisManagers(LLVMContext &Context,
                                           TargetMachine &TM)
    : Instrumentation(Context, /*DebugLogging=*/false),
      Builder(&TM, PipelineTuningOptions(), std::nullopt, &Callbacks) {
  Instrumentation.registerCallbacks(Callbacks);
  FAM.registerPass(
      [] { return TargetLibraryAnalysis(gen7::describeEmptyLibrary()); });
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
}
