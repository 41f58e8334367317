//===- Gen7NarrowClobbers.cpp - Keep values across calls ------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Lets a call preserve the registers that its callee leaves alone, so that the
/// caller saves only what it must. No flag lives across a call.
//===----------------------------------------------------------------------===//

#include "Gen7CalleeNotes.h"
#include "Gen7MachinePass.h"
#include "Utils/Gen7Debug.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-narrow-clobbers"

STATISTIC(NumPreserved, "Registers that callees preserve");

namespace {
class Gen7NarrowClobbers : public Gen7MachinePass {
public:
  static char ID;
  Gen7NarrowClobbers() : Gen7MachinePass(ID, Gen7Necessity::Optional) {}

private:
  void run(MachineFunction &MF) override;
};
} // namespace

static const uint32_t *createMask(MachineFunction &MF, const Function &Callee,
                                  const Gen7RegisterInfo &TRI) {
  APInt Clobbered = Gen7::getClobberedGRFs(Callee, Gen7RegisterInfo::NumGRFs);
  LLVM_DEBUG(dbgs() << Callee.getName() << " changes " << Clobbered.popcount()
                    << " GRFs\n");
  NumPreserved += (~Clobbered).popcount();
  uint32_t *Mask = MF.allocateRegMask();
  for (unsigned Reg : seq(1U, TRI.getNumRegs()))
    if (APInt Own = TRI.getCoveredGRFs(Reg);
        !Own.isZero() && !Own.intersects(Clobbered))
      Mask[Reg / 32] |= 1U << Reg % 32;
  return Mask;
}

void Gen7NarrowClobbers::run(MachineFunction &MF) {
  DenseMap<const Function *, const uint32_t *> Masks;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      if (!MI.isCall())
        continue;
      const Function &Callee = Gen7::getCalledFunction(MI);
      const uint32_t *&Mask = Masks[&Callee];
      if (!Mask)
        Mask = createMask(MF, Callee, *TRI);
      for (MachineOperand &MO : MI.operands())
        if (MO.isRegMask())
          MO.setRegMask(Mask);
    }
}

char Gen7NarrowClobbers::ID = 0;
INITIALIZE_PASS(Gen7NarrowClobbers, DEBUG_TYPE, "Gen7 narrow clobbers", false,
                false)

FunctionPass *llvm::createGen7NarrowClobbersPass() {
  return new Gen7NarrowClobbers();
}
