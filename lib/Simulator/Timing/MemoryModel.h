//===- MemoryModel.h - When messages complete -----------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_SIMULATOR_TIMING_MEMORYMODEL_H
#define GEN7_SIMULATOR_TIMING_MEMORYMODEL_H

#include "Environment.h"
#include "SharedFunctions/Traffic.h"

#include <vector>

namespace gen7::sim {

/// Ports, caches and DRAM. Each is a queue with a rate and a latency.
class MemoryModel {
public:
  MemoryModel(const Device &Dev, bool HasAtomicsInL3, LaunchRecord &Record);

  /// Returns the cycle at which a message that is sent at \p Now has its
  /// effect, and its reply if it has one.
  uint64_t serve(const Traffic &Message, unsigned Subslice, uint64_t Now);

private:
  /// Set-associative, replacing the line that was used longest ago.
  class Cache {
  public:
    enum LineState : uint8_t { Absent, Clean, Dirty };

    explicit Cache(unsigned KiB);
    /// Brings \p Line in, and returns the state that it had.
    LineState access(uint32_t Line, bool Write);

  private:
    static constexpr unsigned Ways = 8;
    /// Each way holds twice a line's number, plus 1 if it is dirty.
    std::vector<std::array<uint32_t, Ways>> Sets;
  };

  struct Ports {
    uint64_t Data = 0, Local = 0, Sampler = 0;
  };

  uint64_t serveLocal(const Traffic &Message, uint64_t &Port, uint64_t Now);
  uint64_t serveLine(const Traffic &Message, uint32_t Line, unsigned HitLatency,
                     uint64_t Now);

  LaunchRecord &Record;
  const unsigned CyclesPerAtomic;
  Cache L3, LastLevel;
  std::vector<Ports> Subslices;
  const double CyclesPerDramLine;
  double DramFree = 0;
  /// When the atomic unit is next free for the dwords that hash to each entry.
  std::array<uint64_t, 1024> AtomicFree = {};
};

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_TIMING_MEMORYMODEL_H
