//===- Gen7PlaceFrame.cpp - Static frames in scratch space ----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// There is no recursion, so there is no stack: a function's spill slots lie
/// just above the highest of its callees'.
//===----------------------------------------------------------------------===//

#include "Gen7CalleeNotes.h"
#include "Gen7MachineFunctionInfo.h"
#include "Gen7MachinePass.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7Diagnostics.h"
#include "Utils/Gen7KernelInfo.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-place-frame"

STATISTIC(NumBytes, "Bytes of spill slots");

namespace {
class Gen7PlaceFrame : public Gen7MachinePass {
public:
  static char ID;
  Gen7PlaceFrame() : Gen7MachinePass(ID, Gen7Necessity::Required) {}

private:
  void run(MachineFunction &MF) override;
};
} // namespace

void Gen7PlaceFrame::run(MachineFunction &MF) {
  uint64_t Start = 0;
  SmallVector<MachineOperand *> Slots;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (MI.isCall())
        Start = std::max(
            Start, Gen7::getCalledFunction(MI).getFnAttributeAsParsedInteger(
                       Gen7::ScratchKey));
      else if (Gen7::hasOperand(MI, Gen7::OpName::slot))
        Slots.push_back(&Gen7::getOperand(MI, Gen7::OpName::slot));

  Function &F = MF.getFunction();
  uint64_t End = Start + Gen7::getScratchBytes(MF);
  LLVM_DEBUG(dbgs() << F.getName() << " spills from " << Start << " to " << End
                    << '\n');
  NumBytes += End - Start;
  if (uint64_t Limit = Gen7::getScratchLimit(MF) + gen7::MaxOverflowBytes;
      End > Limit) {
    reportKernelError(F, "spills " + Twine(End) + " bytes; the limit is " +
                             Twine(Limit) +
                             "; keep fewer values alive at once");
    return Gen7::abandonKernel(F);
  }
  for (MachineOperand *Slot : Slots)
    Slot->setImm(Slot->getImm() + Start);
  MF.getInfo<Gen7MachineFunctionInfo>()->ScratchStart = Start;
  if (Gen7::isCallee(F))
    F.addFnAttr(Gen7::ScratchKey, utostr(End));
}

char Gen7PlaceFrame::ID = 0;
INITIALIZE_PASS(Gen7PlaceFrame, DEBUG_TYPE, "Gen7 place frame", false, false)

FunctionPass *llvm::createGen7PlaceFramePass() { return new Gen7PlaceFrame(); }
