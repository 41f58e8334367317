//===- Gen7RegisterInfo.cpp - The Gen7 register file ----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7RegisterInfo.h"
#include "Gen7MachineFunctionInfo.h"
#include "Gen7Subtarget.h"
#include "gen7/LLVMReleases.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;

#define GET_REGINFO_TARGET_DESC
#include "Gen7GenRegisterInfo.inc"

static const TargetRegisterClass *const TupleClasses[] = {
    &Gen7::GRFRegClass,   &Gen7::GRF2RegClass,  &Gen7::GRF3RegClass,
    &Gen7::GRF4RegClass,  &Gen7::GRF5RegClass,  &Gen7::GRF6RegClass,
    &Gen7::GRF8RegClass,  &Gen7::GRF10RegClass, &Gen7::GRF12RegClass,
    &Gen7::GRF14RegClass, &Gen7::GRF16RegClass};

Gen7RegisterInfo::Gen7RegisterInfo() : Gen7GenRegisterInfo(Gen7::NoRegister) {}

const TargetRegisterClass *Gen7RegisterInfo::getTupleClass(unsigned Count) {
  return *find_if(TupleClasses, [&](const TargetRegisterClass *RC) {
    return RC GEN7_BEFORE_23(->MC)->getSizeInBits() >=
           Count * 32 * DwordsPerGRF;
  });
}

MCRegister Gen7RegisterInfo::getGRFs(unsigned First, unsigned Count) const {
  MCRegister Reg = Gen7::GRFRegClass.getRegister(NumGRFs - 1 - First);
  return Count == 1
             ? Reg
             : getMatchingSuperReg(Reg, Gen7::sub0, getTupleClass(Count));
}

MCRegister Gen7RegisterInfo::getScalar(unsigned Dword) {
  return Gen7::ScalarRegClass.getRegister(Dword);
}

unsigned Gen7RegisterInfo::getPartIndex(unsigned Index, unsigned PartGRFs) {
  static_assert(Gen7::sub15 - Gen7::sub0 == 15 &&
                Gen7::pair7 - Gen7::pair0 == 7);
  return (PartGRFs == 1 ? Gen7::sub0 : Gen7::pair0) + Index;
}

unsigned Gen7RegisterInfo::getNumGRFs(Register Reg,
                                      const MachineRegisterInfo &MRI) const {
  if (Reg.isVirtual())
    return getNumGRFs(*MRI.getRegClass(Reg));
  for (const TargetRegisterClass *RC : TupleClasses)
    if (RC->contains(Reg))
      return getNumGRFs(*RC);
  return 0;
}

APInt Gen7RegisterInfo::getCoveredGRFs(MCRegister Reg) const {
  unsigned First = getEncodingValue(Reg);
  if (Gen7::ScalarRegClass.contains(Reg))
    return APInt::getOneBitSet(NumGRFs, First / DwordsPerGRF);
  for (const TargetRegisterClass *RC : TupleClasses)
    if (RC->contains(Reg))
      return APInt::getBitsSet(NumGRFs, First, First + getNumGRFs(*RC));
  return APInt::getZero(NumGRFs);
}

unsigned Gen7RegisterInfo::getRegisterBudget(const MachineFunction &MF) const {
  const auto &State = *MF.getInfo<Gen7MachineFunctionInfo>();
  return std::min(State.IncomingGRFs + State.getOptions().MaxGRFs, NumGRFs);
}

const MCPhysReg *
Gen7RegisterInfo::getCalleeSavedRegs(const MachineFunction *) const {
  static const MCPhysReg None[] = {Gen7::NoRegister};
  return None;
}

BitVector Gen7RegisterInfo::getReservedRegs(const MachineFunction &MF) const {
  BitVector Reserved(getNumRegs());
  auto Reserve = [&](MCRegister Reg) {
    for (MCRegAliasIterator Alias(Reg, this, true); Alias.isValid(); ++Alias)
      Reserved.set((*Alias).id());
  };
  // g0 is the header of scratch messages, and ends the thread.
  for (MCRegister Reg : {Gen7::G0, Gen7::ACC0, Gen7::EMASK})
    Reserve(Reg);
  for (unsigned Number = getRegisterBudget(MF); Number < NumGRFs; ++Number)
    Reserve(getGRFs(Number));
  return Reserved;
}

bool Gen7RegisterInfo::eliminateFrameIndex(MachineBasicBlock::iterator MI, int,
                                           unsigned FIOperandNum,
                                           RegScavenger *) const {
  MachineOperand &Slot = MI->getOperand(FIOperandNum);
  Slot.ChangeToImmediate(
      MI->getMF()->getFrameInfo().getObjectOffset(Slot.getIndex()));
  return false;
}

const TargetRegisterClass *
Gen7RegisterInfo::getLargestLegalSuperClass(const TargetRegisterClass *RC,
                                            const MachineFunction &) const {
  return RC == &Gen7::FlagRegClass ? &Gen7::FlagOrScalarRegClass : RC;
}

/// A scalar costs as much to spill as a vector, and frees far less.
float Gen7RegisterInfo::getSpillWeightScaleFactor(
    const TargetRegisterClass *RC) const {
  return getNumGRFs(*RC) == 0 ? 2 * DwordsPerGRF : 1;
}
