//===- Tiling.h - Tiled memory layouts ------------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// IVB PRM vol. 1 part 2, "Address Tiling Function".

#ifndef GEN7_SIMULATOR_TILING_H
#define GEN7_SIMULATOR_TILING_H

#include <cstdint>

namespace gen7::sim {

/// The values are those of I915_TILING_*.
enum class Tiling : uint8_t { None, X, Y };

constexpr unsigned TileBytes = 4096;
constexpr unsigned tileWidth(Tiling T) { return T == Tiling::X ? 512 : 128; }
constexpr unsigned tileHeight(Tiling T) { return TileBytes / tileWidth(T); }

/// The offset of byte \p X of row \p Y. Swizzling adds bit 9 to bit 6, and in X
/// tiles bit 10 too (i915, detect_bit_6_swizzle).
constexpr uint64_t tiledOffset(Tiling T, bool Swizzled, uint64_t Pitch,
                               uint64_t X, uint64_t Y) {
  if (T == Tiling::None)
    return Y * Pitch + X;
  uint64_t Offset =
      T == Tiling::X
          ? Y / 8 * 8 * Pitch + X / 512 * TileBytes + Y % 8 * 512 + X % 512
          : Y / 32 * 32 * Pitch + X / 16 * 512 + Y % 32 * 16 + X % 16;
  uint64_t Flips = Offset >> 3 ^ (T == Tiling::X ? Offset >> 4 : 0);
  return Swizzled ? Offset ^ (Flips & 64) : Offset;
}

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_TILING_H
