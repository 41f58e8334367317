//===- Gen7RecomputePhis.cpp - Phis of equal computations -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// GVN moves a computation into the ways that lack it, and joins the copies by
/// a phi. After a divergent branch, a value that was uniform then no longer is.
/// This pass computes it again where the ways meet.
//===----------------------------------------------------------------------===//

#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Debug.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-recompute-phis"

STATISTIC(NumPhis, "Phis of equal computations");

/// Whether \p A and \p B come from the same values by at most \p Depth of the
/// same steps, which may be taken anywhere.
static bool areAlike(const Value *A, const Value *B, unsigned Depth) {
  if (A == B)
    return true;
  const auto *X = dyn_cast<Instruction>(A), *Y = dyn_cast<Instruction>(B);
  return X && Y && Depth && X->isSameOperationAs(Y) && !isa<FreezeInst>(X) &&
         !X->mayReadFromMemory() && isSafeToSpeculativelyExecute(X) &&
         all_of(zip_equal(X->operand_values(), Y->operand_values()),
                [&](const auto &Both) {
                  return areAlike(std::get<0>(Both), std::get<1>(Both),
                                  Depth - 1);
                });
}

/// Computes at \p B what all of \p Twins do.
static Value *recompute(IRBuilderBase &B, ArrayRef<Value *> Twins) {
  if (all_equal(Twins))
    return Twins.front();
  Instruction *Copy = cast<Instruction>(Twins.front())->clone();
  for (Value *Twin : Twins.drop_front()) {
    Copy->andIRFlags(Twin);
    combineMetadataForCSE(Copy, cast<Instruction>(Twin), /*DoesKMove=*/true);
  }
  for (Use &U : Copy->operands())
    U.set(recompute(B, map_to_vector(Twins, [&](Value *Twin) {
                      return cast<User>(Twin)->getOperand(U.getOperandNo());
                    })));
  return B.Insert(Copy);
}

PreservedAnalyses Gen7RecomputePhisPass::run(Function &F,
                                             FunctionAnalysisManager &) {
  constexpr unsigned MaxDepth = 4;
  bool Changed = false;
  for (BasicBlock &Block : F)
    for (PHINode &Phi : make_early_inc_range(Block.phis())) {
      SmallVector<Value *> Twins(Phi.incoming_values());
      if (all_equal(Twins) || !all_of(Twins, [&](const Value *Twin) {
            return areAlike(Twin, Twins.front(), MaxDepth);
          }))
        continue;
      LLVM_DEBUG(dbgs() << "Recomputing" << Phi << '\n');
      ++NumPhis;
      IRBuilder<> B(&Block, Block.getFirstInsertionPt());
      replaceAndErase(Phi, recompute(B, Twins));
      Changed = true;
    }
  return Changed ? PreservedAnalyses::allInSet<CFGAnalyses>()
                 : PreservedAnalyses::all();
}
