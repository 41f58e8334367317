//===- Gen7PhiSlots.cpp - Carry the values of phis ------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7PhiSlots.h"

using namespace llvm;

/// How many targets can have slots of their own at once.
static constexpr unsigned MaxOwners = 6;

Gen7PhiSlots::List Gen7PhiSlots::acquire(const BasicBlock &Target) {
  auto [Entry, IsNew] = Held.try_emplace(&Target);
  List &Result = Entry->second;
  if (!IsNew || Target.phis().empty())
    return Result;

  bool Shares = Owners == MaxOwners;
  Owners += !Shares;
  SmallDenseMap<Type *, unsigned> Taken;
  for (const PHINode &Phi : Target.phis()) {
    Type *Ty = Phi.getType();
    if (!Shares) {
      Result.push_back(Slots.size());
      Slots.push_back({Ty, Phi.getName().str(), false});
      continue;
    }
    List &Pool = Shared[Ty];
    unsigned Index = Taken[Ty]++;
    if (Index == Pool.size()) {
      Pool.push_back(Slots.size());
      Slots.push_back({Ty, "slot", true});
    }
    Result.push_back(Pool[Index]);
  }
  return Result;
}

void Gen7PhiSlots::release(const BasicBlock &Target) {
  List Old = Held.lookup(&Target);
  Owners -= !Old.empty() && !isShared(Old.front());
  Held.erase(&Target);
}

PHINode *Gen7PhiSlots::createPhi(unsigned Slot, BasicBlock &Block) const {
  return PHINode::Create(Slots[Slot].Ty, 2, Slots[Slot].Name, &Block);
}
