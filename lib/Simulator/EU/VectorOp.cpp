//===- VectorOp.cpp - Which instructions run on host vectors --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Host vectors have 32 bits a lane, where the EU has more. An instruction
/// qualifies if the extra bits cannot show in its result.

#include "EU/VectorOp.h"

#include <algorithm>

namespace gen7::sim {
namespace {

constexpr uint32_t SignBit = 0x80000000;

/// Whether every value of \p O is unchanged when read as a 32-bit integer.
bool fitsSigned(const Operand &O) {
  if (O.File == Operand::Immediate)
    return O.Ty != Type::UD || O.Bits < SignBit;
  return sizeOf(O.Ty) < 4 || (O.Ty == Type::D && !O.hasModifier());
}

bool fitsUnsigned(const Operand &O) {
  if (O.File == Operand::Immediate && O.Ty == Type::D)
    return O.Bits < SignBit;
  return !isSigned(O.Ty) && !O.Negate;
}

std::optional<VectorOp> chooseIntegerOp(const Instruction &I) {
  const Operand &A = I.Src[0], &B = I.Src[1];
  if (I.Saturate || I.cancelsItself())
    return {};
  if (I.Dst.Ty == Type::F && !I.isCompare()) {
    if (I.Op == Opcode::Mov && fitsSigned(A))
      return VectorOp::SignedToFloat;
    if (I.Op == Opcode::Mov && fitsUnsigned(A))
      return VectorOp::UnsignedToFloat;
    return {};
  }
  switch (I.Op) {
  case Opcode::Mov:
    return VectorOp::Copy;
  case Opcode::Sel:
    if (I.Cond == Condition::None)
      return VectorOp::Select;
    [[fallthrough]];
  case Opcode::Cmp:
    if (fitsSigned(A) && fitsSigned(B))
      return VectorOp::CompareSigned;
    if (fitsUnsigned(A) && fitsUnsigned(B))
      return VectorOp::CompareUnsigned;
    return {};
  case Opcode::Not:
    return VectorOp::Not;
  case Opcode::And:
    return VectorOp::And;
  case Opcode::Or:
    return VectorOp::Or;
  case Opcode::Xor:
    return VectorOp::Xor;
  case Opcode::Shl:
    return VectorOp::ShiftLeft;
  case Opcode::Shr:
    return VectorOp::ShiftRight;
  case Opcode::Asr:
    if (fitsSigned(A))
      return VectorOp::ShiftRightSigned;
    return {};
  case Opcode::Add:
    return VectorOp::Add;
  case Opcode::Mul:
    return VectorOp::Multiply;
  case Opcode::Lzd:
    return VectorOp::LeadingZeros;
  default:
    return {};
  }
}

std::optional<VectorOp> chooseFloatOp(const Instruction &I,
                                      const Options &Opts) {
  if (I.Op == Opcode::Cmp)
    return VectorOp::CompareFloat;
  if (I.Op == Opcode::Mov && I.Dst.Ty == Type::D)
    return VectorOp::FloatToSigned;
  if (I.Op == Opcode::Mov && I.Dst.Ty == Type::UD)
    return VectorOp::FloatToUnsigned;
  if (I.Dst.Ty != Type::F)
    return {};
  switch (I.Op) {
  case Opcode::Mov:
    return I.isRawMove() ? VectorOp::Copy : VectorOp::FloatCopy;
  case Opcode::Sel:
    if (!I.Saturate && I.Cond == Condition::None)
      return VectorOp::Select;
    if (!I.Saturate &&
        (I.Cond == Condition::Less || I.Cond == Condition::GreaterEqual))
      return VectorOp::CompareFloat;
    return {};
  case Opcode::Add:
    return VectorOp::FloatAdd;
  case Opcode::Mul:
    return VectorOp::FloatMultiply;
  case Opcode::Mad:
    return VectorOp::Mad;
  case Opcode::Rndd:
  case Opcode::Rnde:
  case Opcode::Rndu:
  case Opcode::Rndz:
  case Opcode::Frc:
    return VectorOp::Round;
  case Opcode::Math:
    if (Opts.WorstCaseMath)
      return VectorOp::OtherMath;
    if (I.isMath(MathFunction::Inv) || I.isMath(MathFunction::Fdiv))
      return VectorOp::Divide;
    return I.isMath(MathFunction::Sqrt) ? VectorOp::SquareRoot
                                        : VectorOp::OtherMath;
  default:
    return {};
  }
}

bool accumulates(const Instruction &I) {
  return I.ExecType == Type::D && !I.Saturate && I.Cond == Condition::None &&
         !isFloat(I.Dst.Ty) && !I.Src[0].hasModifier() &&
         !I.Src[1].hasModifier() &&
         (I.Op == Opcode::Mul || I.Op == Opcode::Mach || I.Op == Opcode::Addc ||
          I.Op == Opcode::Subb);
}

/// Whether lane n of \p O is dword n of acc0.
bool isDwordAccumulator(const Operand &O) {
  return O.File == Operand::Accumulator && !O.Base && !O.LaneOffset[0] &&
         (O.Ty == Type::D || O.Ty == Type::UD) &&
         (O.Shape == Operand::Dwords || O.Extent == 4);
}

/// Whether reading and writing \p O has no effect beyond the register file.
bool isPlain(const Operand &O) {
  if (O.File == Operand::Immediate)
    return O.Ty != Type::VF && O.Ty != Type::DF;
  return O.isDirect() && O.Base < StateRegister && O.Ty != Type::DF;
}

/// Whether running \p I as two sets of eight lanes could change its result.
bool overlapsAcrossVectors(const Instruction &I, const Operand &O) {
  return I.Lanes > VectorLanes && !I.runsInHalves() && O.isDirect() &&
         I.Dst.isDirect() && O.Base == I.Dst.Base &&
         (sizeOf(O.Ty) != sizeOf(I.Dst.Ty) ||
          !std::equal(O.LaneOffset, O.LaneOffset + I.Lanes, I.Dst.LaneOffset));
}

} // namespace

std::optional<VectorOp> chooseVectorOp(const Instruction &I,
                                       const Options &Opts) {
  if (!I.Findings.empty() || I.Lanes > 2 * VectorLanes ||
      (I.Compressed && I.Lanes != 2 * VectorLanes) ||
      I.Cond >= Condition::Overflow || I.Dst.Ty == Type::DF ||
      (I.Dst.File != Operand::Null && !isPlain(I.Dst) &&
       !isDwordAccumulator(I.Dst)))
    return {};
  for (unsigned Index = 0; Index != I.Sources; ++Index) {
    const Operand &O = I.Src[Index];
    bool NeedsOnlyLowBits = isDwordAccumulator(O) && !O.hasModifier() &&
                            !isFloat(I.Dst.Ty) &&
                            (I.Op == Opcode::Mov || I.Op == Opcode::Add);
    if ((!isPlain(O) && !NeedsOnlyLowBits) || overlapsAcrossVectors(I, O))
      return {};
  }
  if (I.AccWrite || I.Dst.File == Operand::Accumulator)
    return accumulates(I) ? std::optional(VectorOp::Accumulate) : std::nullopt;
  return I.ExecType == Type::F ? chooseFloatOp(I, Opts) : chooseIntegerOp(I);
}

} // namespace gen7::sim
