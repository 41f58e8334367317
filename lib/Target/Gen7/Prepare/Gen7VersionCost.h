//===- Gen7VersionCost.h - Whether a version is any better ------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_PREPARE_GEN7VERSIONCOST_H
#define GEN7_PREPARE_GEN7VERSIONCOST_H

namespace llvm {
class Function;

namespace gen7prepare {

/// A rough guess from optimised IR. It leaves out what is marked unlikely.
struct VersionCost {
  explicit VersionCost(Function &F);

  /// Of a thread of 16 lanes.
  double Cycles = 0;
  /// The most that a lane holds at once, beside what is uniform.
  unsigned LiveDwords = 0;
};

/// The cycles below which a thread of \p Kernel only waits for DRAM, if each
/// work-item moves one element of each buffer and image.
double guessTrafficCycles(Function &Kernel);

} // namespace gen7prepare
} // namespace llvm

#endif // GEN7_PREPARE_GEN7VERSIONCOST_H
