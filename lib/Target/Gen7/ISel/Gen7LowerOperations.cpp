//===- Gen7LowerOperations.cpp - Operations that take several steps -------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Subtarget.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;

namespace {
/// Builds nodes at one location. Integers are i32.
class Builder {
public:
  Builder(SelectionDAG &DAG, const SDNode *At) : DAG(DAG), DL(At) {}

  SDValue constant(uint32_t Value) {
    return DAG.getConstant(Value, DL, MVT::i32);
  }
  SDValue binary(unsigned Opcode, SDValue A, SDValue B) {
    return DAG.getNode(Opcode, DL, A.getValueType(), A, B);
  }
  SDValue binary(unsigned Opcode, SDValue A, uint32_t B) {
    return binary(Opcode, A, constant(B));
  }
  SDValue pack(SDValue Low, SDValue High) {
    return DAG.getNode(Gen7ISD::PACK, DL, MVT::f64, Low, High);
  }
  SDValue low(SDValue Double) {
    return DAG.getNode(Gen7ISD::LOW_DWORD, DL, MVT::i32, Double);
  }
  /// The dword that has the sign of \p Real.
  SDValue high(SDValue Real) {
    return DAG.getNode(Real.getValueType() == MVT::f64
                           ? unsigned(Gen7ISD::HIGH_DWORD)
                           : unsigned(ISD::BITCAST),
                       DL, MVT::i32, Real);
  }
  SDValue withHigh(SDValue Real, SDValue High) {
    return Real.getValueType() == MVT::f64 ? pack(low(Real), High)
                                           : DAG.getBitcast(MVT::f32, High);
  }
  SDValue selectIf(SDValue A, ISD::CondCode Code, SDValue B, SDValue IfTrue,
                   SDValue IfFalse) {
    return DAG.getSelect(DL, IfTrue.getValueType(),
                         DAG.getSetCC(DL, MVT::i32, A, B, Code), IfTrue,
                         IfFalse);
  }

  SelectionDAG &DAG;
  SDLoc DL;
};
} // namespace

static constexpr uint32_t SignBit = 1U << 31;

/// The multiplier is 32 by 16 bits. The general form is that of Mesa's
/// lower_mul_dword_inst, which needs no accumulator and so works in SIMD16.
static SDValue lowerMultiply(Builder &B, SDValue X, SDValue Y) {
  for (auto [Dword, Word] : {std::pair(X, Y), std::pair(Y, X)}) {
    if (isa<ConstantSDNode>(Dword))
      continue;
    if (B.DAG.computeKnownBits(Word).countMaxActiveBits() <= 16)
      return B.binary(Gen7ISD::MUL_UW, Dword, Word);
    if (B.DAG.ComputeMaxSignificantBits(Word) <= 16)
      return B.binary(Gen7ISD::MUL_W, Dword, Word);
  }
  if (auto *Constant = dyn_cast<ConstantSDNode>(Y)) {
    unsigned Zeros = Constant->getAPIntValue().countr_zero();
    if (uint32_t Odd = Constant->getZExtValue() >> Zeros; isUInt<16>(Odd))
      return B.binary(ISD::SHL, B.binary(Gen7ISD::MUL_UW, X, Odd), Zeros);
  }
  return B.binary(Gen7ISD::ADD_HIGH_WORD, B.binary(Gen7ISD::MUL_UW, X, Y),
                  B.binary(Gen7ISD::MUL_UW, X, B.binary(ISD::SRL, Y, 16)));
}

static SDValue lowerSaturatingConversion(Builder &B, SDValue Op) {
  unsigned Bits = cast<VTSDNode>(Op.getOperand(1))->getVT().getSizeInBits();
  if (Bits == 32)
    return Op;
  SDValue Wide = B.DAG.getNode(Op.getOpcode(), B.DL, MVT::i32, Op.getOperand(0),
                               B.DAG.getValueType(MVT::i32));
  if (Op.getOpcode() == ISD::FP_TO_UINT_SAT)
    return B.binary(ISD::UMIN, Wide, maxUIntN(Bits));
  return B.binary(ISD::SMAX, B.binary(ISD::SMIN, Wide, maxIntN(Bits)),
                  minIntN(Bits));
}

static SDValue lowerCopySign(Builder &B, SDValue Magnitude, SDValue Sign) {
  return B.withHigh(Magnitude,
                    B.binary(ISD::OR,
                             B.binary(ISD::AND, B.high(Magnitude), ~SignBit),
                             B.binary(ISD::AND, B.high(Sign), SignBit)));
}

/// The kinds that put -0 below +0, which sel takes to be equal.
static SDValue lowerMinimumOrMaximum(Builder &B, SDValue Op) {
  unsigned Opcode = Op.getOpcode();
  bool IsMinimum = Opcode == ISD::FMINIMUM || Opcode == ISD::FMINIMUMNUM;
  SDValue X = Op.getOperand(0), Y = Op.getOperand(1);
  SDValue Result = B.binary(IsMinimum ? ISD::FMINNUM : ISD::FMAXNUM, X, Y);
  if (!Op->getFlags().hasNoSignedZeros() &&
      !gen7::release::isNeverZero(B.DAG, Y)) {
    SDValue Tie = B.withHigh(
        X, B.binary(IsMinimum ? ISD::OR : ISD::AND, B.high(X), B.high(Y)));
    Result = B.selectIf(X, ISD::SETOEQ, Y, Tie, Result);
  }
  bool PassesNaNs = Opcode == ISD::FMINIMUM || Opcode == ISD::FMAXIMUM;
  return PassesNaNs
             ? B.selectIf(X, ISD::SETUO, Y, B.binary(ISD::FADD, X, Y), Result)
             : Result;
}

static SDValue lowerRound(Builder &B, SDValue X) {
  // Adding a whole half would carry the float just below it up to 1.
  SDValue AlmostHalf = B.DAG.getConstantFP(0x1.fffffep-2, B.DL, MVT::f32);
  return B.DAG.getNode(ISD::FTRUNC, B.DL, MVT::f32,
                       B.binary(ISD::FADD, X, lowerCopySign(B, AlmostHalf, X)));
}

/// The manual (2.4.5) says that narrowing a double rounds toward zero, while
/// Mesa takes it to follow cr0. So an addition does the rounding, and leaves
/// the conversion nothing to decide.
static SDValue lowerNarrowing(Builder &B, SDValue Op) {
  bool IsExact = Op.getConstantOperandVal(1);
  if (IsExact)
    return Op;
  constexpr uint32_t Least = (1023 - 126) << 20, Overflow = (1023 + 128) << 20;
  SDValue X = Op.getOperand(0);
  SDValue Exponent = B.binary(ISD::AND, B.high(X), 0x7FF00000);
  Exponent =
      B.binary(ISD::UMIN, B.binary(ISD::UMAX, Exponent, Least), Overflow);
  // 1.5 times the power of two whose last place is that of the float.
  SDValue Shift =
      B.pack(B.constant(0), B.binary(ISD::ADD, Exponent, 29 << 20 | 1 << 19));
  auto Add = [&](SDValue A, SDValue C) {
    return B.DAG.getNode(ISD::FADD, B.DL, MVT::f64, A, C, SDNodeFlags());
  };
  SDValue Rounded = Add(Add(B.DAG.getNode(ISD::FABS, B.DL, MVT::f64, X), Shift),
                        B.DAG.getNode(ISD::FNEG, B.DL, MVT::f64, Shift));
  SDValue Bits = B.high(
      B.DAG.getNode(ISD::FP_ROUND, B.DL, MVT::f32, Rounded,
                    B.DAG.getIntPtrConstant(1, B.DL, /*isTarget=*/true)));
  // Toward zero, an overflow would stop at the largest float.
  SDValue Floor = B.selectIf(B.high(Rounded), ISD::SETUGE, B.constant(Overflow),
                             B.constant(0x7F800000), B.constant(0));
  return B.DAG.getBitcast(MVT::f32,
                          B.binary(ISD::OR, B.binary(ISD::UMAX, Bits, Floor),
                                   B.binary(ISD::AND, B.high(X), SignBit)));
}

static SDValue lowerFence(Builder &B, SDValue Op) {
  SDValue Chain = Op.getOperand(0);
  if (Op.getConstantOperandVal(2) == SyncScope::SingleThread)
    return B.DAG.getNode(ISD::MEMBARRIER, B.DL, MVT::Other, Chain);
  return SDValue(
      B.DAG.getMachineNode(Gen7::FENCE, B.DL, MVT::Untyped, MVT::Other, Chain),
      1);
}

SDValue Gen7TargetLowering::LowerOperation(SDValue Op,
                                           SelectionDAG &DAG) const {
  Builder B(DAG, Op.getNode());
  switch (Op.getOpcode()) {
  case ISD::MUL:
    return lowerMultiply(B, Op.getOperand(0), Op.getOperand(1));
  case ISD::SHL_PARTS:
  case ISD::SRL_PARTS:
  case ISD::SRA_PARTS: {
    SDValue Low, High;
    expandShiftParts(Op.getNode(), Low, High, DAG);
    return DAG.getMergeValues({Low, High}, B.DL);
  }
  case ISD::FP_TO_SINT_SAT:
  case ISD::FP_TO_UINT_SAT:
    return lowerSaturatingConversion(B, Op);
  case ISD::FCOPYSIGN:
    return lowerCopySign(B, Op.getOperand(0), Op.getOperand(1));
  case ISD::FMINIMUM:
  case ISD::FMAXIMUM:
  case ISD::FMINIMUMNUM:
  case ISD::FMAXIMUMNUM:
    return lowerMinimumOrMaximum(B, Op);
  case ISD::FROUND:
    return lowerRound(B, Op.getOperand(0));
  case ISD::FP_ROUND:
    return lowerNarrowing(B, Op);
  case ISD::ConstantFP: {
    uint64_t Bits = cast<ConstantFPSDNode>(Op)
                        ->getValueAPF()
                        .bitcastToAPInt()
                        .getZExtValue();
    return B.pack(B.constant(Lo_32(Bits)), B.constant(Hi_32(Bits)));
  }
  case ISD::BITCAST: {
    if (Op.getValueType() != MVT::f64)
      return SDValue();
    auto [Low, High] =
        DAG.SplitScalar(Op.getOperand(0), B.DL, MVT::i32, MVT::i32);
    return B.pack(Low, High);
  }
  case ISD::ATOMIC_FENCE:
    return lowerFence(B, Op);
  default:
    llvm_unreachable("this operation is not marked Custom");
  }
}

static SDValue expandAddOrSubtract(Builder &B, SDNode *N) {
  auto [XLow, XHigh] =
      B.DAG.SplitScalar(N->getOperand(0), B.DL, MVT::i32, MVT::i32);
  auto [YLow, YHigh] =
      B.DAG.SplitScalar(N->getOperand(1), B.DL, MVT::i32, MVT::i32);
  SDValue Halves = B.DAG.getNode(
      N->getOpcode() == ISD::ADD ? Gen7ISD::ADD_CARRY : Gen7ISD::SUB_BORROW,
      B.DL, B.DAG.getVTList(MVT::i32, MVT::i32), XLow, YLow,
      B.binary(N->getOpcode(), XHigh, YHigh));
  return B.DAG.getNode(ISD::BUILD_PAIR, B.DL, MVT::i64, Halves,
                       Halves.getValue(1));
}

/// Does without the accumulator where there is no carry, or none is wanted.
static SDValue combineCarry(Builder &B, SDNode *N) {
  bool Adds = N->getOpcode() == Gen7ISD::ADD_CARRY;
  SDValue X = N->getOperand(0), Y = N->getOperand(1);
  if (N->hasAnyUseOfValue(1) &&
      !(Adds ? B.DAG.willNotOverflowAdd(/*IsSigned=*/false, X, Y)
             : B.DAG.willNotOverflowSub(/*IsSigned=*/false, X, Y)))
    return SDValue();
  return B.DAG.getMergeValues(
      {B.binary(Adds ? ISD::ADD : ISD::SUB, X, Y), N->getOperand(2)}, B.DL);
}

void Gen7TargetLowering::ReplaceNodeResults(SDNode *N,
                                            SmallVectorImpl<SDValue> &Results,
                                            SelectionDAG &DAG) const {
  if (N->getOpcode() == ISD::ADD || N->getOpcode() == ISD::SUB) {
    Builder B(DAG, N);
    return Results.push_back(expandAddOrSubtract(B, N));
  }
  if (N->getOpcode() != ISD::BITCAST ||
      N->getOperand(0).getValueType() != MVT::f64)
    return;
  Builder B(DAG, N);
  SDValue Double = N->getOperand(0);
  Results.push_back(DAG.getNode(ISD::BUILD_PAIR, B.DL, MVT::i64, B.low(Double),
                                B.high(Double)));
}

/// Tells type legalisation of the booleans of Gen7WidenBooleans.
static SDValue combineTruncate(Builder &B, SDNode *N) {
  SDValue Dword = N->getOperand(0);
  if (N->getValueType(0) != MVT::i1 || !N->getFlags().hasNoSignedWrap() ||
      Dword.getOpcode() != ISD::CopyFromReg)
    return SDValue();
  return B.DAG.getNode(ISD::TRUNCATE, B.DL, MVT::i1,
                       B.DAG.getNode(ISD::AssertSext, B.DL,
                                     Dword.getValueType(), Dword,
                                     B.DAG.getValueType(MVT::i1)));
}

/// Saturation turns NaN into 0, as min(max(x, 0), 1) does; the other order of
/// the two gives 1.
static SDValue combineClamp(Builder &B, SDNode *N) {
  auto IsBound = [](SDValue V, unsigned Number, unsigned IEEE, double Bound) {
    auto *Constant = V.getOpcode() == Number || V.getOpcode() == IEEE
                         ? dyn_cast<ConstantFPSDNode>(V.getOperand(1))
                         : nullptr;
    return Constant && Constant->isExactlyValue(Bound);
  };
  auto IsFloor = [&](SDValue V) {
    return IsBound(V, ISD::FMAXNUM, ISD::FMAXIMUMNUM, 0);
  };
  auto IsCeiling = [&](SDValue V) {
    return IsBound(V, ISD::FMINNUM, ISD::FMINIMUMNUM, 1);
  };
  SDValue Outer(N, 0), Inner = N->getOperand(0);
  bool Clamps =
      (IsCeiling(Outer) && IsFloor(Inner)) ||
      (IsFloor(Outer) && IsCeiling(Inner) && Inner->getFlags().hasNoNaNs());
  if (!Clamps || N->getValueType(0) != MVT::f32)
    return SDValue();
  return B.DAG.getNode(Gen7ISD::SATURATE, B.DL, MVT::f32, Inner.getOperand(0));
}

SDValue Gen7TargetLowering::PerformDAGCombine(SDNode *N,
                                              DAGCombinerInfo &DCI) const {
  Builder B(DCI.DAG, N);
  switch (N->getOpcode()) {
  case ISD::TRUNCATE:
    return combineTruncate(B, N);
  case ISD::FMINNUM:
  case ISD::FMAXNUM:
  case ISD::FMINIMUMNUM:
  case ISD::FMAXIMUMNUM:
    return combineClamp(B, N);
  case Gen7ISD::ADD_CARRY:
  case Gen7ISD::SUB_BORROW:
    return combineCarry(B, N);
  case Gen7ISD::LOW_DWORD:
  case Gen7ISD::HIGH_DWORD:
    if (SDValue Double = N->getOperand(0); Double.getOpcode() == Gen7ISD::PACK)
      return Double.getOperand(N->getOpcode() == Gen7ISD::HIGH_DWORD);
    return SDValue();
  default:
    return SDValue();
  }
}

void Gen7TargetLowering::computeKnownBitsForTargetNode(SDValue Op,
                                                       KnownBits &Known,
                                                       const APInt &,
                                                       const SelectionDAG &DAG,
                                                       unsigned Depth) const {
  Known.resetAll();
  bool IsSigned = Op.getOpcode() == Gen7ISD::MUL_W;
  if (!IsSigned && Op.getOpcode() != Gen7ISD::MUL_UW)
    return;
  KnownBits Word = DAG.computeKnownBits(Op.getOperand(1), Depth + 1).trunc(16);
  Known = KnownBits::mul(DAG.computeKnownBits(Op.getOperand(0), Depth + 1),
                         IsSigned ? Word.sext(32) : Word.zext(32));
}
