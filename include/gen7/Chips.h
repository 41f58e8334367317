//===- Chips.h - The chips that code is compiled for ------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_CHIPS_H
#define GEN7_CHIPS_H

#include "gen7/NameTable.h"
#include <cstdint>
#include <string>

namespace gen7 {

enum class ChipKind : uint8_t { IvyBridge, BayTrail, Haswell };
/// As -mcpu and an object's metadata spell them.
inline constexpr const char *ChipNames[] = {"ivb", "byt", "hsw"};
inline constexpr ChipKind DefaultChip = ChipKind::IvyBridge;

constexpr const char *getChipName(ChipKind Kind) {
  return ChipNames[size_t(Kind)];
}

constexpr std::optional<ChipKind> parseChip(std::string_view Name) {
  return findName<ChipKind>(ChipNames, Name);
}

/// The slot numbers that a thread can have in g0.5, on the largest model.
constexpr uint32_t getMaxThreadSlots(ChipKind Kind) {
  constexpr uint32_t Slots[] = {128, 32, 512};
  return Slots[size_t(Kind)];
}

/// For messages: "a, b or c".
inline std::string listChips() {
  std::string List = ChipNames[0];
  for (size_t Index = 1; Index < std::size(ChipNames); ++Index) {
    List += Index + 1 < std::size(ChipNames) ? ", " : " or ";
    List += ChipNames[Index];
  }
  return List;
}

} // namespace gen7

#endif // GEN7_CHIPS_H
