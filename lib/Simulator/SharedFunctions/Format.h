//===- Format.h - Surface formats -----------------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_SIMULATOR_SHAREDFUNCTIONS_FORMAT_H
#define GEN7_SIMULATOR_SHAREDFUNCTIONS_FORMAT_H

#include <array>
#include <cstdint>

namespace gen7::sim {

/// Red, green, blue and alpha as a register holds them: the bits of floats,
/// or integers for an integer format.
using Texel = std::array<uint32_t, 4>;

struct Format {
  enum KindType : uint8_t { Unorm, Snorm, Uint, Sint, Float, Srgb };
  static constexpr unsigned Rgba32Uint = 2, Raw = 0x1ff;

  uint16_t Code;
  KindType Kind;
  /// The fields from the lowest bit up: r, g, b, a, l for luminance, i for
  /// intensity, x for padding.
  const char *Fields;
  uint8_t FieldBits[4];

  /// Null for a format that is not simulated.
  static const Format *find(unsigned Code);

  bool isInteger() const { return Kind == Uint || Kind == Sint; }
  /// Whether memory holds a texel just as registers do.
  bool isVerbatim() const { return Code <= Rgba32Uint; }
  unsigned bytes() const {
    return (FieldBits[0] + FieldBits[1] + FieldBits[2] + FieldBits[3]) / 8;
  }
  Texel decode(const uint8_t *From) const;
  void encode(const Texel &Color, uint8_t *To) const;
  /// \p Color as a texel of this format could return it: missing colours are 0,
  /// and a missing alpha is 1.
  Texel keepChannels(const Texel &Color) const;
};

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_SHAREDFUNCTIONS_FORMAT_H
