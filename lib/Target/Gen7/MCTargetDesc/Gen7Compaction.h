//===- Gen7Compaction.h - The 8-byte form -----------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7COMPACTION_H
#define LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7COMPACTION_H

#include <array>
#include <cstdint>
#include <optional>

namespace llvm::Gen7 {

inline constexpr int CompactBytes = 8;
inline constexpr int NativeBytes = 16;

/// The 128-bit form, low half first.
using NativeBits = std::array<uint64_t, 2>;

/// \p Low is the first 8 bytes of an instruction.
bool isCompacted(uint64_t Low);

/// \p Native must be marked as compacted.
std::optional<uint64_t> compact(const NativeBits &Native);
NativeBits expand(uint64_t Compact);

} // namespace llvm::Gen7

#endif // LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7COMPACTION_H
