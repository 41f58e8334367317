//===- Gen7VerifyMasks.cpp - Refuse code that breaks the model ------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Runs the checks of Gen7Verifier.h in every compilation, where SSA form ends
/// and before the printer: a fault there would be wrong values or a hung GPU.
/// Also notes where the masked instructions are, for the checks that follow.
//===----------------------------------------------------------------------===//

#include "Gen7MachineFunctionInfo.h"
#include "Gen7MachinePass.h"
#include "Gen7Verifier.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7Diagnostics.h"
#include "Utils/Gen7KernelInfo.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-verify-masks"

STATISTIC(NumMasked, "Masked instructions checked");

namespace {
class Gen7VerifyMasks : public Gen7MachinePass {
public:
  static char ID;
  Gen7VerifyMasks() : Gen7MachinePass(ID, Gen7Necessity::Required) {}
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
    Gen7MachinePass::getAnalysisUsage(AU);
  }

private:
  void run(MachineFunction &MF) override;
};
} // namespace

void Gen7VerifyMasks::run(MachineFunction &MF) {
  if (Error Fault = Gen7::verifyMasks(MF)) {
    LLVM_DEBUG(MF.print(dbgs()));
    reportKernelError(MF.getFunction(),
                      "met an internal error: " + toString(std::move(Fault)));
    return Gen7::abandonKernel(MF.getFunction());
  }
  std::vector<unsigned> &Counts =
      MF.getInfo<Gen7MachineFunctionInfo>()->MaskedCounts;
  Counts.assign(MF.getNumBlockIDs(), 0);
  for (const MachineBasicBlock &MBB : MF)
    NumMasked += Counts[MBB.getNumber()] = count_if(MBB, Gen7::isMasked);
}

char Gen7VerifyMasks::ID = 0;
INITIALIZE_PASS(Gen7VerifyMasks, DEBUG_TYPE, "Gen7 verify masks", false, false)

FunctionPass *llvm::createGen7VerifyMasksPass() {
  return new Gen7VerifyMasks();
}
