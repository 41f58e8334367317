//===- Gen7TargetTransformInfo.cpp - Costs and divergence -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7TargetTransformInfo.h"
#include "Utils/Gen7AddressSpaces.h"
#include "Utils/Gen7Divergence.h"
#include "Utils/Gen7Functions.h"
#include "Utils/Gen7Loops.h"
#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;

Gen7::Uniformity Gen7TTIImpl::GEN7_GET_UNIFORMITY(const Value *V) const {
  if (const auto *Arg = dyn_cast<Argument>(V);
      Arg && Gen7::isDivergentArgument(*Arg))
    return Gen7::Uniformity::NeverUniform;
  const auto *I = dyn_cast<Instruction>(V);
  if (!I)
    return Gen7::Uniformity::Default;
  if (isa<PHINode>(I) && I->hasMetadata(Gen7::DivergentPhiKey))
    return Gen7::Uniformity::NeverUniform;
  // What follows from a branch is marked already.
  if (I->isTerminator() &&
      I->getFunction()->hasFnAttribute(Gen7::DivergenceMarkedKey))
    return Gen7::Uniformity::AlwaysUniform;
  return Gen7::getOwnUniformity(*I);
}

/// A message moves four dwords, but those of private memory are not adjacent.
unsigned Gen7TTIImpl::getLoadStoreVecRegBitWidth(unsigned AddressSpace) const {
  return AddressSpace == Gen7AS::Private ? 32 : 128;
}

bool Gen7TTIImpl::isLoweredToCall(const Function *F) const {
  return !F->isIntrinsic() && !getGen7Function(*F);
}

InstructionCost Gen7TTIImpl::getVectorInstrCost(
    unsigned, Type *Ty, TTI::TargetCostKind, unsigned Index, const Value *,
    const Value *GEN7_SINCE_23(, TTI::VectorInstrContext)) const {
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  // A variable index takes a compare and a select for each element.
  return Vector && Index == ~0U ? 2 * Vector->getNumElements() : 0;
}

/// A message moves one dword of private memory.
static bool gainsByVectorizing(const Instruction *Access) {
  return getLoadStoreAddressSpace(Access) != Gen7AS::Private ||
         Access->getDataLayout().getTypeStoreSize(getLoadStoreType(Access)) < 4;
}

bool Gen7TTIImpl::isLegalToVectorizeLoad(LoadInst *Load) const {
  return gainsByVectorizing(Load);
}

bool Gen7TTIImpl::isLegalToVectorizeStore(StoreInst *Store) const {
  return gainsByVectorizing(Store);
}

InstructionCost
Gen7TTIImpl::getCallInstrCost(Function *F, Type *Result,
                              ArrayRef<Type *> Parameters,
                              TTI::TargetCostKind CostKind) const {
  if (F && getGen7Function(*F))
    return TTI::TCC_Basic;
  return BaseT::getCallInstrCost(F, Result, Parameters, CostKind);
}

/// Whether \p Index comes from outside the function's own arithmetic, so that
/// no unrolling makes it a constant.
static bool dependsOnInput(const Value *Index,
                           SmallPtrSetImpl<const Value *> &Seen) {
  constexpr unsigned MaxSeen = 1024;
  SmallVector<const Value *> Pending = {Index};
  while (!Pending.empty() && Seen.size() < MaxSeen) {
    const Value *V = Pending.pop_back_val();
    if (isa<Argument>(V))
      return true;
    // What a private or constant table holds may be known by then.
    const auto *I = dyn_cast<Instruction>(V);
    if (!I || isa<AllocaInst>(I) || !Seen.insert(I).second)
      continue;
    if (const auto *Call = dyn_cast<CallInst>(I);
        Call && Call->arg_empty() && getCalledGen7Function(*Call))
      return true;
    append_range(Pending, I->operand_values());
  }
  return false;
}

/// Whether \p Array stays in memory however its loops are unrolled.
static bool staysInMemory(const AllocaInst &Array) {
  // Gen7LowerMemory keeps these in registers whatever their indices are.
  constexpr uint64_t MaxSelectedBytes = 64;
  if (Array.getAllocationSize(Array.getDataLayout())
          .value_or(TypeSize::getZero()) <= MaxSelectedBytes)
    return false;
  SmallPtrSet<const Value *, 32> Seen;
  SmallVector<const Value *> Pointers = {&Array};
  while (!Pointers.empty())
    for (const User *U : Pointers.pop_back_val()->users())
      if (const auto *GEP = dyn_cast<GetElementPtrInst>(U)) {
        if (any_of(GEP->indices(), [&](const Value *Index) {
              return dependsOnInput(Index, Seen);
            }))
          return true;
        Pointers.push_back(GEP);
      }
  return false;
}

/// Whether unrolling \p L could let a private array live in registers.
static bool indexesPrivateArray(const Loop &L) {
  SmallPtrSet<const AllocaInst *, 4> Arrays;
  for (const BasicBlock *Block : L.blocks())
    for (const Instruction &I : *Block)
      if (isa<GetElementPtrInst>(I) && !L.hasLoopInvariantOperands(&I))
        if (const auto *Array = dyn_cast<AllocaInst>(getUnderlyingObject(&I));
            Array && Arrays.insert(Array).second && !staysInMemory(*Array))
          return true;
  return false;
}

void Gen7TTIImpl::getUnrollingPreferences(
    Loop *L, ScalarEvolution &SE, TTI::UnrollingPreferences &Preferences,
    OptimizationRemarkEmitter *) const {
  constexpr unsigned Threshold = 150;
  constexpr unsigned PrivateArrayThreshold = 2000;
  Preferences.Threshold =
      indexesPrivateArray(*L) ? PrivateArrayThreshold : Threshold;

  // A short loop waits for each load in turn. Unrolled, it has several under
  // way, or, if it stores too, at least fewer messages.
  if (L->getNumBlocks() != 1)
    return;
  bool Loads = false, Stores = false;
  for (const Instruction &I : *L->getHeader()) {
    if (I.mayWriteToMemory() &&
        (!isa<StoreInst>(I) || !cast<StoreInst>(I).isSimple()))
      return;
    Loads |= isa<LoadInst>(I);
    Stores |= isa<StoreInst>(I);
  }
  if (Stores ? !hasMergeableAccess(*L, SE) : !Loads)
    return;
  constexpr unsigned MaxCopies = 4;
  Preferences.Partial = Preferences.Runtime = true;
  Preferences.AllowExpensiveTripCount = true;
  Preferences.PartialThreshold = Threshold;
  Preferences.MaxCount = Preferences.DefaultUnrollRuntimeCount = MaxCopies;
}
