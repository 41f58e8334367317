//===- Gen7InstrPostProcess.cpp - Dependences for llvm-mca ----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Which registers an instruction uses follows from its regions, types and
/// descriptor, so an MCInst has no register operands. This tells llvm-mca. It
/// cannot know what an indirect operand or a descriptor in a0 refers to.
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7Footprint.h"
#include "MCTargetDesc/Gen7MCTargetDesc.h"
#include "MCTargetDesc/Gen7Operations.h"
#include "llvm/MCA/CustomBehaviour.h"
#include <deque>

using namespace llvm;
using namespace llvm::Gen7;

static_assert(G127 - G0 == 127 && F1_1 - F0_0 == 3, "registers are in order");

namespace {

class Gen7InstrPostProcess : public mca::InstrPostProcess {
public:
  using InstrPostProcess::InstrPostProcess;

  void postProcessInstruction(mca::Instruction &Inst,
                              const MCInst &MI) override;

private:
  void addRegisters(const HWInst &I, const HWOperand &Operand,
                    SmallVectorImpl<MCPhysReg> &Registers) const;

  // Instructions point to these.
  std::deque<mca::ReadDescriptor> Reads;
  std::deque<mca::WriteDescriptor> Writes;
};

} // namespace

void Gen7InstrPostProcess::addRegisters(
    const HWInst &I, const HWOperand &Operand,
    SmallVectorImpl<MCPhysReg> &Registers) const {
  if (Operand.isAcc())
    Registers.push_back(ACC0);
  if (Operand.is(ArchReg::Flag0) || Operand.is(ArchReg::Flag1)) {
    MCPhysReg Low = Operand.is(ArchReg::Flag0) ? F0_0 : F1_0;
    if (Operand.Byte < 2)
      Registers.push_back(Low);
    if (Operand.Byte + getTypeSize(Operand.Type) > 2)
      Registers.push_back(Low + 1);
  }
  if (!Operand.isGRF())
    return;

  unsigned Count = Footprint(I, Operand, STI).getNumRegisters();
  if (getInfo(I.Operation).Operands == Syntax::Send)
    Count = &Operand == &I.Dst ? I.Msg.getReplyRegisters()
                               : I.Msg.getPayloadRegisters();
  for (unsigned Index = 0; Index < Count; ++Index)
    Registers.push_back(G0 + Operand.Number + Index);
}

void Gen7InstrPostProcess::postProcessInstruction(mca::Instruction &Inst,
                                                  const MCInst &MI) {
  std::optional<HWInst> I = HWInst::fromMCInst(MI);
  if (!I)
    return;

  SmallVector<MCPhysReg> Used, Defined;
  for (const HWOperand &Source : I->getSources())
    addRegisters(*I, Source, Used);
  if (I->Predicate != Predication::None)
    Used.push_back(F0_0 + I->Flag);
  if (is_contained({Op::Mac, Op::Mach, Op::Sada2}, I->Operation))
    Used.push_back(ACC0);
  addRegisters(*I, I->Dst, Defined);
  if (I->writesFlag())
    Defined.push_back(F0_0 + I->Flag);
  if (I->AccWrite)
    Defined.push_back(ACC0);

  // An operand index below zero marks an implicit operand.
  const mca::InstrDesc &Desc = Inst.getDesc();
  for (MCPhysReg Reg : Used) {
    Reads.push_back(
        {-1, unsigned(Inst.getUses().size()), Reg, Desc.SchedClassID});
    Inst.getUses().emplace_back(Reads.back(), Reg);
  }
  for (MCPhysReg Reg : Defined) {
    Writes.push_back({-1, Desc.MaxLatency, Reg, 0, false});
    Inst.getDefs().emplace_back(Writes.back(), Reg);
  }
}

mca::InstrPostProcess *
llvm::createGen7InstrPostProcess(const MCSubtargetInfo &STI,
                                 const MCInstrInfo &MII) {
  return new Gen7InstrPostProcess(STI, MII);
}
