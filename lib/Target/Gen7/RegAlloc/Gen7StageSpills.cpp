//===- Gen7StageSpills.cpp - Find registers for scratch messages ----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A scratch write needs its header in the register before the data, and a
/// scalar or a flag must pass through a whole register. Nothing is reserved for
/// this. The pass runs last, picks dead registers where it can, and notes which
/// are live; Gen7SplitSpills keeps their contents safe meanwhile.
//===----------------------------------------------------------------------===//

#include "Gen7MachinePass.h"
#include "Utils/Gen7Debug.h"
#include "llvm/CodeGen/LiveRegUnits.h"
#include "llvm/CodeGen/MachineFrameInfo.h"

using namespace llvm;
using Gen7::OpName;

#define DEBUG_TYPE "gen7-stage-spills"

STATISTIC(NumBorrowed, "Spills and fills staged in a live register");

namespace {
class Gen7StageSpills : public Gen7MachinePass {
public:
  static char ID;
  Gen7StageSpills() : Gen7MachinePass(ID, Gen7Necessity::Required) {}

private:
  void run(MachineFunction &MF) override;
  void stage(MachineInstr &MI, const LiveRegUnits &LiveAfter) const;
};
} // namespace

void Gen7StageSpills::stage(MachineInstr &MI,
                            const LiveRegUnits &LiveAfter) const {
  Register Value = Gen7::getReg(MI, OpName::value);
  bool IsSpill = MI.getOpcode() == Gen7::SPILL;
  auto GetLiveBits = [&](unsigned First, unsigned Count) {
    unsigned Bits = 0;
    for (unsigned N = 0; N < Count; ++N)
      Bits |= !LiveAfter.available(TRI->getGRFs(First + N)) << N;
    return Bits;
  };

  unsigned First = 0, Count = 0;
  if (unsigned GRFs = TRI->getNumGRFs(Value, *MRI)) {
    if (!IsSpill)
      return;
    // Each part of a long tuple has its header in the part before.
    First = TRI->getEncodingValue(Value) - 1;
    Count = GRFs;
  } else {
    Count = IsSpill ? 2 : 1;
    int Fewest = Count + 1;
    for (unsigned N = 1;
         Fewest && N + Count <= TRI->getRegisterBudget(*MI.getMF()); ++N)
      if (int Live = popcount(GetLiveBits(N, Count));
          Live < Fewest && !TRI->regsOverlap(TRI->getGRFs(N), Value)) {
        Fewest = Live;
        First = N;
      }
  }
  Gen7::getOperand(MI, OpName::staging).setImm(First);
  Gen7::getOperand(MI, OpName::live).setImm(GetLiveBits(First, Count));
  LLVM_DEBUG(dbgs() << "Staged " << MI);
  NumBorrowed += GetLiveBits(First, Count) != 0;
}

void Gen7StageSpills::run(MachineFunction &MF) {
  if (!MF.getFrameInfo().hasStackObjects())
    return;
  for (MachineBasicBlock &MBB : MF) {
    LiveRegUnits Live(*TRI);
    Live.addLiveOuts(MBB);
    for (MachineInstr &MI : reverse(MBB)) {
      if (is_contained({Gen7::SPILL, Gen7::FILL}, MI.getOpcode()))
        stage(MI, Live);
      Live.stepBackward(MI);
    }
  }
}

char Gen7StageSpills::ID = 0;
INITIALIZE_PASS(Gen7StageSpills, DEBUG_TYPE, "Gen7 stage spills", false, false)

FunctionPass *llvm::createGen7StageSpillsPass() {
  return new Gen7StageSpills();
}
