//===- Trap.h - Report a kernel that trapped --------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_RUNTIME_TRAP_H
#define GEN7_RUNTIME_TRAP_H

#include "Dispatch.h"

namespace gen7 {

/// Prepares the memory of a Trap surface for a batch.
void clearTrap(GemObject &Memory);
/// What went wrong in the batch, or nothing if no work-item trapped.
std::string describeTrap(GemObject &Memory, const Dispatch &Launch);

} // namespace gen7

#endif // GEN7_RUNTIME_TRAP_H
