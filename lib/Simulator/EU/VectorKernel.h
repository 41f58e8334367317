//===- VectorKernel.h - Which instructions run on host vectors ------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_SIMULATOR_EU_VECTORKERNEL_H
#define GEN7_SIMULATOR_EU_VECTORKERNEL_H

#include "ISA/Instruction.h"

#include <optional>

namespace gen7::sim {

constexpr unsigned VectorLanes = 8;

enum class Kernel : uint8_t {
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
  // The kernels from here on flush denormal sources.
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
constexpr unsigned KernelCount = unsigned(Kernel::OtherMath) + 1;

/// The kernel that gives the same results as executeLanes, if there is one.
std::optional<Kernel> chooseKernel(const Instruction &I, const Options &Opts);

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_EU_VECTORKERNEL_H
