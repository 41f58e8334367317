//===- Trace.cpp - What --trace prints ------------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "EU/Execute.h"
#include "EU/Thread.h"

namespace gen7::sim {

/// Never-written digits show as question marks.
static std::string showDword(const Thread &T, uint32_t Value,
                             uint32_t Undefined) {
  std::string Digits = format(" %08x", Value);
  for (unsigned Digit = 0; T.Checking && Digit != 8; ++Digit)
    if (Undefined >> Digit * 4 & 0xf)
      Digits[8 - Digit] = '?';
  return Digits;
}

void executeTraced(Thread &T, const Instruction &I) {
  T.L.Env.traced(format("0x%04x [%0*x] %s", T.Ip - T.L.KernelStart,
                        int(T.L.Simd / 4), T.Active, toString(I).c_str()));
  const Thread Before = T;
  I.Execute(T, I);

  for (unsigned Base = 0; Base != RegistersEnd; Base += RegisterBytes) {
    if (!std::memcmp(Before.File + Base, T.File + Base, RegisterBytes) &&
        (!T.Checking || !std::memcmp(Before.Undefined + Base,
                                     T.Undefined + Base, RegisterBytes)))
      continue;
    std::string Line = format("    %4s =", registerName(Base).c_str());
    unsigned Bytes = Base < FlagRegisters    ? RegisterBytes
                     : Base == StateRegister ? 8
                                             : 4;
    for (unsigned At = Base; At != Base + Bytes; At += 4)
      Line += showDword(T, T.dword(At), T.undefinedDword(At));
    T.L.Env.traced(Line);
  }
  for (unsigned First : {0, 8}) {
    if (std::equal(T.Accumulator + First, T.Accumulator + First + 8,
                   Before.Accumulator + First))
      continue;
    std::string Line = format("    acc%u =", First / 8);
    for (unsigned Index = First; Index != First + 8; ++Index)
      Line += showDword(T, T.Accumulator[Index], T.AccumulatorUndefined[Index]);
    T.L.Env.traced(Line);
  }
}

} // namespace gen7::sim
