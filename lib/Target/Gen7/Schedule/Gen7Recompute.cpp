//===- Gen7Recompute.cpp - Recompute what would be spilled ----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// CSE and LICM keep an address or a broadcast for as long as anything uses it,
/// though one instruction makes it again. The allocator cannot do that: it
/// knows nothing of the mask, and never makes an operand live longer.
///
/// This pass goes through the code in order. Whenever the registers are full,
/// it gives up the cheap value that lives longest, and repeats its instruction
/// before each user. It runs before gen7-lower-control-flow, where a lane that
/// reaches a user has been through the definition with the same operands.
//===----------------------------------------------------------------------===//

#include "Gen7MachineFunctionInfo.h"
#include "Gen7MachinePass.h"
#include "Utils/Gen7Debug.h"
#include "llvm/ADT/IndexedMap.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/InitializePasses.h"
#include <queue>

using namespace llvm;

#define DEBUG_TYPE "gen7-recompute"

STATISTIC(NumValues, "Values recomputed at their users");

/// Left for what a thread starts with, and for the alignment of tuples.
static constexpr unsigned SlackGRFs = 10;
/// Users that are this close share one copy.
static constexpr unsigned MaxSharingDistance = 16;
/// So many values must come from one vector to pay for keeping it longer.
static constexpr unsigned MinDerived = 4;

namespace {
struct Life {
  unsigned End = 0;
  int Dwords = 0;
  /// How many cheap values are computed from this one.
  unsigned Derived = 0;
  bool IsCheap = false, IsGivenUp = false;
  /// Copies read it, so it has to stay.
  bool IsBase = false;
};

class Gen7Recompute : public Gen7MachinePass {
public:
  static char ID;
  Gen7Recompute() : Gen7MachinePass(ID, Gen7Necessity::Optional) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<MachineLoopInfoWrapperPass>();
    Gen7MachinePass::getAnalysisUsage(AU);
  }

private:
  void run(MachineFunction &MF) override;
  int getDwords(Register Reg) const {
    return std::max(1U, TRI->getNumGRFs(Reg, *MRI) *
                            Gen7RegisterInfo::DwordsPerGRF);
  }
  Register getBase(const MachineInstr &MI) const;
  bool isCheap(const MachineInstr &MI) const;
  void findLives(MachineFunction &MF);
  bool giveUp(Register Reg);
  void repeatAtUsers(Register Reg);

  DenseMap<const MachineInstr *, unsigned> Positions;
  IndexedMap<Life, VirtReg2IndexFunctor> Lives;
};
} // namespace

/// The first vector that \p MI reads, if any.
Register Gen7Recompute::getBase(const MachineInstr &MI) const {
  for (const MachineOperand &MO : MI.all_uses())
    if (MO.getReg().isVirtual() && isVector(MO.getReg()))
      return MO.getReg();
  return Register();
}

/// Whether \p MI makes a vector in one instruction, from at most one other.
bool Gen7Recompute::isCheap(const MachineInstr &MI) const {
  if (!is_contained({Gen7::MOV, Gen7::ADD_D, Gen7::OR, Gen7::SHL},
                    MI.getOpcode()) ||
      !isVector(MI.getOperand(0).getReg()) || Gen7::getKeptValue(MI))
    return false;
  Register Base = getBase(MI);
  return all_of(seq(Gen7::getNumSources(MI)), [&](unsigned N) {
    const MachineOperand &MO = Gen7::getSource(MI, N);
    return !MO.isReg() ||
           (MO.getReg().isVirtual() &&
            (MO.getReg() == Base || !isVector(MO.getReg())) &&
            !(Gen7::getModifiers(MI, N).getImm() & Gen7Mod::FirstLane));
  });
}

void Gen7Recompute::findLives(MachineFunction &MF) {
  const MachineLoopInfo &Loops =
      getAnalysis<MachineLoopInfoWrapperPass>().getLI();
  Positions.clear();
  DenseMap<const MachineBasicBlock *, unsigned> BlockEnds;
  DenseMap<const MachineLoop *, unsigned> LoopEnds;
  unsigned Next = 0;
  for (const MachineBasicBlock &MBB : MF) {
    for (const MachineInstr &MI : MBB)
      if (!MI.isDebugInstr())
        Positions[&MI] = Next++;
    BlockEnds[&MBB] = Next;
    for (const MachineLoop *L = Loops.getLoopFor(&MBB); L;
         L = L->getParentLoop())
      LoopEnds[L] = Next;
  }

  Lives.clear();
  Lives.resize(MRI->getNumVirtRegs());
  for (unsigned Index : seq(MRI->getNumVirtRegs())) {
    Register Reg = Register::index2VirtReg(Index);
    const MachineInstr *Def = MRI->getVRegDef(Reg);
    if (!Def)
      continue;
    const MachineLoop *Around = Loops.getLoopFor(Def->getParent());
    Life &Own = Lives[Reg];
    Own.IsCheap = isCheap(*Def);
    Own.Dwords = getDwords(Reg);
    for (const MachineOperand &MO : MRI->use_nodbg_operands(Reg)) {
      const MachineInstr &User = *MO.getParent();
      const MachineBasicBlock *Block =
          User.isPHI() ? User.getOperand(MO.getOperandNo() + 1).getMBB()
                       : User.getParent();
      unsigned End = User.isPHI() ? BlockEnds.at(Block) : Positions.at(&User);
      for (const MachineLoop *L = Loops.getLoopFor(Block);
           L && !L->contains(Def); L = L->getParentLoop())
        End = LoopEnds.at(L);
      Own.End = std::max(Own.End, End);
      // It will be computed in its place in the payload, and hold all of that.
      if (Own.IsCheap && User.isRegSequence() && !MRI->hasOneNonDBGUse(Reg))
        Own.Dwords =
            std::max(Own.Dwords, getDwords(User.getOperand(0).getReg()));
      // After a loop, a scalar operand is that of the last lane to leave.
      Own.IsCheap &= !User.isPHI() && (!Around || Around->contains(Block));
    }
    if (Register Base = getBase(*Def); Base && Own.IsCheap)
      ++Lives[Base].Derived;
  }
}

/// Fails if recomputing \p Reg would free no register.
bool Gen7Recompute::giveUp(Register Reg) {
  if (Lives[Reg].IsBase)
    return false;
  if (Register Base = getBase(*MRI->getVRegDef(Reg))) {
    Life &Source = Lives[Base];
    if (Source.IsGivenUp ||
        (Source.End < Lives[Reg].End && Source.Derived < MinDerived))
      return false;
    Source.IsBase = true;
  }
  return Lives[Reg].IsGivenUp = true;
}

void Gen7Recompute::repeatAtUsers(Register Reg) {
  MachineInstr &Def = *MRI->getVRegDef(Reg);
  LLVM_DEBUG(dbgs() << "Recomputing " << Def);
  ++NumValues;
  auto GetPosition = [&](const MachineOperand *MO) {
    return Positions.at(MO->getParent());
  };
  auto Uses = to_vector(make_pointer_range(MRI->use_nodbg_operands(Reg)));
  sort(Uses, [&](auto *A, auto *B) { return GetPosition(A) < GetPosition(B); });
  for (const MachineOperand &MO : Def.all_uses())
    if (MO.getReg().isVirtual())
      MRI->clearKillFlags(MO.getReg());

  const MachineInstr *Previous = &Def;
  Register Copy = Reg;
  for (MachineOperand *MO : Uses) {
    MachineInstr &User = *MO->getParent();
    MachineBasicBlock &MBB = *User.getParent();
    if (&MBB != Previous->getParent() ||
        GetPosition(MO) - Positions.at(Previous) > MaxSharingDistance) {
      Copy = MRI->cloneVirtualRegister(Reg);
      MachineInstr *Clone = MBB.getParent()->CloneMachineInstr(&Def);
      Clone->getOperand(0).setReg(Copy);
      MBB.insert(User.isTerminator() ? MBB.getFirstTerminator()
                                     : MachineBasicBlock::iterator(User),
                 Clone);
    }
    MO->setReg(Copy);
    Previous = &User;
  }
}

void Gen7Recompute::run(MachineFunction &MF) {
  findLives(MF);
  int GRFs = MF.getInfo<Gen7MachineFunctionInfo>()->getOptions().MaxGRFs;
  int Limit = (GRFs - int(SlackGRFs)) * int(Gen7RegisterInfo::DwordsPerGRF);

  // The cheap values so far, the one that lives longest on top.
  std::priority_queue<std::pair<unsigned, unsigned>> Cheap;
  SmallVector<Register> GivenUp;
  SmallVector<int> Dying(Positions.size() + 1);
  unsigned Position = 0;
  int Live = 0;
  auto Count = [&](const Life &L, int Sign) {
    if (L.End > Position) {
      Live += Sign * L.Dwords;
      Dying[L.End] += Sign * L.Dwords;
    }
  };
  auto Release = [&](Register Reg) {
    GivenUp.push_back(Reg);
    Count(Lives[Reg], -1);
    for (const MachineOperand &MO : MRI->getVRegDef(Reg)->all_uses())
      if (MO.getReg().isVirtual()) {
        Life &Source = Lives[MO.getReg()];
        Count(Source, -1);
        Source.End = std::max(Source.End, Lives[Reg].End);
        Count(Source, 1);
      }
  };

  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI :
         instructionsWithoutDebug(MBB.begin(), MBB.end())) {
      Position = Positions.at(&MI);
      Live -= Dying[Position];
      for (const MachineOperand &MO : MI.all_defs())
        if (Register Reg = MO.getReg(); Reg.isVirtual()) {
          Count(Lives[Reg], 1);
          if (Lives[Reg].IsCheap)
            Cheap.emplace(Lives[Reg].End, Reg.id());
        }
      if (Live <= Limit)
        continue;
      // The count is rough, and the scheduler needs room too.
      for (; Live > Limit * 3 / 4 && !Cheap.empty() &&
             Cheap.top().first > Position + MaxSharingDistance;
           Cheap.pop())
        if (giveUp(Cheap.top().second))
          Release(Cheap.top().second);
    }
  for (Register Reg : GivenUp)
    repeatAtUsers(Reg);
}

char Gen7Recompute::ID = 0;
INITIALIZE_PASS_BEGIN(Gen7Recompute, DEBUG_TYPE, "Gen7 recompute", false, false)
INITIALIZE_PASS_DEPENDENCY(MachineLoopInfoWrapperPass)
INITIALIZE_PASS_END(Gen7Recompute, DEBUG_TYPE, "Gen7 recompute", false, false)

FunctionPass *llvm::createGen7RecomputePass() { return new Gen7Recompute(); }
