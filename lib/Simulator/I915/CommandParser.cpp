//===- CommandParser.cpp - i915's command parser --------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The kernel driver runs a batch privileged only if it accepts every command
/// (i915_cmd_parser.c). Otherwise the batch still runs, and the hardware turns
/// its register loads into no-ops.

#include "I915/CommandParser.h"
#include "Dispatch/Commands.h"

#include <algorithm>

namespace gen7::sim {

namespace {

struct RegisterRange {
  uint32_t First, Last;
};

/// Statistics and timestamps; predicate sources and draw parameters; dispatch
/// dimensions; stream output; and the L3 partition.
constexpr RegisterRange OpenRegisters[] = {
    {0x2290, 0x2294}, {0x2300, 0x235c}, {0x2400, 0x240c}, {0x2420, 0x2420},
    {0x2430, 0x2440}, {0x2500, 0x2508}, {0x5200, 0x521c}, {0x5240, 0x525c},
    {0x5280, 0x528c}, {0xb010, 0xb010}, {0xb020, 0xb024}};
constexpr RegisterRange HaswellGeneralRegisters = {0x2600, 0x267c};

/// The upper half of a masked register says which bits change.
constexpr uint32_t withWriteMask(uint32_t Bits) { return Bits << 16 | Bits; }

/// \p Value is all ones if the command does not show it.
bool allowsRegister(uint32_t Dword, uint32_t Value, const Device &Dev) {
  uint32_t Address = Dword & RegisterAddressBits;
  auto Holds = [&](RegisterRange R) {
    return Address >= R.First && Address <= R.Last;
  };
  if (std::any_of(std::begin(OpenRegisters), std::end(OpenRegisters), Holds))
    return true;
  // Of two more registers, only the bit that switches L3 atomics.
  return Dev.isHaswell() &&
         (Holds(HaswellGeneralRegisters) ||
          (Address == Scratch1 && !(Value & ~Scratch1AtomicsOff)) ||
          (Address == RowChicken3 &&
           !(Value & ~withWriteMask(RowChicken3AtomicsOff))));
}

bool allowsCommand(const Command &C, const Device &Dev) {
  bool GlobalGtt = bit(C[0], 22);
  switch (C.kind()) {
  case CommandKind::UserInterrupt:
  case CommandKind::WaitForEvent:
  case CommandKind::ArbitrationOnOff:
  case CommandKind::DisplayFlip:
  case CommandKind::Semaphore:
  case CommandKind::SetContext:
  case CommandKind::StoreIndexed:
  case CommandKind::UpdateGtt:
  case CommandKind::BatchStart:
    return false;
  case CommandKind::StoreImmediate:
    return !GlobalGtt;
  case CommandKind::LoadRegisterImmediate:
    for (unsigned Dword = 1; Dword != C.length(); Dword += 2)
      if (!allowsRegister(C[Dword], C[Dword + 1], Dev))
        return false;
    return true;
  case CommandKind::StoreRegister:
  case CommandKind::LoadRegisterMemory:
    return !GlobalGtt && allowsRegister(C[1], ~0u, Dev);
  case CommandKind::LoadRegisterRegister:
    return allowsRegister(C[1], ~0u, Dev) && allowsRegister(C[2], ~0u, Dev);
  case CommandKind::VfeState: {
    bool GatewayReachesMmio = field(C[2], 4, 3);
    return !GatewayReachesMmio;
  }
  case CommandKind::PipeControl:
    return !bit(C[1], Notify) && !bit(C[1], WriteRegister) &&
           !(C.postSync() != PostSyncOperation::NoWrite &&
             (bit(C[1], GlobalAddress) || bit(C[1], StoreToIndex)));
  default:
    return true;
  }
}

} // namespace

ParsedBatch parseBatch(const uint8_t *Bytes, size_t Size, const Device &Dev) {
  ParsedBatch Result;
  for (size_t Offset = 0; Offset + 4 <= Size;) {
    Command C(Bytes + Offset);
    if (C.kind() == CommandKind::BatchEnd)
      return Result;
    if (C.length() < C.neededLength() || Offset + C.length() * 4 > Size)
      break;
    Result.WritesTimestamp |= C.writesTimestamp();
    Result.Walkers += C.kind() == CommandKind::Walker;
    if (Result.Refusal.empty() && !allowsCommand(C, Dev))
      Result.Refusal = format("the command parser refuses command 0x%08x at "
                              "batch offset 0x%zx",
                              C[0], Offset);
    Offset += C.length() * 4;
  }
  // The parser stops at the first refusal, and never sees a later flaw.
  Result.Malformed = Result.Refusal.empty();
  return Result;
}

} // namespace gen7::sim
