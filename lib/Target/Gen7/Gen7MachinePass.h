//===- Gen7MachinePass.h - Base of the machine passes -----------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_GEN7MACHINEPASS_H
#define GEN7_GEN7MACHINEPASS_H

#include "Gen7.h"
#include "Gen7Subtarget.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

namespace llvm {

/// A pass that leaves the CFG alone unless it says otherwise.
class Gen7MachinePass : public MachineFunctionPass {
public:
  Gen7MachinePass(char &ID, Gen7Necessity Necessity)
      : MachineFunctionPass(ID), Necessity(Necessity) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) final {
    if (Necessity == Gen7Necessity::Optional && skipFunction(MF.getFunction()))
      return false;
    ST = &MF.getSubtarget<Gen7Subtarget>();
    TII = ST->getInstrInfo();
    TRI = ST->getRegisterInfo();
    MRI = &MF.getRegInfo();
    run(MF);
    return true;
  }

protected:
  virtual void run(MachineFunction &MF) = 0;

  bool isVector(Register Reg) const { return TRI->isVector(Reg, *MRI); }

  /// The instruction that defines all of \p MO, a use in SSA form, or null.
  MachineInstr *getDefinition(const MachineOperand &MO) const {
    return MO.isReg() && MO.getReg().isVirtual() && !MO.getSubReg()
               ? MRI->getVRegDef(MO.getReg())
               : nullptr;
  }

  const Gen7Subtarget *ST = nullptr;
  const Gen7InstrInfo *TII = nullptr;
  const Gen7RegisterInfo *TRI = nullptr;
  MachineRegisterInfo *MRI = nullptr;

private:
  Gen7Necessity Necessity;
};

} // namespace llvm

#endif // GEN7_GEN7MACHINEPASS_H
