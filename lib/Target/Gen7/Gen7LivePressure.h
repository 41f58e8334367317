//===- Gen7LivePressure.h - Registers that are in use -----------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// LLVM's pressure sets count register units, which say little of a file where
/// scalars alias vectors. This model counts dwords, and flags.
//===----------------------------------------------------------------------===//

#ifndef GEN7_GEN7LIVEPRESSURE_H
#define GEN7_GEN7LIVEPRESSURE_H

#include "Gen7RegisterInfo.h"
#include "llvm/CodeGen/LiveIntervals.h"

namespace llvm {

struct Gen7Pressure {
  int Dwords = 0;
  int Flags = 0;

  Gen7Pressure operator+(Gen7Pressure Other) const {
    return {Dwords + Other.Dwords, Flags + Other.Flags};
  }
  Gen7Pressure operator-(Gen7Pressure Other) const {
    return {Dwords - Other.Dwords, Flags - Other.Flags};
  }
  Gen7Pressure &operator+=(Gen7Pressure Other) { return *this = *this + Other; }
  Gen7Pressure max(Gen7Pressure Other) const {
    return {std::max(Dwords, Other.Dwords), std::max(Flags, Other.Flags)};
  }
};

/// What is live at the start of each block, by block number.
SmallVector<Gen7Pressure> getLiveInPressures(const MachineFunction &MF,
                                             const LiveIntervals &LIS);

/// Divides virtual registers into the parts that live and die on their own.
class Gen7RegisterParts {
public:
  explicit Gen7RegisterParts(const MachineFunction &MF)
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

} // namespace llvm

#endif // GEN7_GEN7LIVEPRESSURE_H
