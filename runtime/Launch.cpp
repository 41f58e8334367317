//===- Launch.cpp - Run a kernel ------------------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Linux cannot interrupt a Gen7 batch: the display waits for it, and after a
/// few seconds the GPU is reset. So a launch is cut into batches of whole
/// groups. The first is small, and each later one is sized by how long the one
/// before took. The walker supplies group ids, so kernels see no difference.
//===----------------------------------------------------------------------===//

#include "Launch.h"
#include "Batch.h"
#include "KernelState.h"
#include "Printf.h"
#include "Trap.h"
#include <algorithm>
#include <map>

using namespace gen7;

static constexpr uint64_t NanosecondsPerTick = 80;
/// Leaves room for later groups to be fifty times slower than those measured.
static constexpr uint64_t TargetNanoseconds = 50'000'000;
/// A wave is as many groups as the GPU runs at once.
static constexpr uint64_t FirstBatchWaves = 16;
static constexpr uint64_t MaxGrowth = 16;

namespace {

/// Hands out a launch's groups in order, in ranges that one walker can cover.
class GroupCursor {
public:
  explicit GroupCursor(const Extent &Groups) : Groups(Groups) {}

  bool done() const { return Next[2] == Groups[2]; }

  /// Takes part of a row, whole rows or whole planes, and sets \p Count, which
  /// was the limit, to the number of groups.
  GroupRange take(uint64_t &Count) {
    GroupRange Range = {Next, {Next[0] + 1, Next[1] + 1, Next[2] + 1}};
    uint64_t Step = 1;
    int D = 0;
    for (; D < 2 && Next[D] == 0 && Step * Groups[D] <= Count; ++D) {
      Range.End[D] = Groups[D];
      Step *= Groups[D];
    }
    uint32_t Steps = std::min<uint64_t>(Count / Step, Groups[D] - Next[D]);
    Count = Steps * Step;
    Range.End[D] = Next[D] += Steps;
    for (; D < 2 && Next[D] == Groups[D]; ++D) {
      Next[D] = 0;
      ++Next[D + 1];
    }
    return Range;
  }

private:
  Extent Groups, Next = {};
};

struct BatchOutcome {
  uint64_t Nanoseconds;
  std::string Printed, Trap;
};

} // namespace

static Batch buildBatch(const Dispatch &Launch, const KernelState &State,
                        GemObject &StateMemory, const GroupRange &Range,
                        bool Timed) {
  Device &Gpu = *Launch.Code.Owner;
  const Model &Part = Gpu.model();
  uint32_t ScratchBytes = roundScratchBytes(Part.Family, Launch.K.ScratchBytes);
  GemObject *Scratch = nullptr;
  if (Launch.K.ScratchBytes != 0)
    Scratch = &Gpu.Scratch.reserve(size_t(ScratchBytes) * Part.ThreadSlots);

  Batch Commands = Gpu.startBatch();
  Commands.partitionL3(/*WithLocal=*/Launch.LocalBytes != 0);
  Commands.selectGpgpu();
  Commands.setBaseAddresses(StateMemory, *Launch.Code.Code.Storage);
  if (Timed)
    Commands.storeTimestamp(Gpu.results(), offsetof(BatchResults, StartTicks));
  Commands.configureFrontEnd(Scratch, ScratchBytes, State.CurbeBytes);
  Commands.loadCurbe(State.CurbeOffset, State.CurbeBytes);
  Commands.loadInterfaceDescriptor(State.DescriptorOffset);
  Commands.walk(Launch.K.Simd, Launch.groupSize(), Range);
  Commands.drain();
  if (Timed)
    Commands.storeTimestamp(Gpu.results(), offsetof(BatchResults, EndTicks));
  // The partition can leak to other clients, whose 3D work needs the larger
  // URB (Beignet, intel_gpgpu_post_action_gen75).
  if (Launch.LocalBytes != 0)
    Commands.partitionL3(/*WithLocal=*/false);
  Commands.end();
  return Commands;
}

static void clearPrintf(GemObject &Memory, uint32_t Room) {
  char *Bytes = Memory.map();
  PrintfHeader Header = {0, Room};
  memcpy(Bytes, &Header, sizeof(Header));
  memset(Bytes + sizeof(Header), 0, Room);
}

static std::string readPrintf(GemObject &Memory, const Program &Code) {
  const char *Bytes = Memory.map();
  PrintfHeader Header;
  memcpy(&Header, Bytes, sizeof(Header));
  std::string_view Records(
      Bytes + sizeof(Header),
      std::min(Header.Claimed, Code.Owner->Info.PrintfBytes));
  return formatPrintfRecords(Records, Code.Source->Constants,
                             Code.Constants.Storage->lastAddress() +
                                 Code.Constants.Offset);
}

/// Wrapped memory that starts a page has no padding to keep it from address 0,
/// and not every Linux lets us choose where it goes.
static void checkForFalseNull(const Dispatch &Launch) {
  for (const PayloadSlot &Slot : Launch.K.Payload) {
    if (Slot.Kind != PayloadKind::ArgumentAddress ||
        Launch.K.Arguments[Slot.Index].Kind == ArgumentKind::Local)
      continue;
    const Buffer *Given = Launch.Arguments[Slot.Index].Buffer;
    if (Given && Given->Storage->lastAddress() + Given->Offset == 0)
      fail(Gen7ErrorSystem, "the results may be wrong: Linux put argument ",
           Slot.Index, " at GPU address 0, which is the null pointer; use ",
           "memory that does not start a page");
  }
  for (const Gen7Pointer &P : Launch.Pointers)
    if (const Buffer &Target = *P.Target;
        Target.Storage->lastAddress() + Target.Offset + P.TargetOffset == 0)
      fail(Gen7ErrorSystem, "the results may be wrong: Linux put a pointer's ",
           "target at GPU address 0, which is the null pointer; use memory ",
           "that does not start a page");
}

/// The pointers that lie in buffers, by the storage that holds them.
static std::map<GemObject *, std::vector<Relocation>>
getHeldPointers(const Dispatch &Launch) {
  std::map<GemObject *, std::vector<Relocation>> Held;
  for (const Gen7Pointer &P : Launch.Pointers) {
    // Every target is in the batch, whether or not the kernel reads its
    // pointer.
    Held[P.Target->Storage.get()];
    if (P.Holder)
      Held[P.Holder->Storage.get()].push_back(
          {uint32_t(P.Holder->Offset + P.Offset), P.Target->Storage.get(),
           uint32_t(P.Target->Offset + P.TargetOffset), /*Written=*/true});
  }
  return Held;
}

static BatchOutcome runBatch(const Dispatch &Launch, const GroupRange &Range,
                             bool Timed) {
  const Program &Code = Launch.Code;
  Device &Gpu = *Code.Owner;
  std::lock_guard Lock(Gpu.Busy);
  if (Launch.LocalBytes != 0)
    Gpu.requireLocalMemory();

  KernelState State(Launch);
  if (State.PrintfMemory)
    clearPrintf(*State.PrintfMemory, Gpu.Info.PrintfBytes);
  if (State.TrapMemory)
    clearTrap(*State.TrapMemory);
  GemObject &StateMemory = Gpu.State.reserve(State.Words.size());
  std::vector<RelocatedObject> Objects = Code.getRelocatedObjects();
  Objects.insert(Objects.begin(), State.Words.upload(StateMemory));
  auto Held = getHeldPointers(Launch);
  for (const auto &[Storage, Relocations] : Held)
    Objects.push_back({Storage, &Relocations});
  BatchResults Results = Gpu.run(
      buildBatch(Launch, State, StateMemory, Range, Timed), std::move(Objects));
  Code.followPointers();
  checkForFalseNull(Launch);
  // Only the low half of a timestamp is reliable (Beignet, intel_gpgpu.c).
  uint32_t Ticks = Timed ? Results.EndTicks - Results.StartTicks : 0;
  return {Ticks * NanosecondsPerTick,
          State.PrintfMemory ? readPrintf(*State.PrintfMemory, Code) : "",
          State.TrapMemory ? describeTrap(*State.TrapMemory, Launch) : ""};
}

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
static uint64_t countFirstBatchWaves(const Kernel &K) {
  constexpr uint64_t CyclesPerInstruction = 256, CyclesPerSend = 14'000;
  constexpr uint64_t HalfSecondAt200MHz = 100'000'000;
  uint64_t Worst = K.Instructions * CyclesPerInstruction +
                   (K.Sends + uint64_t(1)) * CyclesPerSend;
  return std::max(FirstBatchWaves, K.LoopFree ? HalfSecondAt200MHz / Worst : 0);
}

uint64_t gen7::run(const Dispatch &Launch, bool Timed,
                   const std::function<void(std::string_view)> &Print) {
  uint64_t Wave = countGroupsInWave(Launch);
  uint64_t Limit = countFirstBatchWaves(Launch.K) * Wave;
  uint64_t Total = 0;
  for (GroupCursor Cursor(Launch.Groups); !Cursor.done();) {
    uint64_t Count = Limit;
    GroupRange Range = Cursor.take(Count);
    auto [Nanoseconds, Printed, Trap] =
        runBatch(Launch, Range, Timed || !Cursor.done());
    if (!Printed.empty())
      Print(Printed);
    if (!Trap.empty())
      fail(Gen7ErrorTrap, Trap);
    Total += Nanoseconds;
    uint64_t Affordable = std::max(Count, Wave) * TargetNanoseconds /
                          std::max(Nanoseconds, NanosecondsPerTick);
    Limit = std::clamp<uint64_t>(
        Affordable, Wave, std::min<uint64_t>(Limit * MaxGrowth, UINT32_MAX));
  }
  return Total;
}
