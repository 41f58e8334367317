//===- Gen7MakeReducible.cpp - One entry for each loop --------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A while has one target, so a cycle that can be entered at several blocks
/// gets a new header. The edges into the cycle, and those that go backwards in
/// it, pass through that, which sends each lane on to the block that it wanted.
///
/// Natural loops inside the cycle stay as they are. All the rest becomes one
/// loop, however its cycles nest, so the code grows in proportion.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7FlowOrder.h"
#include "Utils/Gen7Hubs.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-make-reducible"

STATISTIC(NumCycles, "Cycles given a single entry");

namespace {
/// An edge among the blocks that lie directly in one loop, or in none. There,
/// the header of an inner loop stands for all of that loop.
struct Edge {
  BasicBlock *From, *To;
  /// Null if the edge starts at the header of the loop itself.
  const BasicBlock *Source;
};
} // namespace

/// All edges but those that repeat a natural loop.
static SmallVector<Edge, 0> collectEdges(Function &F, const LoopInfo &LI) {
  SmallVector<Edge, 0> Edges;
  for (BasicBlock &From : F)
    for (BasicBlock *To : successors(&From)) {
      const BasicBlock *Source = &From;
      const Loop *L = LI.getLoopFor(&From);
      for (; L && !L->contains(To); L = L->getParentLoop())
        Source = L->getHeader();
      if (!L || L->getHeader() != To)
        Edges.push_back(
            {&From, To, L && L->getHeader() == Source ? nullptr : Source});
    }
  return Edges;
}

/// For each block, the first one of its strongly connected component, by
/// Kosaraju's method.
static DenseMap<const BasicBlock *, const BasicBlock *>
findComponents(ArrayRef<Edge> Edges, const Gen7FlowOrder &Order) {
  DenseMap<const BasicBlock *, SmallVector<const BasicBlock *, 2>> Sources;
  for (const Edge &E : Edges)
    if (E.Source)
      Sources[E.To].push_back(E.Source);

  DenseMap<const BasicBlock *, const BasicBlock *> Leaders;
  for (unsigned Position : seq(Order.size())) {
    const BasicBlock *Leader = Order[Position].Block;
    SmallVector<const BasicBlock *> Pending = {Leader};
    while (!Pending.empty())
      if (const BasicBlock *Block = Pending.pop_back_val();
          Leaders.try_emplace(Block, Leader).second)
        append_range(Pending, Sources[Block]);
  }
  return Leaders;
}

PreservedAnalyses Gen7MakeReduciblePass::run(Function &F,
                                             FunctionAnalysisManager &FAM) {
  const LoopInfo &LI = FAM.getResult<LoopAnalysis>(F);
  Gen7FlowOrder Order(F, LI);
  if (Order.isReducible())
    return PreservedAnalyses::all();
  EliminateUnreachableBlocks(F);

  SmallVector<Edge, 0> Edges = collectEdges(F, LI);
  auto Leaders = findComponents(Edges, Order);
  auto GoesBack = [&](const Edge &E) {
    return Order.getPosition(*E.To) < Order.getPosition(*E.From);
  };
  MapVector<const BasicBlock *, Gen7Edges> Cycles;
  for (const Edge &E : make_filter_range(Edges, GoesBack))
    Cycles.try_emplace(Leaders.at(E.To));
  for (const Edge &E : Edges)
    if (auto *Cycle = Cycles.find(Leaders.at(E.To));
        Cycle != Cycles.end() &&
        (GoesBack(E) || Leaders.lookup(E.Source) != Cycle->first))
      Cycle->second.insert({E.From, E.To});

  for (const auto &Cycle : Cycles)
    LLVM_DEBUG(dbgs() << Cycle.second.size() << " edges enter or repeat the "
                      << "cycle at " << Cycle.first->getName() << '\n');
  NumCycles += Cycles.size();
  Gen7::createHubs(F, to_vector(make_second_range(Cycles)), "header");
  return PreservedAnalyses::none();
}
