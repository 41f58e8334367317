//===- Gen7Structurize.cpp - Nest all control flow ------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The hardware masks lanes with properly nested if, else, endif, while and
/// break. This pass gives any reducible function that shape, and lays its
/// blocks out in nesting order:
///
///  - A conditional branch has one or two arms, which meet at a join that no
///    other edge enters.
///  - A loop has a preheader, one latch, and one exit block, which follows the
///    latch. It is left only from blocks that dominate the latch.
///
/// LLVM's StructurizeCFG knows neither else nor break. The method here is that
/// of Bahmann et al., "Perfect Reconstructability of Control Flow from Demand
/// Dependence Graphs" (2015): the arms of a branch are what its edges dominate,
/// and where they continue to several blocks, a phi at the join says to which.
/// No code is duplicated, so a thread meets each barrier once.
///
/// The result is in LCSSA form. Uniformity plays no part: any branch can then
/// become a masking instruction or a jump.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-structurize"

namespace {
using BlockSet = SmallSetVector<BasicBlock *, 16>;

struct Edge {
  BasicBlock *From;
  BasicBlock *To;
};

class Structurizer {
public:
  explicit Structurizer(Function &F) : F(F) {}
  void run();

private:
  BasicBlock *createBlock(const Twine &Name) {
    return BasicBlock::Create(F.getContext(), Name, &F);
  }
  void unifyReturns();
  void normalizeLoops();
  BlockSet getArm(Edge Entry, BasicBlock *End, BasicBlock *Exit);
  BasicBlock *funnel(ArrayRef<Edge> Edges, BasicBlock *Exit, const Twine &Name);
  BasicBlock *nestBranch(BasicBlock *Head, BasicBlock *End, BasicBlock *Exit);
  BasicBlock *nestLoop(BasicBlock *Header);
  void nestSequence(BasicBlock *Block, BasicBlock *End, BasicBlock *Exit);
  void place(BasicBlock *Block);
  void tidy();

  Function &F;
  BasicBlock *Return = nullptr;
  BasicBlock *LastPlaced = nullptr;
  /// The latch of each header whose loop is not nested yet.
  DenseMap<BasicBlock *, BasicBlock *> Latches;
  /// A topological order of the original blocks.
  DenseMap<BasicBlock *, unsigned> Order;
};
} // namespace

/// Lanes cannot end apart from their thread, so all leave through one block.
void Structurizer::unifyReturns() {
  Return = createBlock("return");
  for (BasicBlock &Block : F) {
    Instruction *End = Block.getTerminator();
    if (isa_and_nonnull<ReturnInst, UnreachableInst>(End))
      ReplaceInstWithInst(End, BranchInst::Create(Return));
  }
  ReturnInst::Create(F.getContext(), Return);
}

static void formLCSSA(const LoopInfo &LI, const DominatorTree &DT) {
  for (Loop *L : LI)
    formLCSSARecursively(*L, DT, &LI, nullptr);
}

/// Gives each loop a preheader, an empty latch and a way out.
void Structurizer::normalizeLoops() {
  DominatorTree DT(F);
  LoopInfo LI(DT);
  for (Loop *L : LI.getLoopsInPreorder()) {
    BasicBlock *Header = L->getHeader();
    SmallVector<BasicBlock *> Inside, Outside;
    for (BasicBlock *Pred : predecessors(Header))
      (L->contains(Pred) ? Inside : Outside).push_back(Pred);
    SplitBlockPredecessors(Header, Outside, ".preheader", &DT, &LI);
    BasicBlock *Latch =
        SplitBlockPredecessors(Header, Inside, ".latch", &DT, &LI);
    if (L->hasNoExitBlocks()) {
      BasicBlock *Test = Latch;
      Latch = SplitBlock(Test, Test->getTerminator(), &DT, &LI);
      ReplaceInstWithInst(
          Test->getTerminator(),
          BranchInst::Create(Latch, Return,
                             ConstantInt::getTrue(F.getContext())));
      DT.insertEdge(Test, Return);
    }
    Latches[Header] = Latch;
  }
  formLCSSA(LI, DT);
}

/// The blocks that \p Entry dominates, short of \p End and \p Exit.
BlockSet Structurizer::getArm(Edge Entry, BasicBlock *End, BasicBlock *Exit) {
  BlockSet Arm;
  DenseMap<BasicBlock *, unsigned> EdgesLeft;
  auto Reach = [&](Edge E) {
    if (E.To == End || E.To == Exit || Latches.lookup(E.To) == E.From)
      return;
    auto [Left, IsNew] = EdgesLeft.try_emplace(E.To);
    if (IsNew)
      Left->second = pred_size(E.To) - Latches.count(E.To);
    if (--Left->second == 0)
      Arm.insert(E.To);
  };
  Reach(Entry);
  for (size_t Next = 0; Next < Arm.size(); ++Next)
    for (BasicBlock *Successor : successors(Arm[Next]))
      Reach({Arm[Next], Successor});
  return Arm;
}

static void appendEdgesOut(const BlockSet &Blocks,
                           SmallVectorImpl<Edge> &Edges) {
  for (BasicBlock *From : Blocks)
    for (BasicBlock *To : successors(From))
      if (!Blocks.contains(To))
        Edges.push_back({From, To});
}

/// Redirects \p Edges to a new block, from which a chain of branches leads on
/// to their old targets, starting with the loop's \p Exit.
BasicBlock *Structurizer::funnel(ArrayRef<Edge> Edges, BasicBlock *Exit,
                                 const Twine &Name) {
  BlockSet Sources, TargetSet;
  for (Edge E : Edges) {
    Sources.insert(E.From);
    TargetSet.insert(E.To);
  }
  SmallVector<BasicBlock *> Targets(TargetSet.getArrayRef());
  sort(Targets, [&](BasicBlock *A, BasicBlock *B) {
    auto Rank = [&](BasicBlock *Block) {
      return std::pair(Block == Exit ? 0 : Order.lookup_or(Block, UINT_MAX),
                       find(TargetSet, Block) - TargetSet.begin());
    };
    return Rank(A) < Rank(B);
  });

  BasicBlock *Join = createBlock(Name);
  IRBuilder<> B(Join);
  auto Number = [&](BasicBlock *Target) -> Value * {
    size_t Index = find(Targets, Target) - Targets.begin();
    return Targets.size() == 2 ? B.getInt1(Index == 0) : B.getInt32(Index);
  };
  PHINode *Selector = B.CreatePHI(Number(Targets[0])->getType(), 2, "next");

  SmallVector<std::pair<PHINode *, PHINode *>> Moved;
  for (BasicBlock *Target : Targets)
    for (PHINode &Phi : Target->phis()) {
      PHINode *New = B.CreatePHI(Phi.getType(), 2, Phi.getName());
      for (BasicBlock *Source : Sources) {
        int Index = Phi.getBasicBlockIndex(Source);
        New->addIncoming(Index >= 0 ? Phi.removeIncomingValue(Index, false)
                                    : PoisonValue::get(Phi.getType()),
                         Source);
      }
      Moved.emplace_back(&Phi, New);
    }

  for (BasicBlock *Source : Sources) {
    auto *Branch = cast<BranchInst>(Source->getTerminator());
    auto IsTarget = [&](BasicBlock *To) { return TargetSet.contains(To); };
    if (Branch->isConditional() && all_of(Branch->successors(), IsTarget)) {
      Value *IfTrue = Number(Branch->getSuccessor(0));
      Value *IfFalse = Number(Branch->getSuccessor(1));
      Value *Condition = Branch->getCondition();
      IRBuilder<> End(Branch);
      Selector->addIncoming(Targets.size() > 2
                                ? End.CreateSelect(Condition, IfTrue, IfFalse)
                            : IfTrue == B.getTrue() ? Condition
                                                    : End.CreateNot(Condition),
                            Source);
      ReplaceInstWithInst(Branch, BranchInst::Create(Join));
      continue;
    }
    BasicBlock *Target = *find_if(successors(Source), IsTarget);
    Selector->addIncoming(Number(Target), Source);
    Branch->replaceSuccessorWith(Target, Join);
  }

  DenseMap<BasicBlock *, BasicBlock *> NewPredecessor;
  for (auto [Index, Target] : enumerate(drop_end(Targets))) {
    NewPredecessor[Target] = NewPredecessor[Targets.back()] =
        B.GetInsertBlock();
    BasicBlock *Rest =
        Index + 2 == Targets.size() ? Targets.back() : createBlock("dispatch");
    B.CreateCondBr(Targets.size() == 2
                       ? Selector
                       : B.CreateICmpEQ(Selector, Number(Target)),
                   Target, Rest);
    B.SetInsertPoint(Rest);
  }
  if (Targets.size() == 1) {
    NewPredecessor[Targets[0]] = Join;
    B.CreateBr(Targets[0]);
    Selector->eraseFromParent();
  }
  for (auto [Old, New] : Moved)
    Old->addIncoming(New, NewPredecessor[Old->getParent()]);
  return Join;
}

/// Nests the arms of the branch that ends \p Head, and returns their join.
BasicBlock *Structurizer::nestBranch(BasicBlock *Head, BasicBlock *End,
                                     BasicBlock *Exit) {
  SmallVector<Edge> Edges;
  SmallVector<BlockSet, 2> Arms;
  for (BasicBlock *Successor : successors(Head)) {
    BlockSet Arm = getArm({Head, Successor}, End, Exit);
    if (Arm.empty()) {
      Edges.push_back({Head, Successor});
      continue;
    }
    appendEdgesOut(Arm, Edges);
    Arms.push_back(std::move(Arm));
  }
  BasicBlock *Join = funnel(Edges, Exit, "join");
  for (const BlockSet &Arm : Arms) {
    // Every value gets a phi in the tail, which keeps the arm's loops closed.
    SmallVector<Edge> Ends;
    appendEdgesOut(Arm, Ends);
    BasicBlock *Tail = funnel(Ends, nullptr, "tail");
    nestSequence(Arm.front(), Tail, nullptr);
  }
  return Join;
}

/// Nests the loop that starts at \p Header, and returns its exit block.
BasicBlock *Structurizer::nestLoop(BasicBlock *Header) {
  BasicBlock *Latch = Latches.lookup(Header);
  BlockSet Body;
  Body.insert(Header);
  Body.insert(Latch);
  for (size_t Next = 1; Next < Body.size(); ++Next)
    Body.insert_range(predecessors(Body[Next]));
  SmallVector<Edge> Edges;
  appendEdgesOut(Body, Edges);
  BasicBlock *Exit = funnel(Edges, nullptr, "exit");

  Latches.erase(Header);
  nestSequence(Header, Latch, Exit);
  return Exit;
}

/// Nests and places the blocks from \p Block to \p End. If they are the body of
/// a loop, \p Exit is its exit block.
void Structurizer::nestSequence(BasicBlock *Block, BasicBlock *End,
                                BasicBlock *Exit) {
  while (Block != End) {
    if (Latches.contains(Block)) {
      Block = nestLoop(Block);
      continue;
    }
    place(Block);
    Instruction *Branch = Block->getTerminator();
    if (Branch->getNumSuccessors() == 1 ||
        is_contained(successors(Block), Exit))
      Block = Branch->getSuccessor(Branch->getSuccessor(0) == Exit);
    else
      Block = nestBranch(Block, End, Exit);
  }
  place(End);
}

void Structurizer::place(BasicBlock *Block) {
  if (LastPlaced)
    Block->moveAfter(LastPlaced);
  LastPlaced = Block;
}

/// Removes \p Block, an arm or a latch, if it is empty.
static void removeIfEmpty(BasicBlock &Block) {
  if (&Block.front() != Block.getTerminator())
    return;
  BasicBlock *Pred = Block.getSinglePredecessor();
  BasicBlock *Next = Block.getSingleSuccessor();
  auto *Branch = cast<BranchInst>(Pred->getTerminator());
  if (!is_contained(successors(Pred), Next)) {
    Next->replacePhiUsesWith(&Block, Pred);
    Branch->replaceSuccessorWith(&Block, Next);
    Block.eraseFromParent();
    return;
  }
  // A branch with nothing in either arm only chooses between values.
  IRBuilder<> B(Branch);
  for (PHINode &Phi : make_early_inc_range(Next->phis())) {
    auto Along = [&](unsigned Index) {
      return Phi.getIncomingValueForBlock(
          Branch->getSuccessor(Index) == Next ? Pred : &Block);
    };
    Phi.replaceAllUsesWith(
        B.CreateSelect(Branch->getCondition(), Along(0), Along(1)));
    Phi.eraseFromParent();
  }
  ReplaceInstWithInst(Branch, BranchInst::Create(Next));
  Block.eraseFromParent();
}

/// Unlike DCE, also erases values that only feed each other around a loop, such
/// as the fourth element of a float3.
static void eraseDeadValues(Function &F) {
  SmallSetVector<Instruction *, 32> Live;
  for (Instruction &I : instructions(F))
    if (!wouldInstructionBeTriviallyDead(&I))
      Live.insert(&I);
  for (size_t Next = 0; Next < Live.size(); ++Next)
    for (Value *Operand : Live[Next]->operands())
      if (auto *I = dyn_cast<Instruction>(Operand))
        Live.insert(I);
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (!Live.contains(&I)) {
      I.replaceAllUsesWith(PoisonValue::get(I.getType()));
      I.eraseFromParent();
    }
}

void Structurizer::tidy() {
  for (BasicBlock &Block : make_early_inc_range(F))
    MergeBlockIntoPredecessor(&Block);

  DominatorTree DT(F);
  for (BasicBlock &Block : F)
    for (PHINode &Phi : make_early_inc_range(Block.phis())) {
      Value *Only = PoisonValue::get(Phi.getType());
      for (Value *V : Phi.incoming_values())
        if (!isa<UndefValue>(V) && V != Only)
          Only = isa<UndefValue>(Only) ? V : &Phi;
      if (Only != &Phi && DT.dominates(Only, &Phi)) {
        Phi.replaceAllUsesWith(Only);
        Phi.eraseFromParent();
      }
    }

  // An exit block or a preheader has a job even when it is empty.
  LoopInfo LI(DT);
  SmallVector<BasicBlock *> Candidates;
  for (BasicBlock &Block : F) {
    Loop *L = LI.getLoopFor(&Block);
    BasicBlock *Pred = Block.getSinglePredecessor();
    BasicBlock *Next = Block.getSingleSuccessor();
    if (Pred && Next && LI.getLoopFor(Pred) == L && LI.getLoopFor(Next) == L &&
        (LI.isLoopHeader(Next) || !L || !L->isLoopExiting(Pred)))
      Candidates.push_back(&Block);
  }
  for (BasicBlock *Block : Candidates)
    removeIfEmpty(*Block);

  DT.recalculate(F);
  LI = LoopInfo(DT);
  formLCSSA(LI, DT);
}

void Structurizer::run() {
  for (BasicBlock &Block : F)
    ConstantFoldTerminator(&Block, /*DeleteDeadConditions=*/true);
  EliminateUnreachableBlocks(F);
  eraseDeadValues(F);
  unifyReturns();
  normalizeLoops();
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    Order.try_emplace(Block, Order.size() + 1);
  nestSequence(&F.getEntryBlock(), Return, nullptr);
  tidy();
}

PreservedAnalyses Gen7StructurizePass::run(Function &F,
                                           FunctionAnalysisManager &) {
  Structurizer(F).run();
  return PreservedAnalyses::none();
}
