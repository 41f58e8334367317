//===- AccessLog.cpp - What a batch has read and written ------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "AccessLog.h"
#include "Support.h"

#include <algorithm>

namespace gen7::sim {

// Pages of the log that are never touched take no memory.
AccessLog::AccessLog(uint64_t Begin, uint64_t End, const Device &Dev)
    : Begin(Begin), End(End), IsHaswell(Dev.isHaswell()),
      Cells(static_cast<Cell *>(std::calloc((End - Begin) / 4, sizeof(Cell))),
            std::free) {
  if (!Cells)
    throw std::bad_alloc();
}

/// Walkers past the last number count as one.
void AccessLog::beginWalker() { Walker = std::min(Walker + 1, MaxWalkers); }

void AccessLog::pipeControl(const PipeControlEffects &Effects) {
  auto Before = Flushed;
  if (Effects.Stalls) {
    Ended = Walker;
    if (Effects.FlushesData)
      Flushed[0] = Walker;
    if (Effects.FlushesRender)
      Flushed[1] = Walker;
  }
  // Beignet flushes and invalidates in one command on Ivy Bridge, and had to
  // part them on Haswell (commit c8ce6819).
  const auto &Visible = IsHaswell ? Before : Flushed;
  if (Effects.InvalidatesSampler)
    SeenBySampler = Visible;
  if (Effects.InvalidatesConstants)
    SeenByConstants = Visible;
}

std::optional<Violation> AccessLog::check(Cell Old, bool Write,
                                          Route Way) const {
  auto Broken = [&](Rule R, unsigned Other, const char *Did,
                    const char *Missing) {
    return Violation{R, format("walker %u of this batch %s this address, and "
                               "no PIPE_CONTROL %s since",
                               Other - 1, Did, Missing)};
  };
  if (Write && Old.Reader > Ended && Old.Reader != Walker)
    return Broken(Rule::Stall, Old.Reader, "reads", "has stalled");
  if (!Old.Writer || Old.Writer == Walker ||
      (Way == Route::Atomic && Route(Old.Way) == Route::Atomic))
    return {};
  if (Old.Writer > Ended)
    return Broken(Rule::Stall, Old.Writer, "writes", "has stalled");
  bool Rendered = Route(Old.Way) == Route::RenderCache;
  if (Old.Writer > Flushed[Rendered] &&
      !(Rendered && Way == Route::RenderCache))
    return Broken(Rule::Stall, Old.Writer, "wrote",
                  Rendered ? "has stalled and flushed the render cache"
                           : "has stalled and flushed the data cache");
  if (Way == Route::Sampler && Old.Writer > SeenBySampler[Rendered])
    return Broken(Rule::StaleCache, Old.Writer, "wrote",
                  "after the flush has invalidated the texture cache");
  if (Way == Route::ConstantCache && Old.Writer > SeenByConstants[Rendered])
    return Broken(Rule::StaleCache, Old.Writer, "wrote",
                  "after the flush has invalidated the constant cache");
  return {};
}

std::optional<Violation> AccessLog::note(uint64_t Address, uint64_t Bytes,
                                         bool Write, Route Way) {
  std::optional<Violation> First;
  for (uint64_t At = std::max(Address & ~3ull, 0ull + Begin);
       At < std::min(Address + Bytes, End); At += 4) {
    Cell &Shared = Cells[(At - Begin) / 4];
    Cell Old, New;
    __atomic_load(&Shared, &Old, __ATOMIC_RELAXED);
    do {
      New = Old;
      if (Way == Route::State && Write) {
        New.WrittenAsState = true;
      } else if (Way == Route::State) {
        New.ReadAsState = true;
      } else if (Write) {
        New.Writer = Walker;
        New.Way = unsigned(Way);
      } else if (Old.Reader <= Ended) {
        New.Reader = Walker;
      }
    } while (bitCast<uint32_t>(New) != bitCast<uint32_t>(Old) &&
             !__atomic_compare_exchange(&Shared, &Old, &New, /*weak=*/true,
                                        __ATOMIC_RELAXED, __ATOMIC_RELAXED));
    if (!First && Way != Route::State)
      First = check(Old, Write, Way);
  }
  return First;
}

bool AccessLog::wasWritten(uint64_t Address) const {
  Cell C = Cells[(Address - Begin) / 4];
  return C.Writer || C.WrittenAsState;
}

bool AccessLog::wasUsed(uint64_t Address) const {
  return bitCast<uint32_t>(Cells[(Address - Begin) / 4]);
}

} // namespace gen7::sim
