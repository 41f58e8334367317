//===- Gen7AddressResolver.h - Pointers as bases and offsets ----*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A message addresses a surface by an offset. Where every value that a pointer
/// can take derives from one base, this class finds the base and repeats the
/// pointer arithmetic on the offset from it.
//===----------------------------------------------------------------------===//

#ifndef GEN7_MEMORY_GEN7ADDRESSRESOLVER_H
#define GEN7_MEMORY_GEN7ADDRESSRESOLVER_H

#include "gen7/ObjectFormat.h"
#include "llvm/ADT/DenseMap.h"

namespace llvm {

class Value;

class Gen7AddressResolver {
public:
  /// The one value from which getelementptr, select and phi derive \p Pointer,
  /// or null. A null pointer cannot be followed, so it goes with any base.
  Value *getBase(Value *Pointer);

  /// The payload slot that holds the base of \p Pointer, if any.
  std::optional<gen7::PayloadSlot> getBaseSlot(Value *Pointer);

  /// The distance of \p Pointer from its base, which it must have.
  Value *getOffset(Value *Pointer) { return rebuild(Pointer, true); }

  /// \p Pointer as an integer.
  Value *getAddress(Value *Pointer) { return rebuild(Pointer, false); }

private:
  Value *rebuild(Value *Pointer, bool Relative);

  DenseMap<Value *, Value *> Bases;
  DenseMap<std::pair<Value *, unsigned>, Value *> Integers;
};

} // namespace llvm

#endif // GEN7_MEMORY_GEN7ADDRESSRESOLVER_H
