//===- Gen7AddressResolver.cpp - Pointers as bases and offsets ------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7AddressResolver.h"
#include "Utils/Gen7KernelInfo.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;

static Value *stripOffsets(Value *Pointer) {
  while (auto *GEP = dyn_cast<GetElementPtrInst>(Pointer))
    Pointer = GEP->getPointerOperand();
  return Pointer;
}

Value *Gen7AddressResolver::getBase(Value *Pointer) {
  Pointer = stripOffsets(Pointer);
  auto [Known, IsNew] = Bases.try_emplace(Pointer);
  if (!IsNew)
    return Known->second;

  Value *Base = nullptr;
  SmallSetVector<Value *, 8> Sources;
  Sources.insert(Pointer);
  for (size_t Next = 0; Next < Sources.size(); ++Next) {
    Value *V = Sources[Next];
    if (auto *Phi = dyn_cast<PHINode>(V)) {
      for (Value *Incoming : Phi->incoming_values())
        Sources.insert(stripOffsets(Incoming));
    } else if (auto *Select = dyn_cast<SelectInst>(V)) {
      Sources.insert(stripOffsets(Select->getTrueValue()));
      Sources.insert(stripOffsets(Select->getFalseValue()));
    } else if (!isa<ConstantPointerNull, UndefValue>(V)) {
      if (Base)
        return nullptr;
      Base = V;
    }
  }
  return Known->second = Base;
}

std::optional<gen7::PayloadSlot>
Gen7AddressResolver::getBaseSlot(Value *Pointer) {
  auto *Cast = dyn_cast_or_null<IntToPtrInst>(getBase(Pointer));
  return Cast ? Gen7::getPayloadSlot(*Cast->getOperand(0)) : std::nullopt;
}

Value *Gen7AddressResolver::rebuild(Value *Pointer, bool Relative) {
  std::pair<Value *, unsigned> Key(Pointer, Relative);
  if (Value *Known = Integers.lookup(Key))
    return Known;

  IRBuilder<> B(Pointer->getContext());
  Type *Int32 = B.getInt32Ty();
  auto *I = dyn_cast<Instruction>(Pointer);
  if (I)
    B.SetInsertPoint(isa<PHINode>(I) ? I : I->getNextNode());
  else if (auto *Arg = dyn_cast<Argument>(Pointer))
    B.SetInsertPointPastAllocas(Arg->getParent());

  if (auto *Phi = dyn_cast<PHINode>(Pointer)) {
    PHINode *New = B.CreatePHI(Int32, Phi->getNumIncomingValues());
    Integers[Key] = New;
    for (auto [V, Block] : zip_equal(Phi->incoming_values(), Phi->blocks()))
      New->addIncoming(rebuild(V, Relative), Block);
    return New;
  }

  Value *Integer;
  if (auto *GEP = dyn_cast<GetElementPtrInst>(Pointer)) {
    Value *Start = rebuild(GEP->getPointerOperand(), Relative);
    // Through a phi, the recursion may have come back to this pointer.
    if (Value *Known = Integers.lookup(Key))
      return Known;
    Integer = emitGEPOffset(&B, GEP->getDataLayout(), GEP,
                            /*NoAssumptions=*/true);
    if (Start != B.getInt32(0))
      Integer = B.CreateAdd(Start, Integer);
  } else if (auto *Select = dyn_cast<SelectInst>(Pointer)) {
    Value *IfTrue = rebuild(Select->getTrueValue(), Relative);
    Value *IfFalse = rebuild(Select->getFalseValue(), Relative);
    Integer = B.CreateSelect(Select->getCondition(), IfTrue, IfFalse);
  } else {
    Integer = Relative ? B.getInt32(0) : B.CreatePtrToInt(Pointer, Int32);
  }
  return Integers[Key] = Integer;
}
