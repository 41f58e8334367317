//===- Device.cpp - An open GPU and its working memory --------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Device.h"
#include "Batch.h"
#include "Support.h"
#include "gen7/ObjectFormat.h"
#include <algorithm>
#include <unistd.h>

using namespace gen7;

GemObject &Workspace::reserve(size_t Bytes) {
  if (!Memory || Memory->size() < Bytes)
    Memory.emplace(Node, Bytes);
  return *Memory;
}

Device::Device() : Node(std::make_shared<RenderNode>()) {
  const Model &Part = model();
  Info.Name = Part.Name;
  Info.Chip = Part.Family.Name;
  Info.Node = Node->path().c_str();
  Info.PciId = Node->pciId();
  Info.ExecutionUnits = Part.ExecutionUnits;
  Info.ClockMHz = Node->clockMHz();
  Info.CacheBytes = Part.L3Kilobytes << 10;
  Info.MaxGroupSize = Part.MaxGroupThreads * 8;
  Info.LocalBytes = MaxLocalBytes;
  // The display shares the address space, and the CPU the memory.
  uint64_t SystemBytes = uint64_t(sysconf(_SC_PHYS_PAGES)) * PageBytes;
  Info.MemoryBytes = std::min(Node->apertureBytes() / 4 * 3, SystemBytes / 2);
  // The manuals' limit for a RAW surface is 1 GiB.
  Info.MaxBufferBytes = std::min<uint64_t>(Info.MemoryBytes, 1 << 30);
  Info.MaxImageSize = 16384;
  Info.MaxImageDepth = 2048;
  Info.MaxImageBufferPixels =
      std::min<uint64_t>(Info.MaxBufferBytes / 16, 1 << 27);
  Info.PrintfBytes = 1 << 20;
}

Batch Device::startBatch() {
  return {model(),
          Dword::writing(results(), offsetof(BatchResults, EndOfPipe))};
}

BatchResults Device::run(const Batch &Commands,
                         std::vector<RelocatedObject> Others) {
  // No allocation may fail once the kernel has run.
  GemObject &Outcome = results();
  const Stream &Words = Commands.stream();
  Others.push_back(Words.upload(CommandMemory.reserve(Words.size())));
  Node->execute(Others, Words.size());
  return *reinterpret_cast<BatchResults *>(Outcome.map());
}

// If i915's command parser does not vouch for a batch, its register writes are
// dropped without an error, and kernels that use local memory compute garbage.
// So write the register once and read it back.
void Device::requireLocalMemory() {
  if (HasLocalMemory)
    return;
  Batch Probe = startBatch();
  Probe.partitionL3(/*WithLocal=*/true);
  Probe.storeL3Control(results(), offsetof(BatchResults, L3Control));
  Probe.partitionL3(/*WithLocal=*/false);
  Probe.end();
  HasLocalMemory = run(Probe, {}).L3Control ==
                   encodeL3Control(model().Family, /*WithLocal=*/true);
  if (!HasLocalMemory)
    fail(Gen7ErrorNoLocalMemory,
         "local memory is unavailable: i915's command parser refused the L3 "
         "cache set-up; it needs Linux 4.2 or later, with the parser enabled");
}
