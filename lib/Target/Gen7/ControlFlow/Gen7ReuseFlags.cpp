//===- Gen7ReuseFlags.cpp - Leave conditions in flags ---------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Selection tests a boolean again for each select and branch. Often the
/// instruction that made it has set a flag already, or could. This pass uses
/// that flag where one is free from there to the use, within a block.
//===----------------------------------------------------------------------===//

#include "Gen7MachinePass.h"
#include "Utils/Gen7Debug.h"

using namespace llvm;
using Gen7::OpName;

#define DEBUG_TYPE "gen7-reuse-flags"

STATISTIC(NumReused, "Tests that an earlier flag answers");

/// Of the four, one must stay free for the next compare or test.
static constexpr unsigned MaxLiveFlags = 3;
/// Bounds the time taken, and the hold on the scheduler.
static constexpr unsigned MaxDistance = 100;

namespace {
class Gen7ReuseFlags : public Gen7MachinePass {
public:
  static char ID;
  Gen7ReuseFlags() : Gen7MachinePass(ID, Gen7Necessity::Optional) {}

private:
  struct LiveFlag {
    Register Flag;
    /// The position up to which it is counted as live.
    unsigned End;
  };

  void run(MachineFunction &MF) override;
  bool reserve(unsigned From, unsigned To);
  Register getFlagOf(MachineInstr &Producer);
  void stripNegations(MachineInstr &Test);
  void stripCompareWithZero(MachineInstr &Test);
  void visitTest(MachineInstr &Test);

  DenseMap<const MachineInstr *, unsigned> Positions;
  SmallVector<uint8_t> LiveCounts;
  /// For a boolean, and whether all lanes are tested.
  DenseMap<std::pair<Register, unsigned>, LiveFlag> Known;
};
} // namespace

static unsigned getFlagSettingForm(unsigned Opcode) {
  switch (Opcode) {
  case Gen7::AND:
    return Gen7::AND_NZ;
  case Gen7::OR:
    return Gen7::OR_NZ;
  case Gen7::XOR:
    return Gen7::XOR_NZ;
  default:
    return 0;
  }
}

bool Gen7ReuseFlags::reserve(unsigned From, unsigned To) {
  MutableArrayRef<uint8_t> Counts =
      MutableArrayRef(LiveCounts).slice(From, To - From);
  if (Counts.size() > MaxDistance || is_contained(Counts, MaxLiveFlags))
    return false;
  for (uint8_t &Count : Counts)
    ++Count;
  return true;
}

Register Gen7ReuseFlags::getFlagOf(MachineInstr &Producer) {
  unsigned Opcode = getFlagSettingForm(Producer.getOpcode());
  if (!Opcode)
    return Gen7::getReg(Producer, OpName::flag);
  Register Flag = MRI->createVirtualRegister(&Gen7::FlagRegClass);
  Producer.setDesc(TII->get(Opcode));
  Producer.insert(Producer.operands_begin() + 1,
                  MachineOperand::CreateReg(Flag, /*isDef=*/true));
  return Flag;
}

static void invertUser(MachineInstr &Test, const MachineRegisterInfo &MRI) {
  MachineInstr &User = *MRI.use_instr_nodbg_begin(Test.getOperand(0).getReg());
  MachineOperand &Sense = User.isBranch()
                              ? Gen7::getOperand(User, OpName::invert)
                              : Gen7::getControl(User);
  Sense.setImm(Sense.getImm() ^
               (User.isBranch() ? 1U : Gen7Control::InvertFlag));
}

void Gen7ReuseFlags::stripNegations(MachineInstr &Test) {
  MachineOperand &Boolean = Gen7::getSource(Test, 0);
  while (MachineInstr *Not = getDefinition(Boolean)) {
    if (Not->getOpcode() != Gen7::NOT ||
        !getDefinition(Gen7::getSource(*Not, 0)) ||
        Gen7::getModifiers(*Not, 0).getImm())
      return;
    Boolean.setReg(Gen7::getSource(*Not, 0).getReg());
    invertUser(Test, *MRI);
  }
}

/// To test (x & m) != 0 is to test x & m, which can set the flag itself.
void Gen7ReuseFlags::stripCompareWithZero(MachineInstr &Test) {
  MachineOperand &Boolean = Gen7::getSource(Test, 0);
  MachineInstr &Compare = *getDefinition(Boolean);
  if (!is_contained({Gen7::CMP_D, Gen7::CMP_UD}, Compare.getOpcode()) ||
      !MRI->hasOneNonDBGUse(Boolean.getReg()))
    return;
  auto Code = ISD::CondCode(Gen7::getImm(Compare, OpName::condition));
  MachineOperand &Value = Gen7::getSource(Compare, 0),
                 &Zero = Gen7::getSource(Compare, 1);
  MachineInstr *Producer = getDefinition(Value);
  if (!ISD::isIntEqualitySetCC(Code) || !Zero.isImm() || Zero.getImm() != 0 ||
      Gen7::getModifiers(Compare, 0).getImm() || !Producer ||
      Producer->getParent() != Test.getParent() ||
      !getFlagSettingForm(Producer->getOpcode()) ||
      isVector(Value.getReg()) != isVector(Boolean.getReg()))
    return;
  Boolean.setReg(Value.getReg());
  if (Code == ISD::SETEQ)
    invertUser(Test, *MRI);
}

void Gen7ReuseFlags::visitTest(MachineInstr &Test) {
  if (!getDefinition(Gen7::getSource(Test, 0)) ||
      Gen7::getModifiers(Test, 0).getImm())
    return;
  stripNegations(Test);
  stripCompareWithZero(Test);
  MachineOperand &Boolean = Gen7::getSource(Test, 0);
  MachineInstr &Producer = *getDefinition(Boolean);
  Register Own = Test.getOperand(0).getReg();
  unsigned Position = Positions.lookup(&Test);
  bool AllLanes = Gen7::isMasked(Test);

  auto [Entry, IsFirst] = Known.try_emplace({Boolean.getReg(), AllLanes});
  LiveFlag &Live = Entry->second;
  bool SetsFlag = getFlagSettingForm(Producer.getOpcode()) ||
                  (Gen7::hasOperand(Producer, OpName::flag) &&
                   Gen7::getOperand(Producer, OpName::flag).isDef());
  if (IsFirst && SetsFlag && Producer.getParent() == Test.getParent() &&
      Gen7::isMasked(Producer) == AllLanes &&
      reserve(Positions.lookup(&Producer), Position))
    Live.Flag = getFlagOf(Producer);
  else if (IsFirst || !reserve(Live.End, Position))
    Live.Flag = Own;
  Live.End = Position;
  if (Live.Flag == Own)
    return;
  LLVM_DEBUG(dbgs() << "Erasing " << Test);
  ++NumReused;
  Test.eraseFromParent();
  MRI->replaceRegWith(Own, Live.Flag);
  MRI->getOneDef(Live.Flag)->setIsDead(false);
}

void Gen7ReuseFlags::run(MachineFunction &MF) {
  for (MachineBasicBlock &MBB : MF) {
    Positions.clear();
    Known.clear();
    LiveCounts.clear();
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      Positions[&MI] = LiveCounts.size();
      LiveCounts.push_back(0);
      if (MI.getOpcode() == Gen7::TEST)
        visitTest(MI);
    }
  }
}

char Gen7ReuseFlags::ID = 0;
INITIALIZE_PASS(Gen7ReuseFlags, DEBUG_TYPE, "Gen7 reuse flags", false, false)

FunctionPass *llvm::createGen7ReuseFlagsPass() { return new Gen7ReuseFlags(); }
