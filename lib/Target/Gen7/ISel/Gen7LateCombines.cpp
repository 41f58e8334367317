//===- Gen7LateCombines.cpp - Rewrites just before selection --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// These run once, after LLVM's combiner, which would undo them or could not
/// see through their results:
///
///  - bfi2 shifts, masks and merges in one step, so it also serves rotations,
///    funnel shifts and copysign. bfe shifts and masks.
///  - A masked byte is made plain to see, since a source can read it for free.
///  - (x op u) op v becomes x op (u op v) where only x diverges, since a scalar
///    instruction is cheaper and can often be shared or hoisted.
///  - A boolean is not compared or selected only to make the same boolean.
//===----------------------------------------------------------------------===//

#include "Gen7DAGSources.h"
#include "Gen7ISelLowering.h"
#include "Gen7InstrInfo.h"
#include "llvm/CodeGen/SelectionDAG.h"

using namespace llvm;

/// If only one node reads \p V, and it applies \p Opcode and a constant to a
/// value, steps \p V to that value and returns the constant.
static std::optional<uint32_t> strip(SDValue &V, unsigned Opcode) {
  std::optional<uint32_t> Constant = Gen7::matchConstant(V, Opcode);
  if (!Constant || !V.hasOneUse())
    return std::nullopt;
  V = V.getOperand(0);
  return Constant;
}

/// Whether \p V is an unsigned byte or word of a dword, which costs nothing to
/// read, except in an instruction of three sources.
static bool isPart(SDValue V) {
  std::optional<Gen7::DAGSource> Part = Gen7::matchPart(V);
  return Part && !(Part->Modifiers & Gen7Mod::Signed);
}

static SDValue formInsert(SelectionDAG &DAG, SDValue Field, SDValue Rest) {
  if (!Field->isDivergent() || isa<ConstantSDNode>(Rest) || isPart(Field))
    return SDValue();
  std::optional<uint32_t> Outer = strip(Field, ISD::AND);
  std::optional<uint32_t> Shift = strip(Field, ISD::SHL);
  std::optional<uint32_t> Inner = strip(Field, ISD::AND);
  uint32_t Mask =
      Outer.value_or(~0U) & (Inner.value_or(~0U) << Shift.value_or(0));
  int Saved = Outer.has_value() + Shift.has_value() + Inner.has_value();
  // The hardware shifts by the number of zeros below the mask.
  if (!isShiftedMask_32(Mask) ||
      unsigned(countr_zero(Mask)) != Shift.value_or(0))
    return SDValue();

  if (SDValue Whole = Rest; strip(Whole, ISD::AND) == ~Mask)
    Rest = Whole;
  else if (!DAG.MaskedValueIsZero(Rest, APInt(32, Mask)))
    return SDValue();
  if (Saved <= isPart(Rest))
    return SDValue();
  SDLoc DL(Field);
  return DAG.getNode(Gen7ISD::BFI, DL, MVT::i32,
                     DAG.getConstant(Mask, DL, MVT::i32), Field, Rest);
}

static SDValue formExtract(SelectionDAG &DAG, SDNode *N) {
  auto *Constant = dyn_cast<ConstantSDNode>(N->getOperand(1));
  if (!Constant)
    return SDValue();
  SDValue Whole = N->getOperand(0);
  uint32_t Last = Constant->getZExtValue();
  bool IsSigned = N->getOpcode() == ISD::SRA;
  std::optional<uint32_t> First = strip(Whole, IsSigned ? ISD::SHL : ISD::SRL);
  if (!First || (IsSigned ? Last <= *First : !isMask_32(Last)))
    return SDValue();
  unsigned Width = IsSigned ? 32 - Last : popcount(Last);
  unsigned Offset = IsSigned ? Last - *First : *First;
  if (Width + Offset > 32 ||
      ((Width == 8 || Width == 16) && Offset % Width == 0))
    return SDValue();
  SDLoc DL(N);
  return DAG.getNode(IsSigned ? Gen7ISD::BFE_D : Gen7ISD::BFE_UD, DL, MVT::i32,
                     DAG.getConstant(Width, DL, MVT::i32),
                     DAG.getConstant(Offset, DL, MVT::i32), Whole);
}

/// A byte that is masked and shifted, as for an index into a table, takes one
/// instruction: the shift of a source that is that byte.
static SDValue formShiftedByte(SelectionDAG &DAG, SDNode *N) {
  bool MasksLast = N->getOpcode() == ISD::AND;
  SDValue Whole = N->getOperand(0);
  std::optional<uint32_t> Last = Gen7::getConstantBits(N->getOperand(1));
  std::optional<uint32_t> First = strip(Whole, MasksLast ? ISD::SRL : ISD::AND);
  if (!First || !Last)
    return SDValue();
  uint32_t Count = MasksLast ? *First : *Last;
  uint32_t Mask = MasksLast ? *Last : *First >> (Count % 32);
  unsigned Place = countr_zero(Mask), Offset = Count + Place;
  if (Offset > 24 || Offset % 8 != 0 || Mask >> Place != 0xff ||
      (MasksLast && Place == 0))
    return SDValue();
  SDLoc DL(N);
  auto Apply = [&](unsigned Opcode, SDValue V, uint32_t Constant) {
    return DAG.getNode(Opcode, DL, MVT::i32, V,
                       DAG.getConstant(Constant, DL, MVT::i32));
  };
  return Apply(ISD::SHL, Apply(ISD::AND, Apply(ISD::SRL, Whole, Offset), 0xff),
               Place);
}

static SDValue groupUniformOperands(SelectionDAG &DAG, SDNode *N) {
  bool IsFloat = N->getValueType(0).isFloatingPoint();
  auto MayRegroup = [&](const SDNode *Node) {
    return !IsFloat || (Node->getFlags().hasAllowReassociation() &&
                        Node->getFlags().hasNoSignedZeros());
  };
  auto DivergentFirst = [](const SDNode *Node) {
    bool Swap = Node->getOperand(1)->isDivergent();
    return std::pair(Node->getOperand(Swap), Node->getOperand(!Swap));
  };
  unsigned Opcode = N->getOpcode();
  auto [Inner, V] = DivergentFirst(N);
  if (V->isDivergent() || Inner.getOpcode() != Opcode || !Inner.hasOneUse() ||
      !MayRegroup(N) || !MayRegroup(Inner.getNode()))
    return SDValue();
  auto [X, U] = DivergentFirst(Inner.getNode());
  if (U->isDivergent())
    return SDValue();
  SelectionDAG::FlagInserter Flags(
      DAG, IsFloat ? N->getFlags() & Inner->getFlags() : SDNodeFlags());
  SDLoc DL(N);
  EVT VT = N->getValueType(0);
  return DAG.getNode(Opcode, DL, VT, X, DAG.getNode(Opcode, DL, VT, U, V));
}

/// Type legalisation compares an i1 by its lowest bit, or with all ones.
static SDValue simplifyCompare(SelectionDAG &DAG, SDNode *N) {
  SDValue Boolean = N->getOperand(0);
  auto *Constant = dyn_cast<ConstantSDNode>(N->getOperand(1));
  ISD::CondCode Code = cast<CondCodeSDNode>(N->getOperand(2))->get();
  if (!Constant || !ISD::isIntEqualitySetCC(Code))
    return SDValue();
  uint32_t True = strip(Boolean, ISD::AND).value_or(~0U);
  if ((!Constant->isZero() && Constant->getZExtValue() != True) || True == 0 ||
      DAG.ComputeNumSignBits(Boolean) != 32)
    return SDValue();
  return Constant->isZero() == (Code == ISD::SETNE)
             ? Boolean
             : DAG.getNOT(SDLoc(N), Boolean, MVT::i32);
}

/// LLVM's combiner turns the extension of a compare into a select.
static SDValue simplifySelect(SelectionDAG &DAG, SDNode *N) {
  SDValue Condition = N->getOperand(0);
  bool Extends = isAllOnesConstant(N->getOperand(1)) &&
                 isNullConstant(N->getOperand(2)) &&
                 DAG.ComputeNumSignBits(Condition) == 32;
  return Extends ? Condition : SDValue();
}

static SDValue combine(SelectionDAG &DAG, SDNode *N) {
  if (N->getOpcode() == ISD::SETCC)
    return simplifyCompare(DAG, N);
  if (N->getOpcode() == ISD::SELECT)
    return simplifySelect(DAG, N);
  // Scalars gain nothing from the rest: three sources cannot write one.
  if (!N->isDivergent())
    return SDValue();
  switch (N->getOpcode()) {
  case ISD::OR:
    if (SDValue Insert = formInsert(DAG, N->getOperand(0), N->getOperand(1)))
      return Insert;
    return formInsert(DAG, N->getOperand(1), N->getOperand(0));
  case ISD::AND:
    if (SDValue Byte = formShiftedByte(DAG, N))
      return Byte;
    return formExtract(DAG, N);
  case ISD::SRA:
    return formExtract(DAG, N);
  case ISD::SRL:
    return formShiftedByte(DAG, N);
  case ISD::ADD:
  case ISD::XOR:
  case ISD::FADD:
  case ISD::FMUL:
    return groupUniformOperands(DAG, N);
  default:
    return SDValue();
  }
}

void Gen7::runLateCombines(SelectionDAG &DAG) {
  // Users come first, while the known bits of their operands can be had.
  DAG.AssignTopologicalOrder();
  SmallVector<SDNode *> Pending(make_pointer_range(DAG.allnodes()));
  SmallPtrSet<SDNode *, 16> Deleted;
  SelectionDAG::DAGNodeDeletedListener Listener(
      DAG, [&](SDNode *N, SDNode *) { Deleted.insert(N); });
  while (!Pending.empty()) {
    SDNode *N = Pending.pop_back_val();
    if (Deleted.contains(N))
      continue;
    if (SDValue Better = combine(DAG, N)) {
      DAG.ReplaceAllUsesWith(SDValue(N, 0), Better);
      DAG.RemoveDeadNode(N);
      Pending.push_back(Better.getNode());
    }
  }
}
