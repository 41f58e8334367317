//===- NameTable.h - Enumerations that have names ---------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_NAMETABLE_H
#define GEN7_NAMETABLE_H

#include <optional>
#include <string_view>

namespace gen7 {

/// The enumerator whose value is the position of \p Name in \p Table.
template <typename Enum, size_t Size>
constexpr std::optional<Enum> findName(const char *const (&Table)[Size],
                                       std::string_view Name) {
  for (size_t Index = 0; Index < Size; ++Index)
    if (Name == Table[Index])
      return Enum(Index);
  return std::nullopt;
}

} // namespace gen7

#endif // GEN7_NAMETABLE_H
