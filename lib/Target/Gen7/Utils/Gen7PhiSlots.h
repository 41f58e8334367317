//===- Gen7PhiSlots.h - Carry the values of phis ----------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// When an edge is led somewhere else first, the values that it brings to the
/// phis of its target travel in slots. A lane is bound for one target, so
/// targets can share slots, and must if there are many: one for each phi would
/// take quadratic code and any number of registers. But a shared slot diverges
/// where separate ones would not, so the first few targets have their own.
//===----------------------------------------------------------------------===//

#ifndef GEN7_UTILS_GEN7PHISLOTS_H
#define GEN7_UTILS_GEN7PHISLOTS_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Instructions.h"

namespace llvm {

class Gen7PhiSlots {
public:
  using List = SmallVector<unsigned, 4>;

  /// A slot for each phi of \p Target. They stay the same until it is released.
  List acquire(const BasicBlock &Target);
  void release(const BasicBlock &Target);

  bool isShared(unsigned Slot) const { return Slots[Slot].IsShared; }
  /// A phi for \p Slot, at the end of \p Block.
  PHINode *createPhi(unsigned Slot, BasicBlock &Block) const;

private:
  struct Description {
    Type *Ty;
    std::string Name;
    bool IsShared;
  };

  SmallVector<Description, 0> Slots;
  DenseMap<const BasicBlock *, List> Held;
  DenseMap<Type *, List> Shared;
  unsigned Owners = 0;
};

} // namespace llvm

#endif // GEN7_UTILS_GEN7PHISLOTS_H
