//===- Gen7NarrowIntegers.cpp - Compute 64-bit indices in 32 bits ---------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A 64-bit front end computes every index in 64 bits, of which an address
/// uses 32. InstCombine narrows an operation that has one user; this narrows
/// whole webs of them, loops included.
//===----------------------------------------------------------------------===//

#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Debug.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::gen7prepare;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "gen7-narrow-integers"

STATISTIC(NumNarrowed, "Operations made 32 bits wide");

/// LLVM writes a scaled extension of the low half of X as (X << 32) >> N, and
/// may then do arithmetic between the shifts. Gives such a \p V shifted right
/// by 32 bits, or null if its low half may not be zero.
static Value *getHighHalf(IRBuilderBase &B, Value *V, unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 4;
  Value *X = nullptr;
  const APInt *N = nullptr;
  if (match(V, m_APInt(N)))
    return N->countr_zero() >= 32 ? B.getInt64(N->lshr(32).getZExtValue())
                                  : nullptr;
  if (match(V, m_Shl(m_Value(X), m_APInt(N))) && N->uge(32) && N->ult(64))
    return *N == 32 ? X : B.CreateShl(X, *N - 32);
  if (match(V, m_Mul(m_Value(X), m_APInt(N))) && N->countr_zero() >= 32)
    return B.CreateMul(X, B.getInt(N->lshr(32)));
  auto *Sum = dyn_cast<BinaryOperator>(V);
  if (!Sum || Depth == MaxDepth ||
      (!Sum->isBitwiseLogicOp() && Sum->getOpcode() != Instruction::Add &&
       Sum->getOpcode() != Instruction::Sub))
    return nullptr;
  X = getHighHalf(B, Sum->getOperand(0), Depth + 1);
  Value *Y = X ? getHighHalf(B, Sum->getOperand(1), Depth + 1) : nullptr;
  return Y ? B.CreateBinOp(Sum->getOpcode(), X, Y) : nullptr;
}

static bool restoreExtension(Instruction &I) {
  Value *X = nullptr;
  const APInt *N = nullptr;
  if (!match(&I, m_Shr(m_Value(X), m_APInt(N))) || N->ugt(32))
    return false;
  IRBuilder<> B(&I);
  Value *High = getHighHalf(B, X);
  if (!High)
    return false;
  Value *Whole = B.CreateIntCast(B.CreateTrunc(High, B.getInt32Ty()),
                                 I.getType(), isa<AShrOperator>(I));
  replaceAndErase(I, *N == 32 ? Whole : B.CreateShl(Whole, 32 - *N));
  return true;
}

/// Whether the low half of \p I follows from those of its operands.
static bool isNarrowable(const Instruction &I) {
  const APInt *Count = nullptr;
  return isa<PHINode, SelectInst>(I) || I.isBitwiseLogicOp() ||
         is_contained({Instruction::Add, Instruction::Sub, Instruction::Mul},
                      I.getOpcode()) ||
         (match(&I, m_Shl(m_Value(), m_APInt(Count))) && Count->ult(32));
}

static bool readsOnlyLowHalf(const Instruction &I) {
  return isa<GetElementPtrInst, IntToPtrInst>(I) ||
         (isa<TruncInst>(I) && I.getType()->getScalarSizeInBits() <= 32);
}

using InstructionSet = SmallSetVector<Instruction *, 16>;

/// Drops from \p Candidates each one whose high half is needed.
static void dropNeeded(InstructionSet &Candidates) {
  SmallPtrSet<Value *, 16> Needed;
  SmallVector<Instruction *> Pending;
  auto Need = [&](Value *V) {
    if (auto *I = dyn_cast<Instruction>(V);
        I && Candidates.contains(I) && Needed.insert(I).second)
      Pending.push_back(I);
  };
  for (Instruction *I : Candidates)
    for (User *U : I->users())
      if (auto *Reader = cast<Instruction>(U);
          !Candidates.contains(Reader) && !readsOnlyLowHalf(*Reader))
        Need(I);
  while (!Pending.empty())
    for_each(Pending.pop_back_val()->operand_values(), Need);
  Candidates.remove_if([&](Instruction *I) { return Needed.contains(I); });
}

static void narrow(const InstructionSet &Narrowed) {
  IRBuilder<> B(Narrowed.front()->getContext());
  Type *Int32 = B.getInt32Ty();
  for (Instruction *I : Narrowed) {
    LLVM_DEBUG(dbgs() << "Narrowing" << *I << '\n');
    ++NumNarrowed;
    I->mutateType(Int32);
    if (!isa<PossiblyDisjointInst>(I))
      I->dropPoisonGeneratingAnnotations();
  }
  for (Instruction *I : Narrowed) {
    auto *Phi = dyn_cast<PHINode>(I);
    for (Use &Operand : I->operands()) {
      if (!Operand->getType()->isIntegerTy(64))
        continue;
      BasicBlock *From = Phi ? Phi->getIncomingBlock(Operand) : nullptr;
      B.SetInsertPoint(Phi ? From->getTerminator() : I);
      Value *Low = B.CreateTrunc(Operand, Int32);
      // A switch may lead here twice.
      Phi ? Phi->setIncomingValueForBlock(From, Low) : Operand.set(Low);
    }
    for (User *U : to_vector(I->users()))
      if (isa<TruncInst>(U) && U->getType() == Int32)
        replaceAndErase(*cast<Instruction>(U), I);
      else if (!Narrowed.contains(cast<Instruction>(U)) && isa<TruncInst>(U))
        cast<Instruction>(U)->dropPoisonGeneratingFlags();
  }
}

PreservedAnalyses Gen7NarrowIntegersPass::run(Function &F,
                                              FunctionAnalysisManager &) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F)))
    Changed |= I.getType()->isIntegerTy(64) && restoreExtension(I);

  // What the shifts leave behind is unused, and would seem to need all bits.
  InstructionSet Candidates;
  for (BasicBlock *Block : post_order(&F))
    for (Instruction &I : make_early_inc_range(reverse(*Block))) {
      if (!I.getType()->isIntegerTy(64))
        continue;
      if (I.use_empty() && isa<BinaryOperator>(I)) {
        I.eraseFromParent();
        Changed = true;
      } else if (isNarrowable(I)) {
        Candidates.insert(&I);
      }
    }
  dropNeeded(Candidates);
  if (!Candidates.empty())
    narrow(Candidates);
  return Changed || !Candidates.empty()
             ? PreservedAnalyses::allInSet<CFGAnalyses>()
             : PreservedAnalyses::all();
}
