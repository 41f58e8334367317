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
/// LLVM's StructurizeCFG knows neither else nor break. Here the nest is the
/// dominator tree. A block is followed by its arms, and then by the other
/// blocks that it dominates, each under a test of whether a lane is bound for
/// it. A lane that is bound further fails all those tests, or breaks if it is
/// leaving the loop. So a block is placed once, no code is duplicated, and what
/// dominated a block still does. What follows a loop is the exception, which
/// LCSSA form takes care of.
///
/// Needs a reducible function without switches. The result is in LCSSA form.
/// Uniformity plays no part: any branch can then become a masking instruction
/// or a jump.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Gen7TidyNest.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7Diagnostics.h"
#include "Utils/Gen7FlowOrder.h"
#include "Utils/Gen7PhiSlots.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include <map>
#include <set>

using namespace llvm;

#define DEBUG_TYPE "gen7-structurize"

STATISTIC(NumTests, "Tests of where a lane is bound");

/// What the second arm needs stays live through the first. So an arm that nests
/// deeper than this goes second.
static constexpr unsigned MaxFirstArmDepth = 8;

namespace {
/// A block or a loop. The blocks that it dominates directly are placed after
/// it.
using Owner = PointerUnion<const BasicBlock *, const Loop *>;

/// Where an edge leads: to a block, or back to the header of a loop.
struct Target {
  BasicBlock *Block;
  /// Null for a back edge and for the return, which have a fixed place.
  Owner Parent;
  unsigned LoopDepth;
  unsigned Edges = 0, EdgesTaken = 0;
};

/// Lanes that have taken an edge, and have not arrived.
struct Flow {
  /// The block that they are in now.
  BasicBlock *End;
  /// The numbers of their targets.
  std::set<unsigned> Targets;
  /// If there are several targets, each lane's: its number, or if there are
  /// two, perhaps an i1 that is true for the first.
  Value *Next = nullptr;
  /// By slot, the values for the phis of the targets.
  SmallMapVector<unsigned, Value *, 4> Values = {};
};

struct OpenLoop {
  const Loop &L;
  BasicBlock *Exit;
  SmallVector<Flow, 2> Breaks = {};
};

/// In the methods, Body is the loop that can be left by a break from there, and
/// null within an arm.
class Structurizer {
public:
  Structurizer(Function &F, BasicBlock &Return, const DominatorTree &DT,
               const LoopInfo &LI, const Gen7FlowOrder &Order);
  void run();

private:
  BasicBlock *createBlock(const Twine &Name) {
    return BasicBlock::Create(F.getContext(), Name, &F);
  }
  BasicBlock *place(BasicBlock *Block);
  Owner getParent(const BasicBlock &Block) const;
  Owner getOwner(unsigned Number) const;
  unsigned getTarget(const BasicBlock &From, const BasicBlock &To) const;
  void measureNesting(const Gen7FlowOrder &Order);

  Flow takeEdge(BasicBlock &From, BasicBlock &To, BasicBlock *End);
  SmallVector<Value *> arrive(const Flow &Lanes);
  void enter(const Flow &Lanes);
  Flow merge(MutableArrayRef<Flow> Flows, BasicBlock *Join);
  Flow join(Flow First, Flow Second);
  Flow split(Flow &Lanes, unsigned Begin, unsigned End, BasicBlock *To);
  void breakOut(Flow &Lanes, OpenLoop &Body);

  Flow nestBlock(BasicBlock &Block, OpenLoop *Body);
  Flow nestLoop(const Loop &L, const Flow &Lanes);
  Flow nestTarget(const Flow &Lanes, OpenLoop *Body);
  Flow nestArm(const Flow &Lanes);
  Flow nestChoice(ArrayRef<unsigned> Numbers, Flow Lanes);
  Flow nestDominated(Owner First, Flow Lanes, OpenLoop *Body);

  Function &F;
  BasicBlock &Return;
  const DominatorTree &DT;
  const LoopInfo &LI;
  BasicBlock *LastPlaced = nullptr;

  /// By loop depth, so that one comparison tells the lanes that leave a loop.
  SmallVector<Target, 0> Targets;
  /// The number of the edges into each block, and of those back to each loop.
  DenseMap<Owner, unsigned> Numbers;
  /// The targets all of whose edges have been taken.
  DenseMap<Owner, SmallVector<unsigned, 2>> Ready;
  /// How deep the branches nest in what each block dominates.
  DenseMap<const BasicBlock *, unsigned> Nesting;
  Gen7PhiSlots Slots;
};
} // namespace

//===----------------------------------------------------------------------===//
// The targets
//===----------------------------------------------------------------------===//

Owner Structurizer::getParent(const BasicBlock &Block) const {
  const DomTreeNode *Node = DT[&Block];
  if (&Block == &Return || !Node->getIDom())
    return nullptr;
  Owner Parent = Node->getIDom()->getBlock();
  for (const Loop *L = LI.getLoopFor(Node->getIDom()->getBlock());
       L && !L->contains(&Block); L = L->getParentLoop())
    Parent = L;
  return Parent;
}

Owner Structurizer::getOwner(unsigned Number) const {
  const BasicBlock *Block = Targets[Number].Block;
  return LI.isLoopHeader(Block) ? Owner(LI.getLoopFor(Block)) : Owner(Block);
}

unsigned Structurizer::getTarget(const BasicBlock &From,
                                 const BasicBlock &To) const {
  const Loop *L = LI.getLoopFor(&To);
  bool Repeats = L && L->getHeader() == &To && L->contains(&From);
  return Numbers.at(Repeats ? Owner(L) : Owner(&To));
}

void Structurizer::measureNesting(const Gen7FlowOrder &Order) {
  for (unsigned Position : reverse(seq(1U, Order.size()))) {
    const BasicBlock *Block = Order[Position].Block;
    const BasicBlock *Above = DT[Block]->getIDom()->getBlock();
    bool IsArm = Block->getSinglePredecessor() && !Above->getSingleSuccessor();
    unsigned Depth = Nesting.lookup(Block) + IsArm;
    Nesting[Above] = std::max(Nesting.lookup(Above), Depth);
  }
}

Structurizer::Structurizer(Function &F, BasicBlock &Return,
                           const DominatorTree &DT, const LoopInfo &LI,
                           const Gen7FlowOrder &Order)
    : F(F), Return(Return), DT(DT), LI(LI) {
  std::multimap<unsigned, std::pair<Owner, Target>> ByDepth;
  auto Add = [&](Owner Key, Target T) {
    ByDepth.insert({T.LoopDepth, {Key, T}});
  };
  for (unsigned Position : seq(Order.size())) {
    auto *Block = const_cast<BasicBlock *>(Order[Position].Block);
    unsigned Depth = LI.getLoopDepth(Block);
    if (const Loop *L = Order[Position].Repeats)
      Add(L, {Block, nullptr, Depth});
    else if (Block != &Return)
      Add(Block, {Block, getParent(*Block), Depth - LI.isLoopHeader(Block)});
  }
  Add(&Return, {&Return, nullptr, 0});
  for (const auto &[Key, T] : make_second_range(ByDepth)) {
    Numbers[Key] = Targets.size();
    Targets.push_back(T);
  }
  for (BasicBlock &From : F)
    for (BasicBlock *To : successors(&From))
      ++Targets[getTarget(From, *To)].Edges;
  measureNesting(Order);
}

//===----------------------------------------------------------------------===//
// Lanes on their way
//===----------------------------------------------------------------------===//

BasicBlock *Structurizer::place(BasicBlock *Block) {
  if (LastPlaced)
    Block->moveAfter(LastPlaced);
  return LastPlaced = Block;
}

Flow Structurizer::takeEdge(BasicBlock &From, BasicBlock &To, BasicBlock *End) {
  unsigned Number = getTarget(From, To);
  if (Target &T = Targets[Number]; ++T.EdgesTaken == T.Edges && T.Parent)
    Ready[T.Parent].push_back(Number);
  Flow Lanes = {End, {Number}};
  for (auto [Phi, Slot] : zip_equal(To.phis(), Slots.acquire(To)))
    Lanes.Values[Slot] = Phi.getIncomingValueForBlock(&From);
  return Lanes;
}

/// Branches to the one target of \p Lanes, and returns the values of its phis.
SmallVector<Value *> Structurizer::arrive(const Flow &Lanes) {
  assert(Lanes.Targets.size() == 1 && "some lanes are bound elsewhere");
  BasicBlock &Block = *Targets[*Lanes.Targets.begin()].Block;
  BranchInst::Create(&Block, Lanes.End);
  SmallVector<Value *> Values;
  for (auto [Phi, Slot] : zip_equal(Block.phis(), Slots.acquire(Block))) {
    Value *V = Lanes.Values.lookup(Slot);
    Values.push_back(V ? V : PoisonValue::get(Phi.getType()));
  }
  Slots.release(Block);
  return Values;
}

/// The same for a target that is no header, which then needs no phis.
void Structurizer::enter(const Flow &Lanes) {
  BasicBlock &Block = *Targets[*Lanes.Targets.begin()].Block;
  for (Value *V : arrive(Lanes)) {
    Block.front().replaceAllUsesWith(V);
    Block.front().eraseFromParent();
  }
}

/// What Flow::Next would be for \p Lanes among others: an i1 that is true for
/// target \p First if that is given, or else the number.
static Value *getNext(const Flow &Lanes, std::optional<unsigned> First) {
  IRBuilder<> B(Lanes.End->getTerminator());
  unsigned Lowest = *Lanes.Targets.begin();
  if (Lanes.Targets.size() == 1)
    return First ? B.getInt1(Lowest == First) : B.getInt32(Lowest);
  if (Lanes.Next->getType()->isIntegerTy(1) == First.has_value())
    return Lanes.Next;
  return First ? B.CreateICmpEQ(Lanes.Next, B.getInt32(*First))
               : B.CreateSelect(Lanes.Next, B.getInt32(Lowest),
                                B.getInt32(*Lanes.Targets.rbegin()));
}

/// The lowest target of \p Flows, if they have two between them.
static std::optional<unsigned> getFirstOfTwo(ArrayRef<Flow> Flows) {
  std::set<unsigned> Seen;
  for (const Flow &Lanes : Flows)
    for (unsigned Number : Lanes.Targets)
      if (Seen.insert(Number); Seen.size() > 2)
        return std::nullopt;
  return *Seen.begin();
}

/// \p Flows branch to \p Join already.
Flow Structurizer::merge(MutableArrayRef<Flow> Flows, BasicBlock *Join) {
  Flow Result = {place(Join), {}};
  std::optional<unsigned> First = getFirstOfTwo(Flows);
  IRBuilder<> B(Join);
  PHINode *Next =
      B.CreatePHI(First ? B.getInt1Ty() : B.getInt32Ty(), Flows.size(), "next");
  Result.Next = Next;
  for (Flow &Lanes : Flows) {
    Next->addIncoming(getNext(Lanes, First), Lanes.End);
    // Moving the smaller set keeps the time for a deep nest near linear.
    if (Lanes.Targets.size() > Result.Targets.size())
      std::swap(Lanes.Targets, Result.Targets);
    Result.Targets.merge(Lanes.Targets);
    for (const auto &Entry : Lanes.Values)
      Result.Values.insert(Entry);
  }

  for (auto &Entry : Result.Values) {
    auto Along = [&](const Flow &Lanes) {
      return Lanes.Values.lookup(Entry.first);
    };
    if (all_equal(map_range(Flows, Along)))
      continue;
    PHINode *Phi = Slots.createPhi(Entry.first, *Join);
    for (const Flow &Lanes : Flows)
      Phi->addIncoming(Along(Lanes) ? Along(Lanes)
                                    : PoisonValue::get(Phi->getType()),
                       Lanes.End);
    Entry.second = Phi;
  }
  return Result;
}

Flow Structurizer::join(Flow First, Flow Second) {
  BasicBlock *Join = createBlock("join");
  Flow Arms[] = {std::move(First), std::move(Second)};
  for (const Flow &Arm : Arms)
    BranchInst::Create(Join, Arm.End);
  return merge(Arms, Join);
}

/// Sends to \p To the lanes whose targets have numbers from \p Begin up to
/// \p End, and returns them. The others go on in a new block, not yet placed.
Flow Structurizer::split(Flow &Lanes, unsigned Begin, unsigned End,
                         BasicBlock *To) {
  ++NumTests;
  bool TakesFirst = *Lanes.Targets.begin() >= Begin;
  Flow Part = {Lanes.End, {}, Lanes.Next};
  for (auto Number = Lanes.Targets.lower_bound(Begin);
       Number != Lanes.Targets.end() && *Number < End;) {
    for (unsigned Slot : Slots.acquire(*Targets[*Number].Block)) {
      if (Value *V = Lanes.Values.lookup(Slot))
        Part.Values[Slot] = V;
      if (!Slots.isShared(Slot))
        Lanes.Values.erase(Slot);
    }
    Part.Targets.insert(Lanes.Targets.extract(Number++));
  }

  IRBuilder<> B(Lanes.End);
  Lanes.End = createBlock("rest");
  if (Lanes.Next->getType()->isIntegerTy(1))
    B.CreateCondBr(Lanes.Next, TakesFirst ? To : Lanes.End,
                   TakesFirst ? Lanes.End : To);
  else
    B.CreateCondBr(
        Part.Targets.size() == 1
            ? B.CreateICmpEQ(Lanes.Next, B.getInt32(*Part.Targets.begin()))
            : B.CreateICmpULT(Lanes.Next, B.getInt32(End)),
        To, Lanes.End);
  return Part;
}

/// Has the lanes that are leaving the loop break, once that spares the others a
/// test.
void Structurizer::breakOut(Flow &Lanes, OpenLoop &Body) {
  if (Lanes.Targets.size() == 1)
    return;
  unsigned SecondLast = *std::prev(Lanes.Targets.end(), 2);
  if (Targets[SecondLast].LoopDepth == Body.L.getLoopDepth())
    return;
  Body.Breaks.push_back(split(Lanes, 0, SecondLast + 1, Body.Exit));
  place(Lanes.End);
}

//===----------------------------------------------------------------------===//
// The nest. Each of these returns the lanes that are bound beyond its part.
//===----------------------------------------------------------------------===//

/// Places \p Block and its arms.
Flow Structurizer::nestBlock(BasicBlock &Block, OpenLoop *Body) {
  LLVM_DEBUG(dbgs() << "Placing " << Block.getName() << '\n');
  auto *Branch = cast<BranchInst>(place(&Block)->getTerminator());
  if (Branch->isUnconditional()) {
    BasicBlock &To = *Branch->getSuccessor(0);
    Branch->eraseFromParent();
    return takeEdge(Block, To, &Block);
  }

  auto Follow = [&](unsigned Index) {
    BasicBlock &To = *Branch->getSuccessor(Index);
    Branch->setSuccessor(Index, place(createBlock("edge")));
    return takeEdge(Block, To, LastPlaced);
  };
  for (unsigned Index : {0, 1})
    if (BasicBlock *To = Branch->getSuccessor(Index);
        Body && !Body->L.contains(To)) {
      Branch->setSuccessor(Index, Body->Exit);
      Body->Breaks.push_back(takeEdge(Block, *To, &Block));
      return Follow(!Index);
    }

  auto NestArm = [&](unsigned Index) {
    Flow Lanes = Follow(Index);
    const Target &T = Targets[*Lanes.Targets.begin()];
    if (T.Edges != 1 || T.Parent != Owner(&Block))
      return Lanes;
    Ready[&Block].pop_back();
    return nestArm(Lanes);
  };
  unsigned Depth = Nesting.lookup(Branch->getSuccessor(0));
  bool Swap = Depth > MaxFirstArmDepth &&
              Depth > Nesting.lookup(Branch->getSuccessor(1));
  Flow First = NestArm(Swap);
  return join(std::move(First), NestArm(!Swap));
}

Flow Structurizer::nestLoop(const Loop &L, const Flow &Lanes) {
  BasicBlock &Header = *L.getHeader();
  SmallVector<Value *> Initial = arrive(Lanes);
  OpenLoop Body = {L, createBlock("exit")};
  Flow Repeating = nestDominated(&Header, nestBlock(Header, &Body), &Body);
  if (Body.Breaks.empty()) {
    // Even an endless loop has an exit.
    Body.Breaks.push_back({Repeating.End, {Numbers.at(&Return)}});
    Repeating.End = place(createBlock("latch"));
    BranchInst::Create(Repeating.End, Body.Exit,
                       ConstantInt::getTrue(F.getContext()),
                       Body.Breaks.back().End);
  }

  for (auto [Phi, First, Again] :
       zip_equal(Header.phis(), Initial, arrive(Repeating))) {
    Phi.removeIncomingValueIf([](unsigned) { return true; },
                              /*DeletePHIIfEmpty=*/false);
    Phi.addIncoming(First, Lanes.End);
    Phi.addIncoming(Again, Repeating.End);
  }
  return merge(Body.Breaks, Body.Exit);
}

/// Places the block or the loop that all of \p Lanes are bound for.
Flow Structurizer::nestTarget(const Flow &Lanes, OpenLoop *Body) {
  unsigned Number = *Lanes.Targets.begin();
  if (const auto *L = dyn_cast<const Loop *>(getOwner(Number)))
    return nestLoop(*L, Lanes);
  enter(Lanes);
  return nestBlock(*Targets[Number].Block, Body);
}

/// The same, with all that it dominates.
Flow Structurizer::nestArm(const Flow &Lanes) {
  return nestDominated(getOwner(*Lanes.Targets.begin()),
                       nestTarget(Lanes, nullptr), nullptr);
}

/// Places the targets with these \p Numbers as a chain of else if.
Flow Structurizer::nestChoice(ArrayRef<unsigned> Numbers, Flow Lanes) {
  SmallVector<Flow, 2> Arms;
  for (unsigned Number : Numbers) {
    if (Lanes.Targets.size() == 1) {
      Lanes = nestArm(Lanes);
      break;
    }
    BasicBlock *Arm = place(createBlock("chosen"));
    Flow Chosen = split(Lanes, Number, Number + 1, Arm);
    Chosen.End = Arm;
    Arms.push_back(nestArm(Chosen));
    place(Lanes.End);
  }
  for (Flow &Arm : reverse(Arms))
    Lanes = join(std::move(Arm), std::move(Lanes));
  return Lanes;
}

/// Places what is left of the blocks that \p First dominates, after \p Lanes
/// have come out of it.
Flow Structurizer::nestDominated(Owner First, Flow Lanes, OpenLoop *Body) {
  SmallVector<Owner> Open = {First};
  for (;;) {
    if (Body)
      breakOut(Lanes, *Body);
    while (!Open.empty() && Ready[Open.back()].empty())
      Open.pop_back();
    if (Open.empty())
      return Lanes;
    SmallVector<unsigned, 2> Next = std::exchange(Ready[Open.back()], {});
    if (Lanes.Targets.size() > 1) {
      Lanes = nestChoice(Next, std::move(Lanes));
    } else {
      Open.push_back(getOwner(Next.front()));
      Lanes = nestTarget(Lanes, Body);
    }
  }
}

void Structurizer::run() {
  BasicBlock &Entry = F.getEntryBlock();
  enter(nestDominated(&Entry, nestBlock(Entry, nullptr), nullptr));
  place(&Return);
}

/// Lanes cannot end apart from their thread, so all leave through one block.
static BasicBlock &unifyReturns(Function &F) {
  auto *Return = BasicBlock::Create(F.getContext(), "return", &F);
  IRBuilder<> B(Return);
  Type *Ty = F.getReturnType();
  PHINode *Result = Ty->isVoidTy() ? nullptr : B.CreatePHI(Ty, 2, "result");
  for (BasicBlock &Block : drop_end(F)) {
    Instruction *End = Block.getTerminator();
    if (!isa<ReturnInst, UnreachableInst>(End))
      continue;
    if (Result)
      Result->addIncoming(End->getNumOperands() ? End->getOperand(0)
                                                : PoisonValue::get(Ty),
                          &Block);
    ReplaceInstWithInst(End, BranchInst::Create(Return));
  }
  ReturnInst::Create(F.getContext(), Result, Return);
  return *Return;
}

PreservedAnalyses Gen7StructurizePass::run(Function &F,
                                           FunctionAnalysisManager &) {
  auto Refuse = [&] {
    reportKernelError(
        F, "has not been through gen7-make-reducible and lower-switch");
    return PreservedAnalyses::none();
  };
  for (BasicBlock &Block : F)
    ConstantFoldTerminator(&Block, /*DeleteDeadConditions=*/true);
  EliminateUnreachableBlocks(F);
  for (BasicBlock &Block : F)
    if (!isa<BranchInst, ReturnInst, UnreachableInst>(Block.getTerminator()))
      return Refuse();
  Gen7::eraseDeadValues(F);
  BasicBlock &Return = unifyReturns(F);

  DominatorTree DT(F);
  LoopInfo LI(DT);
  Gen7FlowOrder Order(F, LI);
  if (!Order.isReducible())
    return Refuse();
  Gen7::formLCSSA(LI, DT);
  Structurizer(F, Return, DT, LI, Order).run();
  Gen7::tidyNest(F);
  return PreservedAnalyses::none();
}
