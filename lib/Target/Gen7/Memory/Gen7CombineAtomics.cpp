//===- Gen7CombineAtomics.cpp - One atomic for a whole thread -------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The data port serves the lanes of an atomic one by one if they share an
/// address. Where they are known to, their operands are combined in registers,
/// and the first enabled lane alone sends the result. If the old value is
/// wanted and all add the same, each lane works out what it would have seen.
///
/// Runs on the structured CFG in LCSSA form, where it is settled which lanes
/// run together, and keeps both. Atomics on local memory are fast as they are.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Utils/Gen7DataAccess.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7Divergence.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using Gen7::AtomicOp;

#define DEBUG_TYPE "gen7-combine-atomics"

STATISTIC(NumCombined, "Atomics that one lane sends for all");

namespace {
struct Candidate {
  CallInst *Atomic;
  /// With a subtraction as the addition of what is then negated.
  AtomicOp Op;
  Value *Input;
  bool Negates = false;
  bool IsUniform = false;
};
} // namespace

/// Whether \p Block is the arm of a test such as get_local_id(0) == 0.
static bool isForOneWorkItem(const BasicBlock &Block) {
  const BasicBlock *Head = Block.getSinglePredecessor();
  CmpPredicate Test;
  Value *Id = nullptr;
  BasicBlock *IfTrue = nullptr, *IfFalse = nullptr;
  if (!Head ||
      !match(Head->getTerminator(),
             m_Br(m_ICmp(Test, m_Value(Id), m_Constant()), IfTrue, IfFalse)))
    return false;
  return getCalledGen7Function(*Id) == Gen7Function::LocalIdX &&
         Test == (IfTrue == &Block ? ICmpInst::ICMP_EQ : ICmpInst::ICMP_NE);
}

static std::optional<Candidate> analyze(Gen7DataAccess &Atomic,
                                        const Gen7Divergence &Divergence) {
  if (Divergence.isDivergent(Atomic.getOffset()) ||
      isForOneWorkItem(*Atomic.getParent()))
    return std::nullopt;

  Candidate C = {&Atomic, *Atomic.getAtomicOp(),
                 Atomic.getOperand(Gen7DataAccess::DataOperand)};
  C.IsUniform = !Divergence.isDivergent(C.Input);
  C.Negates = C.Op == AtomicOp::Sub || C.Op == AtomicOp::Decrement;
  if (C.Op == AtomicOp::Increment || C.Op == AtomicOp::Decrement) {
    C.Input = ConstantInt::get(Atomic.getType(), 1);
    C.IsUniform = true;
  }
  if (C.Negates || C.Op == AtomicOp::Increment)
    C.Op = AtomicOp::Add;
  bool Combines = Atomic.use_empty()
                      ? Gen7::getReductionIdentity(C.Op).has_value()
                      : C.Op == AtomicOp::Add && C.IsUniform;
  return Combines ? std::optional(C) : std::nullopt;
}

static void combine(const Candidate &C) {
  CallInst &Atomic = *C.Atomic;
  IRBuilder<> B(&Atomic);
  LLVM_DEBUG(dbgs() << "Combining" << Atomic << '\n');
  ++NumCombined;
  auto Reduce = [&](AtomicOp Op, Value *V) {
    return createGen7Call(B, Gen7Function::Reduce,
                          {B.getInt32(to_underlying(Op)), V});
  };
  auto CountOnes = [&](Value *V) {
    return B.CreateUnaryIntrinsic(Intrinsic::ctpop, V);
  };

  Value *Own =
      B.CreateShl(B.getInt32(1), createGen7Call(B, Gen7Function::LaneId));
  Value *Enabled = Reduce(AtomicOp::Or, Own);
  Value *Earlier = B.CreateAnd(Enabled, B.CreateSub(Own, B.getInt32(1)));
  Value *Input = C.Negates ? B.CreateNeg(C.Input) : C.Input;
  Value *Total = C.Op == AtomicOp::Add && C.IsUniform
                     ? B.CreateMul(CountOnes(Enabled), Input)
                     : Reduce(C.Op, Input);
  Atomic.setArgOperand(Gen7DataAccess::OptionOperand,
                       B.getInt32(to_underlying(C.Op)));
  Atomic.setArgOperand(Gen7DataAccess::DataOperand, Total);

  BasicBlock *Head = Atomic.getParent();
  Instruction *ArmEnd = SplitBlockAndInsertIfThen(
      B.CreateIsNull(Earlier), &Atomic, /*Unreachable=*/false);
  BasicBlock *Join = Atomic.getParent();
  Atomic.moveBefore(ArmEnd->getIterator());
  if (Atomic.use_empty())
    return;
  B.SetInsertPoint(Join->begin());
  PHINode *Reply = B.CreatePHI(Atomic.getType(), 2);
  Value *First = Reduce(AtomicOp::Or, Reply);
  Atomic.replaceAllUsesWith(
      B.CreateAdd(B.CreateMul(CountOnes(Earlier), Input), First));
  Reply->addIncoming(B.getInt32(0), Head);
  Reply->addIncoming(&Atomic, Atomic.getParent());
}

PreservedAnalyses Gen7CombineAtomicsPass::run(Function &F,
                                              FunctionAnalysisManager &FAM) {
  SmallVector<Gen7DataAccess *> Atomics;
  for (Instruction &I : instructions(F))
    if (auto *Access = dyn_cast<Gen7DataAccess>(&I);
        Access && Access->getAtomicOp() &&
        Access->getSurface().value_or(Gen7::LocalMemorySurface) !=
            Gen7::LocalMemorySurface)
      Atomics.push_back(Access);
  if (Atomics.empty())
    return PreservedAnalyses::all();

  Gen7Divergence Divergence(F, FAM.getResult<LoopAnalysis>(F));
  SmallVector<Candidate, 2> Candidates;
  for (Gen7DataAccess *Atomic : Atomics)
    if (std::optional<Candidate> C = analyze(*Atomic, Divergence))
      Candidates.push_back(*C);
  // Users first, since an operand may be the result of another candidate.
  for_each(reverse(Candidates), combine);
  return preservedUnless(!Candidates.empty());
}
