//===- Execute.h - The handlers that instructions are bound to ------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_SIMULATOR_EU_EXECUTE_H
#define GEN7_SIMULATOR_EU_EXECUTE_H

#include "ISA/Instruction.h"

namespace gen7::sim {

/// Any arithmetic or logic instruction, a lane at a time.
void executeLanes(Thread &T, const Instruction &I);

/// Binds \p I to a handler that uses host vectors, if one gives the same
/// results as executeLanes.
bool bindVectorHandler(Instruction &I, const Options &Opts);

/// Branches, wait and nop.
void executeControl(Thread &T, const Instruction &I);

/// Runs \p I, and prints it with the registers that it changes.
void executeTraced(Thread &T, const Instruction &I);

/// The math unit's floating-point functions, on sources that are already
/// flushed.
float evaluateMath(MathFunction Function, float A, float B,
                   const Options &Opts);

/// The result bits that undefined source bits can reach in a sum or product.
template <typename Word>
[[gnu::always_inline]] inline Word spreadUpwards(Word Undefined) {
  return Undefined | -Undefined;
}

/// The undefined bits of A & B, given those of A and B. A known zero wins.
template <typename Word>
[[gnu::always_inline]] inline Word undefinedAnd(Word A, Word UndefinedA, Word B,
                                                Word UndefinedB) {
  return (UndefinedA & (UndefinedB | B)) | (UndefinedB & A);
}

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_EU_EXECUTE_H
