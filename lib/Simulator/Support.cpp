//===- Support.cpp - Bit fields and small helpers -------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Support.h"

#include <algorithm>
#include <cmath>
#include <cstdarg>
#include <cstdio>

namespace gen7::sim {

std::string format(const char *Format, ...) {
  char Text[1024];
  va_list Arguments;
  va_start(Arguments, Format);
  std::vsnprintf(Text, sizeof(Text), Format, Arguments);
  va_end(Arguments);
  return Text;
}

float halfToFloat(uint16_t Half) {
  uint32_t Sign = uint32_t(bit(Half, 15)) << 31;
  int Exponent = field(Half, 14, 10);
  uint32_t Fraction = field(Half, 9, 0);
  if (Exponent == 31)
    return bitCast<float>(Sign | 0x7f800000 | Fraction << 13);
  float Magnitude = Exponent ? std::ldexp(float(Fraction | 1024), Exponent - 25)
                             : std::ldexp(float(Fraction), -24);
  return Sign ? -Magnitude : Magnitude;
}

uint16_t floatToHalf(float Value) {
  uint32_t Bits = bitCast<uint32_t>(Value);
  uint16_t Sign = bit(Bits, 31) << 15;
  if (std::isnan(Value))
    return Sign | 0x7e00 | field(Bits, 22, 13);
  if (std::isinf(Value))
    return Sign | 0x7c00;
  // Anything larger overflows just as this does, in every rounding mode.
  constexpr double Limit = 65535;
  double Clamped = std::clamp<double>(Value, -Limit, Limit);
  int Exponent = std::clamp(int(field(Bits, 30, 23)) - 127, -14, 15);
  // A carry out of the fraction lands in the exponent, as it should.
  int Units = std::abs(int(std::nearbyint(std::ldexp(Clamped, 10 - Exponent))));
  return Sign | (((Exponent + 14) << 10) + Units);
}

} // namespace gen7::sim
