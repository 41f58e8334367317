//===- Gen7PrivateMemory.cpp - Where private variables live ---------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7PrivateMemory.h"
#include "Gen7NullPointers.h"
#include "Utils/Gen7AddressSpaces.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7DebugNotes.h"
#include "Utils/Gen7Diagnostics.h"
#include "gen7/ObjectFormat.h"
#include "llvm/Analysis/StackLifetime.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include <map>

using namespace llvm;

SmallVector<AllocaInst *> Gen7::getAllocas(Function &F) {
  SmallVector<AllocaInst *> Allocas;
  for (Instruction &I : instructions(F))
    if (auto *Alloca = dyn_cast<AllocaInst>(&I))
      Allocas.push_back(Alloca);
  return Allocas;
}

namespace {
/// Memory for variables that never live at once, as those of two calls.
struct Slot {
  uint64_t Address;
  StackLifetime::LiveRange Taken;
};
} // namespace

static uint64_t getBytes(const AllocaInst &Alloca) {
  // Prepare has refused those of unknown size.
  return Alloca.getAllocationSize(Alloca.getDataLayout())
      .value_or(TypeSize::getZero());
}

using Layout = SmallVector<std::pair<AllocaInst *, uint64_t>>;

/// Places the variables of \p F from \p End on, and returns the new end.
static uint64_t placeFrame(Function &F, uint64_t End, Layout &Addresses) {
  SmallVector<AllocaInst *> Allocas = Gen7::getAllocas(F);
  if (Allocas.empty())
    return End;
  StackLifetime Lifetimes(F, Allocas, StackLifetime::LivenessType::May);
  Lifetimes.run();

  SmallVector<Slot, 0> Slots;
  // The first variable of a slot is its largest.
  std::multimap<uint64_t, AllocaInst *, std::greater<>> BySize;
  for (AllocaInst *Alloca : Allocas)
    BySize.emplace(getBytes(*Alloca), Alloca);
  for (auto [Bytes, Alloca] : BySize) {
    const StackLifetime::LiveRange &Life = Lifetimes.getLiveRange(Alloca);
    Align Alignment = std::max(Alloca->getAlign(), Align(4));
    Slot *Home = find_if(Slots, [&](const Slot &S) {
      return isAligned(Alignment, S.Address) && !S.Taken.overlaps(Life);
    });
    if (Home == Slots.end()) {
      Home = &Slots.emplace_back(Slot{alignTo(End, Alignment), Life});
      End = Home->Address + Bytes;
    }
    Home->Taken.join(Life);
    Addresses.emplace_back(Alloca, Home->Address);
  }
  return End;
}

static uint64_t placeFrames(ArrayRef<Function *> Family, uint64_t Start,
                            Layout &Addresses) {
  Addresses.clear();
  DenseMap<const Function *, uint64_t> Ends;
  for (Function *F : Family) {
    uint64_t Above = Start;
    for (const CallInst *Call : Gen7::getCalls(*F))
      Above = std::max(Above, Ends.lookup(Call->getCalledFunction()));
    Ends[F] = placeFrame(*F, Above, Addresses);
  }
  return Addresses.empty() ? 0 : Ends[Family.back()];
}

uint32_t Gen7::layOutPrivateMemory(ArrayRef<Function *> Family) {
  // Address 0 is the null pointer, unless the kernel needs it and cannot tell.
  Layout Addresses;
  uint64_t End = placeFrames(Family, 4, Addresses);
  if (End > gen7::MaxPrivateBytes && !observesNull(Family, Gen7AS::Private))
    End = placeFrames(Family, 0, Addresses);

  VariableNotes Notes(Family);
  for (auto [Alloca, Address] : Addresses) {
    Notes.noteVariable(*Alloca, Address);
    IRBuilder<> B(Alloca);
    Alloca->replaceAllUsesWith(
        B.CreateIntToPtr(B.getInt32(Lo_32(Address)), Alloca->getType()));
    Alloca->eraseFromParent();
  }
  if (End > gen7::MaxPrivateBytes)
    reportKernelError(*Family.back(),
                      "needs " + Twine(End) +
                          " bytes of private memory; the limit is " +
                          Twine(gen7::MaxPrivateBytes));
  return Lo_32(alignTo(End, 4));
}
