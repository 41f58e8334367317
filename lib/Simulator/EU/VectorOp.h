//===- VectorOp.h - Which instructions run on host vectors ----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_SIMULATOR_EU_VECTOROP_H
#define GEN7_SIMULATOR_EU_VECTOROP_H

#include "ISA/Instruction.h"

#include <optional>

namespace gen7::sim {

constexpr unsigned VectorLanes = 8;

/// What the host does for an instruction, eight lanes at a time.
enum class VectorOp : uint8_t {
  Copy,
  Select,
  Not,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight,
  ShiftRightSigned,
  Add,
  Multiply,
  LeadingZeros,
  CompareSigned,
  CompareUnsigned,
  SignedToFloat,
  UnsignedToFloat,
  /// mul, mach, addc and subb, when they write the accumulator.
  Accumulate,
  // The operations from here on flush denormal sources.
  CompareFloat,
  FloatToSigned,
  FloatToUnsigned,
  FloatCopy,
  FloatAdd,
  FloatMultiply,
  Mad,
  Round,
  Divide,
  SquareRoot,
  OtherMath,
};
constexpr unsigned VectorOpCount = unsigned(VectorOp::OtherMath) + 1;

/// The operation that gives the same results as executeLanes, if there is one.
std::optional<VectorOp> chooseVectorOp(const Instruction &I,
                                       const Options &Opts);

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_EU_VECTOROP_H
