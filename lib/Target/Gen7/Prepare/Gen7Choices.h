//===- Gen7Choices.h - Branches whose arms meet at once ---------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_PREPARE_GEN7CHOICES_H
#define GEN7_PREPARE_GEN7CHOICES_H

#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace llvm {
class BasicBlock;
class Instruction;

namespace gen7prepare {

/// A branch or a switch, each of whose ways leads to Join, directly or through
/// one arm. Nothing else leads to an arm.
struct Choice {
  Instruction *Branch;
  SmallVector<BasicBlock *, 2> Arms;
  BasicBlock *Join;
};

std::optional<Choice> matchChoice(Instruction &Branch);

/// Runs all arms before the branch, and selects their results. They must be
/// safe to run unasked. Only the arms are erased.
void flattenChoice(const Choice &C);

} // namespace gen7prepare
} // namespace llvm

#endif // GEN7_PREPARE_GEN7CHOICES_H
