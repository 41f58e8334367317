//===- SelfTest.h - Check a GPU against known answers -----------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_TOOLS_GEN_RUN_SELFTEST_SELFTEST_H
#define GEN7_TOOLS_GEN_RUN_SELFTEST_SELFTEST_H

#include "gen7/Runtime.h"
#include <string>

namespace gen7 {

struct SelfTestOptions {
  /// If not empty, only the checks with this in their names run.
  std::string Only;
  /// If not empty, the GPU is measured too, and all is saved here.
  std::string ReportFile;
};

/// Prints a report, and returns whether every check passed.
bool runSelfTest(Gen7Device *Device, const SelfTestOptions &Options);

} // namespace gen7

#endif // GEN7_TOOLS_GEN_RUN_SELFTEST_SELFTEST_H
