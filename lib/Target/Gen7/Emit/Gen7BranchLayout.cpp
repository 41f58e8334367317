//===- Gen7BranchLayout.cpp - Branch targets, near and far ----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7BranchLayout.h"
#include "Gen7MCInstLower.h"
#include "Gen7Subtarget.h"
#include "MCTargetDesc/Gen7Compaction.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCExpr.h"

using namespace llvm;
using Gen7::getBranchTarget;
using Gen7::HWInst;
using Gen7::Op;
using Gen7::OpName;

/// Signed 16-bit counts of 8 bytes, less the bias of jmpi.
static constexpr uint64_t Reach = 8 * INT16_MAX - Gen7::NativeBytes;
/// No pseudo but inline assembly has more code.
static constexpr uint64_t MaxPseudoBytes = 16 * Gen7::NativeBytes;

bool Gen7BranchLayout::handles(const MachineInstr &MI) {
  return MI.isBranch() || MI.getOpcode() == Gen7::ENDIF;
}

Gen7BranchLayout::Gen7BranchLayout(const MachineFunction &MF)
    : MF(MF), ST(MF.getSubtarget<Gen7Subtarget>()), Context(MF.getContext()) {
  findConstructs();
  if (MF.hasInlineAsm() || MF.getInstructionCount() > Reach / MaxPseudoBytes) {
    SmallVector<unsigned> Sizes;
    for (const MachineBasicBlock &MBB : MF)
      append_range(Sizes, map_range(MBB, Gen7::getCodeBytes));
    while (markFarConstructs(Sizes))
      ;
  }
  for (const Construct &C : Constructs)
    C.IsFar ? lowerFar(C) : lowerNear(C);
}

void Gen7BranchLayout::findConstructs() {
  SmallVector<Construct> OpenIfs;
  DenseMap<const MachineBasicBlock *, Construct> LoopsByExit;
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : make_filter_range(MBB, handles)) {
      switch (MI.getOpcode()) {
      case Gen7::IF:
        OpenIfs.emplace_back();
        [[fallthrough]];
      case Gen7::ELSE:
      case Gen7::ENDIF:
        OpenIfs.back().Members.push_back(&MI);
        if (!MI.isBranch())
          Constructs.push_back(OpenIfs.pop_back_val());
        break;
      case Gen7::BREAK:
        LoopsByExit[&getBranchTarget(MI)].Members.push_back(&MI);
        break;
      default:
        Constructs.push_back(MI.getOpcode() == Gen7::WHILE
                                 ? LoopsByExit.lookup(MBB.getNextNode())
                                 : Construct());
        Constructs.back().Members.push_back(&MI);
        break;
      }
    }
}

/// Returns whether any was added, which may put others out of reach. \p Sizes
/// has the bytes of each instruction.
bool Gen7BranchLayout::markFarConstructs(ArrayRef<unsigned> Sizes) {
  // Each member of a far construct brings up to two more instructions.
  DenseMap<const MachineInstr *, uint64_t> IslandBytes;
  for (const Construct &C : Constructs)
    if (C.IsFar)
      IslandBytes[C.Members.back()] = 2 * Gen7::NativeBytes * C.Members.size();

  DenseMap<const void *, uint64_t> Addresses;
  uint64_t Address = 0;
  for (const MachineBasicBlock &MBB : MF) {
    Addresses[&MBB] = Address;
    for (const MachineInstr &MI : MBB) {
      if (handles(MI))
        Addresses[&MI] = Address;
      Address += Sizes.consume_front() + IslandBytes.lookup(&MI);
    }
  }

  bool Changed = false;
  for (Construct &C : Constructs) {
    const MachineInstr &Last = *C.Members.back();
    uint64_t Other = Last.isBranch() ? Addresses.at(&getBranchTarget(Last))
                                     : Addresses.at(C.Members.front());
    if (!C.IsFar && AbsoluteDifference(Addresses.at(&Last), Other) > Reach)
      Changed = C.IsFar = true;
  }
  return Changed;
}

static void copyPredicate(const MachineInstr &MI, HWInst &I,
                          const TargetRegisterInfo &TRI) {
  if (!MI.isBranch() || !Gen7::getReg(MI, OpName::flag))
    return;
  I.Predicate = Gen7::Predication::Normal;
  I.Flag = TRI.getEncodingValue(Gen7::getReg(MI, OpName::flag));
  I.InvertPredicate = Gen7::getImm(MI, OpName::invert);
}

/// \p UIP is ignored by a branch that has none.
HWInst Gen7BranchLayout::createBranch(const MachineInstr &MI, MCSymbol *JIP,
                                      MCSymbol *UIP) const {
  const MCExpr *Target = MCSymbolRefExpr::create(JIP, Context);
  unsigned Opcode = MI.getOpcode();
  HWInst I = Opcode == Gen7::JUMP
                 ? HWInst::jump(Target)
                 : HWInst::branch(Opcode == Gen7::IF      ? Op::If
                                  : Opcode == Gen7::ELSE  ? Op::Else
                                  : Opcode == Gen7::ENDIF ? Op::Endif
                                  : Opcode == Gen7::BREAK ? Op::Break
                                                          : Op::While,
                                  ST.getWidth(), Target);
  if (Opcode == Gen7::IF || Opcode == Gen7::BREAK)
    I.UIP = MCSymbolRefExpr::create(UIP, Context);
  copyPredicate(MI, I, *ST.getRegisterInfo());
  return I;
}

HWInst Gen7BranchLayout::createFarJump(MCSymbol *Target) const {
  return HWInst::farJump(MCSymbolRefExpr::create(Target, Context), ST);
}

/// Appends the instruction that ends a construct, at \p Label if that is set.
void Gen7BranchLayout::appendLast(const MachineInstr &MI, MCSymbol *Label,
                                  MCSymbol *Target) {
  Items &Out = Code[&MI];
  if (Label)
    Out.push_back(Label);
  // No break is inside an if, so some lane is always awake at an endif and it
  // never takes its jump.
  MCSymbol *Next = Target ? nullptr : Context.createTempSymbol();
  Out.push_back(createBranch(MI, Target ? Target : Next, nullptr));
  if (Next)
    Out.push_back(Next);
}

void Gen7BranchLayout::lowerNear(const Construct &C) {
  const MachineInstr &Last = *C.Members.back();
  if (!Last.isBranch()) {
    for (const MachineInstr *MI : drop_end(C.Members))
      Code[MI] = {createBranch(*MI, getBranchTarget(*MI).getSymbol(),
                               Last.getParent()->getSymbol())};
    return appendLast(Last, nullptr, nullptr);
  }
  // Both targets of a break are the while itself.
  MCSymbol *While = C.Members.size() > 1 ? Context.createTempSymbol() : nullptr;
  for (const MachineInstr *MI : drop_end(C.Members))
    Code[MI] = {createBranch(*MI, While, While)};
  appendLast(Last, While, getBranchTarget(Last).getSymbol());
}

void Gen7BranchLayout::lowerFar(const Construct &C) {
  const MachineInstr &Last = *C.Members.back();
  if (Last.getOpcode() == Gen7::JUMP) {
    HWInst Jump = createFarJump(getBranchTarget(Last).getSymbol());
    if (Jump.Operation == Op::Jmpi || !Gen7::getReg(Last, OpName::flag)) {
      copyPredicate(Last, Jump, *ST.getRegisterInfo());
      Code[&Last] = {Jump};
      return;
    }
    // No driver predicates a write to ip; Beignet's patchJMPI jumps over it.
    MCSymbol *Past = Context.createTempSymbol();
    HWInst Skip = createBranch(Last, Past, nullptr);
    Skip.InvertPredicate = !Skip.InvertPredicate;
    Code[&Last] = {Skip, Jump, Past};
    return;
  }

  MCSymbol *End = Context.createTempSymbol();
  MCSymbol *Header = Last.isBranch() ? Context.createTempSymbol() : nullptr;
  MCSymbol *Else =
      !Header && C.Members.size() == 3 ? Context.createTempSymbol() : End;
  Items Island = {createFarJump(End)};
  if (Header)
    Island.append({Header, createFarJump(getBranchTarget(Last).getSymbol())});
  for (const MachineInstr *MI : drop_end(C.Members)) {
    MCSymbol *Moved = Context.createTempSymbol();
    MCSymbol *Back = Context.createTempSymbol();
    Code[MI] = {createFarJump(Moved), Back};
    Island.append(
        {Moved,
         createBranch(*MI, MI->getOpcode() == Gen7::IF ? Else : End, End)});
    if (MI->getOpcode() == Gen7::ELSE)
      Island.push_back(Else);
    Island.push_back(createFarJump(Back));
  }
  Code[&Last] = std::move(Island);
  appendLast(Last, End, Header);
}
