//===- Gen7EncloseLocks.cpp - Release a lock inside its loop --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Lanes that leave a loop wait for those that stay. So in
///
///   while (!served)
///     if (atomic_cmpxchg(lock, 0, 1) == 0) {
///       ...
///       atomic_xchg(lock, 0);
///       served = true;
///     }
///
/// the lock must be released inside the loop. An optimiser, ours or the front
/// end's, sees that the arm always leaves, and makes it the loop's exit; the
/// lane that has the lock would then wait for those that want it.
///
/// This pass finds the loops that poll one address, and takes into each what
/// lies between its exits and the writes that might end the wait of others.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7DataAccess.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7Hubs.h"
#include "Utils/Gen7KernelInfo.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-enclose-locks"

STATISTIC(NumEnclosed, "Critical sections taken into their loop");

using BlockSet = SmallSetVector<BasicBlock *, 8>;

/// Whether \p Test holds for \p V, or for what \p V is computed from in \p L.
static bool dependsOn(Value *V, const Loop &L,
                      function_ref<bool(const Instruction &)> Test) {
  SmallSetVector<Value *, 16> Sources;
  Sources.insert(V);
  for (size_t Next = 0; Next < Sources.size(); ++Next)
    if (!L.isLoopInvariant(Sources[Next])) {
      auto &I = *cast<Instruction>(Sources[Next]);
      if (Test(I))
        return true;
      Sources.insert_range(I.operand_values());
    }
  return false;
}

static bool decidesBranch(Instruction &Value, const Loop &L) {
  SmallSetVector<Instruction *, 16> Results;
  Results.insert(&Value);
  for (size_t Next = 0; Next < Results.size(); ++Next)
    for (User *U : Results[Next]->users())
      if (L.contains(cast<Instruction>(U)))
        Results.insert(cast<Instruction>(U));
  return any_of(Results, IsaPred<BranchInst, SwitchInst>);
}

static bool isVariable(const Instruction &I, const Loop &L) {
  return isa<PHINode>(I) && I.getParent() == L.getHeader();
}

/// Whether \p L may go on until another work-item answers \p Poll.
static bool waitsFor(const Loop &L, Gen7DataAccess &Poll) {
  return !dependsOn(Poll.getOffset(), L, [&](const Instruction &I) {
    return isVariable(I, L);
  }) && decidesBranch(Poll, L);
}

/// Whether \p L tries an atomic again with the value that it found there. That
/// is how a float atomic is made, which waits for no one; but a semaphore too.
static bool retries(const Loop &L, unsigned Surface) {
  auto IsFound = [&](const Instruction &I) {
    auto *Read = dyn_cast<Gen7DataAccess>(&I);
    return isVariable(I, L) || (Read && Read->getSurface() == Surface);
  };
  for (BasicBlock *Block : L.blocks())
    for (Instruction &I : *Block)
      if (auto *Access = dyn_cast<Gen7DataAccess>(&I);
          Access && Access->isAtomicAccess() &&
          Access->getSurface() == Surface &&
          dependsOn(Access->getArgOperand(Gen7DataAccess::DataOperand), L,
                    IsFound))
        return true;
  return false;
}

namespace {
class SectionFinder {
public:
  SectionFinder(const Gen7DataAccess &Poll, const Loop &L,
                const gen7::KernelInfo &Info)
      : Poll(Poll), L(L), Info(Info), Retries(retries(L, *Poll.getSurface())) {}

  /// The blocks that lead from the loop to a release. Each ends after its last.
  BlockSet run();

private:
  bool hasPolledAddress(const Gen7DataAccess &Access) const {
    return Access.getSurface() == Poll.getSurface() &&
           Access.getOffset() == Poll.getOffset();
  }
  bool mayRelease(const Gen7DataAccess &Access) const;
  void reachSuccessors(BasicBlock &Block);
  void scan(BasicBlock &Block);

  const Gen7DataAccess &Poll;
  const Loop &L;
  const gen7::KernelInfo &Info;
  /// If so, only a write to the very address is taken for a release.
  bool Retries;
  BlockSet Reached, Passed, Releasing;
};
} // namespace

bool SectionFinder::mayRelease(const Gen7DataAccess &Access) const {
  if (!Access.writes() || !Access.getSurface())
    return false;
  if (Retries)
    return hasPolledAddress(Access);
  unsigned Written = *Access.getSurface(), Polled = *Poll.getSurface();
  auto IsFlat = [&](unsigned Surface) {
    return Gen7::getSurfaceKind(Info, Surface) == gen7::SurfaceKind::Flat;
  };
  return Written == Polled || ((IsFlat(Written) || IsFlat(Polled)) &&
                               Gen7::surfacesMayOverlap(Info, Written, Polled));
}

/// The search ends with the round of any loop around the one that waits.
void SectionFinder::reachSuccessors(BasicBlock &Block) {
  for (BasicBlock *Successor : successors(&Block)) {
    const Loop *Around = &L;
    while (Around && Around->getHeader() != Successor)
      Around = Around->getParentLoop();
    if (!Around && !L.contains(Successor))
      Reached.insert(Successor);
  }
}

void SectionFinder::scan(BasicBlock &Block) {
  Instruction *Release = nullptr;
  bool Ends = false;
  for (Instruction &I : Block) {
    // No lock is held across a barrier, nor past a write to its very address,
    // unless that is the attempt to take it.
    Ends = Gen7::isBarrier(I);
    if (auto *Access = dyn_cast<Gen7DataAccess>(&I);
        Access && mayRelease(*Access)) {
      Release = Access;
      Ends = hasPolledAddress(*Access) && Access->use_empty();
    }
    if (Ends)
      break;
  }
  if (Release) {
    Block.splitBasicBlock(Release->getNextNode(), "released");
    Releasing.insert(&Block);
  }
  if (!Ends) {
    Passed.insert(&Block);
    reachSuccessors(Block);
  }
}

BlockSet SectionFinder::run() {
  for (BasicBlock *Block : L.blocks())
    reachSuccessors(*Block);
  for (size_t Next = 0; Next < Reached.size(); ++Next)
    scan(*Reached[Next]);
  BlockSet Section = Releasing;
  for (size_t Next = 0; Next < Section.size(); ++Next)
    for (BasicBlock *Pred : predecessors(Section[Next]))
      if (Passed.contains(Pred))
        Section.insert(Pred);
  return Section;
}

/// Has the lanes that are through \p Section meet those that repeat \p L,
/// before they part again.
static void enclose(Function &F, const Loop &L, const BlockSet &Section) {
  Gen7Edges Edges;
  for (BasicBlock &From : F)
    for (BasicBlock *To : successors(&From))
      if (Section.contains(&From) ? !Section.contains(To)
                                  : To == L.getHeader() && L.contains(&From))
        Edges.insert({&From, To});
  Gen7::createHubs(F, Edges, "retry");
}

PreservedAnalyses Gen7EncloseLocksPass::run(Function &F,
                                            FunctionAnalysisManager &FAM) {
  SmallVector<Gen7DataAccess *> Polls;
  for (Instruction &I : instructions(F))
    if (auto *Access = dyn_cast<Gen7DataAccess>(&I);
        Access && Access->polls() && Access->getSurface() &&
        FAM.getResult<LoopAnalysis>(F).getLoopFor(I.getParent()))
      Polls.push_back(Access);
  if (Polls.empty())
    return PreservedAnalyses::all();

  bool Changed = EliminateUnreachableBlocks(F);
  gen7::KernelInfo Info = Gen7::getKernelInfo(F);
  for (Gen7DataAccess *Poll : Polls) {
    const Loop *L =
        FAM.getResult<LoopAnalysis>(F).getLoopFor(Poll->getParent());
    if (!L || !waitsFor(*L, *Poll))
      continue;
    BlockSet Section = SectionFinder(*Poll, *L, Info).run();
    if (Section.empty())
      continue;
    LLVM_DEBUG(dbgs() << "Enclosing " << Section.size()
                      << " blocks in the loop that polls with" << *Poll
                      << '\n');
    ++NumEnclosed;
    enclose(F, *L, Section);
    FAM.invalidate(F, PreservedAnalyses::none());
    Changed = true;
  }
  return preservedUnless(Changed);
}
