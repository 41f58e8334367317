//===- Gen7Dwords.h - IR values as the dwords of memory ---------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Messages and the thread payload carry dwords. These functions convert
/// between a value of any type and its image in memory, with scalar shifts and
/// casts only.
//===----------------------------------------------------------------------===//

#ifndef GEN7_UTILS_GEN7DWORDS_H
#define GEN7_UTILS_GEN7DWORDS_H

#include "llvm/IR/IRBuilder.h"

namespace llvm::Gen7 {

/// The dwords that a store of \p V writes. Padding is zero.
SmallVector<Value *> splitIntoDwords(IRBuilderBase &B, Value *V);

/// The value that a load of type \p Ty reads from \p Dwords.
Value *joinDwords(IRBuilderBase &B, Type *Ty, ArrayRef<Value *> Dwords);

/// Shifts \p V left by \p Bits, or right if that is negative.
Value *shiftLeft(IRBuilderBase &B, Value *V, int64_t Bits);

/// Adds the bits of \p Piece to \p Whole, which starts out null.
void mergeBits(IRBuilderBase &B, Value *&Whole, Value *Piece);

} // namespace llvm::Gen7

#endif // GEN7_UTILS_GEN7DWORDS_H
