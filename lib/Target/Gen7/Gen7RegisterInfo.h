//===- Gen7RegisterInfo.h - The Gen7 register file --------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_GEN7REGISTERINFO_H
#define GEN7_GEN7REGISTERINFO_H

#include "MCTargetDesc/Gen7MCTargetDesc.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"

#define GET_REGINFO_HEADER
#include "Gen7GenRegisterInfo.inc"

namespace llvm {

namespace Gen7 {
inline constexpr MCPhysReg ReturnAddress = S1_0;
} // namespace Gen7

class Gen7RegisterInfo final : public Gen7GenRegisterInfo {
public:
  static constexpr unsigned NumGRFs = 128;
  static constexpr unsigned DwordsPerGRF = 8;

  Gen7RegisterInfo();

  /// The smallest class of at least \p Count adjacent GRFs.
  static const TargetRegisterClass *getTupleClass(unsigned Count);
  /// \p Count GRFs from number \p First, which must be even for a tuple.
  MCRegister getGRFs(unsigned First, unsigned Count = 1) const;
  /// The scalar that is dword number \p Dword of the file.
  static MCRegister getScalar(unsigned Dword);
  /// The sub-register for part \p Index of a tuple, in parts of 1 or 2 GRFs.
  static unsigned getPartIndex(unsigned Index, unsigned PartGRFs);

  /// The number of GRFs in a register of class \p RC: 0 for scalars and flags.
  unsigned getNumGRFs(const TargetRegisterClass &RC) const {
    return getRegSizeInBits(RC) / (32 * DwordsPerGRF);
  }
  unsigned getNumGRFs(Register Reg, const MachineRegisterInfo &MRI) const;
  bool isVector(Register Reg, const MachineRegisterInfo &MRI) const {
    return getNumGRFs(Reg, MRI) != 0;
  }

  /// A bit for each GRF that \p Reg lies in.
  APInt getCoveredGRFs(MCRegister Reg) const;

  /// The GRFs that \p MF may use, g0 included: all, unless gen7-max-grf is set.
  unsigned getRegisterBudget(const MachineFunction &MF) const;

  const MCPhysReg *getCalleeSavedRegs(const MachineFunction *) const override;
  BitVector getReservedRegs(const MachineFunction &MF) const override;
  Register getFrameRegister(const MachineFunction &) const override {
    return Register();
  }
  bool eliminateFrameIndex(MachineBasicBlock::iterator MI, int SPAdj,
                           unsigned FIOperandNum,
                           RegScavenger *RS) const override;
  const TargetRegisterClass *
  getLargestLegalSuperClass(const TargetRegisterClass *RC,
                            const MachineFunction &) const override;
  bool
  regClassPriorityTrumpsGlobalness(const MachineFunction &) const override {
    return true;
  }
  float getSpillWeightScaleFactor(const TargetRegisterClass *RC) const override;

  // Gen7RegisterHints.cpp
  bool getRegAllocationHints(Register Reg, ArrayRef<MCPhysReg> Order,
                             SmallVectorImpl<MCPhysReg> &Hints,
                             const MachineFunction &MF, const VirtRegMap *VRM,
                             const LiveRegMatrix *Matrix) const override;
  bool shouldCoalesce(MachineInstr *Copy, const TargetRegisterClass *, unsigned,
                      const TargetRegisterClass *, unsigned,
                      const TargetRegisterClass *,
                      LiveIntervals &LIS) const override;
};

} // namespace llvm

#endif // GEN7_GEN7REGISTERINFO_H
