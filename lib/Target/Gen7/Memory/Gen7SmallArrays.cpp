//===- Gen7SmallArrays.cpp - Indexed arrays in registers ------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7AddressResolver.h"
#include "Gen7PrivateMemory.h"
#include "Utils/Gen7Dwords.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;

static constexpr uint64_t MaxPromotedDwords = 16;
/// For all of a kernel's arrays together, so that they do not force spills.
static constexpr uint64_t PromotionBudget = 32;
/// What a nibble holds, and how many updates repay unpacking it.
static constexpr uint64_t MaxTally = 15, MinTallyRun = 3;

/// Collects the loads and stores through \p Pointer. Fails if it has any other
/// use, or one that does not move whole dwords.
static bool collectDwordAccesses(Instruction &Pointer,
                                 SetVector<Instruction *> &Accesses) {
  return all_of(Pointer.uses(), [&](Use &U) {
    auto *I = cast<Instruction>(U.getUser());
    if (isa<LifetimeIntrinsic>(I))
      return true;
    if (isa<GetElementPtrInst>(I))
      return collectDwordAccesses(*I, Accesses);
    bool IsAddress = isa<LoadInst>(I) ||
                     (isa<StoreInst>(I) &&
                      U.getOperandNo() == StoreInst::getPointerOperandIndex());
    Accesses.insert(I);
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

namespace {
/// "a[i] += x" and its kin.
struct Update {
  LoadInst *Load;
  BinaryOperator *Op;
  StoreInst *Store;
  Value *Offset = nullptr;

  Value *getOperand() const {
    return Op->getOperand(Op->getOperand(0) == Load);
  }
  void erase() const {
    Store->eraseFromParent();
    Op->eraseFromParent();
    Load->eraseFromParent();
  }
};
} // namespace

/// The update that ends with \p Access, if nothing else uses its values.
static std::optional<Update> matchUpdate(Instruction &Access) {
  auto *Store = dyn_cast<StoreInst>(&Access);
  auto *Op =
      Store ? dyn_cast<BinaryOperator>(Store->getValueOperand()) : nullptr;
  if (!Op || !Op->hasOneUse() || !Op->getType()->isIntegerTy(32) ||
      !Op->isCommutative())
    return std::nullopt;
  for (Value *Operand : Op->operand_values())
    if (auto *Load = dyn_cast<LoadInst>(Operand);
        Load && Load->hasOneUse() && Load->getParent() == Store->getParent() &&
        Load->getPointerOperand() == Store->getPointerOperand() &&
        none_of(make_range(Load->getIterator(), Store->getIterator()),
                std::mem_fn(&Instruction::mayWriteToMemory)))
      return Update{Load, Op, Store};
  return std::nullopt;
}

/// Updates every cell, all but one with the operation's identity. That spares
/// picking the old value out.
static void rewriteUpdate(const Update &U, ArrayRef<AllocaInst *> Cells) {
  IRBuilder<> B(U.Store);
  Value *Identity = ConstantExpr::getIdentity(U.Op, B.getInt32Ty());
  for (auto [Index, Cell] : enumerate(Cells)) {
    Value *Matches = B.CreateICmpEQ(U.Offset, B.getInt32(4 * Index));
    B.CreateStore(
        B.CreateBinOp(U.Op->getOpcode(), B.CreateLoad(B.getInt32Ty(), Cell),
                      B.CreateSelect(Matches, U.getOperand(), Identity)),
        Cell);
  }
  U.erase();
}

/// The most that \p U can add to a cell, if it is an addition.
static uint64_t getLargestStep(const Update &U) {
  if (U.Op->getOpcode() != Instruction::Add)
    return UINT32_MAX;
  return computeKnownBits(U.getOperand(), U.Op->getDataLayout())
      .getMaxValue()
      .getZExtValue();
}

/// Sums the steps of \p Run in a nibble for each cell, and then visits the
/// cells only once. A cell's offset in bytes is that of its nibble in bits.
static void rewriteTally(ArrayRef<Update> Run, ArrayRef<AllocaInst *> Cells) {
  static_assert(MaxPromotedDwords <= 16, "the nibbles fill two dwords");
  IRBuilder<> B(Run.front().Store);
  Value *Zero = B.getInt32(0), *Both = Zero, *High = Zero;
  for (const Update &U : Run) {
    B.SetInsertPoint(U.Store);
    Value *Step = B.CreateShl(U.getOperand(), B.CreateAnd(U.Offset, 31));
    Both = B.CreateAdd(Both, Step);
    if (Cells.size() > 8)
      High = B.CreateAdd(
          High, B.CreateSelect(B.CreateICmpUGE(U.Offset, B.getInt32(32)), Step,
                               Zero));
  }
  Value *Halves[] = {B.CreateSub(Both, High), High};
  for (auto [Index, Cell] : enumerate(Cells)) {
    Value *Sum =
        B.CreateAnd(B.CreateLShr(Halves[Index / 8], Index % 8 * 4), MaxTally);
    B.CreateStore(B.CreateAdd(B.CreateLoad(B.getInt32Ty(), Cell), Sum), Cell);
  }
  for (const Update &U : Run)
    U.erase();
}

using Run = SmallVector<Update, 1>;

/// Takes the updates out of \p Accesses. A run of several has only small
/// additions, with no other access between them.
static SmallVector<Run> takeRuns(SetVector<Instruction *> &Accesses) {
  DenseMap<const Instruction *, Update> Updates;
  SmallPtrSet<const Instruction *, 16> Loads;
  SmallSetVector<BasicBlock *, 4> Blocks;
  for (Instruction *Access : Accesses)
    if (std::optional<Update> U = matchUpdate(*Access)) {
      Updates.try_emplace(Access, *U);
      Loads.insert(U->Load);
      Blocks.insert(Access->getParent());
    }
  Accesses.remove_if([&](const Instruction *I) {
    return Updates.contains(I) || Loads.contains(I);
  });

  SmallVector<Run> Runs;
  for (BasicBlock *Block : Blocks) {
    constexpr uint64_t Closed = MaxTally + 1;
    uint64_t Tally = Closed;
    for (Instruction &I : *Block) {
      if (Accesses.contains(&I))
        Tally = Closed;
      auto Found = Updates.find(&I);
      if (Found == Updates.end())
        continue;
      uint64_t Step = getLargestStep(Found->second);
      Tally += Step;
      if (Tally > MaxTally) {
        Runs.emplace_back();
        Tally = Step;
      }
      Runs.back().push_back(Found->second);
    }
  }
  return Runs;
}

static void rewriteAccesses(SetVector<Instruction *> &Accesses,
                            ArrayRef<AllocaInst *> Cells) {
  Gen7AddressResolver Resolver;
  for (Run &Updates : takeRuns(Accesses)) {
    for (Update &U : Updates)
      U.Offset = Resolver.getOffset(U.Store->getPointerOperand());
    if (Updates.size() >= MinTallyRun) {
      rewriteTally(Updates, Cells);
      continue;
    }
    for (const Update &U : Updates)
      rewriteUpdate(U, Cells);
  }
  for (Instruction *Access : Accesses)
    rewriteAccess(
        *Access, Resolver.getOffset(getLoadStorePointerOperand(Access)), Cells);
}

void Gen7::promoteSmallArrays(Function &F) {
  SmallVector<AllocaInst *> Cells;
  for (AllocaInst *Array : getAllocas(F)) {
    std::optional<TypeSize> Bytes = Array->getAllocationSize(F.getDataLayout());
    if (!Bytes || !Array->isStaticAlloca() || Array->getAlign() < 4)
      continue;
    uint64_t Dwords = divideCeil(*Bytes, 4);
    SetVector<Instruction *> Accesses;
    if (Dwords > MaxPromotedDwords || Cells.size() + Dwords > PromotionBudget ||
        !collectDwordAccesses(*Array, Accesses))
      continue;

    IRBuilder<> B(Array);
    for (uint64_t Index = 0; Index < Dwords; ++Index)
      Cells.push_back(B.CreateAlloca(B.getInt32Ty()));
    rewriteAccesses(Accesses, ArrayRef(Cells).take_back(Dwords));
    Array->replaceAllUsesWith(PoisonValue::get(Array->getType()));
    Array->eraseFromParent();
  }
  if (!Cells.empty()) {
    DominatorTree DT(F);
    PromoteMemToReg(Cells, DT);
  }
}
