//===- Gen7FlattenLoops.cpp - Short branches in loops that load -----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// An "if" splits a loop into blocks, and each then waits for its own loads.
/// Where lanes would take both ways anyway, and the arms are short, this pass
/// runs both and selects the results. The loop can then be unrolled.
///
/// A lane that would not have loaded reads the start of the buffer instead, so
/// no access goes out of bounds that did not before.
//===----------------------------------------------------------------------===//

#include "Gen7Choices.h"
#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Buffers.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7Divergence.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-flatten-loops"

STATISTIC(NumFlattened, "Loops made one block");

static constexpr size_t MaxArmSize = 12, MaxLoopSize = 48;

/// Any buffer has a first dword, even a null one. One that the kernel writes is
/// left alone, or the new read would race.
static bool canRedirect(const Instruction &I, const Gen7::BufferUses &Uses) {
  const auto *Load = dyn_cast<LoadInst>(&I);
  Argument *Buffer =
      Load ? Gen7::getBuffer(Load->getPointerOperand()) : nullptr;
  return Buffer && Load->isSimple() && !Buffer->hasByValAttr() &&
         Buffer->getType() == Load->getPointerOperandType() &&
         is_contained({Gen7AS::Global, Gen7AS::Constant},
                      Load->getPointerAddressSpace()) &&
         I.getDataLayout().getTypeStoreSize(I.getType()) <= 4 &&
         Load->getAlign() <= 4 && !Uses.Written.contains(Buffer);
}

/// Returns the end of the sentence "it ...", or nothing on success.
static StringRef findChoices(const Loop &L, const Gen7Divergence &Divergence,
                             const Gen7::BufferUses &Uses,
                             SmallVectorImpl<Choice> &Choices) {
  static constexpr StringLiteral Nested =
      "has nested branches or several exits";
  if (!L.getLoopLatch() || L.getExitingBlock() != L.getLoopLatch())
    return Nested;
  for (BasicBlock *Block = L.getHeader(); Block != L.getLoopLatch();) {
    auto *Branch = dyn_cast<BranchInst>(Block->getTerminator());
    std::optional<Choice> C = Branch ? matchChoice(*Branch) : std::nullopt;
    if (!C || !L.contains(C->Join))
      return Nested;
    if (!Divergence.isDivergent(Branch))
      return "has a branch that all lanes take together";
    for (const BasicBlock *Arm : C->Arms)
      if (Arm->size() > MaxArmSize ||
          !all_of(drop_end(*Arm), [&](const Instruction &I) {
            return isSafeToSpeculativelyExecute(&I) || canRedirect(I, Uses);
          }))
        return "has an arm that is long, or must not run unasked";
    Choices.push_back(*C);
    Block = C->Join;
  }
  return "";
}

static void flatten(const Choice &C) {
  auto *Branch = cast<BranchInst>(C.Branch);
  for (BasicBlock *Arm : C.Arms)
    for (Instruction &I : *Arm)
      if (isa<LoadInst>(I) && !isSafeToSpeculativelyExecute(&I)) {
        Value *IfTrue = I.getOperand(0), *IfFalse = Gen7::getBuffer(IfTrue);
        if (Arm != Branch->getSuccessor(0))
          std::swap(IfTrue, IfFalse);
        I.setOperand(0, IRBuilder<>(&I).CreateSelect(Branch->getCondition(),
                                                     IfTrue, IfFalse));
      }
  flattenChoice(C);
  MergeBlockIntoPredecessor(C.Join);
}

/// Whether \p L is short, loads from a buffer, and changes nothing.
static bool waitsForLoads(const Loop &L) {
  size_t Size = 0;
  bool Loads = false;
  for (const BasicBlock *Block : L.blocks())
    for (const Instruction &I : *Block) {
      if (++Size > MaxLoopSize || I.mayHaveSideEffects())
        return false;
      Loads |=
          isa<LoadInst>(I) && getLoadStoreAddressSpace(&I) == Gen7AS::Global;
    }
  return Loads;
}

PreservedAnalyses Gen7FlattenLoopsPass::run(Function &F,
                                            FunctionAnalysisManager &FAM) {
  LoopInfo &LI = FAM.getResult<LoopAnalysis>(F);
  auto Loops = LI.getLoopsInPreorder();
  erase_if(Loops, [](const Loop *L) {
    return !L->isInnermost() || L->getNumBlocks() == 1 || !waitsForLoads(*L);
  });
  // A callee's argument may point past the end of a buffer.
  if (Loops.empty() || Gen7::isCallee(F))
    return PreservedAnalyses::all();
  std::optional<Gen7::BufferUses> Uses = Gen7::findBufferUses(F);
  if (!Uses)
    return PreservedAnalyses::all();

  Gen7Divergence Divergence(F, LI);
  OptimizationRemarkEmitter Remarks(&F, nullptr);
  SmallVector<Choice> All;
  for (const Loop *L : Loops) {
    SmallVector<Choice> Choices;
    if (StringRef Obstacle = findChoices(*L, Divergence, *Uses, Choices);
        !Obstacle.empty()) {
      Remarks.emit([&] {
        return OptimizationRemarkMissed(DEBUG_TYPE, "NotFlat", L->getStartLoc(),
                                        L->getHeader())
               << "this loop keeps its branches, as it " << Obstacle;
      });
      continue;
    }
    LLVM_DEBUG(dbgs() << "Flattening " << L->getName() << '\n');
    ++NumFlattened;
    Remarks.emit([&] {
      return OptimizationRemark(DEBUG_TYPE, "Flat", L->getStartLoc(),
                                L->getHeader())
             << "this loop runs both arms of its branches";
    });
    append_range(All, Choices);
  }
  for_each(All, flatten);
  return preservedUnless(!All.empty());
}
