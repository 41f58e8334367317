//===- Support.h - Errors and arithmetic ------------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_RUNTIME_SUPPORT_H
#define GEN7_RUNTIME_SUPPORT_H

#include "HostSupport/Text.h"
#include "gen7/Runtime.h"
#include <stdexcept>

namespace gen7 {

/// Thrown inside the runtime, and turned into a status at the C API.
struct Error : std::runtime_error {
  Error(Gen7Status Status, const std::string &Message)
      : std::runtime_error(Message), Status(Status) {}
  Gen7Status Status;
};

template <typename... Ts>
[[noreturn]] void fail(Gen7Status Status, const Ts &...Message) {
  throw Error(Status, concat(Message...));
}

constexpr uint64_t divideCeil(uint64_t Value, uint64_t Divisor) {
  return (Value + Divisor - 1) / Divisor;
}

constexpr uint64_t alignTo(uint64_t Value, uint64_t Alignment) {
  return divideCeil(Value, Alignment) * Alignment;
}

constexpr unsigned log2Ceil(uint64_t Value) {
  return Value <= 1 ? 0 : 64 - __builtin_clzll(Value - 1);
}

} // namespace gen7

#endif // GEN7_RUNTIME_SUPPORT_H
