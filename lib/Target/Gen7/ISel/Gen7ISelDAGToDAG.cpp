//===- Gen7ISelDAGToDAG.cpp - Select instructions -------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The patterns are in Gen7Patterns.td. This file matches their sources.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Gen7DAGSources.h"
#include "Gen7TargetMachine.h"
#include "Utils/Gen7Debug.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/CodeGen/SelectionDAGISel.h"
#include "llvm/InitializePasses.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-isel"

STATISTIC(NumModifiers, "Sources that have modifiers");

namespace {
/// What a source may take into its modifiers.
enum Folds : unsigned {
  FoldImmediate = 1 << 0,
  FoldFloatSign = 1 << 1,
  FoldIntegerSign = 1 << 2,
  FoldUnsignedPart = 1 << 3,
  FoldSignedPart = 1 << 4,
  /// A shift reads only the low five bits of its count.
  FoldCountMask = 1 << 5,
  /// The instruction takes the source's negation.
  Negated = 1 << 6,
  /// The instruction takes the source's low word.
  AsWord = 1 << 7,
};

class Gen7DAGToDAGISel final : public SelectionDAGISel {
public:
  explicit Gen7DAGToDAGISel(Gen7TargetMachine &TM)
      : SelectionDAGISel(TM, TM.getOptLevel()) {}

private:
  void PreprocessISelDAG() override { Gen7::runLateCombines(*CurDAG); }
  void Select(SDNode *N) override;
  bool trySelectPart(SDNode *N);
  void selectPair(SDNode *N, unsigned Opcode, bool Swapped);

  SDValue getImmediate(uint32_t Value, SDValue At) {
    return CurDAG->getTargetConstant(Value, SDLoc(At), MVT::i32);
  }
  bool selectSource(SDValue V, unsigned Allowed, SDValue &Value,
                    SDValue &Modifiers);
  template <unsigned Allowed>
  bool selectSource(SDValue V, SDValue &Value, SDValue &Modifiers) {
    return selectSource(V, Allowed, Value, Modifiers);
  }

#include "Gen7GenDAGISel.inc"
};

class Gen7DAGToDAGISelLegacy final : public SelectionDAGISelLegacy {
public:
  static char ID;
  explicit Gen7DAGToDAGISelLegacy(Gen7TargetMachine &TM)
      : SelectionDAGISelLegacy(ID, std::make_unique<Gen7DAGToDAGISel>(TM)) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    // Without it, every value that crosses blocks would be taken as uniform.
    AU.addRequired<UniformityInfoWrapperPass>();
    SelectionDAGISelLegacy::getAnalysisUsage(AU);
  }
};
} // namespace

static Gen7::DAGSource foldSign(SDValue V, unsigned Allowed) {
  Gen7::DAGSource S{V};
  if (Allowed & FoldFloatSign) {
    if (S.Value.getOpcode() == ISD::FNEG)
      S = {S.Value.getOperand(0), Gen7Mod::Negate};
    if (S.Value.getOpcode() == ISD::FABS)
      S = {S.Value.getOperand(0), S.Modifiers | Gen7Mod::Absolute};
  } else if (Allowed & FoldIntegerSign) {
    if (S.Value.getOpcode() == ISD::SUB && isNullConstant(V.getOperand(0)))
      S = {S.Value.getOperand(1), Gen7Mod::Negate};
    if (S.Value.getOpcode() == ISD::ABS)
      S = {S.Value.getOperand(0), S.Modifiers | Gen7Mod::Absolute};
  }
  if (Allowed & Negated)
    S.Modifiers ^= Gen7Mod::Negate;
  return S;
}

bool Gen7DAGToDAGISel::selectSource(SDValue V, unsigned Allowed, SDValue &Value,
                                    SDValue &Modifiers) {
  if (Allowed & FoldCountMask)
    if (std::optional<uint32_t> Mask = Gen7::matchConstant(V, ISD::AND);
        Mask &&
        CurDAG->MaskedValueIsZero(V.getOperand(0), APInt(32, ~*Mask & 31)))
      V = V.getOperand(0);

  Gen7::DAGSource S = foldSign(V, Allowed);
  if (Allowed & AsWord)
    S.Modifiers =
        Gen7Mod::Word | (Allowed & FoldSignedPart ? Gen7Mod::Signed : 0U);
  // Mesa never puts a modifier on a narrow integer that is then extended.
  bool HasSign = S.Modifiers & (Gen7Mod::Negate | Gen7Mod::Absolute);
  if (std::optional<Gen7::DAGSource> Part =
          HasSign ? std::nullopt : Gen7::matchPart(S.Value))
    if ((Allowed & (Part->Modifiers & Gen7Mod::Signed ? FoldSignedPart
                                                      : FoldUnsignedPart)) &&
        (!(Allowed & AsWord) || Part->Modifiers & Gen7Mod::Word))
      S = *Part;

  std::optional<uint32_t> Bits = Gen7::getConstantBits(V);
  Value = Bits && Allowed & FoldImmediate ? getImmediate(*Bits, V) : S.Value;
  NumModifiers += S.Modifiers != 0;
  Modifiers = getImmediate(S.Modifiers, V);
  return true;
}

/// A move extracts and extends a part in one step, and does not read the rest,
/// which a byte message leaves undefined.
bool Gen7DAGToDAGISel::trySelectPart(SDNode *N) {
  SDValue V(N, 0);
  std::optional<Gen7::DAGSource> Part = Gen7::matchPart(V);
  if (!Part)
    return false;
  CurDAG->SelectNodeTo(
      N, Part->Modifiers & Gen7Mod::Signed ? Gen7::MOV_D : Gen7::MOV, MVT::i32,
      Part->Value, getImmediate(Part->Modifiers, V), getImmediate(0, V));
  return true;
}

/// Selects a node of two results, the second of them first if \p Swapped.
void Gen7DAGToDAGISel::selectPair(SDNode *N, unsigned Opcode, bool Swapped) {
  SmallVector<SDValue, 7> Operands;
  for (SDValue V : N->op_values()) {
    SDValue Value, Modifiers;
    selectSource(V, Operands.empty() ? 0U : FoldImmediate, Value, Modifiers);
    Operands.append({Value, Modifiers});
  }
  Operands.push_back(getImmediate(0, SDValue(N, 0)));
  SDNode *Pair =
      CurDAG->getMachineNode(Opcode, SDLoc(N), N->getVTList(), Operands);
  ReplaceUses(SDValue(N, 0), SDValue(Pair, Swapped));
  ReplaceUses(SDValue(N, 1), SDValue(Pair, !Swapped));
  CurDAG->RemoveDeadNode(N);
}

void Gen7DAGToDAGISel::Select(SDNode *N) {
  if (N->isMachineOpcode())
    return N->setNodeId(-1);
  LLVM_DEBUG(dbgs() << "Selecting " << N->getOperationName(CurDAG) << '\n');
  switch (N->getOpcode()) {
  case Gen7ISD::ADD_CARRY:
    return selectPair(N, Gen7::ADD_CARRY, /*Swapped=*/false);
  case Gen7ISD::SUB_BORROW:
    return selectPair(N, Gen7::SUB_BORROW, /*Swapped=*/false);
  case ISD::SMUL_LOHI:
    return selectPair(N, Gen7::MUL_WIDE_D, /*Swapped=*/true);
  case ISD::UMUL_LOHI:
    return selectPair(N, Gen7::MUL_WIDE_UD, /*Swapped=*/true);
  case ISD::AND:
  case ISD::SIGN_EXTEND_INREG:
    if (trySelectPart(N))
      return;
    break;
  default:
    break;
  }
  SelectCode(N);
}

char Gen7DAGToDAGISelLegacy::ID = 0;
INITIALIZE_PASS_BEGIN(Gen7DAGToDAGISelLegacy, DEBUG_TYPE,
                      "Gen7 instruction selection", false, false)
INITIALIZE_PASS_DEPENDENCY(UniformityInfoWrapperPass)
INITIALIZE_PASS_END(Gen7DAGToDAGISelLegacy, DEBUG_TYPE,
                    "Gen7 instruction selection", false, false)

FunctionPass *llvm::createGen7ISelDag(Gen7TargetMachine &TM) {
  return new Gen7DAGToDAGISelLegacy(TM);
}
