//===- AccessLog.h - What a batch has read and written --------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Walkers overlap unless a stall parts them, and the read-only caches do not
/// see writes (IVB PRM vol. 2 part 2, section 1.8.10). Here they run one after
/// another and caches hold no data, so those mistakes are found from this log.

#ifndef GEN7_SIMULATOR_ACCESSLOG_H
#define GEN7_SIMULATOR_ACCESSLOG_H

#include "Environment.h"

#include <cstdlib>
#include <memory>
#include <optional>

namespace gen7::sim {

/// The way that an access takes to memory.
enum class Route : uint8_t {
  DataCache,
  RenderCache,
  /// Through the data cache. Those of two walkers need no order.
  Atomic,
  Sampler,
  ConstantCache,
  /// Commands, state and code.
  State,
};

/// What one PIPE_CONTROL does.
struct PipeControlEffects {
  bool Stalls, FlushesData, FlushesRender, InvalidatesSampler,
      InvalidatesConstants;
};

class AccessLog {
public:
  /// Covers the GPU addresses from \p Begin up to \p End. Throws bad_alloc.
  AccessLog(uint64_t Begin, uint64_t End, const Device &Dev);

  void beginWalker();
  void pipeControl(const PipeControlEffects &Effects);

  /// Returns the rule that the access breaks, if any. Host threads may call
  /// this at the same time.
  std::optional<Violation> note(uint64_t Address, uint64_t Bytes, bool Write,
                                Route Way);
  bool wasWritten(uint64_t Address) const;
  bool wasUsed(uint64_t Address) const;

private:
  /// About one dword. Walkers count from 1, and 0 is none.
  struct Cell {
    /// The last to write it, and the first to read it since the last stall.
    uint32_t Writer : 14, Reader : 14;
    /// The Route of that write.
    uint32_t Way : 2;
    uint32_t ReadAsState : 1, WrittenAsState : 1;
  };
  static constexpr unsigned MaxWalkers = (1 << 14) - 1;

  std::optional<Violation> check(Cell Old, bool Write, Route Way) const;

  const uint64_t Begin, End;
  const bool IsHaswell;
  std::unique_ptr<Cell[], decltype(&std::free)> Cells;
  unsigned Walker = 0;
  /// The last walker that has ended; whose writes have left each cache; and
  /// whose writes through the data and the render cache each reader can see.
  unsigned Ended = 0;
  std::array<unsigned, 2> Flushed = {}, SeenBySampler = {},
                          SeenByConstants = {};
};

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_ACCESSLOG_H
