//===- Gen7MIRFormatter.h - Immediate operands as words ---------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// In MIR, an immediate that is a code is a dot and a word, as in
///
///   %2 = ADD_F %0, .Negate.Absolute, %1, 0, .Saturate
///   WRITE_DATA %3, .DataCache, 135027200, .simd16, .lane0
///
/// The parser takes the numbers too.
//===----------------------------------------------------------------------===//

#ifndef GEN7_GEN7MIRFORMATTER_H
#define GEN7_GEN7MIRFORMATTER_H

#include "llvm/CodeGen/MIRFormatter.h"

namespace llvm {

class Gen7MIRFormatter final : public MIRFormatter {
public:
  void printImm(raw_ostream &OS, const MachineInstr &MI,
                std::optional<unsigned> OpIdx, int64_t Imm) const override;
  bool parseImmMnemonic(unsigned OpCode, unsigned OpIdx, StringRef Src,
                        int64_t &Imm,
                        ErrorCallbackType ErrorCallback) const override;
};

} // namespace llvm

#endif // GEN7_GEN7MIRFORMATTER_H
