//===- Gen7ImpliedOperands.h - What the syntax leaves out -------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Some encodings hold operands that assembly does not show: jmpi, for one,
/// reads and writes ip. HWInst follows the assembly, so these are added before
/// encoding, with the values that Mesa gives them, and removed after decoding.
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7IMPLIEDOPERANDS_H
#define LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7IMPLIEDOPERANDS_H

#include "MCTargetDesc/Gen7HWInst.h"
#include "MCTargetDesc/Gen7Operations.h"

namespace llvm::Gen7 {

/// Moves the operands of \p I to where they are encoded, and adds the rest.
void addImpliedOperands(HWInst &I);

/// Whether the decoded \p I has the implied operands that the hardware needs
/// (PRM volume 4 part 3, 6.15, 6.34, 6.56 and 6.61).
bool hasImpliedOperands(const HWInst &I);

/// Undoes addImpliedOperands.
void removeImpliedOperands(HWInst &I, const HWForm &Form);

} // namespace llvm::Gen7

#endif // LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7IMPLIEDOPERANDS_H
