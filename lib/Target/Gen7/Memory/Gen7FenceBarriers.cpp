//===- Gen7FenceBarriers.cpp - Order global memory at barriers ------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// barrier(CLK_LOCAL_MEM_FENCE) promises nothing for global memory, but on most
/// GPUs it orders that too, and programs such as pyopencl's scan rely on it. So
/// a barrier gets a fence if a buffer that was written since the last one may
/// be read before the next barrier.
///
/// Where only another argument is read, the fence is under a test of whether
/// the launch has given one buffer for both.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7DataAccess.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7KernelInfo.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include <bitset>

using namespace llvm;
using gen7::SurfaceKind;

#define DEBUG_TYPE "gen7-fence-barriers"

STATISTIC(NumFences, "Barriers given a fence");
STATISTIC(NumTested, "Barriers given a fence for arguments that overlap");

namespace {
using Surfaces = std::bitset<gen7::MaxSurfaces>;

/// An access to a buffer, a fence or a barrier.
struct Event {
  Instruction *Inst;
  Surfaces Reads, Writes;
  bool IsFence, IsBarrier;

  /// At a barrier: what is read before the next one, through the same surface
  /// or the flat one, and through another argument.
  Surfaces Needed, NeededIfAliased;
  /// At a barrier: what has been written and not fenced.
  Surfaces Dirty;
};

class BarrierFencer {
public:
  explicit BarrierFencer(Function &F);
  bool run();

private:
  bool isBuffer(unsigned Surface) const {
    return Gen7::getSurfaceKind(Info, Surface) == SurfaceKind::Argument ||
           Gen7::getSurfaceKind(Info, Surface) == SurfaceKind::Variables ||
           isFlat(Surface);
  }
  bool isFlat(unsigned Surface) const {
    return Gen7::getSurfaceKind(Info, Surface) == SurfaceKind::Flat;
  }
  Event describe(Instruction &I) const;
  void findNeeded(Event &Barrier) const;
  void propagateReads();
  void propagateWrites();
  bool addFence(const Event &Barrier) const;

  gen7::KernelInfo Info;
  /// What a callee may do, or a caller before and after its call.
  Event Elsewhere = {};
  bool IsCallee;
  /// In reverse post-order.
  SmallVector<std::pair<BasicBlock *, std::vector<Event>>, 0> Blocks;
};
} // namespace

Event BarrierFencer::describe(Instruction &I) const {
  Event E = {};
  E.Inst = &I;
  E.IsBarrier = Gen7::isBarrier(I);
  if (Gen7::getCallee(I)) {
    E.Reads = Elsewhere.Reads;
    E.Writes = Elsewhere.Writes;
  }
  auto *Fence = dyn_cast<FenceInst>(&I);
  E.IsFence = Fence ? Fence->getSyncScopeID() != SyncScope::SingleThread
                    : getCalledGen7Function(I) == Gen7Function::Fence;
  auto *Access = dyn_cast<Gen7DataAccess>(&I);
  // A read of constant memory is said to access none.
  if (!Access || Access->doesNotAccessMemory())
    return E;
  if (std::optional<unsigned> Surface = Access->getSurface();
      Surface && *Surface < E.Reads.size() && isBuffer(*Surface)) {
    E.Reads[*Surface] = Access->reads();
    E.Writes[*Surface] = Access->writes();
  }
  return E;
}

BarrierFencer::BarrierFencer(Function &F)
    : Info(Gen7::getKernelInfo(F)), IsCallee(Gen7::isCallee(F)) {
  if (IsCallee || !Gen7::getCalls(F).empty())
    for (Function *Member : Gen7::getFamily(Gen7::getKernel(F)))
      for (Instruction &I : instructions(*Member)) {
        Event E = describe(I);
        Elsewhere.Reads |= E.Reads;
        Elsewhere.Writes |= E.Writes;
      }
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F)) {
    std::vector<Event> Events;
    for (Instruction &I : *Block)
      if (Event E = describe(I);
          E.IsBarrier || E.IsFence || (E.Reads | E.Writes).any())
        Events.push_back(E);
    Blocks.emplace_back(Block, std::move(Events));
  }
}

/// Leaves in the Reads of each barrier what is read before the next.
void BarrierFencer::propagateReads() {
  DenseMap<BasicBlock *, Surfaces> AtStart;
  for (bool Changed = true; std::exchange(Changed, false);)
    for (auto &[Block, Events] : reverse(Blocks)) {
      Surfaces Read =
          IsCallee && succ_empty(Block) ? Elsewhere.Reads : Surfaces();
      for (BasicBlock *Successor : successors(Block))
        Read |= AtStart[Successor];
      for (Event &E : reverse(Events))
        if (E.IsBarrier)
          E.Reads = std::exchange(Read, Surfaces());
        else
          Read |= E.Reads;
      Changed |= std::exchange(AtStart[Block], Read) != Read;
    }
}

void BarrierFencer::findNeeded(Event &Barrier) const {
  auto All =
      seq<unsigned>(std::min(Info.Surfaces.size(), Barrier.Reads.size()));
  for (unsigned Read : All)
    if (Barrier.Reads[Read])
      for (unsigned Written : All)
        if (Written == Read || Gen7::surfacesMayOverlap(Info, Written, Read))
          (Written == Read || isFlat(Written) || isFlat(Read)
               ? Barrier.Needed
               : Barrier.NeededIfAliased)
              .set(Written);
}

void BarrierFencer::propagateWrites() {
  DenseMap<BasicBlock *, Surfaces> AtEnd;
  for (bool Changed = true; std::exchange(Changed, false);)
    for (auto &[Block, Events] : Blocks) {
      Surfaces Dirty =
          IsCallee && Block->isEntryBlock() ? Elsewhere.Writes : Surfaces();
      for (BasicBlock *Pred : predecessors(Block))
        Dirty |= AtEnd[Pred];
      for (Event &E : Events) {
        E.Dirty = Dirty;
        // What a barrier needs is fenced there.
        Dirty = E.IsFence ? Surfaces() : (Dirty & ~E.Needed) | E.Writes;
      }
      Changed |= std::exchange(AtEnd[Block], Dirty) != Dirty;
    }
}

bool BarrierFencer::addFence(const Event &Barrier) const {
  IRBuilder<> B(Barrier.Inst);
  if ((Barrier.Dirty & Barrier.Needed).any()) {
    ++NumFences;
  } else if (Surfaces Doubtful = Barrier.Dirty & Barrier.NeededIfAliased;
             Doubtful.any()) {
    ++NumTested;
    SmallVector<Value *, 2> Answers;
    for (unsigned Surface : seq<unsigned>(Doubtful.size()))
      if (Doubtful[Surface])
        Answers.push_back(Gen7::createPayloadCall(
            B, gen7::PayloadKind::Unaliased, Info.Surfaces[Surface].Index));
    B.SetInsertPoint(SplitBlockAndInsertIfThen(
        B.CreateIsNull(B.CreateAnd(Answers)), Barrier.Inst,
        /*Unreachable=*/false));
  } else {
    return false;
  }
  LLVM_DEBUG(dbgs() << "Fencing a barrier of "
                    << Barrier.Inst->getParent()->getName() << '\n');
  createGen7Call(B, Gen7Function::Fence);
  return true;
}

bool BarrierFencer::run() {
  SmallVector<Event *> Barriers;
  for (std::vector<Event> &Events : make_second_range(Blocks))
    for (Event &E : Events)
      if (E.IsBarrier)
        Barriers.push_back(&E);

  propagateReads();
  for (Event *Barrier : Barriers)
    findNeeded(*Barrier);
  propagateWrites();
  bool Changed = false;
  for (const Event *Barrier : Barriers)
    Changed |= addFence(*Barrier);
  return Changed;
}

PreservedAnalyses Gen7FenceBarriersPass::run(Function &F,
                                             FunctionAnalysisManager &) {
  return preservedUnless(any_of(instructions(F), Gen7::isBarrier) &&
                         BarrierFencer(F).run());
}
