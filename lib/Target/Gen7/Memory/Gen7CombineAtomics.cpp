//===- Gen7CombineAtomics.cpp - One atomic for a whole thread -------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The data port serves the lanes of an atomic one by one if they share an
/// address. Where they are known to, their operands are combined in registers,
/// and the first enabled lane alone sends the result. If the old value is
/// wanted and all add the same, each lane works out what it would have seen.
///
/// Runs on the structured CFG, where it is settled which lanes run together,
/// and keeps it structured. Atomics on local memory are fast as they are.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "ISel/Gen7Reductions.h"
#include "Utils/Gen7Functions.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/InitializePasses.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using Gen7::AtomicOp;

#define DEBUG_TYPE "gen7-combine-atomics"

namespace {
enum Operand { SurfaceOperand, OffsetOperand, OpOperand, ValueOperand };

struct Candidate {
  CallInst *Atomic;
  /// With a subtraction as the addition of what is then negated.
  AtomicOp Op;
  Value *Input;
  bool Negates = false;
  bool IsUniform = false;
};

class Gen7CombineAtomics : public FunctionPass {
public:
  static char ID;
  Gen7CombineAtomics() : FunctionPass(ID) {}
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<UniformityInfoWrapperPass>();
  }
  bool runOnFunction(Function &F) override;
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

static std::optional<Candidate> analyze(CallInst &Atomic,
                                        const UniformityInfo &Uniformity) {
  uint64_t Surface = 0, Code = 0;
  if (!match(Atomic.getOperand(SurfaceOperand), m_ConstantInt(Surface)) ||
      !match(Atomic.getOperand(OpOperand), m_ConstantInt(Code)) ||
      Surface == Gen7::LocalMemorySurface ||
      Code > to_underlying(AtomicOp::PreDecrement) ||
      Uniformity.isDivergentUse(Atomic.getOperandUse(OffsetOperand)) ||
      isForOneWorkItem(*Atomic.getParent()))
    return std::nullopt;

  Candidate C = {&Atomic, AtomicOp(Code), Atomic.getOperand(ValueOperand)};
  C.IsUniform = !Uniformity.isDivergentUse(Atomic.getOperandUse(ValueOperand));
  C.Negates = C.Op == AtomicOp::Sub || C.Op == AtomicOp::Decrement;
  if (C.Op == AtomicOp::Increment || C.Op == AtomicOp::Decrement) {
    C.Input = ConstantInt::get(Atomic.getType(), 1);
    C.IsUniform = true;
  }
  if (C.Negates || C.Op == AtomicOp::Increment)
    C.Op = AtomicOp::Add;
  bool Combines = Atomic.use_empty() ? Gen7::canReduce(C.Op)
                                     : C.Op == AtomicOp::Add && C.IsUniform;
  return Combines ? std::optional(C) : std::nullopt;
}

static void combine(const Candidate &C) {
  CallInst &Atomic = *C.Atomic;
  IRBuilder<> B(&Atomic);
  auto Call = [&](Gen7Function ID, ArrayRef<Value *> Arguments) {
    return B.CreateCall(getOrInsertGen7Function(*Atomic.getModule(), ID),
                        Arguments);
  };
  auto Reduce = [&](AtomicOp Op, Value *V) {
    return Call(Gen7Function::Reduce, {B.getInt32(to_underlying(Op)), V});
  };
  auto CountOnes = [&](Value *V) {
    return B.CreateUnaryIntrinsic(Intrinsic::ctpop, V);
  };

  Value *Own = B.CreateShl(B.getInt32(1), Call(Gen7Function::LaneId, {}));
  Value *Enabled = Reduce(AtomicOp::Or, Own);
  Value *Earlier = B.CreateAnd(Enabled, B.CreateSub(Own, B.getInt32(1)));
  Value *Input = C.Negates ? B.CreateNeg(C.Input) : C.Input;
  Value *Total = C.Op == AtomicOp::Add && C.IsUniform
                     ? B.CreateMul(CountOnes(Enabled), Input)
                     : Reduce(C.Op, Input);
  Atomic.setArgOperand(OpOperand, B.getInt32(to_underlying(C.Op)));
  Atomic.setArgOperand(ValueOperand, Total);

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

bool Gen7CombineAtomics::runOnFunction(Function &F) {
  const UniformityInfo &Uniformity =
      getAnalysis<UniformityInfoWrapperPass>().getUniformityInfo();
  SmallVector<Candidate, 2> Candidates;
  for (Instruction &I : instructions(F))
    if (getCalledGen7Function(I) == Gen7Function::Atomic)
      if (std::optional<Candidate> C = analyze(cast<CallInst>(I), Uniformity))
        Candidates.push_back(*C);
  // Users first, since an operand may be the result of another candidate.
  for_each(reverse(Candidates), combine);
  return !Candidates.empty();
}

char Gen7CombineAtomics::ID = 0;
INITIALIZE_PASS_BEGIN(Gen7CombineAtomics, DEBUG_TYPE, "Gen7 combine atomics",
                      false, false)
INITIALIZE_PASS_DEPENDENCY(UniformityInfoWrapperPass)
INITIALIZE_PASS_END(Gen7CombineAtomics, DEBUG_TYPE, "Gen7 combine atomics",
                    false, false)

FunctionPass *llvm::createGen7CombineAtomicsPass() {
  return new Gen7CombineAtomics();
}
