//===- Gen7DAGSources.h - What a source can read for free -------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_ISEL_GEN7DAGSOURCES_H
#define GEN7_ISEL_GEN7DAGSOURCES_H

#include "llvm/CodeGen/SelectionDAGNodes.h"

namespace llvm::Gen7 {

/// A value, and the Gen7Mod bits that it is read with.
struct DAGSource {
  SDValue Value;
  unsigned Modifiers = 0;
};

std::optional<uint32_t> getConstantBits(SDValue V);

/// The constant second operand of \p V, if that is an \p Opcode node.
std::optional<uint32_t> matchConstant(SDValue V, unsigned Opcode);

/// Matches the extension of a byte or an aligned word of a dword.
std::optional<DAGSource> matchPart(SDValue V);

} // namespace llvm::Gen7

#endif // GEN7_ISEL_GEN7DAGSOURCES_H
