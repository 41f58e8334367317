//===- Gen7ProtectSources.cpp - Keep results off their sources ------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// An instruction that writes several registers does so one after the other,
/// and its later parts see what the earlier ones wrote (Mesa,
/// has_source_and_destination_hazard in elk_fs.cpp). Where that matters, which
/// is known only once operands are folded, the result is marked early-clobber.
//===----------------------------------------------------------------------===//

#include "Gen7MachinePass.h"
#include "Utils/Gen7Debug.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-protect-sources"

STATISTIC(NumProtected, "Results kept off their sources");

namespace {
class Gen7ProtectSources : public Gen7MachinePass {
public:
  static char ID;
  Gen7ProtectSources() : Gen7MachinePass(ID, Gen7Necessity::Required) {}

private:
  void run(MachineFunction &MF) override {
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : MBB)
        if (Gen7::clobbersSources(MI)) {
          LLVM_DEBUG(dbgs() << "Protecting " << MI);
          ++NumProtected;
          MI.getOperand(0).setIsEarlyClobber();
        }
  }
};
} // namespace

char Gen7ProtectSources::ID = 0;
INITIALIZE_PASS(Gen7ProtectSources, DEBUG_TYPE, "Gen7 protect sources", false,
                false)

FunctionPass *llvm::createGen7ProtectSourcesPass() {
  return new Gen7ProtectSources();
}
