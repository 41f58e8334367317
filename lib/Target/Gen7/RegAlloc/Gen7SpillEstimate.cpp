//===- Gen7SpillEstimate.cpp - What IR will spill -------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Goes through the instructions in order, as a thread runs both arms of a
/// divergent branch. When the registers are full, the value that is needed last
/// is spilled (Belady's rule).
//===----------------------------------------------------------------------===//

#include "Gen7SpillEstimate.h"
#include "Gen7RegisterInfo.h"
#include "Utils/Gen7Divergence.h"
#include "Utils/Gen7Loops.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include <set>

using namespace llvm;

static constexpr unsigned Lanes = 16;

namespace {
/// An instruction, and its result. Both go by their position.
struct Entry {
  double Frequency = 0;
  unsigned Dwords = 0;
  bool IsLaneInteger = false;
  SmallVector<unsigned, 2> Operands;
  /// Those still to come, the next one last.
  SmallVector<unsigned, 2> Readers;
  bool IsSpilled = false;
};
} // namespace

/// The elements of a reply are counted where they are extracted.
static unsigned getDwords(const Instruction &I, bool IsDivergent) {
  Type *Ty = I.getType();
  if (!Ty->isSized() || Ty->isVectorTy())
    return 0;
  return divideCeil(I.getDataLayout().getTypeStoreSize(Ty), 4) *
         (IsDivergent ? Lanes : 1);
}

static SmallVector<Entry, 0> listInstructions(const Function &Kernel,
                                              const LoopInfo &LI) {
  Gen7Divergence Divergence(Kernel, LI);
  SmallVector<Entry, 0> Entries;
  DenseMap<const Instruction *, unsigned> Positions;
  DenseMap<const Loop *, unsigned> LoopEnds;
  for (const BasicBlock &Block : Kernel) {
    double Frequency = guessFrequency(Block, LI);
    for (const Instruction &I : Block) {
      Positions[&I] = Entries.size();
      bool IsDivergent = Divergence.isDivergent(&I);
      bool IsInteger =
          I.getType()->isIntegerTy() &&
          (isa<IntrinsicInst>(I) || !isa<CallInst, ExtractElementInst>(I));
      Entries.push_back({Frequency,
                         getDwords(I, IsDivergent),
                         IsDivergent && IsInteger,
                         {},
                         {}});
    }
    for (const Loop *L = LI.getLoopFor(&Block); L; L = L->getParentLoop())
      LoopEnds[L] = Entries.size() - 1;
  }

  for (const Instruction &I : instructions(Kernel)) {
    SmallVector<unsigned, 2> &Readers = Entries[Positions.at(&I)].Readers;
    for (const Use &U : I.uses()) {
      const auto *Reader = cast<Instruction>(U.getUser());
      if (const auto *Phi = dyn_cast<PHINode>(Reader))
        Reader = Phi->getIncomingBlock(U)->getTerminator();
      Readers.push_back(Positions.at(Reader));
      // A loop needs the value again in its next round.
      for (const Loop *L = LI.getLoopFor(Reader->getParent());
           L && !L->contains(&I); L = L->getParentLoop())
        Readers.push_back(LoopEnds.at(L));
    }
    sort(Readers, std::greater<>());
    Readers.erase(unique(Readers), Readers.end());
    for (unsigned Reader : Readers)
      Entries[Reader].Operands.push_back(Positions.at(&I));
  }
  return Entries;
}

Gen7SpillCost Gen7::estimateSpills(const Function &Kernel, const LoopInfo &LI,
                                   unsigned GRFs) {
  SmallVector<Entry, 0> Entries = listInstructions(Kernel, LI);
  // The next reader and the position of each value that is in registers.
  std::set<std::pair<unsigned, unsigned>> Held;
  unsigned HeldDwords = 0;
  auto Hold = [&](unsigned Position) {
    const Entry &Value = Entries[Position];
    if (Value.Dwords && !Value.Readers.empty()) {
      Held.emplace(Value.Readers.back(), Position);
      HeldDwords += Value.Dwords;
    }
  };

  Gen7SpillCost Cost;
  double Messages = 0, All = 0, Integers = 0;
  for (auto [Position, Current] : enumerate(Entries)) {
    All += Current.Frequency;
    Integers += Current.Frequency * Current.IsLaneInteger;
    for (unsigned Operand : Current.Operands) {
      Entry &Value = Entries[Operand];
      if (Held.erase({Value.Readers.pop_back_val(), Operand}))
        HeldDwords -= Value.Dwords;
      else if (Value.IsSpilled)
        Messages += Current.Frequency;
      Hold(Operand);
    }
    Hold(Position);

    while (HeldDwords > GRFs * Gen7RegisterInfo::DwordsPerGRF) {
      Entry &Victim = Entries[Held.extract(*Held.rbegin()).value().second];
      HeldDwords -= Victim.Dwords;
      if (!std::exchange(Victim.IsSpilled, true)) {
        Messages += Victim.Frequency;
        Cost.ScratchBytes +=
            4 * alignTo(Victim.Dwords, Gen7RegisterInfo::DwordsPerGRF);
      }
    }
  }
  Cost.Percent = 100 * Messages / All;
  Cost.IntegerPercent = 100 * Integers / All;
  return Cost;
}
