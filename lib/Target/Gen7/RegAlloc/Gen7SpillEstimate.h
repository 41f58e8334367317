//===- Gen7SpillEstimate.h - What IR will spill -----------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_REGALLOC_GEN7SPILLESTIMATE_H
#define GEN7_REGALLOC_GEN7SPILLESTIMATE_H

#include <cstdint>

namespace llvm {

class Function;
class LoopInfo;

struct Gen7SpillCost {
  uint64_t ScratchBytes = 0;
  /// Spills and fills, of the instructions that a thread runs.
  double Percent = 0;
  /// Likewise, integer arithmetic that differs between lanes. Only an estimate
  /// gives it.
  double IntegerPercent = 0;
};

namespace Gen7 {
/// For \p Kernel as SIMD16 in \p GRFs registers. Its blocks must be in nesting
/// order.
Gen7SpillCost estimateSpills(const Function &Kernel, const LoopInfo &LI,
                             unsigned GRFs);
} // namespace Gen7

} // namespace llvm

#endif // GEN7_REGALLOC_GEN7SPILLESTIMATE_H
