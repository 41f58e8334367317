//===- Gen7Pressure.cpp - Registers that a schedule needs -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Pressure.h"
#include "Gen7RegisterInfo.h"
#include "llvm/CodeGen/LiveIntervals.h"

using namespace llvm;

namespace {
/// Divides virtual registers into the parts that live and die on their own.
class Parts {
public:
  explicit Parts(const MachineFunction &MF)
      : MRI(MF.getRegInfo()), TRI(*static_cast<const Gen7RegisterInfo *>(
                                  MRI.getTargetRegisterInfo())) {}

  Gen7Pressure getSize(Register Reg) const {
    if (MRI.getRegClass(Reg) == &Gen7::FlagRegClass)
      return {0, 1};
    return {TRI.isVector(Reg, MRI) ? int(Gen7RegisterInfo::DwordsPerGRF) : 1};
  }

  auto getAll(Register Reg) const {
    return seq(std::max(1U, TRI.getNumGRFs(Reg, MRI)));
  }
  auto getNamed(const MachineOperand &MO) const {
    if (!MO.getSubReg())
      return getAll(MO.getReg());
    constexpr unsigned Bits = 32 * Gen7RegisterInfo::DwordsPerGRF;
    unsigned First = TRI.getSubRegIdxOffset(MO.getSubReg()) / Bits;
    return seq(First, First + TRI.getSubRegIdxSize(MO.getSubReg()) / Bits);
  }

  /// Null if the part is never live.
  static const LiveRange *getRange(const LiveInterval &Interval, unsigned Part,
                                   const TargetRegisterInfo &TRI) {
    if (!Interval.hasSubRanges())
      return &Interval;
    LaneBitmask Lanes =
        TRI.getSubRegIndexLaneMask(Gen7RegisterInfo::getPartIndex(Part, 1));
    for (const LiveInterval::SubRange &Range : Interval.subranges())
      if ((Range.LaneMask & Lanes).any())
        return &Range;
    return nullptr;
  }

private:
  const MachineRegisterInfo &MRI;
  const Gen7RegisterInfo &TRI;
};
} // namespace

SmallVector<Gen7Pressure> llvm::getLiveInPressures(const MachineFunction &MF,
                                                   const LiveIntervals &LIS) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  Parts Split(MF);
  SmallVector<SlotIndex> Starts;
  for (const MachineBasicBlock &MBB : MF)
    Starts.push_back(LIS.getMBBStartIdx(&MBB));
  auto FirstBlockFrom = [&](SlotIndex Index) {
    return lower_bound(Starts, Index) - Starts.begin();
  };

  // By position in the layout: the change from the block before.
  SmallVector<Gen7Pressure> Changes(Starts.size() + 1);
  for (unsigned Index : seq(MRI.getNumVirtRegs())) {
    Register Reg = Register::index2VirtReg(Index);
    if (MRI.reg_nodbg_empty(Reg) || !LIS.hasInterval(Reg))
      continue;
    for (unsigned Part : Split.getAll(Reg))
      if (const LiveRange *Range = Parts::getRange(
              LIS.getInterval(Reg), Part, *MRI.getTargetRegisterInfo()))
        for (const LiveRange::Segment &Segment : *Range) {
          Changes[FirstBlockFrom(Segment.start)] += Split.getSize(Reg);
          Changes[FirstBlockFrom(Segment.end)] +=
              Gen7Pressure() - Split.getSize(Reg);
        }
  }

  SmallVector<Gen7Pressure> Pressures(MF.getNumBlockIDs());
  Gen7Pressure Live;
  for (auto [MBB, Change] : zip(MF, Changes))
    Pressures[MBB.getNumber()] = Live += Change;
  return Pressures;
}

Gen7RegionValues::Gen7RegionValues(ScheduleDAGMI &DAG, Gen7Pressure LiveIn)
    : LiveIn(LiveIn), Reads(DAG.SUnits.size()), Writes(DAG.SUnits.size()) {
  Parts Split(DAG.MF);
  DenseMap<std::pair<Register, unsigned>, unsigned> Current;
  auto Create = [&](Register Reg, unsigned Part) {
    Values.push_back({Split.getSize(Reg)});
    return Current[{Reg, Part}] = Values.size() - 1;
  };

  for (const SUnit &Node : DAG.SUnits) {
    for (const MachineOperand &MO : Node.getInstr()->all_uses())
      if (MO.getReg().isVirtual() && !MO.isUndef())
        for (unsigned Part : Split.getNamed(MO)) {
          auto Known = Current.find({MO.getReg(), Part});
          unsigned Read = Known != Current.end() ? Known->second
                                                 : Create(MO.getReg(), Part);
          if (is_contained(Reads[Node.NodeNum], Read))
            continue;
          Reads[Node.NodeNum].push_back(Read);
          ++Values[Read].Readers;
        }
    for (const MachineOperand &MO : Node.getInstr()->all_defs())
      if (MO.getReg().isVirtual())
        for (unsigned Part : Split.getNamed(MO))
          Writes[Node.NodeNum].push_back(Create(MO.getReg(), Part));
  }

  const LiveIntervals &LIS = *DAG.getLIS();
  SlotIndex End =
      LIS.getInstructionIndex(*DAG.SUnits.back().getInstr()).getDeadSlot();
  for (auto [Name, Index] : Current) {
    const LiveRange *Range =
        Parts::getRange(LIS.getInterval(Name.first), Name.second, *DAG.TRI);
    Values[Index].IsLiveOut = Range && Range->liveAt(End);
    Values[Index].Readers += Values[Index].IsLiveOut;
  }
}

Gen7Pressure Gen7RegionValues::getMade(unsigned Node) const {
  Gen7Pressure Made;
  for (unsigned Index : Writes[Node])
    if (Values[Index].Readers)
      Made += Values[Index].Size;
  return Made;
}

SmallVector<Gen7Pressure>
Gen7RegionValues::getProfile(ArrayRef<unsigned> Order) const {
  SmallVector<Value> Left = Values;
  SmallVector<Gen7Pressure> Profile;
  Gen7Pressure Live = LiveIn;
  for (unsigned Node : Order) {
    Live += getMade(Node);
    for (unsigned Index : Reads[Node])
      if (--Left[Index].Readers == 0)
        Live = Live - Left[Index].Size;
    Profile.push_back(Live);
  }
  return Profile;
}
