//===- Gen7AnalysisManagers.h - Analyses for passes that we run -*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_GEN7ANALYSISMANAGERS_H
#define GEN7_GEN7ANALYSISMANAGERS_H

#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"

namespace llvm {

/// All that the new pass manager needs to run on a kernel, whatever the host
/// has set up: our alias analysis, no C library, and -print-after and its kin.
struct Gen7AnalysisManagers {
  Gen7AnalysisManagers(LLVMContext &Context, TargetMachine &TM);

  PassInstrumentationCallbacks Callbacks;
  StandardInstrumentations Instrumentation;
  LoopAnalysisManager LAM;
  FunctionAnalysisManager FAM;
  CGSCCAnalysisManager CGAM;
  ModuleAnalysisManager MAM;
  PassBuilder Builder;
};

} // namespace llvm

#endif // GEN7_GEN7ANALYSISMANAGERS_H
