//===- Gen7AddressSpaces.h - Kinds of memory --------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_UTILS_GEN7ADDRESSSPACES_H
#define GEN7_UTILS_GEN7ADDRESSSPACES_H

namespace llvm::Gen7AS {
enum : unsigned {
  Private = 0,
  Global = 1,
  Constant = 2,
  Local = 3,
  /// In a memory operand, this plus a binding table index names a surface.
  FirstSurface = 256,
};

inline bool isInBuffers(unsigned Space) {
  return Space == Global || Space == Constant;
}
} // namespace llvm::Gen7AS

#endif // GEN7_UTILS_GEN7ADDRESSSPACES_H
