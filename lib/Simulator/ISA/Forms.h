//===- Forms.h - The forms that an instruction has ------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_SIMULATOR_ISA_FORMS_H
#define GEN7_SIMULATOR_ISA_FORMS_H

#include "ISA/Instruction.h"

namespace gen7::sim {

/// Describes \p I without its register numbers and constants. There is a line
/// for its types, one for each source's region beside the destination's, and
/// one for each option, so that a driver need not use every combination.
std::vector<std::string> formsOf(const Instruction &I);

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_ISA_FORMS_H
