//===- Tiles.h - Where a byte of a tiled image lies -------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_LIB_HOSTSUPPORT_TILES_H
#define GEN7_LIB_HOSTSUPPORT_TILES_H

#include "gen7/Runtime.h"

namespace gen7 {

/// Moves an offset as Gen7ImageInfo describes, for rows of \p Pitch bytes.
constexpr size_t locateInTiles(size_t Linear, size_t Pitch, bool IsSwizzled) {
  size_t X = Linear % Pitch, Y = Linear / Pitch;
  size_t At = (Y - Y % Gen7TileRows) * Pitch +
              (X - X % Gen7TileWidth) * Gen7TileRows +
              Y % Gen7TileRows * Gen7TileWidth + X % Gen7TileWidth;
  return IsSwizzled ? At ^ ((At >> 3 ^ At >> 4) & 64) : At;
}

} // namespace gen7

#endif // GEN7_LIB_HOSTSUPPORT_TILES_H
