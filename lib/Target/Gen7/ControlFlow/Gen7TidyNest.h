//===- Gen7TidyNest.h - Clean up after nesting ------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_CONTROLFLOW_GEN7TIDYNEST_H
#define GEN7_CONTROLFLOW_GEN7TIDYNEST_H

namespace llvm {

class DominatorTree;
class Function;
class LoopInfo;

namespace Gen7 {
void formLCSSA(const LoopInfo &LI, const DominatorTree &DT);

/// Unlike DCE, also erases values that only feed each other around a loop, such
/// as the fourth element of a float3.
void eraseDeadValues(Function &F);

/// Removes the blocks and phis that gen7-structurize made and did not need.
/// Keeps the nest, and leaves LCSSA form.
void tidyNest(Function &F);
} // namespace Gen7

} // namespace llvm

#endif // GEN7_CONTROLFLOW_GEN7TIDYNEST_H
