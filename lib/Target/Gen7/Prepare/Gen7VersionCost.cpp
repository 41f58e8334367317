//===- Gen7VersionCost.cpp - Whether a version is any better --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7VersionCost.h"
#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Buffers.h"
#include "Utils/Gen7Divergence.h"
#include "Utils/Gen7KernelInfo.h"
#include "Utils/Gen7Loops.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/ProfDataUtils.h"

using namespace llvm;
using namespace llvm::gen7prepare;

static unsigned countDwords(Type *Ty, const DataLayout &DL) {
  return Ty->isSized() && !Ty->isScalableTy()
             ? divideCeil(DL.getTypeStoreSize(Ty), 4)
             : 0;
}

/// For each dword of the result.
static unsigned guessInstructions(const Instruction &I) {
  if (I.isIntDivRem() || I.getOpcode() == Instruction::FDiv)
    return 8;
  // The multiplier takes 16 bits of one operand at a time.
  auto IsWord = [&](const Value *V) {
    return ComputeMaxSignificantBits(V, I.getDataLayout()) <= 17;
  };
  return I.getOpcode() == Instruction::Mul &&
                 none_of(I.operand_values(), IsWord)
             ? 3
             : 1;
}

static double guessCycles(const Instruction &I,
                          const Gen7Divergence &Divergence) {
  constexpr double Scalar = 2, Floats = 3, Integers = 4, Message = 8,
                   MessageDword = 16, Sample = 100, Barrier = 100;
  const DataLayout &DL = I.getDataLayout();
  bool IsDivergent = Divergence.isDivergent(&I);
  std::optional<Gen7Function> ID = getCalledGen7Function(I);
  if (ID == Gen7Function::Barrier)
    return Barrier;
  if (ID && is_contained({Gen7Effects::Sample, Gen7Effects::WriteImage},
                         getGen7FunctionEffects(*ID)))
    return Sample;
  if (isa<LoadInst, StoreInst, AtomicRMWInst>(I))
    return Message + (IsDivergent
                          ? MessageDword * countDwords(I.getAccessType(), DL)
                          : 0);
  if (isa<PHINode, BitCastInst, FreezeInst, ExtractElementInst,
          InsertElementInst, ShuffleVectorInst>(I) ||
      (ID && (I.getNumOperands() == 1 || takesOnlyConstants(*ID))))
    return 0;
  bool IsFloat = I.getType()->isFPOrFPVectorTy();
  return (!IsDivergent ? Scalar
          : IsFloat    ? Floats
                       : Integers) *
         std::max(countDwords(I.getType(), DL), 1U) * guessInstructions(I);
}

/// Leaves out those that only an unlikely branch leads to.
static SmallPtrSet<BasicBlock *, 16> findLikelyBlocks(Function &F) {
  SmallPtrSet<BasicBlock *, 16> Likely;
  SmallVector<BasicBlock *> Pending = {&F.getEntryBlock()};
  while (!Pending.empty()) {
    BasicBlock *Block = Pending.pop_back_val();
    if (!Likely.insert(Block).second)
      continue;
    constexpr uint64_t Odds = 1000;
    uint64_t Taken = 0, NotTaken = 0;
    Instruction *Branch = Block->getTerminator();
    if (isa<BranchInst>(Branch) &&
        extractBranchWeights(*Branch, Taken, NotTaken) &&
        std::max(Taken, NotTaken) > Odds * std::min(Taken, NotTaken))
      Pending.push_back(Branch->getSuccessor(NotTaken > Taken));
    else
      append_range(Pending, successors(Block));
  }
  return Likely;
}

VersionCost::VersionCost(Function &F) {
  DominatorTree DT(F);
  LoopInfo LI(DT);
  Gen7Divergence Divergence(F, LI);
  auto Likely = findLikelyBlocks(F);

  SmallVector<const Instruction *> Order;
  DenseMap<const Instruction *, unsigned> Positions;
  DenseMap<const Loop *, unsigned> LoopEnds;
  const Gen7FlowOrder &Flow = Divergence.getOrder();
  for (unsigned Step : seq<unsigned>(Flow.size())) {
    const BasicBlock *Block = Flow[Step].Block;
    if (Flow[Step].Repeats || !Likely.contains(Block))
      continue;
    for (const Instruction &I : *Block) {
      Cycles += guessFrequency(*Block, LI) * guessCycles(I, Divergence);
      Positions[&I] = Order.size();
      Order.push_back(&I);
    }
    for (const Loop *L = LI.getLoopFor(Block); L; L = L->getParentLoop())
      LoopEnds[L] = Order.size();
  }

  SmallVector<int> Changes(Order.size() + 1);
  for (auto [Position, I] : enumerate(Order)) {
    if (!Divergence.isDivergent(I) || I->getType()->isIntegerTy(1))
      continue;
    unsigned End = Position;
    for (const Use &U : I->uses()) {
      const auto *Reader = cast<Instruction>(U.getUser());
      if (const auto *Phi = dyn_cast<PHINode>(Reader))
        Reader = Phi->getIncomingBlock(U)->getTerminator();
      End = std::max(End, Positions.lookup(Reader));
      for (const Loop *L = LI.getLoopFor(Reader->getParent());
           L && !L->contains(I); L = L->getParentLoop())
        End = std::max(End, LoopEnds.lookup(L));
    }
    int Dwords = countDwords(I->getType(), F.getDataLayout());
    Changes[Position] += Dwords;
    Changes[End] -= Dwords;
  }
  int Live = 0;
  for (const Instruction &I : F.getEntryBlock())
    if (const auto *Array = dyn_cast<AllocaInst>(&I))
      Live += countDwords(Array->getAllocatedType(), F.getDataLayout());
  for (int Change : Changes)
    LiveDwords = std::max<int>(LiveDwords, Live += Change);
}

double gen7prepare::guessTrafficCycles(Function &Kernel) {
  // For 16 lanes, with 16 EUs that share 18 bytes a clock.
  constexpr double CyclesPerByte = 14;
  constexpr uint64_t PixelBytes = 16;
  DenseMap<const Value *, uint64_t> Widest;
  for (Instruction &I : instructions(Kernel)) {
    if (isa<LoadInst, StoreInst>(I) &&
        getLoadStoreAddressSpace(&I) == Gen7AS::Global) {
      uint64_t &Bytes = Widest[Gen7::getBuffer(getLoadStorePointerOperand(&I))];
      Bytes = std::max<uint64_t>(
          Bytes, Kernel.getDataLayout().getTypeStoreSize(I.getAccessType()));
    }
  }
  auto IsImage = [](const Argument &Arg) {
    return Gen7::getHandleKind(*Arg.getType()) == Gen7::HandleKind::Image;
  };
  return CyclesPerByte * (sum_of(make_second_range(Widest)) +
                          PixelBytes * count_if(Kernel.args(), IsImage));
}
