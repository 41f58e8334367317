//===- Gen7GenericSpaces.h - Where generic pointers point -------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_PREPARE_GEN7GENERICSPACES_H
#define GEN7_PREPARE_GEN7GENERICSPACES_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Function.h"

namespace llvm::gen7prepare {

/// For each generic pointer of some functions, the address spaces that it may
/// have been cast from. One that is loaded or otherwise unknown may be global,
/// or of any space whose pointers these functions let out of sight.
class GenericSpaces {
public:
  /// \p Functions include all their callers and callees.
  explicit GenericSpaces(ArrayRef<Function *> Functions);

  /// Never empty. The constant space counts as global unless it is alone.
  SmallVector<unsigned, 3> get(const Value *Pointer) const;
  /// The only space that \p A and \p B can point into, if there is one.
  std::optional<unsigned> getOnly(const Value *A, const Value *B) const;

  /// The pointer of another space that \p V is cast from, if any.
  static Value *getSource(const Value &V);
  /// Whether \p U is an address that an instruction or a built-in accesses.
  static bool isAccess(const Use &U);

private:
  unsigned getBits(const Value *Pointer) const;
  void add(const Value &V, unsigned Bits);

  /// A bit for each space, and that of the generic space for what is unknown.
  DenseMap<const Value *, unsigned> Spaces;
  unsigned Escaped = 0;
  SmallVector<const Value *> Pending;
};

/// Takes a generic pointer, and gives its address space: 0, 1 or 3.
inline constexpr StringLiteral SpaceOfName = "gen7.space.of";
bool isSpaceOf(const Value &V);

} // namespace llvm::gen7prepare

#endif // GEN7_PREPARE_GEN7GENERICSPACES_H
