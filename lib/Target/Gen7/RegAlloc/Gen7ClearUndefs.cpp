//===- Gen7ClearUndefs.cpp - Keep the parts of a tuple alive --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// LLVM's LiveRangeCalc::isDefOnEntry can take a part of a tuple for undefined
/// at the start of a block because it is at the end:
///
///   ... = %0.sub1
///   undef %0.sub0 = ...
///
/// The part would then have no register up to its use. So this pass drops the
/// undef flag in a block that reads the tuple's earlier value.
//===----------------------------------------------------------------------===//

#include "Gen7MachinePass.h"
#include "Utils/Gen7Debug.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-clear-undefs"

STATISTIC(NumCleared, "Undef flags cleared");

namespace {
class Gen7ClearUndefs : public Gen7MachinePass {
public:
  static char ID;
  Gen7ClearUndefs() : Gen7MachinePass(ID, Gen7Necessity::Required) {}

private:
  void run(MachineFunction &MF) override;
};
} // namespace

void Gen7ClearUndefs::run(MachineFunction &MF) {
  for (MachineBasicBlock &MBB : MF) {
    // Settled by the first read, or the first write that begins a new value.
    DenseMap<Register, bool> IsLiveIn;
    for (MachineInstr &MI : MBB.instrs()) {
      for (const MachineOperand &Use : MI.all_uses())
        if (Use.readsReg() && !Use.isDebug())
          IsLiveIn.try_emplace(Use.getReg(), true);
      for (MachineOperand &Def : MI.all_defs()) {
        if (Def.readsReg() ||
            !IsLiveIn.try_emplace(Def.getReg(), false).first->second ||
            !Def.isUndef())
          continue;
        LLVM_DEBUG(dbgs() << "Clearing in " << MI);
        ++NumCleared;
        Def.setIsUndef(false);
      }
    }
  }
}

char Gen7ClearUndefs::ID = 0;
INITIALIZE_PASS(Gen7ClearUndefs, DEBUG_TYPE, "Gen7 clear undefs", false, false)

FunctionPass *llvm::createGen7ClearUndefsPass() {
  return new Gen7ClearUndefs();
}
