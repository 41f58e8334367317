//===- Gen7Scheduler.cpp - The instruction scheduler ----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A thread has its 128 registers whether it uses them or not, so pressure
/// costs nothing until it spills. Before allocation, the strategy starts from
/// the order of the source, or from a frugal one if that is too much. It then
/// pulls instructions forward to hide latency, for as long as the pressure over
/// the stretch that they pass stays within the limit. After allocation it does
/// the same without a limit.
//===----------------------------------------------------------------------===//

#include "Gen7Pressure.h"

#include "Gen7.h"
#include "Gen7MachineFunctionInfo.h"
#include "Gen7Subtarget.h"
#include "Utils/Gen7Debug.h"
#include <numeric>

using namespace llvm;

#define DEBUG_TYPE "gen7-scheduler"

STATISTIC(NumPulled, "Instructions pulled forward");
STATISTIC(NumFrugal, "Regions reordered to save registers");

/// How far ahead instructions are looked for. It keeps the time linear.
static constexpr unsigned Window = 128;
/// LLVM compares each access to memory with all the others of its region.
static constexpr unsigned MaxAccesses = 128;
/// Left free for alignment, for scalars that share no register, and for
/// results that may not overlap their sources.
static constexpr unsigned SlackGRFs = 10;
/// An instruction that writes this many is a message, or has doubles.
static constexpr unsigned MinReplyGRFs = 4;
/// One more is needed by any compare, even if only its boolean is used.
static constexpr int MaxFlags = 3;

namespace {
using Order = SmallVector<unsigned>;

/// Tracks what pulling instructions forward in an order does to its pressure.
class Budget {
public:
  Budget(const Gen7RegionValues &Region, ArrayRef<unsigned> Base,
         Gen7Pressure Limit)
      : Region(Region), Left(Region.getValues()),
        Profile(Region.getProfile(Base)), Current(Region.getLiveIn()),
        Limit(Limit) {
    for (unsigned Node : Base)
      LongestReply = std::max(LongestReply, getReplyDwords(Node));
  }

  /// The pressure after all that is placed so far.
  Gen7Pressure getPressure() const { return Current; }
  Gen7Pressure getPressure(unsigned Position) const {
    return Profile[Position];
  }

  /// Whether \p Node may pass instructions whose highest pressure is \p Peak.
  bool allows(unsigned Node, Gen7Pressure Peak) const {
    Gen7Pressure Change = getChange(Node), After = Peak + Change;
    // Short vectors would take the last adjacent registers from the next reply.
    // A uniform read is let through: one register of it feeds much arithmetic.
    if (!getReplyDwords(Node) && Region.getWrites(Node).size() > 1)
      After.Dwords += LongestReply;
    return (Change.Dwords <= 0 || After.Dwords <= Limit.Dwords) &&
           (Change.Flags <= 0 || After.Flags <= Limit.Flags);
  }

  /// \p Node moves from position \p From to before position \p To.
  void pull(unsigned Node, unsigned From, unsigned To) {
    Gen7Pressure Change = getChange(Node);
    for (unsigned Position : seq(To, From))
      Profile[Position] += Change;
    Current += Region.getMade(Node);
    for (unsigned Index : Region.getReads(Node))
      if (--Left[Index].Readers == 0)
        Current = Current - Left[Index].Size;
  }

private:
  int getReplyDwords(unsigned Node) const {
    size_t GRFs = Region.getWrites(Node).size();
    return GRFs >= MinReplyGRFs ? GRFs * Gen7RegisterInfo::DwordsPerGRF : 0;
  }

  Gen7Pressure getChange(unsigned Node) const {
    // The unused parts of a reply are holes that no other reply fits, and so
    // is the rest of a payload that has been begun.
    Gen7Pressure Change = Region.getMade(Node);
    Change.Dwords = std::max(
        {Change.Dwords, getReplyDwords(Node), Region.getBegunDwords(Node)});
    for (unsigned Index : Region.getReads(Node))
      if (Left[Index].Readers == 1)
        Change = Change - Left[Index].Size;
    return Change;
  }

  const Gen7RegionValues &Region;
  SmallVector<Gen7RegionValues::Value> Left;
  SmallVector<Gen7Pressure> Profile;
  Gen7Pressure Current, Limit;
  int LongestReply = 0;
};

class Gen7SchedStrategy final : public MachineSchedStrategy {
public:
  Gen7SchedStrategy(const MachineSchedContext &Context, bool AfterAllocation) {
    if (!AfterAllocation)
      LiveIn = getLiveInPressures(*Context.MF, *Context.LIS);
  }

  void initialize(ScheduleDAGMI *NewDAG) override;
  SUnit *pickNode(bool &IsTopNode) override {
    IsTopNode = true;
    return Next < Schedule.size() ? &DAG->SUnits[Schedule[Next++]] : nullptr;
  }
  bool doMBBSchedRegionsTopDown() const override { return true; }
  void schedNode(SUnit *, bool) override {}
  void releaseTopNode(SUnit *) override {}
  void releaseBottomNode(SUnit *) override {}

private:
  Order orderFrugally(const Gen7RegionValues &Region) const;
  Order hideLatency(ArrayRef<unsigned> Base, Budget *Registers) const;
  unsigned getLatency(const SUnit &From, const SDep &Edge) const;
  unsigned getIssueCycles(const MachineInstr &MI) const;

  /// By block number, where its next region starts. Empty after allocation.
  SmallVector<Gen7Pressure> LiveIn;
  ScheduleDAGMI *DAG = nullptr;
  Order Schedule;
  size_t Next = 0;
};

class Gen7ScheduleDAG final : public ScheduleDAGMI {
public:
  Gen7ScheduleDAG(MachineSchedContext &Context, bool AfterAllocation)
      : ScheduleDAGMI(
            &Context,
            std::make_unique<Gen7SchedStrategy>(Context, AfterAllocation),
            /*RemoveKillFlags=*/AfterAllocation) {
    const Gen7KernelOptions &Options =
        MF.getInfo<Gen7MachineFunctionInfo>()->getOptions();
    IsEnabled = AfterAllocation ? Options.SchedulesAfterAllocation
                                : Options.SchedulesBeforeAllocation;
  }
  void schedule() override;

private:
  bool IsEnabled;
};
} // namespace

static auto inRegion(const SmallVectorImpl<SDep> &Edges) {
  return make_filter_range(Edges, [](const SDep &Edge) {
    return !Edge.getSUnit()->isBoundaryNode();
  });
}

/// From the bottom up, takes the instruction that adds least to the pressure,
/// and of those the one that has just become ready, to finish its expression.
Order Gen7SchedStrategy::orderFrugally(const Gen7RegionValues &Region) const {
  ArrayRef<Gen7RegionValues::Value> Values = Region.getValues();
  BitVector IsLive(Values.size());
  for (auto [Index, Value] : enumerate(Values))
    IsLive[Index] = Value.IsLiveOut;
  auto GetGrowth = [&](unsigned Node) {
    Gen7Pressure Growth = Gen7Pressure() - Region.getMade(Node);
    for (unsigned Index : Region.getReads(Node))
      if (!IsLive[Index])
        Growth += Values[Index].Size;
    return Growth.Dwords + 16 * Growth.Flags;
  };

  Order Result, Ready, Waiting;
  for (const SUnit &Node : DAG->SUnits) {
    Waiting.push_back(range_size(inRegion(Node.Succs)));
    if (!Waiting.back())
      Ready.push_back(Node.NodeNum);
  }
  while (!Ready.empty()) {
    auto Recent = MutableArrayRef(Ready).take_back(Window);
    unsigned *Best =
        &*min_element(reverse(Recent), [&](unsigned A, unsigned B) {
          return GetGrowth(A) < GetGrowth(B);
        });
    Result.push_back(*Best);
    Ready.erase(Best);
    for (unsigned Index : Region.getReads(Result.back()))
      IsLive.set(Index);
    for (const SDep &Edge : inRegion(DAG->SUnits[Result.back()].Preds))
      if (--Waiting[Edge.getSUnit()->NodeNum] == 0)
        Ready.push_back(Edge.getSUnit()->NodeNum);
  }
  std::reverse(Result.begin(), Result.end());
  return Result;
}

/// Two clocks for each register that is written or sent.
unsigned Gen7SchedStrategy::getIssueCycles(const MachineInstr &MI) const {
  if (MI.isTransient())
    return 0;
  return Gen7::isMasked(MI)
             ? MI.getMF()->getSubtarget<Gen7Subtarget>().getWidth() / 4
             : 2;
}

unsigned Gen7SchedStrategy::getLatency(const SUnit &From,
                                       const SDep &Edge) const {
  const MachineInstr &Later = *Edge.getSUnit()->getInstr();
  if (From.getInstr()->getOpcode() == Gen7::BARRIER &&
      Later.getOpcode() == Gen7::BARRIER_WAIT)
    return From.Latency;
  if (Edge.getKind() == SDep::Order || Edge.getKind() == SDep::Anti)
    return 0;
  Register Reg = Edge.getReg();
  // The scoreboard makes a write wait for the one before it.
  if (Reg.isPhysical())
    return Edge.getKind() == SDep::Data ? Edge.getLatency() : From.Latency;
  // The parts of a payload are kept in order, but do not wait for each other.
  bool Reads = any_of(Later.all_uses(), [&](const MachineOperand &MO) {
    return MO.getReg() == Reg;
  });
  return Reads ? From.Latency : 0;
}

/// From the top down, takes the instruction that can start first, and of those
/// the one with the longest path after it.
Order Gen7SchedStrategy::hideLatency(ArrayRef<unsigned> Base,
                                     Budget *Registers) const {
  struct State {
    unsigned Waiting = 0, Earliest = 0, Height = 0;
    bool IsPlaced = false, Stays = false;
  };
  SmallVector<State> States(Base.size());
  for (const SUnit &Node : reverse(DAG->SUnits)) {
    State &S = States[Node.NodeNum];
    S.Waiting = range_size(inRegion(Node.Preds));
    // A copy for a phi can vanish only if it follows the uses of its source.
    S.Stays = Node.getInstr()->isCopy() && inRegion(Node.Succs).empty();
    S.Height = Node.getInstr()->getNumDefs() ? Node.Latency : 0;
    for (const SDep &Edge : inRegion(Node.Succs))
      S.Height =
          std::max(S.Height, getLatency(Node, Edge) +
                                 States[Edge.getSUnit()->NodeNum].Height);
  }

  Order Result;
  unsigned Now = 0;
  for (unsigned First = 0; First < Base.size();) {
    auto Rank = [&](unsigned Position) {
      const State &S = States[Base[Position]];
      return std::pair(std::max(Now, S.Earliest), ~S.Height);
    };
    unsigned Best = First;
    Gen7Pressure Peak = Registers ? Registers->getPressure() : Gen7Pressure();
    for (unsigned Position :
         seq<unsigned>(First, std::min<size_t>(First + Window, Base.size()))) {
      const State &S = States[Base[Position]];
      if (S.IsPlaced)
        continue;
      if (!S.Waiting && !S.Stays && Rank(Position) < Rank(Best) &&
          (!Registers || Registers->allows(Base[Position], Peak)))
        Best = Position;
      if (Registers)
        Peak = Peak.max(Registers->getPressure(Position));
    }

    NumPulled += Best != First;
    const SUnit &Node = DAG->SUnits[Base[Best]];
    Result.push_back(Node.NodeNum);
    States[Node.NodeNum].IsPlaced = true;
    if (Registers)
      Registers->pull(Node.NodeNum, Best, First);
    Now = Rank(Best).first;
    for (const SDep &Edge : inRegion(Node.Succs)) {
      State &S = States[Edge.getSUnit()->NodeNum];
      --S.Waiting;
      S.Earliest = std::max(S.Earliest, Now + getLatency(Node, Edge));
    }
    Now += getIssueCycles(*Node.getInstr());
    while (First < Base.size() && States[Base[First]].IsPlaced)
      ++First;
  }
  return Result;
}

void Gen7SchedStrategy::initialize(ScheduleDAGMI *NewDAG) {
  DAG = NewDAG;
  Next = 0;
  Order Base(DAG->SUnits.size());
  std::iota(Base.begin(), Base.end(), 0);
  if (LiveIn.empty() || Base.empty()) {
    Schedule = hideLatency(Base, nullptr);
    return;
  }

  const MachineBasicBlock &MBB = *DAG->SUnits.front().getInstr()->getParent();
  const auto &TRI = static_cast<const Gen7RegisterInfo &>(*DAG->TRI);
  Gen7Pressure Limit = {int((TRI.getRegisterBudget(DAG->MF) - SlackGRFs) *
                            Gen7RegisterInfo::DwordsPerGRF),
                        MaxFlags};
  Gen7RegionValues Region(*DAG, LiveIn[MBB.getNumber()]);
  auto GetExcess = [&](ArrayRef<unsigned> Candidate) {
    int64_t Excess = 0;
    for (Gen7Pressure Live : Region.getProfile(Candidate))
      Excess += std::max(Live.Dwords - Limit.Dwords, 0);
    return Excess;
  };
  if (int64_t Excess = GetExcess(Base))
    if (Order Frugal = orderFrugally(Region); GetExcess(Frugal) < Excess) {
      ++NumFrugal;
      Base = std::move(Frugal);
    }

  Budget Registers(Region, Base, Limit);
  Schedule = hideLatency(Base, &Registers);

  int Peak = 0;
  for (Gen7Pressure Live : Region.getProfile(Schedule)) {
    Peak = std::max(Peak, Live.Dwords);
    LiveIn[MBB.getNumber()] = Live;
  }
  LLVM_DEBUG(dbgs() << printMBBReference(MBB) << " needs " << Peak << " of "
                    << Limit.Dwords << " dwords\n");
  unsigned Spare =
      std::max(Limit.Dwords - Peak, 0) / Gen7RegisterInfo::DwordsPerGRF;
  std::optional<unsigned> &Least =
      DAG->MF.getInfo<Gen7MachineFunctionInfo>()->SpareGRFs;
  Least = std::min(Spare, Least.value_or(Spare));
}

/// Just past the first store that follows MaxAccesses messages.
static MachineBasicBlock::iterator
findPartEnd(MachineBasicBlock::iterator MI, MachineBasicBlock::iterator End) {
  for (unsigned Accesses = 0; MI != End; ++MI)
    if (Gen7::hasOperand(*MI, Gen7::OpName::descriptor) &&
        ++Accesses > MaxAccesses && MI->mayStore())
      return std::next(MI);
  return End;
}

/// Takes a long region in parts, so that the time stays linear.
void Gen7ScheduleDAG::schedule() {
  MachineBasicBlock::iterator Begin = RegionBegin, End = RegionEnd;
  while (IsEnabled && Begin != End) {
    MachineBasicBlock::iterator PartEnd = findPartEnd(Begin, End);
    enterRegion(BB, Begin, PartEnd, std::distance(Begin, PartEnd));
    ScheduleDAGMI::schedule();
    Begin = PartEnd;
  }
}

ScheduleDAGInstrs *llvm::createGen7Scheduler(MachineSchedContext &Context,
                                             bool AfterAllocation) {
  return new Gen7ScheduleDAG(Context, AfterAllocation);
}
