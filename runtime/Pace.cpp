//===- Pace.cpp - How much of a kernel one batch may hold -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Pace.h"
#include "Dispatch.h"
#include <algorithm>
#include <cstring>

using namespace gen7;

/// Leaves room for later groups to be 250 times slower than those measured.
static constexpr uint64_t TargetNanoseconds = 10'000'000;
/// With loops, no measurement says what the next groups will cost. So a batch
/// has few waves, or at most twice as many as have been quick so far.
static constexpr uint64_t FirstWaves = 4, FewWaves = 8,
                          MostWavesWithLoops = 256;

static uint64_t countGroupsInWave(const Dispatch &Launch) {
  const Model &Part = Launch.Code.Owner->model();
  constexpr uint32_t BarriersPerSubslice = 16;
  uint32_t Groups = Part.Threads / Launch.groupThreads();
  if (Launch.K.UsesBarrier)
    Groups = std::min(Groups, Part.Subslices * BarriersPerSubslice);
  if (Launch.LocalBytes != 0)
    Groups = std::min(Groups, Part.Subslices * (MaxLocalBytes /
                                                Launch.allocatedLocalBytes()));
  return std::max(Groups, 1u);
}

// A kernel without loops has a worst case, which may fill half a second. The
// slowest message is an atomic that all threads aim at one address (Mesa,
// schedule_instructions.cpp).
static uint64_t countSafeWaves(const Kernel &K) {
  constexpr uint64_t CyclesPerInstruction = 256, CyclesPerSend = 14'000;
  constexpr uint64_t HalfSecondAt200MHz = 100'000'000;
  return HalfSecondAt200MHz / (K.Instructions * CyclesPerInstruction +
                               (K.Sends + uint64_t(1)) * CyclesPerSend);
}

Pace::Pace(const Dispatch &Launch)
    : GroupsInWave(countGroupsInWave(Launch)), MostWaves(MostWavesWithLoops) {
  // More batches only cost throughput, and a launch that leaves most of the GPU
  // idle has little to lose.
  uint64_t BusyThreads = GroupsInWave * Launch.groupThreads();
  if (Launch.K.LoopFree) {
    SafeWaves = countSafeWaves(Launch.K);
    MostWaves = std::max(MostWaves, 16 * SafeWaves);
  } else if (2 * BusyThreads < Launch.Code.Owner->model().Threads) {
    MostWaves = FewWaves;
  }
}

uint64_t Pace::wavesPerBatch() const {
  if (WavesSeen == 0)
    return std::max(SafeWaves, FirstWaves);
  return std::max(
      SafeWaves,
      std::clamp<uint64_t>(TargetNanoseconds / NanosecondsPerWave, 1,
                           std::clamp(2 * WavesSeen, FewWaves, MostWaves)));
}

bool Pace::isSettled() const { return 2 * WavesSeen >= MostWaves; }

// Slow groups are believed at once, and quick ones by degrees.
void Pace::learn(uint64_t Waves, uint64_t Nanoseconds) {
  WavesSeen += Waves;
  NanosecondsPerWave =
      std::max({Nanoseconds / Waves, NanosecondsPerWave / 2, uint64_t(1)});
}

/// Any value or size may bound a loop, so launches look alike only if all are
/// of the same order, to a factor of 8.
static uint64_t getSignature(const Dispatch &Launch) {
  constexpr uint64_t FnvPrime = 0x100000001B3;
  uint64_t Hash = Launch.K.CodeOffset + 1;
  auto Add = [&](uint64_t Value) { Hash = Hash * FnvPrime ^ Value; };
  auto AddOrder = [&](uint64_t Value) { Add(divideCeil(log2Ceil(Value), 3)); };
  Add(Launch.groupThreads());
  Add(Launch.allocatedLocalBytes());
  if (Launch.K.LoopFree)
    return Hash;
  for (int D = 0; D < 3; ++D) {
    AddOrder(Launch.GlobalSize[D]);
    AddOrder(Launch.GlobalOffset[D]);
  }
  for (size_t I = 0; I < Launch.K.Arguments.size(); ++I) {
    const Argument &Formal = Launch.K.Arguments[I];
    if (Formal.Kind != ArgumentKind::Value)
      continue;
    const auto *Bytes = static_cast<const char *>(Launch.Arguments[I].Value);
    for (uint32_t At = 0; At < Formal.Size; At += 4) {
      uint32_t Word = 0;
      memcpy(&Word, Bytes + At, std::min(4u, Formal.Size - At));
      AddOrder(Word);
    }
  }
  return Hash;
}

std::shared_ptr<Pace> PaceTable::find(const Dispatch &Launch) {
  constexpr size_t MostEntries = 1024;
  if (BySignature.size() > MostEntries)
    BySignature.clear();
  std::shared_ptr<Pace> &Found = BySignature[getSignature(Launch)];
  if (!Found)
    Found = std::make_shared<Pace>(Launch);
  return Found;
}
