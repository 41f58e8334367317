//===- Dispatcher.h - Runs the threads of a launch ------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_SIMULATOR_DISPATCH_DISPATCHER_H
#define GEN7_SIMULATOR_DISPATCH_DISPATCHER_H

#include "EU/Worker.h"

namespace gen7::sim {

class Dispatcher {
public:
  /// Runs \p L to its end, and tells the environment what it did. Returns the
  /// modelled cycles, or 0 for a launch that is not timed.
  uint64_t run(const Launch &L);

private:
  void runInParallel(const Launch &L, LaunchRecord &Record);

  /// One for each host thread.
  std::vector<DecodeCache> Caches;
};

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_DISPATCH_DISPATCHER_H
