//===- StateForms.h - The fields that commands and state set --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_SIMULATOR_STATEFORMS_H
#define GEN7_SIMULATOR_STATEFORMS_H

#include "Environment.h"

namespace gen7::sim {

enum class StateKind : uint8_t {
  PipeControl,
  BaseAddresses,
  Vfe,
  Walker,
  Descriptor,
  BufferSurface,
  ImageSurface,
  Sampler
};

/// Tells \p Env of each field of \p Words that is not zero, if it wants forms.
void noteStateForms(Environment &Env, StateKind Kind, const uint32_t *Words);

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_STATEFORMS_H
