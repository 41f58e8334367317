//===- Gen7Loops.h - What unrolling can gain --------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_UTILS_GEN7LOOPS_H
#define GEN7_UTILS_GEN7LOOPS_H

namespace llvm {
class Loop;
class ScalarEvolution;

/// Whether unrolling \p L would let one message do the work of several.
bool hasMergeableAccess(const Loop &L, ScalarEvolution &SE);

} // namespace llvm

#endif // GEN7_UTILS_GEN7LOOPS_H
