//===- Gen7Switches.h - The ways out of a switch ----------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_UTILS_GEN7SWITCHES_H
#define GEN7_UTILS_GEN7SWITCHES_H

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IRBuilder.h"

namespace llvm {

/// A switch's cases by their target, but for one target that needs no test.
class Gen7SwitchWays {
public:
  explicit Gen7SwitchWays(SwitchInst &Switch);

  Value *createTest(IRBuilderBase &B, BasicBlock *Target) const;

  SmallMapVector<BasicBlock *, SmallVector<ConstantInt *, 2>, 8> Cases;
  /// The default, or the last target if the default cannot be reached.
  BasicBlock *Otherwise;

private:
  Value *Condition;
};

} // namespace llvm

#endif // GEN7_UTILS_GEN7SWITCHES_H
