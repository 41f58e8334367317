//===- Gen7Operations.h - The table of operations ---------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// What Gen7HWInstructions.td says about each operation and its encodings.
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7OPERATIONS_H
#define LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7OPERATIONS_H

#include "MCTargetDesc/Gen7HWEnums.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm::Gen7 {

/// The operands that follow a mnemonic.
enum class Syntax : uint8_t {
  Bare,
  Unary,
  Binary,
  Ternary,
  Math,
  Send,
  Wait,
  Branch,
  BranchWithUIP,
  Jump,
  Call,
};

namespace Rule {
enum : uint16_t {
  None = 0,
  NoSaturate = 1 << 0,
  NoCondition = 1 << 1,
  NoSourceModifier = 1 << 2,
  NoPredicate = 1 << 3,
  NoAccSource = 1 << 4,
  NoAccResult = 1 << 5,
  NeedsAccWrite = 1 << 6,
  NeedsSwitch = 1 << 7,
  // These are about the sources' types.
  Integer = 1 << 8,
  Dword = 1 << 9,
  Float = 1 << 10,
  FloatOrDouble = 1 << 11,
  /// An immediate of type F counts as an integer. The manual has no such form,
  /// but Mesa does (src/intel/compiler/elk/tests/gen7.5/and.asm).
  FloatImmediateIsBits = 1 << 12,
};
} // namespace Rule

struct OperationInfo {
  Op Operation;
  const char *Mnemonic;
  Syntax Operands;
  uint16_t Rules;
};

const OperationInfo &getInfo(Op Operation);
const OperationInfo *findOperation(StringRef Mnemonic);

struct HWForm {
  unsigned Opcode;
  Op Operation;
  bool Align16;
  Slot Src0, Src1;
};

/// Null for a pseudo.
const HWForm *lookupForm(unsigned Opcode);
ArrayRef<const HWForm *> getForms(Op Operation);

} // namespace llvm::Gen7

#endif // LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7OPERATIONS_H
