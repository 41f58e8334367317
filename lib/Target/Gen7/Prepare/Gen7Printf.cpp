//===- Gen7Printf.cpp - Lower printf to stores ----------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A call appends a record to the Printf surface, in the layout that
/// ObjectFormat.h gives. The host does the formatting.
//===----------------------------------------------------------------------===//

#include "Gen7PrepareSteps.h"
#include "Utils/Gen7Debug.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::gen7prepare;

#define DEBUG_TYPE "gen7-lower-printf"

STATISTIC(NumCalls, "Calls to printf lowered");

static constexpr unsigned ClaimedOffset = 0, RoomOffset = 4, RecordsOffset = 8;

static Value *toRecordValue(IRBuilderBase &B, Value *Arg) {
  if (Arg->getType()->isPointerTy())
    return B.CreatePtrToInt(Arg, B.getInt32Ty());
  // The host can widen a float more cheaply.
  if (auto *Widened = dyn_cast<FPExtInst>(Arg);
      Widened && Widened->getSrcTy()->isFloatTy())
    return Widened->getOperand(0);
  return Arg;
}

static void lower(CallInst &Call) {
  LLVM_DEBUG(dbgs() << "Lowering" << Call << '\n');
  ++NumCalls;
  IRBuilder<> B(&Call);
  const DataLayout &DL = Call.getDataLayout();
  auto SizeOf = [&](Value *V) -> unsigned {
    return DL.getTypeStoreSize(V->getType());
  };

  // The first field, the size of them all, is filled in below.
  SmallVector<Value *> Fields = {B.getInt32(0),
                                 toRecordValue(B, Call.getArgOperand(0))};
  for (Value *Arg : drop_begin(Call.args())) {
    Value *Field = toRecordValue(B, Arg);
    Fields.append({B.getInt32(SizeOf(Field)), Field});
  }
  SmallVector<unsigned> Offsets = {0};
  for (Value *Field : Fields)
    Offsets.push_back(Offsets.back() + alignTo(SizeOf(Field), 4));
  Value *Size = Fields.front() = B.getInt32(Offsets.pop_back_val());

  auto At = [&](Value *Base, unsigned Offset) {
    return B.CreateConstInBoundsGEP1_32(B.getInt8Ty(), Base, Offset);
  };
  Value *Buffer = createGen7Call(B, Gen7Function::PrintfBuffer);
  Value *Room = B.CreateLoad(B.getInt32Ty(), At(Buffer, RoomOffset));
  Value *Start =
      B.CreateAtomicRMW(AtomicRMWInst::Add, At(Buffer, ClaimedOffset), Size,
                        Align(4), AtomicOrdering::Monotonic);
  Value *End = B.CreateBinaryIntrinsic(Intrinsic::uadd_sat, Start, Size);
  Value *Fits = B.CreateICmpULE(End, Room);
  Value *Result = B.CreateSExt(B.CreateNot(Fits), Call.getType());

  Instruction *Write = nullptr, *Refuse = nullptr;
  SplitBlockAndInsertIfThenElse(Fits, &Call, &Write, &Refuse);
  // Failed claims must not add up until the count wraps around.
  B.SetInsertPoint(Refuse);
  B.CreateAtomicRMW(AtomicRMWInst::UMin, At(Buffer, ClaimedOffset), Room,
                    Align(4), AtomicOrdering::Monotonic);

  B.SetInsertPoint(Write);
  Value *Record = B.CreateInBoundsPtrAdd(At(Buffer, RecordsOffset), Start);
  for (auto [Field, Offset] : zip(Fields, Offsets))
    B.CreateAlignedStore(Field, At(Record, Offset), Align(4));
  replaceAndErase(Call, Result);
}

PreservedAnalyses Gen7LowerPrintfPass::run(Function &Kernel,
                                           FunctionAnalysisManager &) {
  for (CallInst *Call : getDirectCalls(Kernel))
    if (Call->getCalledFunction()->getName().split('.').first == "printf" &&
        Call->getType()->isIntegerTy(32) && !Call->arg_empty() &&
        Call->getArgOperand(0)->getType()->isPointerTy())
      lower(*Call);
  return PreservedAnalyses::none();
}
