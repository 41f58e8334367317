//===- Gen7FinishedCode.h - Code that another thread made -------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// gen7-compile-in-parallel leaves it on a declaration, for the AsmPrinter.
//===----------------------------------------------------------------------===//

#ifndef GEN7_EMIT_GEN7FINISHEDCODE_H
#define GEN7_EMIT_GEN7FINISHEDCODE_H

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Function.h"

namespace llvm::Gen7 {

inline constexpr StringLiteral FinishedCodeKey = "gen7-code";

inline void setFinishedCode(Function &F, StringRef Bytes) {
  F.addFnAttr(FinishedCodeKey, toHex(Bytes));
}

/// Empty if there is none.
inline std::string getFinishedCode(const Function &F) {
  std::string Bytes;
  return tryGetFromHex(F.getFnAttribute(FinishedCodeKey).getValueAsString(),
                       Bytes)
             ? Bytes
             : "";
}

} // namespace llvm::Gen7

#endif // GEN7_EMIT_GEN7FINISHEDCODE_H
