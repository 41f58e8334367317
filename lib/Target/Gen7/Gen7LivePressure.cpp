//===- Gen7LivePressure.cpp - Registers that are in use -------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7LivePressure.h"

using namespace llvm;

SmallVector<Gen7Pressure> llvm::getLiveInPressures(const MachineFunction &MF,
                                                   const LiveIntervals &LIS) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  Gen7RegisterParts Split(MF);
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
      if (const LiveRange *Range = Gen7RegisterParts::getRange(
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
