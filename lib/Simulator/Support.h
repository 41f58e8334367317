//===- Support.h - Bit fields and small helpers ---------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_SIMULATOR_SUPPORT_H
#define GEN7_SIMULATOR_SUPPORT_H

#include <cstdint>
#include <cstring>
#include <string>

namespace gen7::sim {

/// Never-written bytes hold this: a huge address, and no likely result.
constexpr uint8_t GarbageByte = 0xcd;
constexpr uint32_t GarbageDword = GarbageByte * 0x01010101u;

/// Bits \p High down to \p Low of \p Word.
constexpr uint32_t field(uint64_t Word, unsigned High, unsigned Low) {
  return (Word >> Low) & ((uint64_t(2) << (High - Low)) - 1);
}

constexpr bool bit(uint64_t Word, unsigned Index) { return Word >> Index & 1; }

constexpr uint64_t lowBits(unsigned Count) {
  return Count >= 64 ? ~uint64_t(0) : (uint64_t(1) << Count) - 1;
}

constexpr int64_t signExtend(uint64_t Value, unsigned Bits) {
  return int64_t(Value << (64 - Bits)) >> (64 - Bits);
}

constexpr uint64_t alignTo(uint64_t Value, uint64_t Alignment) {
  return (Value + Alignment - 1) / Alignment * Alignment;
}

template <typename T> T load(const void *From) {
  T Value;
  std::memcpy(&Value, From, sizeof(T));
  return Value;
}

template <typename T> void store(void *To, T Value) {
  std::memcpy(To, &Value, sizeof(T));
}

template <typename To, typename From> To bitCast(From Value) {
  static_assert(sizeof(To) == sizeof(From));
  return load<To>(&Value);
}

/// The indices of the set bits of a mask, for a range-based loop.
class SetBits {
public:
  explicit SetBits(uint32_t Mask) : Mask(Mask) {}
  SetBits begin() const { return *this; }
  SetBits end() const { return SetBits(0); }
  unsigned operator*() const { return __builtin_ctz(Mask); }
  void operator++() { Mask &= Mask - 1; }
  bool operator!=(SetBits Other) const { return Mask != Other.Mask; }

private:
  uint32_t Mask;
};

[[gnu::format(printf, 1, 2)]] std::string format(const char *Format, ...);

float halfToFloat(uint16_t Half);
/// Rounds by the host's current rounding mode.
uint16_t floatToHalf(float Value);

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_SUPPORT_H
