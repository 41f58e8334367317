//===- Gen7KeepArrays.cpp - Keep in memory what registers cannot hold -----===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// SROA turns an array into values as soon as its indices are constants,
/// whatever its size. That does no harm if the elements live one after another,
/// as in the schedule of a hash. But those that a loop carries from round to
/// round all live at once.
///
/// Where a loop carries more than registers and scratch hold, this pass makes
/// the accesses to the surplus volatile, the one thing that SROA, GVN and LICM
/// all respect. The other elements still become values.
//===----------------------------------------------------------------------===//

#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Debug.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/LoopIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-keep-arrays"

STATISTIC(NumKept, "Elements of private arrays kept in memory");

/// What SIMD8 holds in registers and in Ivy Bridge's scratch, with room for
/// other values. A spill costs less than an access to private memory.
static constexpr uint64_t MaxCarriedBytes = 1408;

/// A variable, and an offset in it.
using Element = std::pair<const AllocaInst *, int64_t>;

static std::optional<Element> getElement(const Instruction &I) {
  const Value *Pointer = getLoadStorePointerOperand(&I);
  int64_t Offset = 0;
  if (Pointer)
    if (const auto *Variable =
            dyn_cast<AllocaInst>(GetPointerBaseWithConstantOffset(
                Pointer, Offset, I.getDataLayout())))
      return Element(Variable, Offset);
  return std::nullopt;
}

/// The elements that \p L reads and then writes, with their sizes.
static MapVector<Element, uint64_t> findCarried(Loop &L, const LoopInfo &LI) {
  MapVector<Element, uint64_t> Carried;
  DenseMap<Element, bool> IsReadFirst;
  SmallPtrSet<const Value *, 8> Fresh;
  LoopBlocksRPO Blocks(&L);
  Blocks.perform(&LI);
  for (const BasicBlock *Block : Blocks)
    for (const Instruction &I : *Block) {
      if (const auto *Marker = dyn_cast<LifetimeIntrinsic>(&I))
        Fresh.insert(Marker->getArgOperand(0));
      std::optional<Element> E = getElement(I);
      if (E && !I.isVolatile() && !Fresh.contains(E->first) &&
          IsReadFirst.try_emplace(*E, isa<LoadInst>(I)).first->second &&
          isa<StoreInst>(I))
        Carried[*E] = I.getDataLayout().getTypeStoreSize(getLoadStoreType(&I));
    }
  return Carried;
}

static uint64_t getPrivateBytes(const Function &F) {
  uint64_t Bytes = 0;
  for (const Instruction &I : F.getEntryBlock())
    if (const auto *Variable = dyn_cast<AllocaInst>(&I))
      Bytes += Variable->getAllocationSize(F.getDataLayout())
                   .value_or(TypeSize::getZero());
  return Bytes;
}

PreservedAnalyses Gen7KeepArraysPass::run(Function &F,
                                          FunctionAnalysisManager &FAM) {
  if (getPrivateBytes(F) <= MaxCarriedBytes)
    return PreservedAnalyses::all();

  const LoopInfo &LI = FAM.getResult<LoopAnalysis>(F);
  DenseSet<Element> Kept;
  for (Loop *L : LI.getLoopsInPreorder()) {
    MapVector<Element, uint64_t> Carried = findCarried(*L, LI);
    Carried.remove_if([&](auto &Entry) { return Kept.contains(Entry.first); });
    uint64_t Total = sum_of(make_second_range(Carried));
    if (Total <= MaxCarriedBytes)
      continue;
    LLVM_DEBUG(dbgs() << "Loop " << L->getName() << " carries " << Total
                      << " bytes\n");
    uint64_t Taken = 0;
    for (auto [E, Bytes] : Carried) {
      Taken += Bytes;
      if (Taken > MaxCarriedBytes)
        Kept.insert(E);
    }
  }
  if (Kept.empty())
    return PreservedAnalyses::all();

  NumKept += Kept.size();
  for (Instruction &I : instructions(F)) {
    std::optional<Element> E = getElement(I);
    if (!E || !Kept.contains(*E))
      continue;
    if (auto *Load = dyn_cast<LoadInst>(&I))
      Load->setVolatile(true);
    else
      cast<StoreInst>(I).setVolatile(true);
  }
  return PreservedAnalyses::allInSet<CFGAnalyses>();
}
