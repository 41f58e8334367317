//===- SelfTest.h - Check a GPU against known answers -----------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_TOOLS_GEN_RUN_SELFTEST_H
#define GEN7_TOOLS_GEN_RUN_SELFTEST_H

#include "gen7/Runtime.h"

namespace gen7 {

/// Prints a report, and returns whether every check passed.
bool runSelfTest(Gen7Device *Device);

} // namespace gen7

#endif // GEN7_TOOLS_GEN_RUN_SELFTEST_H
