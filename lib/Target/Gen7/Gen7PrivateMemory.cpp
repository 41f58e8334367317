//===- Gen7PrivateMemory.cpp - Where private variables live ---------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7PrivateMemory.h"
#include "Gen7AddressResolver.h"
#include "Gen7Dwords.h"
#include "Prepare/Gen7Diagnostics.h"
#include "gen7/ObjectFormat.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;

static constexpr uint64_t MaxPromotedDwords = 16;
/// For all of a kernel's arrays together, so that they do not force spills.
static constexpr uint64_t PromotionBudget = 32;

static SmallVector<AllocaInst *> getAllocas(Function &F) {
  SmallVector<AllocaInst *> Allocas;
  for (Instruction &I : instructions(F))
    if (auto *Alloca = dyn_cast<AllocaInst>(&I))
      Allocas.push_back(Alloca);
  return Allocas;
}

/// Collects the loads and stores through \p Pointer. Fails if it has any other
/// use, or one that does not move whole dwords.
static bool collectDwordAccesses(Instruction &Pointer,
                                 SmallVectorImpl<Instruction *> &Accesses) {
  return all_of(Pointer.uses(), [&](Use &U) {
    auto *I = cast<Instruction>(U.getUser());
    if (isa<GetElementPtrInst>(I))
      return collectDwordAccesses(*I, Accesses);
    bool IsAddress = isa<LoadInst>(I) ||
                     (isa<StoreInst>(I) &&
                      U.getOperandNo() == StoreInst::getPointerOperandIndex());
    Accesses.push_back(I);
    return IsAddress && getLoadStoreAlignment(I) >= 4 &&
           I->getDataLayout().getTypeStoreSize(getLoadStoreType(I)) % 4 == 0;
  });
}

/// Redirects \p Access, at byte \p Offset of an array, to the array's \p Cells.
static void rewriteAccess(Instruction &Access, Value *Offset,
                          ArrayRef<AllocaInst *> Cells) {
  IRBuilder<> B(&Access);
  const DataLayout &DL = Access.getDataLayout();
  auto *Store = dyn_cast<StoreInst>(&Access);
  Type *Ty = getLoadStoreType(&Access);
  SmallVector<Value *> Dwords =
      Store ? Gen7::splitIntoDwords(B, Store->getValueOperand())
            : SmallVector<Value *>(DL.getTypeStoreSize(Ty) / 4);

  KnownBits Known = computeKnownBits(Offset, DL);
  for (size_t First = 0; First + Dwords.size() <= Cells.size(); ++First) {
    APInt Candidate(32, First * 4);
    if (Candidate.intersects(Known.Zero) || !Known.One.isSubsetOf(Candidate))
      continue;
    Value *Matches = B.CreateICmpEQ(Offset, B.getInt(Candidate));
    for (auto [Dword, Cell] : zip(Dwords, Cells.drop_front(First))) {
      Value *Old = B.CreateLoad(B.getInt32Ty(), Cell);
      if (Store)
        B.CreateStore(B.CreateSelect(Matches, Dword, Old), Cell);
      else
        Dword = Dword ? B.CreateSelect(Matches, Old, Dword) : Old;
    }
  }
  if (!Store)
    Access.replaceAllUsesWith(is_contained(Dwords, nullptr)
                                  ? PoisonValue::get(Ty)
                                  : Gen7::joinDwords(B, Ty, Dwords));
  Access.eraseFromParent();
}

void Gen7::promoteSmallArrays(Function &F) {
  SmallVector<AllocaInst *> Cells;
  for (AllocaInst *Array : getAllocas(F)) {
    std::optional<TypeSize> Bytes = Array->getAllocationSize(F.getDataLayout());
    if (!Bytes || !Array->isStaticAlloca() || Array->getAlign() < 4)
      continue;
    uint64_t Dwords = divideCeil(*Bytes, 4);
    SmallVector<Instruction *> Accesses;
    if (Dwords > MaxPromotedDwords || Cells.size() + Dwords > PromotionBudget ||
        !collectDwordAccesses(*Array, Accesses))
      continue;

    IRBuilder<> B(Array);
    for (uint64_t Index = 0; Index < Dwords; ++Index)
      Cells.push_back(B.CreateAlloca(B.getInt32Ty()));
    Gen7AddressResolver Resolver;
    for (Instruction *Access : Accesses)
      rewriteAccess(*Access,
                    Resolver.getOffset(getLoadStorePointerOperand(Access)),
                    ArrayRef(Cells).take_back(Dwords));
    Array->replaceAllUsesWith(PoisonValue::get(Array->getType()));
    Array->eraseFromParent();
  }
  if (!Cells.empty()) {
    DominatorTree DT(F);
    PromoteMemToReg(Cells, DT);
  }
}

uint32_t Gen7::layOutPrivateMemory(Function &F) {
  // Address 0 is the null pointer.
  constexpr uint64_t Start = 4;
  uint64_t End = Start;
  for (AllocaInst *Alloca : getAllocas(F)) {
    std::optional<TypeSize> Bytes =
        Alloca->getAllocationSize(F.getDataLayout());
    if (!Bytes)
      reportKernelError(*Alloca, "has an array whose size is not a constant");
    uint64_t Address = alignTo(End, std::max(Alloca->getAlign(), Align(4)));
    End = Address + (Bytes ? Bytes->getFixedValue() : 0);
    IRBuilder<> B(Alloca);
    Alloca->replaceAllUsesWith(
        B.CreateIntToPtr(B.getInt32(Lo_32(Address)), Alloca->getType()));
    Alloca->eraseFromParent();
  }
  if (End > gen7::MaxPrivateBytes)
    reportKernelError(F, "needs " + Twine(End) +
                             " bytes of private memory; the limit is " +
                             Twine(gen7::MaxPrivateBytes));
  return End == Start ? 0 : Lo_32(alignTo(End, 4));
}
