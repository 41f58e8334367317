//===- Trap.h - Report a kernel that trapped --------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_RUNTIME_TRAP_H
#define GEN7_RUNTIME_TRAP_H

#include "Object.h"

namespace gen7 {

/// Says what a work-item of \p K left in \p Record. It saw the constants of
/// \p Source at \p ConstantsAddress.
std::string describeTrap(const TrapRecord &Record, const Object &Source,
                         const Kernel &K, uint32_t Dimensions,
                         uint32_t ConstantsAddress);

} // namespace gen7

#endif // GEN7_RUNTIME_TRAP_H
