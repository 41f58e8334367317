//===- CommandParser.h - i915's command parser ----------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_SIMULATOR_I915_COMMANDPARSER_H
#define GEN7_SIMULATOR_I915_COMMANDPARSER_H

#include "Device.h"

#include <string>

namespace gen7::sim {

/// What i915's command parser makes of a batch.
struct ParsedBatch {
  /// The submission fails with EINVAL.
  bool Malformed = false;
  /// Why the batch runs unprivileged, if it does.
  std::string Refusal;
  bool WritesTimestamp = false;
  unsigned Walkers = 0;
};

ParsedBatch parseBatch(const uint8_t *Bytes, size_t Size, const Device &Dev);

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_I915_COMMANDPARSER_H
