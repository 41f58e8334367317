//===- Gen7Loops.h - Questions about loops ----------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_UTILS_GEN7LOOPS_H
#define GEN7_UTILS_GEN7LOOPS_H

#include "llvm/IR/InstrTypes.h"
#include <optional>

namespace llvm {
class ICmpInst;
class Loop;
class LoopInfo;
class SCEV;
class ScalarEvolution;

/// Whether unrolling \p L would let one message do the work of several.
bool hasMergeableAccess(const Loop &L, ScalarEvolution &SE);

/// A loop goes on while "Counter Predicate Bound" holds.
struct Gen7LoopTest {
  Value *Counter;
  CmpInst::Predicate Predicate;
  Value *Bound;
  /// Of the counter, as the first round compares it. Both are null unless it
  /// changes by a fixed step.
  const SCEV *Start = nullptr, *Step = nullptr;
};

/// For \p L, which goes on while \p Compare is \p Holds. Fails unless that has
/// an integer operand which the loop does not change.
std::optional<Gen7LoopTest> matchLoopTest(const Loop &L,
                                          const ICmpInst &Compare, bool Holds,
                                          ScalarEvolution &SE);

/// How often \p Block runs for each time that its function does.
double guessFrequency(const BasicBlock &Block, const LoopInfo &LI);

/// Marks a loop that must not be unrolled. LLVM's own mark also goes on those
/// that it has unrolled, which gen7-unroll-ahead may take further.
inline constexpr char RolledLoopKey[] = "gen7.loop.rolled";
/// The options of \p Old, which may be null, with both marks.
MDNode *createRolledLoopID(LLVMContext &Context, MDNode *Old = nullptr);

} // namespace llvm

#endif // GEN7_UTILS_GEN7LOOPS_H
