//===- Gen7AddressSpaces.h - Kinds of memory --------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_UTILS_GEN7ADDRESSSPACES_H
#define GEN7_UTILS_GEN7ADDRESSSPACES_H

#include "llvm/IR/Type.h"

namespace llvm::Gen7AS {
enum : unsigned {
  Private = 0,
  Global = 1,
  Constant = 2,
  Local = 3,
  /// Any of the above. No access uses it after the Prepare stage.
  Generic = 4,
  /// In a memory operand, this plus a binding table index names a surface.
  FirstSurface = 256,
};

inline bool isInBuffers(unsigned Space) {
  return Space == Global || Space == Constant;
}

inline bool isGeneric(const Type *Ty) {
  return Ty->isPointerTy() && Ty->getPointerAddressSpace() == Generic;
}
} // namespace llvm::Gen7AS

#endif // GEN7_UTILS_GEN7ADDRESSSPACES_H
