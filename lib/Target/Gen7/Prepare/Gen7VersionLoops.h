//===- Gen7VersionLoops.h - Loops for buffers that lie apart ----*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_PREPARE_GEN7VERSIONLOOPS_H
#define GEN7_PREPARE_GEN7VERSIONLOOPS_H

#include "llvm/IR/PassManager.h"

namespace llvm {
class Loop;
class ScalarEvolution;

/// Whether unrolling \p L would let one message do the work of several.
bool hasMergeableAccess(const Loop &L, ScalarEvolution &SE);

/// Needs a kernel whose loops are in simplified and LCSSA form.
struct Gen7VersionLoopsPass : PassInfoMixin<Gen7VersionLoopsPass> {
  PreservedAnalyses run(Function &Kernel, FunctionAnalysisManager &FAM);
};

} // namespace llvm

#endif // GEN7_PREPARE_GEN7VERSIONLOOPS_H
