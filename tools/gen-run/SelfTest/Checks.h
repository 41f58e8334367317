//===- Checks.h - The self-test's checks ------------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_TOOLS_GEN_RUN_SELFTEST_CHECKS_H
#define GEN7_TOOLS_GEN_RUN_SELFTEST_CHECKS_H

#include "Bench.h"

namespace gen7 {

/// What a work-item knows.
struct Item {
  const Words &In;
  uint32_t Id, X, GroupSize;
};

/// What the work-items gave back. With no words, the check cannot run here.
struct Outcome {
  Words Out;
  uint32_t GroupSize = Width;
};

/// The ways to run a kernel.
using Scenario = Outcome(Bench &, const char *Kernel);
Scenario runPlainly, runNarrow, runSpilling, runSpillingToBuffer,
    runOnBufferImage, runLargestGroup, runOnImage, runIntoImage,
    runOnTiledImage, runSplit, runOnWrappedMemory, runAboveOneGiB,
    runOneAfterAnother, runSideBySide, runImageChain;

/// How many launches those last three make.
inline constexpr uint32_t ChainLength = 8;

struct Check {
  const char *Title;
  const char *Kernel;
  uint32_t (*Answer)(const Item &);
  Scenario *Run = runPlainly;
};

/// The mildest come first.
const std::vector<Check> &getChecks();

} // namespace gen7

#endif // GEN7_TOOLS_GEN_RUN_SELFTEST_CHECKS_H
