//===- Gen7ReduceStrength.cpp - Make products from earlier ones -----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// After unrolling, (b + 1) * s is cheaper as b * s + s. LLVM's
/// StraightLineStrengthReduce finds this and more, by comparing every two sums
/// or products that share an operand. It runs where such pairs are few for the
/// size of the function. Elsewhere a table finds the products alone.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7SumCuts.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Transforms/Scalar/StraightLineStrengthReduce.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "gen7-reduce-strength"

STATISTIC(NumCrowded, "Functions with too many pairs to compare");
STATISTIC(NumProducts, "Products made from an earlier one by table");

static cl::opt<unsigned> PairsPerInstruction(
    "gen7-strength-pairs", cl::Hidden, cl::init(4),
    cl::desc("Pairs that strength reduction may compare for each instruction"));

/// An estimate of the comparisons that LLVM's pass would make.
static uint64_t countPairs(const Function &F) {
  DenseMap<std::pair<unsigned, const Value *>, unsigned> Users;
  uint64_t Pairs = 0;
  for (const Instruction &I : instructions(F)) {
    bool IsSum = I.getOpcode() == Instruction::Add;
    if (!IsSum && I.getOpcode() != Instruction::Mul)
      continue;
    for (Value *Operand : I.operands()) {
      Value *Inner = nullptr;
      bool HasIndex =
          IsSum ? match(Operand, m_Mul(m_Value(Inner), m_ConstantInt())) ||
                      match(Operand, m_Shl(m_Value(Inner), m_ConstantInt()))
                : match(Operand, m_AddLike(m_Value(Inner), m_ConstantInt()));
      Pairs += Users[{I.getOpcode(), HasIndex ? Inner : Operand}]++;
    }
  }
  return Pairs;
}

namespace {
/// (Base + Index) * Stride.
struct Product {
  Instruction *Result;
  Value *Base, *Stride;
  APInt Index;
  /// Base + Index, if it is not the base itself.
  Instruction *Factor;
};
} // namespace

static Product takeApart(Instruction &Mul) {
  for (unsigned Side : {0, 1}) {
    auto *Factor = dyn_cast<Instruction>(Mul.getOperand(Side));
    Value *Base;
    const APInt *Index;
    if (Factor && match(Factor, m_AddLike(m_Value(Base), m_APInt(Index))))
      return {&Mul, Base, Mul.getOperand(1 - Side), *Index, Factor};
  }
  return {&Mul, Mul.getOperand(0), Mul.getOperand(1),
          APInt::getZero(Mul.getType()->getIntegerBitWidth()), nullptr};
}

/// Lets \p P wrap, since it may overflow where a later product does not.
static void allowOverflow(Product &P) {
  P.Result->dropPoisonGeneratingFlags();
  if (!P.Factor)
    return;
  if (P.Factor->getOpcode() == Instruction::Add) {
    P.Factor->dropPoisonGeneratingFlags();
    return;
  }
  // An or is poison unless it is disjoint, and without that flag it is no sum.
  IRBuilder<> B(P.Result);
  P.Result->replaceUsesOfWith(P.Factor, B.CreateAdd(P.Base, B.getInt(P.Index)));
}

/// Makes \p New from \p Old, if that takes no multiplication.
static bool step(Product &Old, Product &New) {
  APInt Steps = New.Index - Old.Index;
  bool IsConstant = isa<ConstantInt>(New.Stride);
  if (!IsConstant && !Steps.abs().isPowerOf2())
    return false;
  LLVM_DEBUG(dbgs() << "Making" << *New.Result << " from" << *Old.Result
                    << '\n');
  ++NumProducts;
  allowOverflow(Old);
  IRBuilder<> B(New.Result);
  Value *Step = New.Stride;
  if (IsConstant)
    Step = B.CreateMul(Step, B.getInt(Steps.abs()));
  else if (!Steps.abs().isOne())
    Step = B.CreateShl(Step, Steps.abs().logBase2());
  Instruction *Sum = B.Insert(BinaryOperator::Create(
      Steps.isNegative() ? Instruction::Sub : Instruction::Add, Old.Result,
      Step));
  Sum->takeName(New.Result);
  New.Result->replaceAllUsesWith(Sum);
  New.Result->eraseFromParent();
  New.Result = Sum;
  New.Factor = nullptr;
  return true;
}

static bool reduceProducts(const DominatorTree &Tree) {
  bool Changed = false;
  DenseMap<std::pair<Value *, Value *>, Product> Latest;
  for (const DomTreeNode *Node : depth_first(Tree.getRootNode()))
    for (Instruction &I : make_early_inc_range(*Node->getBlock())) {
      if (I.getOpcode() != Instruction::Mul || !I.getType()->isIntegerTy())
        continue;
      Product New = takeApart(I);
      auto [Entry, IsFirst] = Latest.try_emplace({New.Base, New.Stride}, New);
      Product &Old = Entry->second;
      if (!IsFirst && New.Factor &&
          Tree.dominates(Old.Result->getParent(), I.getParent()))
        Changed |= step(Old, New);
      Old = New;
    }
  return Changed;
}

PreservedAnalyses Gen7ReduceStrengthPass::run(Function &F,
                                              FunctionAnalysisManager &FAM) {
  uint64_t Pairs = countPairs(F), Size = F.getInstructionCount();
  LLVM_DEBUG(dbgs() << F.getName() << ": " << Pairs << " pairs in " << Size
                    << " instructions\n");
  if (Pairs <= PairsPerInstruction * Size) {
    Gen7SumCuts Cuts(F, FAM);
    return StraightLineStrengthReducePass().run(F, FAM);
  }
  ++NumCrowded;
  return preservedUnless(
      reduceProducts(FAM.getResult<DominatorTreeAnalysis>(F)));
}
