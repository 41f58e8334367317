//===- Gen7BoundTime.cpp - The worst case of a kernel with loops ----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A runtime cuts a launch into short batches unless it knows that they cannot
/// take long, and each cut lets the GPU run dry. Most loops count to a constant
/// or an argument. If all do, this pass writes a formula for a thread's cycles
/// at worst, which the runtime evaluates for each launch.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7DataAccess.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7KernelInfo.h"
#include "Utils/Gen7Loops.h"
#include "Utils/Gen7Versions.h"
#include "gen7/Formula.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ScalarEvolutionPatternMatch.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-bound-time"

STATISTIC(NumBounded, "Kernels with loops whose worst case is known");

/// A looser range is no better than none.
static constexpr unsigned MaxRangeBits = 12;
static constexpr size_t MaxLoops = 64;

namespace {
/// Empty if the number is not known.
using Formula = std::string;

class TimeBounder {
public:
  TimeBounder(Function &F, FunctionAnalysisManager &FAM)
      : F(F), LI(FAM.getResult<LoopAnalysis>(F)),
        DT(FAM.getResult<DominatorTreeAnalysis>(F)),
        SE(FAM.getResult<ScalarEvolutionAnalysis>(F)) {}

  /// Of all rounds of \p L, or of the function if that is null.
  Formula countCycles(const Loop *L);

private:
  Formula countRounds(const Loop &L);
  Formula countRoundsWhile(const Loop &L, Value *Condition, bool Holds);
  Formula describe(const SCEV *S);
  Formula describeExactly(const SCEV *S);
  Formula describeOpaque(Value &V);
  Formula describeSum(const SCEVAddExpr &Sum);
  Formula describeAll(ArrayRef<const SCEV *> Operands, StringRef Operation);

  Function &F;
  const LoopInfo &LI;
  const DominatorTree &DT;
  ScalarEvolution &SE;
  DenseMap<const Loop *, Formula> Rounds;
  DenseMap<const SCEV *, Formula> Described;
  unsigned Depth = 0;
};
} // namespace

static Formula apply(const Formula &A, const Formula &B, StringRef Operation) {
  return A.empty() || B.empty() || A.size() + B.size() > gen7::MaxFormulaBytes
             ? ""
             : (A + " " + B + " " + Operation).str();
}

static bool isMaximum(const SCEV *S) {
  return isa<SCEVSMaxExpr, SCEVUMaxExpr>(S);
}

/// What ScalarEvolution does not look into.
Formula TimeBounder::describeOpaque(Value &V) {
  using namespace PatternMatch;
  if (std::optional<unsigned> Dimension = Gen7::getGroupIdDimension(V))
    return formatv("{0}:{1}:0", gen7::GroupIdWord, *Dimension);
  if (std::optional<gen7::PayloadSlot> Slot = Gen7::getPayloadSlot(V))
    return formatv("{0}:{1}:{2}",
                   gen7::PayloadKindNames[to_underlying(Slot->Kind)],
                   Slot->Index, Slot->Part);
  auto Of = [&](Value *Operand) { return describe(SE.getSCEV(Operand)); };
  Value *A = nullptr, *B = nullptr;
  const APInt *N = nullptr;
  if (match(&V, m_Freeze(m_Value(A))))
    return Of(A);
  if (match(&V, m_IDiv(m_Value(A), m_Value(B))))
    return apply(Of(A), Of(B), "/");
  if (match(&V, m_AShr(m_Value(A), m_APInt(N))) && N->ult(32))
    return apply(Of(A), utostr(1U << N->getZExtValue()), "/");
  if (match(&V, m_Select(m_Value(), m_Value(A), m_Value(B))))
    return apply(Of(A), Of(B), "to");
  auto *Phi = dyn_cast<PHINode>(&V);
  if (!Phi || LI.isLoopHeader(Phi->getParent()))
    return "";
  Formula Any = Of(Phi->getIncomingValue(0));
  for (Value *Incoming : drop_begin(Phi->incoming_values()))
    Any = apply(Any, Of(Incoming), "to");
  return Any;
}

/// In min(y + 4, n) - y, a range for each y would lose that they cancel.
Formula TimeBounder::describeSum(const SCEVAddExpr &Sum) {
  using namespace SCEVPatternMatch;
  for (const SCEV *Term : Sum.operands()) {
    const SCEV *Extreme = Term;
    bool IsNegated = match(Term, m_scev_Mul(m_scev_AllOnes(), m_SCEV(Extreme)));
    if (!isa<SCEVMinMaxExpr>(Extreme))
      continue;
    const SCEV *Rest = SE.getMinusSCEV(&Sum, Term);
    SmallVector<const SCEV *> Choices;
    for (const SCEV *Operand : Extreme->operands())
      Choices.push_back(IsNegated ? SE.getMinusSCEV(Rest, Operand)
                                  : SE.getAddExpr(Rest, Operand));
    return describeAll(Choices,
                       isMaximum(Extreme) != IsNegated ? "max" : "min");
  }
  return describeAll(SmallVector<const SCEV *>(Sum.operands()), "+");
}

Formula TimeBounder::describeAll(ArrayRef<const SCEV *> Operands,
                                 StringRef Operation) {
  Formula Result = describe(Operands.front());
  for (const SCEV *Operand : Operands.drop_front())
    Result = apply(Result, describe(Operand), Operation);
  return Result;
}

Formula TimeBounder::describeExactly(const SCEV *S) {
  SmallVector<const SCEV *> Operands(S->operands());
  if (const auto *N = dyn_cast<SCEVConstant>(S))
    return toString(N->getAPInt(), 10, /*Signed=*/true);
  if (const auto *Input = dyn_cast<SCEVUnknown>(S))
    return describeOpaque(*Input->getValue());
  if (isa<SCEVMinMaxExpr>(S))
    return describeAll(Operands, isMaximum(S) ? "max" : "min");
  if (isa<SCEVMulExpr, SCEVUDivExpr>(S))
    return describeAll(Operands, isa<SCEVMulExpr>(S) ? "*" : "/");
  if (isa<SCEVIntegralCastExpr>(S) &&
      std::min(SE.getTypeSizeInBits(S->getType()),
               SE.getTypeSizeInBits(Operands[0]->getType())) >= 32)
    return describe(Operands[0]);
  if (const auto *Counter = dyn_cast<SCEVAddRecExpr>(S);
      Counter && Counter->isAffine()) {
    Formula Round = apply("0", countRounds(*Counter->getLoop()), "to");
    return apply(describe(Operands[0]),
                 apply(describe(Operands[1]), Round, "*"), "+");
  }
  const auto *Sum = dyn_cast<SCEVAddExpr>(S);
  return Sum ? describeSum(*Sum) : "";
}

Formula TimeBounder::describe(const SCEV *S) {
  constexpr unsigned MaxDepth = 16, MaxExpressions = 1024;
  if (auto Known = Described.find(S); Known != Described.end())
    return Known->second;
  if (!S->getType()->isIntegerTy() || Depth == MaxDepth ||
      Described.size() > MaxExpressions)
    return "";
  ++Depth;
  Formula Result = describeExactly(S);
  --Depth;
  if (ConstantRange Range = SE.getSignedRange(S);
      Result.empty() && Range.getMinSignedBits() <= MaxRangeBits)
    Result = formatv("{0} {1} to", Range.getSignedMin().getSExtValue(),
                     Range.getSignedMax().getSExtValue());
  return Described[S] = Result;
}

/// Whether \p V is shifted, multiplied or divided in each round, so that it
/// takes at most as many values as it has bits.
static bool changesByFactor(Value *V) {
  using namespace PatternMatch;
  auto *Phi = dyn_cast<PHINode>(V);
  if (auto *Op = dyn_cast<BinaryOperator>(V))
    Phi = dyn_cast<PHINode>(Op->getOperand(0));
  BinaryOperator *Change = nullptr;
  Value *Start = nullptr, *Step = nullptr;
  const APInt *N = nullptr;
  return Phi && matchSimpleRecurrence(Phi, Change, Start, Step) &&
         match(Step, m_APInt(N)) &&
         (Change->isShift() ||
          (Change->getOpcode() == Instruction::UDiv && N->ugt(1)) ||
          (Change->getOpcode() == Instruction::Mul && N->isPowerOf2()));
}

/// \p L ends once \p Condition is no longer \p Holds.
Formula TimeBounder::countRoundsWhile(const Loop &L, Value *Condition,
                                      bool Holds) {
  using namespace PatternMatch;
  Value *A = nullptr, *B = nullptr;
  if (Holds ? match(Condition, m_LogicalAnd(m_Value(A), m_Value(B)))
            : match(Condition, m_LogicalOr(m_Value(A), m_Value(B)))) {
    Formula Left = isa<ICmpInst>(A) ? countRoundsWhile(L, A, Holds) : "";
    return Left.empty() && isa<ICmpInst>(B) ? countRoundsWhile(L, B, Holds)
                                            : Left;
  }
  const auto *Compare = dyn_cast<ICmpInst>(Condition);
  std::optional<Gen7LoopTest> Test =
      Compare ? matchLoopTest(L, *Compare, Holds, SE) : std::nullopt;
  if (!Test)
    return "";
  auto [Counter, Predicate, Bound, Start, Step] = *Test;
  if (changesByFactor(Counter))
    return utostr(Bound->getType()->getIntegerBitWidth() + 1);
  if (!Step)
    return "";
  const SCEV *Distance = SE.getMinusSCEV(SE.getSCEV(Bound), Start);
  if (ICmpInst::isEquality(Predicate)
          ? SE.isKnownNegative(Step)
          : ICmpInst::isGT(Predicate) || ICmpInst::isGE(Predicate)) {
    Distance = SE.getNegativeSCEV(Distance);
    Step = SE.getNegativeSCEV(Step);
  }
  // A step that may be 0 or lead away then gives infinity.
  Formula Count = apply(apply(describe(Distance), "0", "max"),
                        apply(describe(Step), "0", "max"), "/");
  return apply(Count, "2", "+");
}

Formula TimeBounder::countRounds(const Loop &L) {
  if (auto [Known, IsNew] = Rounds.try_emplace(&L); !IsNew)
    return Known->second;
  if (unsigned Most = SE.getSmallConstantMaxTripCount(&L);
      Most &&
      (Most == SE.getSmallConstantTripCount(&L) || isUIntN(MaxRangeBits, Most)))
    return Rounds[&L] = utostr(Most);

  SmallVector<BasicBlock *> Exiting, Latches;
  L.getExitingBlocks(Exiting);
  L.getLoopLatches(Latches);
  for (BasicBlock *Block : Exiting) {
    auto *Branch = dyn_cast<BranchInst>(Block->getTerminator());
    if (!Branch || !all_of(Latches, [&](BasicBlock *Latch) {
          return DT.dominates(Block, Latch);
        }))
      continue;
    Formula Count = countRoundsWhile(L, Branch->getCondition(),
                                     L.contains(Branch->getSuccessor(0)));
    if (!Count.empty())
      return Rounds[&L] = Count;
  }
  LLVM_DEBUG(dbgs() << "No bound for " << L);
  return "";
}

/// With all threads of the GPU doing the same.
static uint64_t getWorstCycles(const Instruction &I) {
  // Each lane of 128 threads misses the caches, at the slowest clock.
  constexpr uint64_t Miss = 4000, Local = 1000;
  const auto *Access = dyn_cast<Gen7DataAccess>(&I);
  std::optional<Gen7Function> ID = getCalledGen7Function(I);
  if (Access && Access->isAtomicAccess())
    return gen7::WorstSendCycles;
  if (Access && Access->getSurface() == Gen7::LocalMemorySurface)
    return Local;
  if (ID && !is_contained({Gen7Effects::Pure, Gen7Effects::Slot},
                          getGen7FunctionEffects(*ID)))
    return Miss;
  const auto *Vector = dyn_cast<FixedVectorType>(I.getType());
  if (isa<PHINode, ExtractElementInst, InsertElementInst, ShuffleVectorInst>(I))
    return 0;
  return gen7::WorstInstructionCycles / 2 *
         (Vector ? Vector->getNumElements() : 1);
}

Formula TimeBounder::countCycles(const Loop *L) {
  uint64_t Own = 0;
  for (const BasicBlock &Block : F)
    if (LI.getLoopFor(&Block) == L)
      for (const Instruction &I : Block)
        Own += getWorstCycles(I);
  Formula Cycles = utostr(Own);
  for (const Loop *Inner : L ? L->getSubLoops() : LI.getTopLevelLoops())
    Cycles = apply(Cycles, countCycles(Inner), "+");
  return L ? apply(Cycles, countRounds(*L), "*") : Cycles;
}

static bool isOpaque(const Instruction &I) {
  return Gen7::getCallee(I) ||
         (isa<CallBase>(I) && cast<CallBase>(I).isInlineAsm());
}

PreservedAnalyses Gen7BoundTimePass::run(Function &Kernel,
                                         FunctionAnalysisManager &FAM) {
  if (Gen7::isCallee(Kernel))
    return PreservedAnalyses::all();
  const LoopInfo &LI = FAM.getResult<LoopAnalysis>(Kernel);
  if (LI.empty())
    return PreservedAnalyses::all();
  ReversePostOrderTraversal<const Function *> Order(&Kernel);
  gen7::KernelInfo Info = Gen7::getKernelInfo(Kernel);
  if (LI.getLoopsInPreorder().size() <= MaxLoops &&
      none_of(instructions(Kernel), isOpaque) &&
      !containsIrreducibleCFG<const BasicBlock *>(Order, LI))
    Info.WorstCycles = TimeBounder(Kernel, FAM).countCycles(nullptr);

  if (Info.WorstCycles.empty()) {
    OptimizationRemarkEmitter(&Kernel, nullptr).emit([&] {
      return OptimizationRemarkMissed(DEBUG_TYPE, "Unbounded", &Kernel)
             << "kernel '" << Kernel.getName()
             << "' starts in short batches, as its launch does not tell how "
                "long its loops run";
    });
    return PreservedAnalyses::all();
  }
  LLVM_DEBUG(dbgs() << Kernel.getName() << ": " << Info.WorstCycles << '\n');
  ++NumBounded;
  Gen7::setKernelInfo(Kernel, Info);
  return PreservedAnalyses::allInSet<CFGAnalyses>();
}
