//===- Gen7ExpandMemIntrinsics.cpp - memcpy as loads and stores -----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// There is no library to call, so memcpy, memmove and memset become loads and
/// stores: of a whole message each when the length is known, and in a loop
/// when it is long.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Utils/Gen7Debug.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/LowerMemIntrinsics.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-expand-mem-intrinsics"

STATISTIC(NumExpanded, "Memory intrinsics expanded");

static constexpr uint64_t MessageBytes = 16;
static constexpr uint64_t MaxUnrolledBytes = 128;

/// Performs \p Bytes bytes of \p Call with one store. \p Offset is a multiple
/// of MessageBytes.
static void transfer(IRBuilderBase &B, MemIntrinsic &Call, Value *Offset,
                     unsigned Bytes) {
  auto AlignOf = [](MaybeAlign Base) {
    return commonAlignment(Base.valueOrOne(), MessageBytes);
  };
  unsigned ElementBytes = std::gcd(Bytes, 4U);
  IntegerType *ElementTy = B.getIntNTy(ElementBytes * 8);
  unsigned Count = Bytes / ElementBytes;
  Value *Data;
  if (auto *Copy = dyn_cast<MemTransferInst>(&Call)) {
    Data =
        B.CreateAlignedLoad(FixedVectorType::get(ElementTy, Count),
                            B.CreatePtrAdd(Copy->getRawSource(), Offset),
                            AlignOf(Copy->getSourceAlign()), Call.isVolatile());
  } else {
    Value *Byte = B.CreateZExt(cast<MemSetInst>(Call).getValue(), ElementTy);
    APInt Ones = APInt::getSplat(ElementBytes * 8, APInt(8, 1));
    Data = B.CreateVectorSplat(Count, B.CreateMul(Byte, B.getInt(Ones)));
  }
  B.CreateAlignedStore(Data, B.CreatePtrAdd(Call.getRawDest(), Offset),
                       AlignOf(Call.getDestAlign()), Call.isVolatile());
}

static void expandKnownLength(MemIntrinsic &Call, uint64_t Length) {
  IRBuilder<> B(&Call);
  uint64_t Done = 0;
  if (Length > MaxUnrolledBytes) {
    auto [Body, Index] = SplitBlockAndInsertSimpleForLoop(
        B.getInt32(Length / MessageBytes), Call.getIterator());
    B.SetInsertPoint(Body);
    transfer(B, Call, B.CreateMul(Index, B.getInt32(MessageBytes)),
             MessageBytes);
    B.SetInsertPoint(&Call);
    Done = alignDown(Length, MessageBytes);
  }
  for (; Done < Length; Done += MessageBytes)
    transfer(B, Call, B.getInt32(Done), std::min(MessageBytes, Length - Done));
}

static void expand(MemIntrinsic &Call, const TargetTransformInfo &TTI) {
  LLVM_DEBUG(dbgs() << "Expanding" << Call << '\n');
  ++NumExpanded;
  auto *Length = dyn_cast<ConstantInt>(Call.getLength());
  auto *Move = dyn_cast<MemMoveInst>(&Call);
  bool NeedsDirection =
      Move && Move->getSourceAddressSpace() == Move->getDestAddressSpace() &&
      (!Length || Length->getZExtValue() > MessageBytes);
  if (Length && !NeedsDirection)
    expandKnownLength(Call, Length->getZExtValue());
  else if (Move)
    expandMemMoveAsLoop(Move, TTI);
  else if (auto *Copy = dyn_cast<MemCpyInst>(&Call))
    expandMemCpyAsLoop(Copy, TTI);
  else
    expandMemSetAsLoop(cast<MemSetInst>(&Call));
  Call.eraseFromParent();
}

PreservedAnalyses
Gen7ExpandMemIntrinsicsPass::run(Function &F, FunctionAnalysisManager &FAM) {
  SmallVector<MemIntrinsic *> Calls;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<MemIntrinsic>(&I))
      Calls.push_back(Call);
  for (MemIntrinsic *Call : Calls)
    expand(*Call, FAM.getResult<TargetIRAnalysis>(F));
  return preservedUnless(!Calls.empty());
}
