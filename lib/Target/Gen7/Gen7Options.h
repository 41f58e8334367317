//===- Gen7Options.h - The -gen7-* flags ------------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_GEN7OPTIONS_H
#define GEN7_GEN7OPTIONS_H

#include "llvm/ADT/StringRef.h"

namespace llvm::Gen7 {

/// The chip for a host that names none. It may be empty too.
StringRef getFallbackChip();

/// 8 or 16 if every kernel must have that width, else 0.
unsigned getForcedWidth();

/// How many GRFs the allocator has, beside those that a thread starts with.
unsigned getMaxGRFs();

bool schedulesBeforeAllocation();
bool schedulesAfterAllocation();

} // namespace llvm::Gen7

#endif // GEN7_GEN7OPTIONS_H
