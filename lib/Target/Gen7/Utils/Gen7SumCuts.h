//===- Gen7SumCuts.h - Hide long sums from scalar evolution -----*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Scalar evolution writes each link of a chain such as x = x * 3 + a[x] as a
/// sum over all earlier links, so a pass that compares links takes cubic time.
//===----------------------------------------------------------------------===//

#ifndef GEN7_UTILS_GEN7SUMCUTS_H
#define GEN7_UTILS_GEN7SUMCUTS_H

#include "llvm/IR/PassManager.h"
#include "llvm/IR/ValueHandle.h"

namespace llvm {

/// While this lives, each value with too many terms is behind a freeze, which
/// scalar evolution takes as one term. Values that differ by a constant stay
/// related.
class Gen7SumCuts {
public:
  Gen7SumCuts(Function &F, FunctionAnalysisManager &FAM);
  Gen7SumCuts(const Gen7SumCuts &) = delete;
  ~Gen7SumCuts();

  size_t size() const { return Cuts.size(); }

private:
  void forgetEvolution();

  Function &F;
  FunctionAnalysisManager &FAM;
  SmallVector<WeakVH> Cuts;
};

} // namespace llvm

#endif // GEN7_UTILS_GEN7SUMCUTS_H
