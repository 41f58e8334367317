//===- Gen7FoldMerges.cpp - Compute into the merged register --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A masked instruction leaves the other lanes alone, so it can do the work of
/// the merge that follows it in its block:
///
///   y = ADD a, b
///   m = MOV y, keeping x     ==>     m = ADD a, b, keeping x
//===----------------------------------------------------------------------===//

#include "Gen7MachinePass.h"
#include "Utils/Gen7Debug.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-fold-merges"

STATISTIC(NumFolded, "Merges done by their producer");

namespace {
class Gen7FoldMerges : public Gen7MachinePass {
public:
  static char ID;
  Gen7FoldMerges() : Gen7MachinePass(ID, Gen7Necessity::Optional) {}

private:
  void run(MachineFunction &MF) override;
  void fold(MachineInstr &Merge, Register Old);

  /// Of the instructions of the current block.
  DenseMap<const MachineInstr *, unsigned> Positions;
};
} // namespace

void Gen7FoldMerges::fold(MachineInstr &Merge, Register Old) {
  MachineOperand &Source = Gen7::getSource(Merge, 0);
  MachineInstr *Producer = getDefinition(Source);
  if (!Producer || !Positions.contains(Producer) ||
      Gen7::getModifiers(Merge, 0).getImm() ||
      !Gen7::hasFlag(*Producer, Gen7II::IsMaskable) ||
      !Gen7::isMasked(*Producer) || Gen7::getKeptValue(*Producer))
    return;

  // The old value must exist by then, and is gone afterwards.
  unsigned Position = Positions.lookup(Producer);
  auto ComesLater = [&](const MachineInstr &MI) {
    return &MI != &Merge && Positions.lookup(&MI) > Position;
  };
  if (Old == Source.getReg() ||
      any_of(MRI->reg_nodbg_instructions(Old), ComesLater) ||
      (Producer->readsVirtualRegister(Old) && Gen7::clobbersSources(*Producer)))
    return;

  // A merge that keeps the producer's result would destroy this one's.
  Register New = Source.getReg();
  if (any_of(MRI->use_nodbg_operands(New),
             [](const MachineOperand &Use) { return Use.isTied(); }))
    return;

  LLVM_DEBUG(dbgs() << "Folding " << Merge);
  ++NumFolded;
  Register Merged = Merge.getOperand(0).getReg();
  Positions.erase(&Merge);
  Merge.eraseFromParent();
  MRI->replaceRegWith(New, Merged);
  Gen7::keepDisabledLanes(*Producer, Old);
}

void Gen7FoldMerges::run(MachineFunction &MF) {
  for (MachineBasicBlock &MBB : MF) {
    Positions.clear();
    SmallVector<MachineInstr *> Merges;
    for (MachineInstr &MI : MBB) {
      Positions.try_emplace(&MI, Positions.size() + 1);
      if (Gen7::getKeptValue(MI))
        Merges.push_back(&MI);
    }
    for (MachineInstr *Merge : Merges)
      fold(*Merge, Gen7::getKeptValue(*Merge));
  }
}

char Gen7FoldMerges::ID = 0;
INITIALIZE_PASS(Gen7FoldMerges, DEBUG_TYPE, "Gen7 fold merges", false, false)

FunctionPass *llvm::createGen7FoldMergesPass() { return new Gen7FoldMerges(); }
