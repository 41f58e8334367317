//===- Gen7NoteClobbers.cpp - The registers a callee changes --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Notes on a callee the registers that it changes, for gen7-narrow-clobbers.
/// Runs last, since staging a spill takes registers too.
//===----------------------------------------------------------------------===//

#include "Gen7CalleeNotes.h"
#include "Gen7MachinePass.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7Debug.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-note-clobbers"

STATISTIC(NumClobbered, "Registers that callees change");

namespace {
class Gen7NoteClobbers : public Gen7MachinePass {
public:
  static char ID;
  Gen7NoteClobbers() : Gen7MachinePass(ID, Gen7Necessity::Optional) {}

private:
  void run(MachineFunction &MF) override;
};
} // namespace

void Gen7NoteClobbers::run(MachineFunction &MF) {
  if (!Gen7::isCallee(MF.getFunction()))
    return;
  // The call itself sets the return address.
  APInt Clobbered = TRI->getCoveredGRFs(Gen7::ReturnAddress);
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB) {
      for (const MachineOperand &Def : MI.all_defs())
        Clobbered |= TRI->getCoveredGRFs(Def.getReg());
      if (MI.isCall())
        Clobbered |= Gen7::getClobberedGRFs(Gen7::getCalledFunction(MI),
                                            Gen7RegisterInfo::NumGRFs);
      if (!Gen7::hasOperand(MI, Gen7::OpName::staging))
        continue;
      // A scalar is staged in two registers, and a tuple among its own.
      unsigned First = Gen7::getImm(MI, Gen7::OpName::staging);
      Clobbered.setBits(First, std::min(First + 2, Gen7RegisterInfo::NumGRFs));
      Clobbered |= TRI->getCoveredGRFs(Gen7::getReg(MI, Gen7::OpName::value));
    }
  Clobbered.clearBit(0);
  std::string Text = toString(Clobbered, 16, /*Signed=*/false);
  LLVM_DEBUG(dbgs() << MF.getName() << " changes " << Text << '\n');
  NumClobbered += Clobbered.popcount();
  MF.getFunction().addFnAttr(Gen7::ClobbersKey, Text);
}

char Gen7NoteClobbers::ID = 0;
INITIALIZE_PASS(Gen7NoteClobbers, DEBUG_TYPE, "Gen7 note clobbers", false,
                false)

FunctionPass *llvm::createGen7NoteClobbersPass() {
  return new Gen7NoteClobbers();
}
