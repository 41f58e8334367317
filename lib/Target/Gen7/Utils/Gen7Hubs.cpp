//===- Gen7Hubs.cpp - Lead edges through one block ------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Hubs.h"
#include "Gen7PhiSlots.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/SSAUpdater.h"

using namespace llvm;

using BlockSet = SmallPtrSet<BasicBlock *, 16>;

/// Adds the blocks that dominate a target of \p Edges, and will not once there
/// is a hub.
static void findBypassed(const Gen7Edges &Edges, const DominatorTree &DT,
                         BlockSet &Bypassed) {
  BasicBlock *Top = Edges.front().first;
  for (auto [From, To] : Edges)
    for (BasicBlock *Block : {From, DT[To]->getIDom()->getBlock()})
      Top = DT.findNearestCommonDominator(Top, Block);
  BlockSet Seen = {Top};
  for (auto [From, To] : Edges)
    for (DomTreeNode *Node = DT[To]->getIDom();
         Seen.insert(Node->getBlock()).second; Node = Node->getIDom())
      Bypassed.insert(Node->getBlock());
}

/// Gives \p Value a phi in each of the \p Targets that it is live into, so that
/// it travels with the values of the other phis.
static void closeAtTargets(Instruction &Value, const BlockSet &Targets) {
  SmallSetVector<BasicBlock *, 16> LiveIn;
  auto Reach = [&](BasicBlock *Block) {
    if (Block != Value.getParent())
      LiveIn.insert(Block);
  };
  for (Use &U : Value.uses()) {
    auto *Phi = dyn_cast<PHINode>(U.getUser());
    Reach(Phi ? Phi->getIncomingBlock(U)
              : cast<Instruction>(U.getUser())->getParent());
  }
  for (size_t Next = 0; Next < LiveIn.size(); ++Next)
    for_each(predecessors(LiveIn[Next]), Reach);
  if (none_of(LiveIn, [&](BasicBlock *B) { return Targets.contains(B); }))
    return;

  SSAUpdater Updater;
  Updater.Initialize(Value.getType(), Value.getName());
  Updater.AddAvailableValue(Value.getParent(), &Value);
  for (BasicBlock *Block : LiveIn) {
    if (!Targets.contains(Block))
      continue;
    auto *Phi = PHINode::Create(Value.getType(), 2, Value.getName(),
                                Block->getFirstNonPHIIt());
    for (BasicBlock *Pred : predecessors(Block))
      Phi->addIncoming(&Value, Pred);
    Updater.AddAvailableValue(Block, Phi);
  }
  for (Use *U : to_vector(make_pointer_range(Value.uses())))
    Updater.RewriteUseAfterInsertions(*U);
}

static BasicBlock *createHub(Function &F, const Gen7Edges &Edges,
                             StringRef Name) {
  BasicBlock *Hub =
      BasicBlock::Create(F.getContext(), Name, &F, Edges.front().second);
  // For each target, the blocks that no longer lead to it.
  SmallMapVector<BasicBlock *, BlockSet, 4> Targets;
  for (auto [From, To] : Edges)
    Targets[To].insert(From);

  IRBuilder<> B(Hub);
  auto GetNumber = [&](BasicBlock *Target) {
    size_t Index = Targets.find(Target) - Targets.begin();
    return Targets.size() == 2 ? B.getInt1(Index == 0) : B.getInt32(Index);
  };
  PHINode *Selector =
      B.CreatePHI(GetNumber(Targets.front().first)->getType(), 2, "target");
  Gen7PhiSlots Slots;
  SmallMapVector<unsigned, PHINode *, 8> Carriers;
  for (BasicBlock *Target : make_first_range(Targets))
    for (unsigned Slot : Slots.acquire(*Target))
      if (PHINode *&Carrier = Carriers[Slot]; !Carrier)
        Carrier = Slots.createPhi(Slot, *Hub);

  for (auto [From, To] : Edges) {
    // A phi cannot tell two edges of one block apart.
    BasicBlock *Way = From;
    if (count_if(successors(From), [&, To = To](BasicBlock *Successor) {
          return Successor == To || Successor == Hub;
        }) > 1) {
      Way = BasicBlock::Create(F.getContext(), "to." + Name, &F, Hub);
      BranchInst::Create(Hub, Way);
    }
    From->getTerminator()->replaceSuccessorWith(To, Way == From ? Hub : Way);
    unsigned Index = Selector->getNumIncomingValues();
    Selector->addIncoming(GetNumber(To), Way);
    for (PHINode *Carrier : make_second_range(Carriers))
      Carrier->addIncoming(PoisonValue::get(Carrier->getType()), Way);
    for (auto [Phi, Slot] : zip_equal(To->phis(), Slots.acquire(*To)))
      Carriers[Slot]->setIncomingValue(Index,
                                       Phi.getIncomingValueForBlock(From));
  }

  for (auto &Entry : Targets)
    for (auto [Phi, Slot] :
         zip_equal(Entry.first->phis(), Slots.acquire(*Entry.first))) {
      Phi.addIncoming(Carriers[Slot], Hub);
      Phi.removeIncomingValueIf([&, &Phi = Phi](unsigned Index) {
        return Entry.second.contains(Phi.getIncomingBlock(Index));
      });
    }

  BasicBlock *Last = Targets.back().first;
  if (Targets.size() == 1) {
    B.CreateBr(Last);
  } else if (Targets.size() == 2) {
    B.CreateCondBr(Selector, Targets.front().first, Last);
  } else {
    SwitchInst *Switch = B.CreateSwitch(Selector, Last);
    for (BasicBlock *Target : drop_end(make_first_range(Targets)))
      Switch->addCase(GetNumber(Target), Target);
  }
  return Hub;
}

SmallVector<BasicBlock *>
Gen7::createHubs(Function &F, ArrayRef<Gen7Edges> Groups, StringRef Name) {
  DominatorTree DT(F);
  BlockSet Bypassed, Targets;
  for (const Gen7Edges &Edges : Groups) {
    findBypassed(Edges, DT, Bypassed);
    Targets.insert_range(make_second_range(Edges));
  }
  SmallVector<Instruction *> Values;
  for (BasicBlock &Block : F)
    if (Bypassed.contains(&Block))
      append_range(Values, make_pointer_range(Block));
  for (Instruction *Value : Values)
    closeAtTargets(*Value, Targets);

  return map_to_vector(Groups, [&](const Gen7Edges &Edges) {
    return createHub(F, Edges, Name);
  });
}
