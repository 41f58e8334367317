//===- Harness.h - The MC layer in one process ------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_TEST_MC_FUZZERS_HARNESS_H
#define GEN7_TEST_MC_FUZZERS_HARNESS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size);

namespace gen7 {

enum class Output { Text, Object };

/// Fails if the assembler reports an error.
std::optional<std::string> assemble(llvm::StringRef Chip,
                                    llvm::StringRef Source, Output Kind);

/// The text of the instructions that break no rule. With \p Labels, \p Code is
/// treated as llvm-objdump treats a symbol.
std::string disassemble(llvm::StringRef Chip, llvm::ArrayRef<uint8_t> Code,
                        bool Labels);

/// Aborts, which is how a fuzzer learns of a fault, unless \p Holds.
void expect(bool Holds, llvm::StringRef What, llvm::StringRef Text);

} // namespace gen7

#endif // GEN7_TEST_MC_FUZZERS_HARNESS_H
