//===- Gen7StepProducts.cpp - Products of loop counters as sums -----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A product of two dwords takes three instructions. Where one factor counts a
/// loop's rounds and the other does not change, as in (y + i) * width, it
/// becomes a loop variable, which takes one.
///
/// LLVM's LoopStrengthReduce would also make a vector variable of each address,
/// as it knows nothing of scalars. Needs the invariants to be hoisted.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Utils/Gen7Debug.h"
#include "llvm/Analysis/InstSimplifyFolder.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "gen7-step-products"

STATISTIC(NumStepped, "Products made variables of their loop");

/// Each holds a register throughout its loop.
static constexpr unsigned MaxVariables = 8;

namespace {
/// A value that is the sum of Start at first, and grows by Step in each round.
struct Counter {
  SmallVector<Value *, 4> Start;
  Value *Step = nullptr;
};
} // namespace

/// Steps \p V past the addition of an invariant, and returns that.
static Value *stripInvariant(Value *&V, const Loop &L) {
  Value *X = nullptr, *Y = nullptr;
  if (L.isLoopInvariant(V) || !match(V, m_AddLike(m_Value(X), m_Value(Y))))
    return nullptr;
  if (L.isLoopInvariant(X))
    std::swap(X, Y);
  if (!L.isLoopInvariant(Y))
    return nullptr;
  V = X;
  return Y;
}

static std::optional<Counter> matchCounter(Value *V, const Loop &L) {
  constexpr size_t MaxTerms = 4;
  Counter C;
  while (C.Start.size() < MaxTerms)
    if (Value *Term = stripInvariant(V, L))
      C.Start.push_back(Term);
    else
      break;
  auto *Phi = dyn_cast<PHINode>(V);
  if (!Phi || Phi->getParent() != L.getHeader())
    return std::nullopt;
  C.Start.push_back(Phi->getIncomingValueForBlock(L.getLoopPreheader()));
  Value *Next = Phi->getIncomingValueForBlock(L.getLoopLatch());
  C.Step = stripInvariant(Next, L);
  return C.Step && Next == Phi ? std::optional(C) : std::nullopt;
}

static bool replaceByVariable(Instruction &Product, const Loop &L) {
  const DataLayout &DL = Product.getDataLayout();
  if (Product.getOpcode() != Instruction::Mul ||
      !Product.getType()->isIntegerTy(32) || Product.use_empty())
    return false;
  bool Swap = L.isLoopInvariant(Product.getOperand(0));
  Value *Factor = Product.getOperand(!Swap);
  std::optional<Counter> C = matchCounter(Product.getOperand(Swap), L);
  // A word, signed or not, multiplies in one instruction.
  if (!C || !L.isLoopInvariant(Factor) ||
      any_of(Product.operand_values(), [&](const Value *V) {
        return ComputeMaxSignificantBits(V, DL) <= 17;
      }))
    return false;

  LLVM_DEBUG(dbgs() << "Stepping" << Product << '\n');
  ++NumStepped;
  IRBuilder<InstSimplifyFolder> B(Product.getContext(), InstSimplifyFolder(DL));
  B.SetInsertPoint(L.getLoopPreheader()->getTerminator());
  Value *Start = B.getInt32(0);
  for (Value *Term : C->Start)
    Start = B.CreateAdd(Start, Term);
  Start = B.CreateMul(Start, Factor);
  Value *Step = B.CreateMul(Factor, C->Step);

  B.SetInsertPoint(L.getHeader()->begin());
  PHINode *Variable = B.CreatePHI(Product.getType(), 2);
  Variable->addIncoming(Start, L.getLoopPreheader());
  B.SetInsertPoint(L.getLoopLatch()->getTerminator());
  Variable->addIncoming(B.CreateAdd(Variable, Step), L.getLoopLatch());
  Product.replaceAllUsesWith(Variable);
  return true;
}

PreservedAnalyses Gen7StepProductsPass::run(Function &F,
                                            FunctionAnalysisManager &FAM) {
  const LoopInfo &Loops = FAM.getResult<LoopAnalysis>(F);
  const auto &DT = FAM.getResult<DominatorTreeAnalysis>(F);
  DenseMap<const Loop *, unsigned> Variables;
  bool Changed = false;
  for (BasicBlock &Block : F) {
    const Loop *L = Loops.getLoopFor(&Block);
    if (!L || !L->isInnermost() || !L->getLoopPreheader() ||
        !L->getLoopLatch() || !DT.dominates(&Block, L->getLoopLatch()))
      continue;
    unsigned &Count = Variables[L];
    for (Instruction &I : Block)
      if (Count < MaxVariables && replaceByVariable(I, *L)) {
        ++Count;
        Changed = true;
      }
  }
  return Changed ? PreservedAnalyses::allInSet<CFGAnalyses>()
                 : PreservedAnalyses::all();
}
