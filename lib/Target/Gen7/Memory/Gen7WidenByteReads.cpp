//===- Gen7WidenByteReads.cpp - Read bytes as the dwords that hold them ---===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Where byte messages are slow, this pass reads the aligned dwords around up
/// to 16 neighbouring bytes, and shifts those into place. The dword with the
/// last byte has a message of its own: it may or may not be one more, and one
/// too many could be out of bounds.
///
/// Elsewhere it reads such bytes four to a message, where that takes fewer.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Gen7TargetMachine.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7DataAccess.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7KernelInfo.h"
#include "llvm/ADT/SmallSet.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-widen-byte-reads"

STATISTIC(NumWidened, "Byte messages replaced");

static constexpr int64_t MaxSpan = 16;
/// How many runs a read is compared with. It keeps the time linear.
static constexpr size_t MaxOpenRuns = 32;

namespace {
/// Reads of one block and one surface, with their distances from the first.
struct Run {
  Gen7DataAccess &first() const { return *Reads.front().first; }
  unsigned countDwords() const { return divideCeil(End - Begin, 4); }

  SmallVector<std::pair<Gen7DataAccess *, int64_t>, 4> Reads;
  int64_t Begin, End;
};
} // namespace

static int64_t getBytes(const Gen7DataAccess &Read) {
  const auto *Count =
      dyn_cast<ConstantInt>(Read.getArgOperand(Gen7DataAccess::OptionOperand));
  return Count && Count->getZExtValue() <= 4 ? Count->getZExtValue() : 0;
}

static bool tryToJoin(Run &R, Gen7DataAccess &Read, ScalarEvolution &SE) {
  if (R.first().getSurface() != Read.getSurface() ||
      R.first().doesNotAccessMemory() != Read.doesNotAccessMemory())
    return false;
  std::optional<APInt> Distance = SE.computeConstantDifference(
      SE.getSCEV(Read.getOffset()), SE.getSCEV(R.first().getOffset()));
  if (!Distance)
    return false;
  int64_t Begin = std::min(R.Begin, Distance->getSExtValue());
  int64_t End = std::max(R.End, Distance->getSExtValue() + getBytes(Read));
  if (End - Begin > MaxSpan)
    return false;
  R.Reads.emplace_back(&Read, Distance->getSExtValue());
  std::tie(R.Begin, R.End) = std::pair(Begin, End);
  return true;
}

static Value *createRead(IRBuilderBase &B, const Run &R, Gen7Function ID,
                         Value *Offset, unsigned Count) {
  CallInst *Call =
      createGen7Call(B, ID,
                     {R.first().getArgOperand(Gen7DataAccess::SurfaceOperand),
                      Offset, B.getInt32(Count)});
  Call->setMemoryEffects(R.first().getMemoryEffects());
  return Call;
}

/// The dwords of \p R as they would be if it started at one.
static SmallVector<Value *, 5> readAligned(IRBuilderBase &B, const Run &R,
                                           Value *Start) {
  auto Read = [&](Value *Offset, unsigned Count) {
    return createRead(B, R, Gen7Function::Read, B.CreateAnd(Offset, ~3U),
                      Count);
  };
  unsigned Span = R.End - R.Begin, Count = R.countDwords();
  KnownBits Skipped =
      computeKnownBits(Start, R.first().getDataLayout()).trunc(2).zext(32);
  bool MayCross = Skipped.getMaxValue().getZExtValue() + Span > 4 * Count;

  Value *Reply = Read(Start, Count);
  SmallVector<Value *, 5> Dwords;
  for (unsigned Index : seq(Count))
    Dwords.push_back(B.CreateExtractElement(Reply, Index));
  if (MayCross)
    Dwords.push_back(B.CreateExtractElement(
        Read(B.CreateAdd(Start, B.getInt32(Span - 1)), 1), uint64_t(0)));

  Value *Bits = B.CreateShl(Start, 3), *Shift = B.CreateAnd(Bits, 31);
  for (unsigned Index : seq(Count)) {
    Dwords[Index] = B.CreateLShr(Dwords[Index], Shift);
    if (Index + 1 == Dwords.size())
      break;
    // A shift by 32 must give zero, which takes two steps. But where the start
    // is aligned the last two dwords are the same one, and a shift by 0 will
    // do.
    Value *Next = Dwords[Index + 1];
    Dwords[Index] =
        B.CreateOr(Dwords[Index],
                   Index + 1 == Count
                       ? B.CreateShl(Next, B.CreateAnd(B.CreateNeg(Bits), 31))
                       : B.CreateShl(B.CreateShl(Next, 1),
                                     B.CreateAnd(B.CreateNot(Bits), 31)));
  }
  return Dwords;
}

/// The same, by byte messages.
static SmallVector<Value *, 5> readUnaligned(IRBuilderBase &B, const Run &R,
                                             Value *Start) {
  SmallVector<Value *, 5> Dwords;
  for (unsigned Done = 0, Span = R.End - R.Begin; Done < Span; Done += 4) {
    Value *Offset = B.CreateAdd(Start, B.getInt32(Done));
    if (unsigned Bytes = std::min(Span - Done, 4U); Bytes != 3) {
      Dwords.push_back(
          createRead(B, R, Gen7Function::ReadBytes, Offset, Bytes));
      continue;
    }
    // No message has three bytes. The one before them is in the buffer, and if
    // there is none, so is the one after.
    Value *Back =
        Done ? B.getInt32(1)
             : B.CreateBinaryIntrinsic(Intrinsic::umin, Offset, B.getInt32(1));
    Dwords.push_back(B.CreateLShr(
        createRead(B, R, Gen7Function::ReadBytes, B.CreateSub(Offset, Back), 4),
        B.CreateShl(Back, 3)));
  }
  return Dwords;
}

static void widen(const Run &R, bool Aligns) {
  IRBuilder<> B(&R.first());
  Value *Start = B.CreateAdd(R.first().getOffset(), B.getInt32(Lo_32(R.Begin)));
  SmallVector<Value *, 5> Dwords =
      Aligns ? readAligned(B, R, Start) : readUnaligned(B, R, Start);
  for (auto [Read, Distance] : R.Reads) {
    LLVM_DEBUG(dbgs() << "Widening" << *Read << '\n');
    ++NumWidened;
    B.SetInsertPoint(Read);
    // The bytes of a reply above those asked for are not defined.
    unsigned Index = (Distance - R.Begin) / 4, Skip = (Distance - R.Begin) % 4;
    Value *Bytes = B.CreateLShr(Dwords[Index], 8 * Skip);
    if (Skip + getBytes(*Read) > 4)
      Bytes = B.CreateOr(Bytes, B.CreateShl(Dwords[Index + 1], 32 - 8 * Skip));
    Read->replaceAllUsesWith(Bytes);
    Read->eraseFromParent();
  }
}

/// The surfaces of the buffers that are only read. In another, the bytes beside
/// a work-item's own may be changing.
static SmallSet<unsigned, 8> findReadOnly(const Function &Kernel) {
  SmallSet<unsigned, 8> Surfaces;
  gen7::KernelInfo Info = Gen7::getKernelInfo(Kernel);
  for (auto [Index, S] : enumerate(Info.Surfaces))
    if (S.Kind == gen7::SurfaceKind::Argument ||
        S.Kind == gen7::SurfaceKind::Constants)
      Surfaces.insert(Index);
  for (const Function *F : Gen7::getFamily(Kernel))
    for (const Instruction &I : instructions(*F))
      if (const auto *Access = dyn_cast<Gen7DataAccess>(&I);
          Access && Access->writes() && Access->getSurface())
        Surfaces.erase(*Access->getSurface());
  return Surfaces;
}

static SmallVector<Run, 0> findRuns(Function &F,
                                    const SmallSet<unsigned, 8> &ReadOnly,
                                    FunctionAnalysisManager &FAM) {
  SmallVector<Run, 0> Runs;
  for (BasicBlock &Block : F) {
    size_t FirstOpen = Runs.size();
    for (Instruction &I : Block) {
      // Another argument may be the same buffer.
      if (I.mayWriteToMemory())
        FirstOpen = Runs.size();
      if (getCalledGen7Function(I) != Gen7Function::ReadBytes)
        continue;
      auto &Read = cast<Gen7DataAccess>(I);
      if (Read.polls() || !getBytes(Read) ||
          !ReadOnly.contains(Read.getSurface().value_or(-1)))
        continue;
      ScalarEvolution &SE = FAM.getResult<ScalarEvolutionAnalysis>(F);
      if (none_of(MutableArrayRef(Runs).drop_front(FirstOpen).take_back(
                      MaxOpenRuns),
                  [&](Run &R) { return tryToJoin(R, Read, SE); }))
        Runs.push_back({{{&Read, 0}}, 0, getBytes(Read)});
    }
  }
  return Runs;
}

PreservedAnalyses Gen7WidenByteReadsPass::run(Module &M,
                                              ModuleAnalysisManager &MAM) {
  FunctionAnalysisManager &FAM =
      MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  bool Changed = false;
  for (Function *Kernel : Gen7::getRoots(M)) {
    bool Aligns = TM.getSubtargetImpl(*Kernel)->hasSlowByteReads();
    SmallSet<unsigned, 8> ReadOnly = findReadOnly(*Kernel);
    for (Function *F : Gen7::getFamily(*Kernel))
      for (const Run &R : findRuns(*F, ReadOnly, FAM)) {
        if (!Aligns && R.Reads.size() <= R.countDwords())
          continue;
        OptimizationRemarkEmitter(F, nullptr).emit([&] {
          return OptimizationRemark(DEBUG_TYPE, "Widened", &R.first())
                 << ore::NV("Bytes", R.End - R.Begin)
                 << " bytes are read as dwords";
        });
        widen(R, Aligns);
        Changed = true;
      }
  }
  return preservedUnless(Changed);
}
