//===- MessageForms.h - The forms that a message has ----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_SIMULATOR_SHAREDFUNCTIONS_MESSAGEFORMS_H
#define GEN7_SIMULATOR_SHAREDFUNCTIONS_MESSAGEFORMS_H

#include "SharedFunctions/Message.h"

namespace gen7::sim {

/// Describes a descriptor without its lengths, which follow from the rest, and
/// without the number of a surface, a sampler or a place in scratch space.
/// Fields that do not bear on each other have a line each.
std::vector<std::string> formsOfMessage(SharedFunction Target,
                                        uint32_t Descriptor);

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_SHAREDFUNCTIONS_MESSAGEFORMS_H
