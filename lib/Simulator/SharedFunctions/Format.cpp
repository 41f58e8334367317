//===- Format.cpp - Surface formats ---------------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The codes are those of SURFACE_FORMAT in VLV PRM vol. 2d, and the
/// conversions those of IVB PRM vol. 1 part 1, "Common Surface Formats".

#include "SharedFunctions/Format.h"
#include "Support.h"

#include <algorithm>
#include <cmath>

namespace gen7::sim {
namespace {

constexpr Format Formats[] = {
    {0, Format::Float, "rgba", {32, 32, 32, 32}},
    {1, Format::Sint, "rgba", {32, 32, 32, 32}},
    {2, Format::Uint, "rgba", {32, 32, 32, 32}},
    {6, Format::Float, "rgbx", {32, 32, 32, 32}},
    {64, Format::Float, "rgb", {32, 32, 32}},
    {65, Format::Sint, "rgb", {32, 32, 32}},
    {66, Format::Uint, "rgb", {32, 32, 32}},
    {128, Format::Unorm, "rgba", {16, 16, 16, 16}},
    {129, Format::Snorm, "rgba", {16, 16, 16, 16}},
    {130, Format::Sint, "rgba", {16, 16, 16, 16}},
    {131, Format::Uint, "rgba", {16, 16, 16, 16}},
    {132, Format::Float, "rgba", {16, 16, 16, 16}},
    {133, Format::Float, "rg", {32, 32}},
    {134, Format::Sint, "rg", {32, 32}},
    {135, Format::Uint, "rg", {32, 32}},
    {138, Format::Float, "la", {32, 32}},
    {192, Format::Unorm, "bgra", {8, 8, 8, 8}},
    {193, Format::Srgb, "bgra", {8, 8, 8, 8}},
    {194, Format::Unorm, "rgba", {10, 10, 10, 2}},
    {196, Format::Uint, "rgba", {10, 10, 10, 2}},
    {199, Format::Unorm, "rgba", {8, 8, 8, 8}},
    {200, Format::Srgb, "rgba", {8, 8, 8, 8}},
    {201, Format::Snorm, "rgba", {8, 8, 8, 8}},
    {202, Format::Sint, "rgba", {8, 8, 8, 8}},
    {203, Format::Uint, "rgba", {8, 8, 8, 8}},
    {204, Format::Unorm, "rg", {16, 16}},
    {205, Format::Snorm, "rg", {16, 16}},
    {206, Format::Sint, "rg", {16, 16}},
    {207, Format::Uint, "rg", {16, 16}},
    {208, Format::Float, "rg", {16, 16}},
    {209, Format::Unorm, "bgra", {10, 10, 10, 2}},
    {214, Format::Sint, "r", {32}},
    {215, Format::Uint, "r", {32}},
    {216, Format::Float, "r", {32}},
    {223, Format::Unorm, "la", {16, 16}},
    {227, Format::Float, "i", {32}},
    {228, Format::Float, "l", {32}},
    {229, Format::Float, "a", {32}},
    {233, Format::Unorm, "bgrx", {8, 8, 8, 8}},
    {235, Format::Unorm, "rgbx", {8, 8, 8, 8}},
    {238, Format::Unorm, "bgrx", {10, 10, 10, 2}},
    {240, Format::Float, "la", {16, 16}},
    {256, Format::Unorm, "bgr", {5, 6, 5}},
    {258, Format::Unorm, "bgra", {5, 5, 5, 1}},
    {262, Format::Unorm, "rg", {8, 8}},
    {263, Format::Snorm, "rg", {8, 8}},
    {264, Format::Sint, "rg", {8, 8}},
    {265, Format::Uint, "rg", {8, 8}},
    {266, Format::Unorm, "r", {16}},
    {267, Format::Snorm, "r", {16}},
    {268, Format::Sint, "r", {16}},
    {269, Format::Uint, "r", {16}},
    {270, Format::Float, "r", {16}},
    {273, Format::Unorm, "i", {16}},
    {274, Format::Unorm, "l", {16}},
    {275, Format::Unorm, "a", {16}},
    {276, Format::Unorm, "la", {8, 8}},
    {277, Format::Float, "i", {16}},
    {278, Format::Float, "l", {16}},
    {279, Format::Float, "a", {16}},
    {282, Format::Unorm, "bgrx", {5, 5, 5, 1}},
    {320, Format::Unorm, "r", {8}},
    {321, Format::Snorm, "r", {8}},
    {322, Format::Sint, "r", {8}},
    {323, Format::Uint, "r", {8}},
    {324, Format::Unorm, "a", {8}},
    {325, Format::Unorm, "i", {8}},
    {326, Format::Unorm, "l", {8}},
};

constexpr uint32_t FloatOne = 0x3f800000;

/// The channels of a texel that a field supplies, one bit each.
unsigned channelsOf(char Field) {
  switch (Field) {
  case 'r':
    return 1;
  case 'g':
    return 2;
  case 'b':
    return 4;
  case 'a':
    return 8;
  case 'l':
    return 7;
  case 'i':
    return 15;
  default:
    return 0;
  }
}

Format::KindType kindOf(const Format &F, unsigned Index) {
  return F.Kind == Format::Srgb && F.Fields[Index] == 'a' ? Format::Unorm
                                                          : F.Kind;
}

uint32_t decodeField(Format::KindType Kind, uint32_t Value, unsigned Bits) {
  switch (Kind) {
  case Format::Uint:
    return Value;
  case Format::Sint:
    return signExtend(Value, Bits);
  case Format::Float:
    return Bits == 32 ? Value : bitCast<uint32_t>(halfToFloat(Value));
  case Format::Unorm:
    return bitCast<uint32_t>(float(Value) / lowBits(Bits));
  case Format::Snorm:
    return bitCast<uint32_t>(
        std::max(-1.0f, float(signExtend(Value, Bits)) / lowBits(Bits - 1)));
  default: {
    double Encoded = Value / 255.0;
    return bitCast<uint32_t>(
        float(Encoded <= 0.04045 ? Encoded / 12.92
                                 : std::pow((Encoded + 0.055) / 1.055, 2.4)));
  }
  }
}

uint32_t encodeField(Format::KindType Kind, uint32_t Value, unsigned Bits) {
  float AsFloat = bitCast<float>(Value);
  double Number = std::isnan(AsFloat) ? 0 : AsFloat;
  int64_t SignedMax = lowBits(Bits - 1);
  switch (Kind) {
  case Format::Uint:
    return std::min<uint64_t>(Value, lowBits(Bits));
  case Format::Sint:
    return std::clamp<int64_t>(int32_t(Value), -SignedMax - 1, SignedMax);
  case Format::Float:
    return Bits == 32 ? Value : floatToHalf(AsFloat);
  case Format::Snorm:
    return std::lrint(std::clamp(Number, -1.0, 1.0) * SignedMax);
  case Format::Srgb:
    Number = Number <= 0.0031308 ? Number * 12.92
                                 : 1.055 * std::pow(Number, 1 / 2.4) - 0.055;
    [[fallthrough]];
  default:
    return std::lrint(std::clamp(Number, 0.0, 1.0) * lowBits(Bits));
  }
}

} // namespace

const Format *Format::find(unsigned Code) {
  for (const Format &F : Formats)
    if (F.Code == Code)
      return &F;
  return nullptr;
}

Texel Format::keepChannels(const Texel &Color) const {
  Texel Result = {0, 0, 0, isInteger() ? 1 : FloatOne};
  for (const char *Field = Fields; *Field; ++Field)
    for (unsigned Channel : SetBits(channelsOf(*Field)))
      Result[Channel] = Color[*SetBits(channelsOf(*Field))];
  return Result;
}

Texel Format::decode(const uint8_t *From) const {
  if (isVerbatim())
    return load<Texel>(From);
  Texel Result = {0, 0, 0, isInteger() ? 1 : FloatOne};
  for (unsigned Index = 0, Shift = 0; Fields[Index]; ++Index) {
    unsigned Bits = FieldBits[Index];
    // No field crosses a dword.
    const uint8_t *Dword = From + Shift / 32 * 4;
    uint32_t Packed = bytes() >= 4   ? load<uint32_t>(Dword)
                      : bytes() == 2 ? load<uint16_t>(Dword)
                                     : *Dword;
    uint32_t Value = decodeField(kindOf(*this, Index),
                                 Packed >> Shift % 32 & lowBits(Bits), Bits);
    for (unsigned Channel : SetBits(channelsOf(Fields[Index])))
      Result[Channel] = Value;
    Shift += Bits;
  }
  return Result;
}

void Format::encode(const Texel &Color, uint8_t *To) const {
  if (isVerbatim())
    return store(To, Color);
  Texel Packed = {};
  for (unsigned Index = 0, Shift = 0; Fields[Index]; ++Index) {
    unsigned Bits = FieldBits[Index], Channels = channelsOf(Fields[Index]);
    uint32_t Value = Channels ? encodeField(kindOf(*this, Index),
                                            Color[*SetBits(Channels)], Bits)
                              : ~0u;
    Packed[Shift / 32] |= (Value & lowBits(Bits)) << Shift % 32;
    Shift += Bits;
  }
  std::memcpy(To, Packed.data(), bytes());
}

} // namespace gen7::sim
