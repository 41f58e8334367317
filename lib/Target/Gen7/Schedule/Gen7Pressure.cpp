//===- Gen7Pressure.cpp - Registers that a schedule needs -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Pressure.h"

using namespace llvm;

Gen7RegionValues::Gen7RegionValues(ScheduleDAGMI &DAG, Gen7Pressure LiveIn)
    : LiveIn(LiveIn), Reads(DAG.SUnits.size()), Writes(DAG.SUnits.size()),
      BegunDwords(DAG.SUnits.size()) {
  Gen7RegisterParts Split(DAG.MF);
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
      if (MO.getReg().isVirtual()) {
        for (unsigned Part : Split.getNamed(MO))
          Writes[Node.NodeNum].push_back(Create(MO.getReg(), Part));
        if (MO.getSubReg() && MO.isUndef())
          BegunDwords[Node.NodeNum] +=
              Split.getAll(MO.getReg()).size() * Gen7RegisterInfo::DwordsPerGRF;
      }
  }

  const LiveIntervals &LIS = *DAG.getLIS();
  SlotIndex End =
      LIS.getInstructionIndex(*DAG.SUnits.back().getInstr()).getDeadSlot();
  for (auto [Name, Index] : Current) {
    const LiveRange *Range = Gen7RegisterParts::getRange(
        LIS.getInterval(Name.first), Name.second, *DAG.TRI);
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
