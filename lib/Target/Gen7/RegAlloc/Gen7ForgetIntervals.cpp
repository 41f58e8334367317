//===- Gen7ForgetIntervals.cpp - Number instructions afresh ---------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The coalescer and the scheduler leave gaps in the slot indexes, which sway
/// the allocator's choice of spills. MIR does not hold them, so a compilation
/// that was stopped and resumed would give other code. This pass changes
/// nothing, and has the indexes and the live intervals computed again.
//===----------------------------------------------------------------------===//

#include "Gen7MachinePass.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-forget-intervals"

namespace {
class Gen7ForgetIntervals : public Gen7MachinePass {
public:
  static char ID;
  Gen7ForgetIntervals() : Gen7MachinePass(ID, Gen7Necessity::Required) {}

private:
  void run(MachineFunction &) override {}
};
} // namespace

char Gen7ForgetIntervals::ID = 0;
INITIALIZE_PASS(Gen7ForgetIntervals, DEBUG_TYPE, "Gen7 forget intervals", false,
                false)

FunctionPass *llvm::createGen7ForgetIntervalsPass() {
  return new Gen7ForgetIntervals();
}
