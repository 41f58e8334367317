//===- Gen7Loops.cpp - Questions about loops ------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Loops.h"
#include "Gen7AddressSpaces.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionPatternMatch.h"
#include <cmath>

using namespace llvm;

bool llvm::hasMergeableAccess(const Loop &L, ScalarEvolution &SE) {
  using namespace SCEVPatternMatch;
  constexpr uint64_t MessageBytes = 16;
  if (L.getNumBlocks() != 1 || !SE.hasLoopInvariantBackedgeTakenCount(&L))
    return false;
  return any_of(*L.getHeader(), [&](Instruction &I) {
    Value *Pointer = getLoadStorePointerOperand(&I);
    if (!Pointer || getLoadStoreAddressSpace(&I) == Gen7AS::Private)
      return false;
    uint64_t Bytes = I.getDataLayout().getTypeStoreSize(getLoadStoreType(&I));
    const APInt *Step = nullptr;
    return Bytes < MessageBytes &&
           match(SE.getSCEV(Pointer),
                 m_scev_AffineAddRec(m_SCEV(), m_scev_APInt(Step),
                                     m_SpecificLoop(&L))) &&
           Step->abs() == Bytes;
  });
}

std::optional<Gen7LoopTest> llvm::matchLoopTest(const Loop &L,
                                                const ICmpInst &Compare,
                                                bool Holds,
                                                ScalarEvolution &SE) {
  using namespace SCEVPatternMatch;
  Gen7LoopTest Test = {Compare.getOperand(0),
                       Holds ? Compare.getPredicate()
                             : Compare.getInversePredicate(),
                       Compare.getOperand(1)};
  if (L.isLoopInvariant(Test.Counter)) {
    std::swap(Test.Counter, Test.Bound);
    Test.Predicate = CmpInst::getSwappedPredicate(Test.Predicate);
  }
  if (!L.isLoopInvariant(Test.Bound) || !Test.Bound->getType()->isIntegerTy())
    return std::nullopt;
  if (!match(SE.getSCEV(Test.Counter),
             m_scev_AffineAddRec(m_SCEV(Test.Start), m_SCEV(Test.Step),
                                 m_SpecificLoop(&L))))
    Test.Start = Test.Step = nullptr;
  return Test;
}

double llvm::guessFrequency(const BasicBlock &Block, const LoopInfo &LI) {
  constexpr double RoundsOfALoop = 16;
  constexpr unsigned MaxDepth = 8;
  return std::pow(RoundsOfALoop, std::min(LI.getLoopDepth(&Block), MaxDepth));
}

MDNode *llvm::createRolledLoopID(LLVMContext &Context, MDNode *Old) {
  auto Option = [&](StringRef Name) {
    return MDNode::get(Context, MDString::get(Context, Name));
  };
  return makePostTransformationMetadata(
      Context, Old, {"llvm.loop.unroll."},
      {Option("llvm.loop.unroll.disable"), Option(RolledLoopKey)});
}
