//===- Gen7VerifyLanes.cpp - Check that no lane loses a value -------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A phi copies a whole register, from the last edge that the thread takes. So
/// in the lanes that came by an earlier edge, the later value must be the
/// earlier one: by a merge, or a chain of merges and of such phis.
//===----------------------------------------------------------------------===//

#include "Gen7Subtarget.h"
#include "Gen7Verifier.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;
using namespace llvm::Gen7;

using Block = MachineBasicBlock;

static constexpr StringLiteral LostLanes =
    "lanes that came earlier are not merged";
static constexpr StringLiteral DifferentScalars =
    "a scalar has different values for different lanes";

namespace {
class LaneVerifier {
public:
  explicit LaneVerifier(const MachineFunction &MF);
  Error run(const MachineFunction &MF, ArrayRef<MaskedRegion> Regions);

private:
  const MachineInstr *getDef(Register Reg) const {
    return Reg.isVirtual() ? MRI.getVRegDef(Reg) : nullptr;
  }
  bool isUndefined(Register Reg) const {
    const MachineInstr *Def = getDef(Reg);
    return !Def || Def->isImplicitDef() || Def->getOpcode() == INIT_UNDEF;
  }
  bool isIn(const MaskedRegion &R, const Block &MBB) const {
    unsigned Position = Positions.lookup(&MBB);
    return Position >= Positions.lookup(R.First) &&
           Position < Positions.lookup(R.Join);
  }
  Register getKept(Register Reg, const Block &Start) const;
  Register getOnEntry(Register Reg, const Block &Start,
                      const Block &From) const;
  Register getKeptOnEntry(Register Reg, const Block &Start,
                          const Block &From) const {
    return getOnEntry(getKept(Reg, Start), Start, From);
  }
  const MachineOperand &getOrigin(Register Reg) const;
  bool isInvariant(Register Reg, const MaskedRegion &Loop) const;
  bool haveOneValue(ArrayRef<Register> Scalars) const;

  Error verifyJoinPhi(const MachineInstr &Phi, const MaskedRegion &If);
  Error verifyExitPhi(const MachineInstr &Phi, const MaskedRegion &Loop);
  Error verifyUsesAfter(const MachineInstr &MI, const MaskedRegion &Loop) const;
  Error verifyUniformReads(const MachineInstr &MI) const;

  const MachineRegisterInfo &MRI;
  const Gen7RegisterInfo &TRI;
  DenseMap<const Block *, unsigned> Positions;
  /// For the phi that ends a region, what it is in the lanes that never
  /// entered.
  DenseMap<Register, Register> Bases;
};
} // namespace

LaneVerifier::LaneVerifier(const MachineFunction &MF)
    : MRI(MF.getRegInfo()),
      TRI(*MF.getSubtarget<Gen7Subtarget>().getRegisterInfo()) {
  for (const Block &MBB : MF)
    Positions.try_emplace(&MBB, Positions.size());
}

/// None if \p Phi has no such edge.
static Register getIncoming(const MachineInstr &Phi, const Block &From) {
  for (unsigned Index = 1; Index < Phi.getNumOperands(); Index += 2)
    if (Phi.getOperand(Index + 1).getMBB() == &From)
      return Phi.getOperand(Index).getReg();
  return Register();
}

/// The value at the top of \p Start that \p Reg still is in the lanes that were
/// disabled there, if any.
Register LaneVerifier::getKept(Register Reg, const Block &Start) const {
  while (const MachineInstr *Def = getDef(Reg)) {
    if (Def->getParent() == &Start
            ? Def->isPHI()
            : Positions.lookup(Def->getParent()) < Positions.lookup(&Start))
      break;
    Reg = Def->isPHI()        ? Bases.lookup(Reg)
          : Def->isFullCopy() ? Def->getOperand(1).getReg()
                              : getKeptValue(*Def);
  }
  return Reg;
}

/// \p Reg, a value at the top of \p Start, as it comes from \p From.
Register LaneVerifier::getOnEntry(Register Reg, const Block &Start,
                                  const Block &From) const {
  const MachineInstr *Def = getDef(Reg);
  return Def && Def->isPHI() && Def->getParent() == &Start
             ? getIncoming(*Def, From)
             : Reg;
}

/// The definition or the immediate that \p Reg is a copy of.
const MachineOperand &LaneVerifier::getOrigin(Register Reg) const {
  const MachineInstr &Def = *getDef(Reg);
  bool IsCopy = Def.isFullCopy() || (Def.getOpcode() == MOV && !isMasked(Def) &&
                                     !getModifiers(Def, 0).getImm());
  if (!IsCopy)
    return *MRI.getOneDef(Reg);
  const MachineOperand &Source = Def.getOperand(1);
  return Source.isReg() && getDef(Source.getReg()) ? getOrigin(Source.getReg())
                                                   : Source;
}

bool LaneVerifier::isInvariant(Register Reg, const MaskedRegion &Loop) const {
  if (isUndefined(Reg))
    return true;
  const MachineOperand &Origin = getOrigin(Reg);
  return !Origin.isReg() || !Origin.isDef() ||
         Origin.getParent()->getOpcode() == PAYLOAD ||
         !isIn(Loop, *Origin.getParent()->getParent());
}

bool LaneVerifier::haveOneValue(ArrayRef<Register> Scalars) const {
  const MachineOperand *Known = nullptr;
  for (Register Reg : Scalars) {
    if (isUndefined(Reg))
      continue;
    const MachineOperand &Origin = getOrigin(Reg);
    if (Known && !Known->isIdenticalTo(Origin))
      return false;
    Known = &Origin;
  }
  return true;
}

Error LaneVerifier::verifyJoinPhi(const MachineInstr &Phi,
                                  const MaskedRegion &If) {
  const Block &Head = *If.Branches.front()->getParent();
  const Block &Skipping = *If.Branches.back()->getParent();
  const Block &LastArm = *Skipping.getNextNode();
  Register Result = Phi.getOperand(0).getReg();
  Register Earlier = getIncoming(Phi, Skipping);
  Register Later = getIncoming(Phi, *If.Join->getPrevNode());

  if (!TRI.isVector(Result, MRI))
    return haveOneValue({Earlier, getOnEntry(Later, LastArm, Skipping)})
               ? Error::success()
               : createFault(Phi, DifferentScalars);
  if (!isUndefined(Earlier) &&
      getKeptOnEntry(Later, LastArm, Skipping) != Earlier)
    return createFault(Phi, LostLanes);
  if (Register Base = getKeptOnEntry(Earlier, *If.First, Head);
      Base == getKeptOnEntry(Later, LastArm, Head))
    Bases[Result] = Base;
  return Error::success();
}

Error LaneVerifier::verifyExitPhi(const MachineInstr &Phi,
                                  const MaskedRegion &Loop) {
  SmallDenseMap<const Block *, Register> Leaving;
  SmallVector<Register> Values;
  for (unsigned Index = 1; Index < Phi.getNumOperands(); Index += 2)
    Leaving[Phi.getOperand(Index + 1).getMBB()] =
        Values.emplace_back(Phi.getOperand(Index).getReg());

  Register Result = Phi.getOperand(0).getReg();
  if (!TRI.isVector(Result, MRI))
    return haveOneValue(Values) &&
                   all_of(Values,
                          [&](Register Reg) { return isInvariant(Reg, Loop); })
               ? Error::success()
               : createFault(Phi, DifferentScalars);

  // Each value keeps the one before it, and the first keeps the last round's.
  Register Carried, Earlier;
  const Block *Start = Loop.First;
  for (const MachineInstr *Branch : Loop.Branches) {
    Register Value = Leaving.lookup(Branch->getParent());
    if (!Value)
      continue;
    Register Kept = getKept(Value, *Start);
    if (!Kept || (Earlier && Kept != Earlier))
      return createFault(Phi, LostLanes);
    Carried = Earlier ? Carried : Kept;
    Earlier = Value;
    Start = Branch->getParent()->getNextNode();
  }
  const Block &Latch = *Loop.Join->getPrevNode();
  if (getKept(getOnEntry(Carried, *Loop.First, Latch), *Start) != Earlier)
    return createFault(Phi, LostLanes);
  if (const Block *Preheader = Loop.First->getPrevNode())
    Bases[Result] = getOnEntry(Carried, *Loop.First, *Preheader);
  return Error::success();
}

/// Lanes leave in different rounds, so what changes needs a phi at the exit.
Error LaneVerifier::verifyUsesAfter(const MachineInstr &MI,
                                    const MaskedRegion &Loop) const {
  for (const MachineOperand &Def : MI.all_defs()) {
    if (!Def.getReg().isVirtual())
      continue;
    for (const MachineInstr &User : MRI.use_nodbg_instructions(Def.getReg()))
      if (!isIn(Loop, *User.getParent()) &&
          !(User.isPHI() && User.getParent() == Loop.Join) &&
          !isInvariant(Def.getReg(), Loop))
        return createFault(User,
                           TRI.isVector(Def.getReg(), MRI)
                               ? "lanes that left a loop earlier are not merged"
                               : "a scalar outlives a loop that lanes leave in "
                                 "different rounds");
  }
  return Error::success();
}

/// The first lane of a masked result may have been disabled.
Error LaneVerifier::verifyUniformReads(const MachineInstr &MI) const {
  auto IsMaskedResult = [&](const MachineOperand &MO) {
    const MachineInstr *Def = MO.isReg() ? getDef(MO.getReg()) : nullptr;
    return Def && isMasked(*Def) && !getKeptValue(*Def);
  };
  bool ReadsOneLane =
      MI.getOpcode() == JUMP && IsMaskedResult(getOperand(MI, OpName::flag));
  for (unsigned N : seq(getNumSources(MI)))
    ReadsOneLane |= getModifiers(MI, N).getImm() & Gen7Mod::FirstLane &&
                    IsMaskedResult(getSource(MI, N));
  return ReadsOneLane
             ? createFault(MI, "one lane of a masked result stands for all")
             : Error::success();
}

Error LaneVerifier::run(const MachineFunction &MF,
                        ArrayRef<MaskedRegion> Regions) {
  DenseMap<const Block *, const MaskedRegion *> InnermostLoop;
  for (const MaskedRegion &R : Regions) {
    if (!R.Join)
      continue;
    for (const MachineInstr &Phi :
         make_range(R.Join->begin(), R.Join->getFirstNonPHI()))
      // DetectDeadLanes marks what no one will read.
      if (none_of(Phi.all_uses(), std::mem_fn(&MachineOperand::isUndef)))
        if (Error Fault =
                R.IsLoop ? verifyExitPhi(Phi, R) : verifyJoinPhi(Phi, R))
          return Fault;
    if (R.IsLoop)
      for (const Block *MBB = R.First; MBB != R.Join; MBB = MBB->getNextNode())
        InnermostLoop.try_emplace(MBB, &R);
  }

  for (const Block &MBB : MF) {
    const MaskedRegion *Loop = InnermostLoop.lookup(&MBB);
    for (const MachineInstr &MI : MBB) {
      if (Error Fault = verifyUniformReads(MI))
        return Fault;
      if (Error Fault = Loop ? verifyUsesAfter(MI, *Loop) : Error::success())
        return Fault;
    }
  }
  return Error::success();
}

Error Gen7::verifyLanes(const MachineFunction &MF,
                        ArrayRef<MaskedRegion> Regions) {
  return LaneVerifier(MF).run(MF, Regions);
}
