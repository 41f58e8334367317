//===- Gen7PrivateMemory.h - Where private variables live -------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_MEMORY_GEN7PRIVATEMEMORY_H
#define GEN7_MEMORY_GEN7PRIVATEMEMORY_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {

class AllocaInst;
class Function;

namespace Gen7 {

SmallVector<AllocaInst *> getAllocas(Function &F);

/// Moves the small arrays of \p F into registers. An access at a variable index
/// becomes a chain of selects, which is far quicker than a message.
void promoteSmallArrays(Function &F);

/// Replaces each alloca of a kernel's \p Family by its address in the
/// work-item's private memory, and returns the size of that memory. A
/// function's variables lie above those of its callees.
uint32_t layOutPrivateMemory(ArrayRef<Function *> Family);

} // namespace Gen7
} // namespace llvm

#endif // GEN7_MEMORY_GEN7PRIVATEMEMORY_H
