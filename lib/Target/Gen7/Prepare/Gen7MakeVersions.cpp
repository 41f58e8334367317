//===- Gen7MakeVersions.cpp - Copies of a kernel for common launches ------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Tries assumptions on copies of each small kernel, and keeps the copies that
/// gain. Each builds on the one before, and the runtime prefers the last:
///
/// 1. Buffers lie apart, and a thread lies within one row of its group.
/// 2. Each lane does the work of two or four work-items.
/// 3. The same for one size of group, if that would settle a loop of barriers.
//===----------------------------------------------------------------------===//

#include "Gen7KernelTraits.h"
#include "Gen7Optimizer.h"
#include "Gen7Options.h"
#include "Gen7PrepareSteps.h"
#include "Gen7TargetMachine.h"
#include "Gen7VersionCost.h"
#include "Utils/Gen7Buffers.h"
#include "Utils/Gen7Debug.h"
#include "Utils/Gen7KernelInfo.h"
#include "Utils/Gen7Versions.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::gen7prepare;
using gen7::Assumption;
using gen7::AssumptionKind;

#define DEBUG_TYPE "gen7-make-versions"

STATISTIC(NumTried, "Copies tried");
STATISTIC(NumKept, "Versions kept");

/// In IR instructions. Each version is compiled while the user waits.
static constexpr unsigned MaxSize = 1500, MaxFoldedSize = 2400;
/// The share of a work-item's time that a version must save.
static constexpr double MinGainOfRows = 0.04, MinGainOfFolding = 0.2;
/// What the registers hold at SIMD16.
static constexpr unsigned MaxLiveDwords = 56;

namespace {
class VersionMaker {
public:
  VersionMaker(Function &Kernel, Optimizer &Opt)
      : Kernel(Kernel), Opt(Opt), Last(&Kernel),
        IsForced(Gen7KernelOptions(Kernel).Versions == Gen7Versions::All),
        LaneDimension(Gen7::getLaneDimension(Kernel)),
        Required(Gen7::getRequiredGroupSize(Kernel)), Traits(Kernel) {}
  void run();

private:
  using Assumptions = std::vector<Assumption>;
  using Pipeline = Optimizer::Pipeline;

  void optimize(Pipeline Which, Function &F) {
    keepingApproximations(F, [&] { Opt.run(Which, F); });
  }
  Function *copy(Function &From, StringRef Suffix, const Assumptions &More);
  void keep(Function &Version, const Twine &What);
  void explain(const Twine &Missed);
  Assumptions assumeRows() const;
  Assumptions assumeApart();
  Function *specialize();
  Assumptions planFolding(unsigned Count, unsigned GroupSize) const;
  void fold(Function &Base, StringRef Suffix, unsigned GroupSize);

  Function &Kernel;
  Optimizer &Opt;
  Function *Last;
  bool IsForced;
  unsigned LaneDimension;
  std::array<uint32_t, 3> Required;
  KernelTraits Traits;
};
} // namespace

static void assume(Function &Version, ArrayRef<Assumption> More) {
  std::vector<Assumption> All = Gen7::getAssumptions(Version);
  for (const Assumption &A : More)
    if (!is_contained(All, A))
      All.push_back(A);
  Gen7::setAssumptions(Version, All);
}

Function *VersionMaker::copy(Function &From, StringRef Suffix,
                             const Assumptions &More) {
  ++NumTried;
  ValueToValueMapTy Values;
  Function *Version = CloneFunction(&From, Values);
  Version->setName(Kernel.getName() + "." + Suffix);
  Version->addFnAttr(Gen7::VersionKey, Kernel.getName());
  assume(*Version, More);
  optimize(Pipeline::Assume, *Version);
  return Version;
}

void VersionMaker::keep(Function &Version, const Twine &What) {
  LLVM_DEBUG(dbgs() << "Keeping " << Version.getName() << '\n');
  ++NumKept;
  Version.removeFromParent();
  Kernel.getParent()->getFunctionList().insertAfter(
      std::exchange(Last, &Version)->getIterator(), &Version);
  OptimizationRemarkEmitter(&Kernel, nullptr).emit([&] {
    return OptimizationRemark(DEBUG_TYPE, "Version", &Kernel)
           << "kernel '" << Kernel.getName() << "' has a version "
           << What.str();
  });
}

void VersionMaker::explain(const Twine &Missed) {
  LLVM_DEBUG(dbgs() << Kernel.getName() << ' ' << Missed << '\n');
  OptimizationRemarkEmitter(&Kernel, nullptr).emit([&] {
    return OptimizationRemarkMissed(DEBUG_TYPE, "NoVersion", &Kernel)
           << "kernel '" << Kernel.getName() << "' " << Missed.str();
  });
}

VersionMaker::Assumptions VersionMaker::assumeRows() const {
  bool IsNarrow = Required[0] ? Required[LaneDimension] % Gen7::RowMultiple != 0
                              : Traits.hasNarrowTiles();
  if (IsNarrow || !(Traits.readsIds((LaneDimension + 1) % 3) ||
                    Traits.readsIds((LaneDimension + 2) % 3)))
    return {};
  return {{AssumptionKind::WithinRow, 0, 0}};
}

VersionMaker::Assumptions VersionMaker::assumeApart() {
  std::optional<Gen7::BufferUses> Uses = Gen7::findBufferUses(Kernel);
  Assumptions Apart;
  if (Uses && (IsForced || Traits.hasNeedlessWait(*Uses)))
    for (const Argument *Buffer : Uses->Written)
      Apart.push_back({AssumptionKind::Unaliased, Buffer->getArgNo(), 0});
  return Apart;
}

/// Returns null if neither assumption gains.
Function *VersionMaker::specialize() {
  Assumptions Wanted = assumeApart();
  bool IsApart = !Wanted.empty(), HasRows = false;
  if (Assumptions Rows = assumeRows(); !Rows.empty()) {
    Function *Trial = copy(Kernel, "trial", Rows);
    HasRows = IsForced ||
              std::max(VersionCost(*Trial).Cycles, guessTrafficCycles(Kernel)) <
                  (1 - MinGainOfRows) * VersionCost(Kernel).Cycles;
    Trial->eraseFromParent();
    if (HasRows)
      append_range(Wanted, Rows);
  }
  if (Wanted.empty()) {
    explain("would gain little from buffers that lie apart or threads within "
            "a row");
    return nullptr;
  }
  Function *Version = copy(Kernel, "special", Wanted);
  if (IsApart)
    optimize(Pipeline::Main, *Version);
  keep(*Version, Twine("for ") + (IsApart ? "buffers that lie apart" : "") +
                     (IsApart && HasRows ? " and " : "") +
                     (HasRows ? "threads within a row" : ""));
  return Version;
}

/// Returns nothing if no launch could meet it. \p GroupSize, of x, may be 0.
VersionMaker::Assumptions VersionMaker::planFolding(unsigned Count,
                                                    unsigned GroupSize) const {
  // Rows share more than stretches of one row do.
  unsigned Across = LaneDimension == 0 ? 1 : 0;
  bool Cooperates = Gen7::cooperatesInGroups(Kernel);
  bool HasRows =
      Traits.readsIds(Across) && !(Cooperates && Required[Across] == 1);
  unsigned D = HasRows ? Across : LaneDimension;
  Assumptions Plan;
  if (D == Across)
    Plan = assumeRows();

  if (!Cooperates) {
    // Neighbouring groups are then neighbouring rows.
    if (D == Across && Kernel.hasFnAttribute(Gen7::AnyGroupSizeKey))
      Plan.push_back({AssumptionKind::LocalSize, D, 1});
    Plan.push_back({AssumptionKind::FoldedGroups, D, Count});
    return Plan;
  }
  unsigned Size = Required[D] ? Required[D] : D == 0 ? GroupSize : 0;
  // With the size known, those that drop out of a tree first share a lane.
  unsigned Stride = D == Across ? 1 : Size ? Size / Count : Gen7::RowMultiple;
  if (Size > gen7::MaxGroupSize || Size % Count != 0 ||
      (D != Across && Stride % Gen7::RowMultiple != 0))
    return {};
  Plan.push_back({AssumptionKind::FoldedItems, D, Count});
  Plan.push_back({AssumptionKind::ItemStride, D, Stride});
  return Plan;
}

void VersionMaker::fold(Function &Base, StringRef Suffix, unsigned GroupSize) {
  std::string Reason = "its required group size does not allow it";
  std::optional<VersionCost> Before;
  for (unsigned Count : {4, 2}) {
    Assumptions Plan = planFolding(Count, GroupSize);
    if (Plan.empty())
      continue;
    if (!Before)
      Before.emplace(Base);
    if (Base.getInstructionCount() * Count > MaxFoldedSize) {
      Reason = "it is too large";
      continue;
    }
    Function *Version = copy(Base, Suffix, Plan);
    optimize(Pipeline::Fold, *Version);
    // That pass has said why.
    if (gen7::getFolding(Gen7::getAssumptions(*Version)).Count == 1)
      return Version->eraseFromParent();
    VersionCost After(*Version);
    auto GetGain = [&] { return 1 - After.Cycles / Count / Before->Cycles; };
    // Most trials fail, and are not worth tidying.
    if (IsForced || GetGain() >= MinGainOfFolding / 2) {
      optimize(Pipeline::AfterFolding, *Version);
      After = VersionCost(*Version);
    }
    double Gain = GetGain();
    LLVM_DEBUG(dbgs() << formatv("{0} by {1} gains {2:p0}, with {3} live\n",
                                 Version->getName(), Count, Gain,
                                 After.LiveDwords));
    // Threads that wait less can be fewer.
    if (!IsForced)
      assume(*Version, {{AssumptionKind::EnoughThreads, 0,
                         uint32_t(std::clamp(110 * (1 - Gain), 30.0, 100.0))}});
    if (IsForced ||
        (Gain >= MinGainOfFolding && After.LiveDwords <= MaxLiveDwords))
      return keep(*Version, "with " + Twine(Count) + " work-items in a lane" +
                                (GroupSize ? ", for groups of " +
                                                 std::to_string(GroupSize)
                                           : ""));
    Version->eraseFromParent();
    Reason = Gain < MinGainOfFolding ? "they would share too little"
                                     : "they would need too many registers";
    if (Gain < MinGainOfFolding)
      break;
  }
  explain("has one work-item in a lane, as " + Reason);
}

static StringRef findObstacle(const Function &Kernel) {
  // A version reads a few more payload slots, and must stay within the limit.
  constexpr uint64_t MaxArgumentBytes = 1024;
  uint64_t Bytes = 0;
  for (const Argument &Arg : Kernel.args())
    Bytes += Arg.hasByValAttr()
                 ? Arg.getPassPointeeByValueCopySize(Kernel.getDataLayout())
                 : 16;
  if (Kernel.getInstructionCount() > MaxSize || Bytes > MaxArgumentBytes)
    return "is too large";
  return Gen7::findTieToLanes(Kernel);
}

void VersionMaker::run() {
  if (StringRef Obstacle = findObstacle(Kernel); !Obstacle.empty())
    return explain("has no versions, as it " + Obstacle);
  Function *Special = specialize();
  Function &Base = Special ? *Special : Kernel;
  // Without a barrier or a loop to share, only a stencil's rows have something.
  if (!IsForced && !Traits.hasBarrierOrLoop() &&
      (assumeRows().empty() || !Traits.mayBeStencil()))
    return explain("has one work-item in a lane, as they would share nothing");
  if (!IsForced && !Traits.readsIds(1) && Traits.rereadsOwnData())
    return explain(
        "has one work-item in a lane, as more would crowd the cache");
  fold(Base, "folded", 0);
  if (unsigned Size = Required[0] ? 0 : Traits.guessGroupSize()) {
    Function *Sized =
        copy(Base, "trial", {{AssumptionKind::LocalSize, 0, Size}});
    optimize(Pipeline::Main, *Sized);
    fold(*Sized, "sized", Size);
    Sized->eraseFromParent();
  }
}

PreservedAnalyses Gen7MakeVersionsPass::run(Module &M,
                                            ModuleAnalysisManager &) {
  if (any_of(M, Gen7::isVersion) ||
      M.getContext().getDiagHandlerPtr()->HasErrors)
    return PreservedAnalyses::all();
  Optimizer Opt(M.getContext(), TM);
  for (Function *Kernel : getKernels(M))
    if (Gen7KernelOptions(*Kernel).Versions != Gen7Versions::None)
      VersionMaker(*Kernel, Opt).run();
  return PreservedAnalyses::none();
}
