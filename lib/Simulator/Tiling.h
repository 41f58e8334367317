//===- Tiling.h - Tiled memory layouts ------------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// IVB PRM vol. 1 part 2, "Address Tiling Function". The simulated memory
/// controller does not swizzle bit 6.

#ifndef GEN7_SIMULATOR_TILING_H
#define GEN7_SIMULATOR_TILING_H

#include <cstdint>

namespace gen7::sim {

/// The values are those of I915_TILING_*.
enum class Tiling : uint8_t { None, X, Y };

constexpr unsigned TileBytes = 4096;
constexpr unsigned tileWidth(Tiling T) { return T == Tiling::X ? 512 : 128; }
constexpr unsigned tileHeight(Tiling T) { return TileBytes / tileWidth(T); }

/// The offset of byte \p X of row \p Y.
constexpr uint64_t tiledOffset(Tiling T, uint64_t Pitch, uint64_t X,
                               uint64_t Y) {
  switch (T) {
  case Tiling::X:
    return Y / 8 * 8 * Pitch + X / 512 * TileBytes + Y % 8 * 512 + X % 512;
  case Tiling::Y:
    return Y / 32 * 32 * Pitch + X / 16 * 512 + Y % 32 * 16 + X % 16;
  default:
    return Y * Pitch + X;
  }
}

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_TILING_H
