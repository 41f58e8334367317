//===- Worker.h - What one host thread keeps during a launch --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Host threads share nothing that changes, apart from the buffers. Each has
/// its own decoded kernel and surface states.

#ifndef GEN7_SIMULATOR_EU_WORKER_H
#define GEN7_SIMULATOR_EU_WORKER_H

#include "EU/Launch.h"
#include "ISA/Instruction.h"
#include "SharedFunctions/Surface.h"

#include <map>
#include <memory>
#include <set>

namespace gen7::sim {

/// Decoded instructions by their bits. It outlives launches, since kernels move
/// between batches but their instructions do not change.
using DecodeCache = std::map<std::pair<uint64_t, uint64_t>, Instruction>;

/// What the last message asked of the memory system, for the cycle model.
struct Traffic {
  enum UnitKind : uint8_t { None, Data, Scratch, Local, Sampler, Fence };
  static constexpr unsigned LineBytes = 64, Banks = 16, MaxLines = 128;

  UnitKind Unit = None;
  bool Write = false, Atomic = false;
  uint8_t PayloadRegisters = 0, ReplyRegisters = 0;
  unsigned Bytes = 0;
  unsigned LineCount = 0;
  /// The distinct cache lines (dwords, for an atomic), and the accesses to
  /// each.
  uint32_t Lines[MaxLines];
  uint8_t LineAccesses[MaxLines];
  /// For each bank of local memory, how many dwords it serves, and the last.
  uint8_t BankLoad[Banks];
  uint32_t BankDword[Banks];

  void begin(UnitKind NewUnit, bool IsWrite, bool IsAtomic = false);
  void touch(uint32_t Address, unsigned Size);
};

class Worker {
public:
  Worker(const Launch &L, DecodeCache &Cache) : L(L), Cache(Cache) {}

  /// The instruction that \p T is about to execute.
  const Instruction &fetch(Thread &T, uint32_t Ip) {
    uint32_t Index = (Ip - L.KernelStart) / 8;
    if (Index < Kernel.size() && Kernel[Index])
      return *Kernel[Index];
    return fetchFirstTime(T, Ip);
  }

  Surface &surface(Thread &T, unsigned Index) {
    if (!Surfaces[Index])
      Surfaces[Index] = std::make_unique<Surface>(T, Index);
    return *Surfaces[Index];
  }

  /// Whether this is the first warning of its kind for an instruction.
  bool isNewWarning(Rule R, uint32_t Ip) {
    return Warned.emplace(R, Ip).second;
  }

  const Launch &L;
  uint64_t Instructions = 0;
  /// Instructions when a thread last ended, from which the budget counts.
  uint64_t LastProgress = 0;
  /// The cycle model's time, from the start of the launch.
  uint64_t Cycle = 0;
  Traffic LastMessage;
  /// Stands for every group's under Fault::SharedLocalMemory.
  std::vector<uint8_t> CommonLocalMemory;

private:
  const Instruction &decodeAt(Thread &T, uint32_t Ip);
  const Instruction &fetchFirstTime(Thread &T, uint32_t Ip);

  DecodeCache &Cache;
  std::vector<const Instruction *> Kernel;
  std::unique_ptr<Surface> Surfaces[256];
  std::set<std::pair<Rule, uint32_t>> Warned;
};

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_EU_WORKER_H
