//===- MemoryModel.cpp - When messages complete ---------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Timing/MemoryModel.h"

#include <algorithm>

namespace gen7::sim {

// Latencies in EU clocks, measured on Ivy Bridge and recorded in Mesa's
// elk_schedule_instructions.cpp: a constant read when hot and when cold, and a
// scratch read that hits.
constexpr unsigned L3Latency = 140, DramLatency = 460, ScratchLatency = 50;
/// The same file's figure for an untyped read on Haswell.
constexpr unsigned LastLevelLatency = 300;
/// Its 14000 clocks for SIMD8 atomics of 128 threads on one address.
constexpr unsigned CyclesPerL3Atomic = 14;
/// What Haswell gained when Mesa switched them on (commit fa043698d2f).
constexpr unsigned L3AtomicSpeedup = 25;
/// Assumed: local memory is part of L3, and nothing measured is published.
constexpr unsigned LocalLatency = ScratchLatency;
/// Assumed: the share of DDR3's peak rate that is left after refresh and row
/// misses.
constexpr double DramEfficiency = 0.8;
/// Assumed: a sampler filters four 32-bit texels a clock.
constexpr unsigned SamplerBytesPerCycle = 16;

MemoryModel::Cache::Cache(unsigned KiB)
    : Sets(KiB * 1024 / Traffic::LineBytes / Ways) {}

MemoryModel::Cache::LineState MemoryModel::Cache::access(uint32_t Line,
                                                         bool Write) {
  if (Sets.empty())
    return Absent;
  // Line 0 is in no buffer, so it can mark an empty way.
  auto &Set = Sets[(Line ^ Line >> 11) % Sets.size()];
  auto Found = std::find_if(Set.begin(), Set.end() - 1,
                            [&](uint32_t Way) { return Way / 2 == Line; });
  LineState Before = *Found / 2 != Line ? Absent : *Found % 2 ? Dirty : Clean;
  std::copy_backward(Set.begin(), Found, Found + 1);
  Set[0] = 2 * Line + (Write || Before == Dirty);
  return Before;
}

// Drivers leave half of L3 to the URB and local memory (Mesa,
// intel_l3_config.c).
MemoryModel::MemoryModel(const Device &Dev, bool HasAtomicsInL3,
                         LaunchRecord &Record)
    : Record(Record), CyclesPerAtomic(CyclesPerL3Atomic *
                                      (HasAtomicsInL3 ? 1 : L3AtomicSpeedup)),
      L3(Dev.L3KiB / 2), LastLevel(Dev.LastLevelCacheKiB),
      Subslices(Dev.Subslices),
      CyclesPerDramLine(double(Traffic::LineBytes) * Dev.ClockMHz /
                        (Dev.DramMBPerSecond * DramEfficiency)) {}

/// Occupies \p Port for \p Cycles, and returns when it is done.
static uint64_t occupy(uint64_t &Port, uint64_t Now, uint64_t Cycles) {
  return Port = std::max(Port, Now) + Cycles;
}

/// Sixteen banks give a dword a clock each; atomics take a clock a dword (IVB
/// PRM vol. 1 part 7, sections 2 and 5).
uint64_t MemoryModel::serveLocal(const Traffic &Message, uint64_t &Port,
                                 uint64_t Now) {
  unsigned Ideal =
      (Message.Bytes + Traffic::LineBytes - 1) / Traffic::LineBytes;
  unsigned Busiest =
      *std::max_element(Message.BankLoad, Message.BankLoad + Traffic::Banks);
  Record.LocalBytes += Message.Bytes;
  Record.BankConflictCycles += Busiest - std::min(Busiest, Ideal);
  unsigned Cycles =
      Message.Atomic ? Message.Bytes / 4 : std::max(Busiest, Ideal);
  return occupy(Port, Now, Cycles) + LocalLatency;
}

/// A line is charged its write-back when it first becomes dirty. Assumed: a
/// plain write does not fetch the line.
uint64_t MemoryModel::serveLine(const Traffic &Message, uint32_t Line,
                                unsigned HitLatency, uint64_t Now) {
  Cache::LineState Needed = Message.Write ? Cache::Dirty : Cache::Clean;
  Cache::LineState Near = L3.access(Line, Message.Write);
  ++(Near == Cache::Absent ? Record.L3Misses : Record.L3Hits);
  if (Near >= Needed)
    return Now + HitLatency;
  Cache::LineState Found =
      std::max(Near, LastLevel.access(Line, Message.Write));
  if (Found >= Needed)
    return Now + LastLevelLatency;

  bool Fetches = Found == Cache::Absent && (!Message.Write || Message.Atomic);
  unsigned Transfers = Fetches + Message.Write;
  Record.DramBytes += Transfers * Traffic::LineBytes;
  DramFree = std::max<double>(DramFree, Now) + Transfers * CyclesPerDramLine;
  return uint64_t(DramFree) + (Fetches ? DramLatency : HitLatency);
}

uint64_t MemoryModel::serve(const Traffic &Message, unsigned Subslice,
                            uint64_t Now) {
  Ports &Own = Subslices[Subslice];
  switch (Message.Unit) {
  case Traffic::None:
    return Now + Message.PayloadRegisters;
  case Traffic::Fence:
    return Now + L3Latency;
  case Traffic::Local:
    return serveLocal(Message, Own.Local, Now);
  case Traffic::Scratch:
    Record.ScratchBytes += Message.Bytes;
    break;
  default:
    (Message.Write ? Record.WrittenBytes : Record.ReadBytes) += Message.Bytes;
  }

  // A port moves one cache line a clock, and the message bus one register.
  unsigned Cycles = std::max<unsigned>(
      {Message.LineCount, Message.PayloadRegisters, Message.ReplyRegisters});
  uint64_t Sent =
      Message.Unit == Traffic::Sampler
          ? occupy(Own.Sampler, Now,
                   std::max(Cycles, Message.Bytes / SamplerBytesPerCycle))
          : occupy(Own.Data, Now, Cycles);

  unsigned HitLatency =
      Message.Unit == Traffic::Scratch ? ScratchLatency : L3Latency;
  uint64_t Done = Sent + HitLatency;
  for (unsigned Index = 0; Index != Message.LineCount; ++Index) {
    uint32_t Line = Message.Lines[Index];
    uint64_t Start = Sent;
    if (Message.Atomic) {
      Start = occupy(AtomicFree[Line % AtomicFree.size()], Sent,
                     Message.LineAccesses[Index] * CyclesPerAtomic);
      Line /= Traffic::LineBytes / 4;
    }
    Done = std::max(Done, serveLine(Message, Line, HitLatency, Start));
  }
  return Done;
}

} // namespace gen7::sim
