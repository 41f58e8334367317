//===- Gen7UnrollAhead.cpp - Keep more loads under way --------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A short loop spends its time waiting for loads. This pass puts a loop
/// in front of it that does many rounds at once, while that many remain:
///
///   while (i + 7 * step < n) { eight rounds }
///   while (i < n) { one round }
///
/// Unlike LLVM's unroller it needs no count of the rounds, so the step may be
/// unknown, as in "i += get_global_size(0)". It also takes further what LLVM
/// has unrolled by four, which then serves the shorter loops. The stores of
/// all rounds come last, so that no load waits for them.
//===----------------------------------------------------------------------===//

#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Buffers.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7Divergence.h"
#include "Utils/Gen7Loops.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ScalarEvolutionPatternMatch.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-unroll-ahead"

STATISTIC(NumUnrolled, "Loops given a deeper one in front");

/// For one round of the new loop. The registers are those that its messages
/// hold.
static constexpr unsigned MaxCopies = 16, MaxGRFs = 48, MaxInstructions = 128;
static constexpr unsigned VectorGRFs = 2;
/// The rounds of a larger step could wrap around.
static constexpr uint32_t MaxStep = UINT32_MAX / MaxCopies;
/// A larger kernel has other work to fill the time, and fewer registers.
static constexpr unsigned MaxKernelSize = 400;

namespace {
/// A loop of one block.
struct Candidate {
  Loop *L;
  unsigned Copies = 0;
  Gen7LoopTest Test = {};
  /// The step and the size of each element that is loaded and then stored.
  SmallVector<std::pair<const SCEV *, uint32_t>, 1> Updates = {};
};
} // namespace

/// Whether \p V must wait for a load of an earlier round.
static bool followsEarlierLoad(const Value *V, const Loop &L,
                               ScalarEvolution &SE,
                               SmallPtrSetImpl<const Value *> &Seen) {
  const auto *I = dyn_cast<Instruction>(V);
  if (!I || !L.contains(I) || !Seen.insert(I).second)
    return false;
  if (isa<PHINode>(I))
    return !SE.isSCEVable(I->getType()) ||
           !isa<SCEVAddRecExpr>(SE.getSCEV(const_cast<Instruction *>(I)));
  return any_of(I->operand_values(), [&](const Value *Operand) {
    return followsEarlierLoad(Operand, L, SE, Seen);
  });
}

/// Whether \p Store may wait until later rounds have done \p Load.
static bool mayPass(StoreInst &Store, LoadInst &Load, Candidate &C,
                    ScalarEvolution &SE) {
  using namespace SCEVPatternMatch;
  Value *To = Store.getPointerOperand(), *From = Load.getPointerOperand();
  if (To->getType() != From->getType())
    return !Gen7AS::isGeneric(To->getType()) &&
           !Gen7AS::isGeneric(From->getType());
  const Argument *Written = Gen7::getBuffer(To), *Read = Gen7::getBuffer(From);
  if (Written && Read && Written != Read)
    return Written->hasNoAliasAttr() || Read->hasNoAliasAttr();

  // Each round updates an element of its own.
  const SCEV *Step = nullptr;
  if (SE.getSCEV(To) != SE.getSCEV(From) || !Load.comesBefore(&Store) ||
      Load.getType() != Store.getAccessType() ||
      !match(SE.getSCEV(To),
             m_scev_AffineAddRec(m_SCEV(), m_SCEV(Step), m_SpecificLoop(C.L))))
    return false;
  C.Updates.emplace_back(Step,
                         Load.getDataLayout().getTypeStoreSize(Load.getType()));
  return true;
}

/// Returns the end of the sentence "it ...", or nothing on success.
static StringRef countCopies(Candidate &C, ScalarEvolution &SE,
                             const Gen7Divergence &Divergence) {
  BasicBlock &Body = *C.L->getHeader();
  SmallVector<LoadInst *> Loads;
  SmallVector<StoreInst *> Stores;
  for (Instruction &I : Body) {
    if (auto *Store = dyn_cast<StoreInst>(&I); Store && Store->isSimple())
      Stores.push_back(Store);
    else if (I.mayHaveSideEffects() || Gen7::getCallee(I) ||
             (I.mayReadFromMemory() && !isa<LoadInst>(I)))
      return "does more than load and store";
    else if (auto *Load = dyn_cast<LoadInst>(&I))
      Loads.push_back(Load);
  }

  // A store that waits holds its address and its data.
  unsigned GRFs = 2 * VectorGRFs * Stores.size();
  bool Waits = false, WaitsInLanes = false, LoadsElsewhere = false;
  SmallPtrSet<const Value *, 16> Seen;
  for (LoadInst *Load : Loads) {
    if (!all_of(Stores, [&](StoreInst *Store) {
          return mayPass(*Store, *Load, C, SE);
        }))
      return "may load what an earlier round has stored";
    if (!is_contained({Gen7AS::Global, Gen7AS::Constant},
                      Load->getPointerAddressSpace())) {
      LoadsElsewhere = true;
      continue;
    }
    if (followsEarlierLoad(Load->getPointerOperand(), *C.L, SE, Seen))
      return "must wait for each round's loads";
    Waits = true;
    WaitsInLanes |= Divergence.isDivergent(Load);
    GRFs +=
        Divergence.isDivergent(Load)
            ? VectorGRFs * divideCeil(Load->getDataLayout().getTypeStoreSize(
                                          Load->getType()),
                                      4)
            : 1;
  }
  if (!Waits)
    return "loads from no buffer";
  // Such as a filter's weights, which all threads find in the cache.
  if (LoadsElsewhere && !WaitsInLanes)
    return "loads from buffers only what all lanes share";
  C.Copies = bit_floor(std::min<unsigned>(
      {MaxCopies, MaxGRFs / GRFs, unsigned(MaxInstructions / Body.size())}));
  if (C.Copies < 2)
    return "has enough to do in a round";
  unsigned MaxRounds = SE.getSmallConstantMaxTripCount(C.L);
  return MaxRounds && MaxRounds < 2 * std::max(C.Copies, 4U) ? "has few rounds"
                                                             : "";
}

static bool findCounter(Candidate &C, ScalarEvolution &SE) {
  ICmpInst *Compare = C.L->getLatchCmpInst();
  if (!Compare || !Compare->getOperand(0)->getType()->isIntegerTy(32))
    return false;
  BasicBlock *Body = C.L->getHeader();
  std::optional<Gen7LoopTest> Test = matchLoopTest(
      *C.L, *Compare, Body->getTerminator()->getSuccessor(0) == Body, SE);
  if (!Test || !Test->Step || Test->Predicate == CmpInst::ICMP_EQ)
    return false;
  if (Test->Predicate == CmpInst::ICMP_NE)
    Test->Predicate =
        SE.isKnownNegative(Test->Step) ? CmpInst::ICMP_UGT : CmpInst::ICMP_ULT;
  Test->Predicate = CmpInst::getStrictPredicate(Test->Predicate);
  C.Test = *Test;
  return true;
}

/// Whether the tests of all rounds but the last will hold.
static Value *createGuard(IRBuilderBase &B, const Candidate &C, Value *Counter,
                          Value *Step, Value *Apart, Instruction *BeforeLoop) {
  bool Descends = ICmpInst::isGT(C.Test.Predicate);
  IRBuilder<> Outside(BeforeLoop);
  Value *Size = Descends ? Outside.CreateNeg(Step) : Step;
  // A negative step, which leads away, is taken as too large.
  Value *IsSmall = Outside.CreateICmpULT(Size, B.getInt32(MaxStep));
  Value *Span =
      Outside.CreateSelect(Outside.CreateAnd(Apart, IsSmall),
                           Outside.CreateMul(Size, B.getInt32(C.Copies - 2)),
                           B.getInt32(UINT32_MAX));
  Value *Distance = Descends ? B.CreateSub(Counter, C.Test.Bound)
                             : B.CreateSub(C.Test.Bound, Counter);
  return B.CreateAnd(B.CreateICmp(C.Test.Predicate, Counter, C.Test.Bound),
                     B.CreateICmpUGT(Distance, Span));
}

static void unroll(const Candidate &C, Value *Start, Value *Step,
                   Value *Apart) {
  BasicBlock *Body = C.L->getHeader(), *Preheader = C.L->getLoopPreheader();
  BasicBlock *Exit = C.L->getExitBlock();
  Function *F = Body->getParent();
  LLVMContext &Context = F->getContext();
  auto *Guard = BasicBlock::Create(Context, "ahead", F, Body);
  auto *Rounds = BasicBlock::Create(Context, "ahead.rounds", F, Body);
  Preheader->getTerminator()->replaceSuccessorWith(Body, Guard);
  Body->replacePhiUsesWith(Preheader, Guard);

  IRBuilder<> B(Guard);
  B.SetCurrentDebugLocation(Body->getTerminator()->getDebugLoc());
  SmallVector<PHINode *> Carried;
  for (PHINode &Phi : Body->phis()) {
    PHINode *Own = Carried.emplace_back(B.CreatePHI(Phi.getType(), 2));
    Own->addIncoming(Phi.getIncomingValueForBlock(Guard), Preheader);
    Phi.setIncomingValueForBlock(Guard, Own);
  }
  PHINode *Counter = B.CreatePHI(Start->getType(), 2, "ahead.counter");
  Counter->addIncoming(Start, Preheader);
  B.CreateCondBr(
      createGuard(B, C, Counter, Step, Apart, Preheader->getTerminator()),
      Rounds, Body);

  ValueToValueMapTy Values;
  auto Latest = [&](Value *V) -> Value * {
    Value *Copy = Values.lookup(V);
    return Copy ? Copy : V;
  };
  SmallVector<Value *> Next(Carried.begin(), Carried.end());
  for (unsigned Round = 1; Round <= C.Copies; ++Round) {
    for (auto [Phi, Incoming] : zip_equal(Body->phis(), Next))
      Values[&Phi] = Incoming;
    for (Instruction &I : make_range(Body->getFirstNonPHIIt(), Body->end())) {
      if (I.isTerminator() && Round < C.Copies)
        break;
      Instruction *Copy = I.clone();
      Copy->insertInto(Rounds, Rounds->end());
      RemapInstruction(Copy, Values,
                       RF_NoModuleLevelChanges | RF_IgnoreMissingLocals);
      Values[&I] = Copy;
    }
    for (auto [Phi, Incoming] : zip_equal(Body->phis(), Next))
      Incoming = Latest(Phi.getIncomingValueForBlock(Body));
  }

  Instruction *Latch = Rounds->getTerminator();
  Latch->replaceSuccessorWith(Body, Guard);
  for (Instruction *I : to_vector(make_pointer_range(*Rounds)))
    if (isa<StoreInst>(I))
      I->moveBefore(Latch->getIterator());
  for (Instruction *Each : {Latch, Body->getTerminator()})
    Each->setMetadata(LLVMContext::MD_loop,
                      createRolledLoopID(Context, C.L->getLoopID()));
  for (auto [Own, Incoming] : zip_equal(Carried, Next))
    Own->addIncoming(Incoming, Rounds);
  B.SetInsertPoint(Preheader->getTerminator());
  Value *Stride = B.CreateMul(Step, B.getInt32(C.Copies));
  B.SetInsertPoint(Latch);
  Counter->addIncoming(B.CreateAdd(Counter, Stride), Rounds);
  for (PHINode &Phi : Exit->phis())
    Phi.addIncoming(Latest(Phi.getIncomingValueForBlock(Body)), Rounds);
}

static StringRef tryToUnroll(Loop &L, Function &F, FunctionAnalysisManager &FAM,
                             unsigned &Copies) {
  LoopInfo &LI = FAM.getResult<LoopAnalysis>(F);
  DominatorTree &DT = FAM.getResult<DominatorTreeAnalysis>(F);
  ScalarEvolution &SE = FAM.getResult<ScalarEvolutionAnalysis>(F);
  Candidate C = {&L};
  if (StringRef Obstacle = countCopies(C, SE, Gen7Divergence(F, LI));
      !Obstacle.empty())
    return Obstacle;
  if (!L.getLoopPreheader())
    InsertPreheaderForLoop(&L, &DT, &LI, /*MSSAU=*/nullptr,
                           /*PreserveLCSSA=*/false);
  if (!L.getLoopPreheader() || !findCounter(C, SE))
    return "has no counter with a fixed bound";
  Instruction *Before = L.getLoopPreheader()->getTerminator();
  SCEVExpander Expander(SE, "ahead", /*PreserveLCSSA=*/false);
  auto IsKnown = [&](const SCEV *S) {
    return Expander.isSafeToExpandAt(S, Before);
  };
  if (!IsKnown(C.Test.Start) || !IsKnown(C.Test.Step) ||
      !all_of(make_first_range(C.Updates), IsKnown))
    return "has a step that cannot be computed before it";
  Value *Start = Expander.expandCodeFor(C.Test.Start, nullptr, Before);
  Value *Step = Expander.expandCodeFor(C.Test.Step, nullptr, Before);
  IRBuilder<> B(Before);
  Value *Apart = B.getTrue();
  for (auto [Distance, Bytes] : C.Updates) {
    Value *Gap = B.CreateSub(Expander.expandCodeFor(Distance, nullptr, Before),
                             B.getInt32(Bytes));
    Apart =
        B.CreateAnd(B.CreateICmpULT(Gap, B.getInt32(MaxStep - Bytes)), Apart);
  }
  formDedicatedExitBlocks(&L, &DT, &LI, /*MSSAU=*/nullptr,
                          /*PreserveLCSSA=*/false);
  formLCSSA(L, DT, &LI, &SE);
  unroll(C, Start, Step, Apart);
  Copies = C.Copies;
  return "";
}

PreservedAnalyses Gen7UnrollAheadPass::run(Function &F,
                                           FunctionAnalysisManager &FAM) {
  if (F.getInstructionCount() > MaxKernelSize)
    return PreservedAnalyses::all();
  SmallVector<BasicBlock *> Bodies;
  for (Loop *L : FAM.getResult<LoopAnalysis>(F).getLoopsInPreorder())
    if (L->getNumBlocks() == 1 && !getBooleanLoopAttribute(L, RolledLoopKey))
      Bodies.push_back(L->getHeader());

  OptimizationRemarkEmitter Remarks(&F, nullptr);
  for (BasicBlock *Body : Bodies) {
    Loop &L = *FAM.getResult<LoopAnalysis>(F).getLoopFor(Body);
    DebugLoc Where = L.getStartLoc();
    unsigned Copies = 0;
    if (StringRef Obstacle = tryToUnroll(L, F, FAM, Copies);
        !Obstacle.empty()) {
      Remarks.emit([&] {
        return OptimizationRemarkMissed(DEBUG_TYPE, "NotAhead", Where, Body)
               << "this loop does not load ahead, as it " << Obstacle;
      });
      continue;
    }
    LLVM_DEBUG(dbgs() << "Unrolled " << Body->getName() << '\n');
    ++NumUnrolled;
    Remarks.emit([&] {
      return OptimizationRemark(DEBUG_TYPE, "Ahead", Where, Body)
             << "this loop keeps the loads of " << ore::NV("Rounds", Copies)
             << " rounds under way";
    });
    FAM.invalidate(F, PreservedAnalyses::none());
  }
  return preservedUnless(!Bodies.empty());
}
