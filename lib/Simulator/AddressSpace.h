//===- AddressSpace.h - GPU addresses during one batch --------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Only the buffers that a batch lists have an address. On hardware any other
/// address reaches a dummy page or somebody else's buffer.

#ifndef GEN7_SIMULATOR_ADDRESSSPACE_H
#define GEN7_SIMULATOR_ADDRESSSPACE_H

#include "AccessLog.h"
#include "Support.h"

#include <algorithm>
#include <vector>

namespace gen7::sim {

struct Mapping {
  uint32_t Address = 0;
  uint32_t Size = 0;
  uint8_t *Host = nullptr;
  /// The batch declared that it writes the buffer.
  bool Writable = false;

  bool contains(uint64_t At, uint64_t Bytes) const {
    return At >= Address && At - Address + Bytes <= Size;
  }
  uint8_t *host(uint64_t At) const { return Host + (At - Address); }
};

class AddressSpace {
public:
  static constexpr uint64_t Size = uint64_t(1) << 31;

  /// Mappings are added in order of address.
  void add(const Mapping &M) { Mappings.push_back(M); }

  const Mapping *find(uint64_t At, uint64_t Bytes) const {
    auto Next = std::partition_point(
        Mappings.begin(), Mappings.end(),
        [At](const Mapping &M) { return M.Address <= At; });
    if (Next == Mappings.begin() || !Next[-1].contains(At, Bytes))
      return nullptr;
    return &Next[-1];
  }

  /// For commands, state and code. Null outside every buffer.
  uint8_t *findState(uint64_t At, uint64_t Bytes, bool Write = false) const {
    const Mapping *M = find(At, Bytes);
    if (M && Log)
      Log->note(At, Bytes, Write, Route::State);
    return M ? M->host(At) : nullptr;
  }

  /// For what a batch cannot go on without.
  uint8_t *require(uint64_t At, uint64_t Bytes, const char *What,
                   bool Write = false) const {
    if (uint8_t *Found = findState(At, Bytes, Write))
      return Found;
    throw Violation{Rule::StrayAccess, describeStray(At, What)};
  }

  static std::string describeStray(uint64_t At, const char *What) {
    return format("%s at address 0x%lx is in no buffer of this batch", What,
                  At);
  }

  /// Null if no rule needs it for this batch.
  std::unique_ptr<AccessLog> Log;

private:
  std::vector<Mapping> Mappings;
};

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_ADDRESSSPACE_H
