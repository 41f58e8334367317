//===- Gen7NullPointers.h - Variables at address 0 --------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Local and private memory start at address 0, and a kernel may use all of it.
//===----------------------------------------------------------------------===//

#ifndef GEN7_MEMORY_GEN7NULLPOINTERS_H
#define GEN7_MEMORY_GEN7NULLPOINTERS_H

#include "llvm/IR/Function.h"

namespace llvm::Gen7 {

/// Whether \p Family could tell a variable at address 0 from a null pointer.
bool observesNull(ArrayRef<Function *> Family, unsigned AddressSpace);

/// Compares local and private pointers as signed, so that a loop that runs a
/// pointer down past the start of an array ends. C leaves that undefined, but
/// it is common.
void allowPointersBelowZero(Function &F);

} // namespace llvm::Gen7

#endif // GEN7_MEMORY_GEN7NULLPOINTERS_H
