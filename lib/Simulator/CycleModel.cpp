//===- CycleModel.cpp - When instructions issue ---------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Every resident thread runs here, on one host thread, each instruction at the
/// cycle when it would issue. An EU has two pipes; a thread issues in order,
/// and waits on a scoreboard of whole registers (ISA 3.1 and 3.7).

#include "Dispatcher.h"
#include "Group.h"
#include "MemoryModel.h"
#include "Message.h"

#include <bitset>
#include <random>

namespace gen7::sim {
namespace {

// In EU clocks, from Mesa's elk_ir_performance.cpp unless noted.
constexpr unsigned IssuePerRegister = 2;
constexpr unsigned IntegerLatency = 12, FloatLatency = 14;
constexpr unsigned PowIssue = 4, PowLatency = 22;
constexpr unsigned DivideIssue = 26, DivideLatency = 28;
constexpr unsigned FlagDelay = 6, AccumulatorGain = 4, HaswellGain = 2;
constexpr unsigned IvyBridgeBranchIssue = 2, HaswellBranchIssue = 6;
constexpr unsigned BarrierLatency = 90;
/// Beignet's figure for a branch (gen_insn_gen7_schedule_info.hxx).
constexpr unsigned JumpLatency = 14;
/// "Longer than the execution pipe latency" (ISA 5.2.3).
constexpr unsigned SwitchLatency = 16;
/// Assumed: from a free slot to a new thread's first instruction.
constexpr unsigned DispatchLatency = 50;

/// EUs advance this many cycles at a time, which bounds how far out of order
/// their messages reach the memory model.
constexpr unsigned Window = 16;
constexpr uint64_t Never = UINT64_MAX;

// The scoreboard has an entry for each register, each half of a flag register,
// and the accumulator.
constexpr unsigned FlagEntries = RegistersEnd / RegisterBytes;
constexpr unsigned AccumulatorEntry = FlagEntries + 4;
constexpr unsigned Entries = AccumulatorEntry + 1;

struct Site;

/// A thread's place in its EU.
struct Slot {
  Thread *T;
  Site *Home;
  unsigned Eu, Position;
  /// When its last instruction left the issue stage.
  uint64_t Free = 0;
  /// Why it could not issue at Free.
  Stall Cause = Stall::Dependency;
  uint64_t WritesDone = 0;
  uint64_t Written[Entries] = {};
  std::bitset<Entries> FromMemory;
};

struct Site {
  Site(Worker &W, const Occupancy &Occ, unsigned Place) : G(W, Occ, Place) {}

  Group G;
  std::deque<Slot> Slots;
  uint64_t BarrierOpens = 0;
};

struct ExecutionUnit {
  static constexpr unsigned MaxThreads = 8;

  unsigned earliest() const {
    return std::min_element(Ready.begin(), Ready.end()) - Ready.begin();
  }

  /// When the operands of each thread's next instruction are ready.
  std::array<uint64_t, MaxThreads> Ready;
  std::array<Slot *, MaxThreads> Slots = {};
  uint64_t MainPipe = 0, MathPipe = 0;
};

/// Calls \p Visit with each scoreboard entry of \p O.
template <typename Visitor>
void forEachEntry(const Operand &O, unsigned Registers, Visitor Visit) {
  if (O.File == Operand::Accumulator)
    return Visit(AccumulatorEntry);
  if (O.File != Operand::Register)
    return;
  if (O.Indirect)
    return Visit(AddressRegister / RegisterBytes);
  if (O.Base >= FlagRegisters && O.Base < StateRegister)
    return Visit(FlagEntries + (O.Base - FlagRegisters) / RegisterBytes * 2 +
                 O.LaneOffset[0] / 2 % 2);
  unsigned End = std::min(O.firstRegister() + Registers, FlagEntries);
  for (unsigned Entry = O.firstRegister(); Entry < End; ++Entry)
    Visit(Entry);
}

bool isCommonFloatOperation(const Instruction &I) {
  return I.ExecType == Type::F &&
         (I.Op == Opcode::Mad || I.Op == Opcode::Add || I.Op == Opcode::Mul ||
          I.Op == Opcode::Mov || I.Op == Opcode::Cmp);
}

/// Whether the math pipe can take it too (ISA 3.1). Immediates rule that out
/// (Mesa, elk_fs_combine_constants.cpp).
bool coIssues(const Instruction &I) {
  bool PlainDestination =
      I.Dst.File == Operand::Null ||
      (I.Dst.isDirect() && I.Dst.isGeneral() && I.Dst.Shape == Operand::Dwords);
  if (!isCommonFloatOperation(I) || I.AccWrite || !PlainDestination ||
      (!I.isCompare() && (I.Cond != Condition::None || I.Dst.Ty != Type::F)))
    return false;
  return std::all_of(I.Src, I.Src + I.Sources, [&](const Operand &O) {
    return O.isDirect() && O.isGeneral() &&
           (I.Align16 || O.Shape == Operand::Scalar ||
            (O.Shape == Operand::Dwords &&
             O.LaneOffset[0] == I.Dst.LaneOffset[0]));
  });
}

/// Mesa, elk_fs_bank_conflicts.cpp.
bool hasBankConflict(const Instruction &I) {
  auto Bank = [](const Operand &O) { return O.firstRegister() & 0x41; };
  return I.Sources == 3 && Bank(I.Src[1]) == Bank(I.Src[2]);
}

class CycleModel {
public:
  CycleModel(Worker &W, LaunchRecord &Record);

  void run();

private:
  void dispatch(Site &Home, uint64_t Now);
  void prepare(Slot &S, uint64_t Earliest, Stall Cause);
  uint64_t issueArithmetic(Slot &S, const Instruction &I, uint64_t Ready);
  void issueMessage(Slot &S, const Instruction &I, uint64_t Now);
  void step(Slot &S, uint64_t Ready);

  Worker &W;
  const Launch &L;
  LaunchRecord &Record;
  const Occupancy Occ;
  MemoryModel Memory;
  std::deque<Site> Sites;
  std::vector<ExecutionUnit> Eus;
  std::mt19937_64 Random;
  uint64_t NextDispatch = 0, DispatcherFree = 0;
};

CycleModel::CycleModel(Worker &W, LaunchRecord &Record)
    : W(W), L(W.L), Record(Record), Occ(L), Memory(L.Dev, Record),
      Eus(L.Dev.eus()), Random(L.Opts.Seed + L.Number) {
  for (ExecutionUnit &Eu : Eus)
    Eu.Ready.fill(Never);
  for (unsigned Place = 0; Place != Occ.Places; ++Place) {
    Site &Home = Sites.emplace_back(W, Occ, Place);
    for (Thread &T : Home.G.Threads) {
      Slot &S = Home.Slots.emplace_back();
      S.T = &T;
      S.Home = &Home;
      S.Eu = T.Place.Subslice * L.Dev.EusPerSubslice + T.Place.Eu;
      S.Position = T.Place.EuSlot;
      Eus[S.Eu].Slots[S.Position] = &S;
    }
  }
}

void CycleModel::dispatch(Site &Home, uint64_t Now) {
  Home.G.dispatch(NextDispatch++);
  // Assumed: the payload is written at one register a clock for each subslice.
  unsigned Registers = 1 + L.CrossThreadRegisters + L.PerThreadRegisters;
  for (Slot &S : Home.Slots) {
    DispatcherFree = std::max(DispatcherFree, Now) +
                     (Registers + L.Dev.Subslices - 1) / L.Dev.Subslices;
    S.Free = DispatcherFree + DispatchLatency;
    prepare(S, S.Free, Stall::Dependency);
  }
}

/// Works out when the thread's next instruction has its operands.
void CycleModel::prepare(Slot &S, uint64_t Earliest, Stall Cause) {
  const Instruction &I = S.T->fetch();
  auto Await = [&](unsigned Entry) {
    if (S.Written[Entry] <= Earliest)
      return;
    Earliest = S.Written[Entry];
    Cause = S.FromMemory[Entry] ? Stall::Memory : Stall::Dependency;
  };
  if (I.isSend()) {
    uint32_t Descriptor = I.Src[1].File == Operand::Immediate
                              ? I.Src[1].Bits
                              : S.T->dword(AddressRegister);
    forEachEntry(I.Src[0], field(Descriptor, 28, 25), Await);
    forEachEntry(I.Src[1], 1, Await);
    forEachEntry(I.Dst, field(Descriptor, 24, 20), Await);
  } else {
    for (unsigned Index = 0; Index != I.Sources; ++Index)
      forEachEntry(I.Src[Index], I.Src[Index].registers(), Await);
    forEachEntry(I.Dst, I.Dst.registers(), Await);
  }
  if (I.Predicate)
    Await(FlagEntries + I.Flag);
  if (I.readsAccImplicitly())
    Await(AccumulatorEntry);
  if (L.Opts.Shuffle)
    Earliest += Random() % (1 << Random() % 9);
  S.Cause = Cause;
  Eus[S.Eu].Ready[S.Position] = Earliest;
}

/// Returns the cycle at which the instruction issues.
uint64_t CycleModel::issueArithmetic(Slot &S, const Instruction &I,
                                     uint64_t Ready) {
  unsigned PerRegister = IssuePerRegister;
  unsigned Latency = isCommonFloatOperation(I) || I.Op == Opcode::Math
                         ? FloatLatency
                         : IntegerLatency;
  if (I.isMath(MathFunction::Pow) || I.isMath(MathFunction::Fdiv)) {
    PerRegister = PowIssue;
    Latency = PowLatency;
  } else if (I.isIntegerDivide()) {
    PerRegister = DivideIssue;
    Latency = DivideLatency;
  } else if (I.Op == Opcode::F32to16 ||
             (I.ExecType == Type::DF && L.Dev.Family == Device::BayTrail)) {
    // Bay Trail's doubles have an eighth of the float rate (VLV PRM vol. 4).
    PerRegister *= 2;
  }
  if (L.Dev.isHaswell() && !I.isIntegerDivide())
    Latency -= HaswellGain;
  unsigned Registers = I.Compressed ? 2 : 1;
  unsigned Cycles = (PerRegister + hasBankConflict(I)) * Registers;

  ExecutionUnit &Eu = Eus[S.Eu];
  bool OnMathPipe =
      I.Op == Opcode::Math ||
      (Eu.MathPipe <= std::max(Eu.MainPipe, Ready) && coIssues(I));
  uint64_t &Pipe = OnMathPipe ? Eu.MathPipe : Eu.MainPipe;
  uint64_t Issue = std::max(Ready, Pipe);
  Pipe = Issue + Cycles;
  S.Free = I.Op == Opcode::Math ? Issue + IssuePerRegister * Registers : Pipe;

  uint64_t Done = S.Free + Latency;
  forEachEntry(I.Dst, I.Dst.registers(), [&](unsigned Entry) {
    S.Written[Entry] = Entry == AccumulatorEntry ? Done - AccumulatorGain
                       : Entry >= FlagEntries    ? Done + FlagDelay
                                                 : Done;
    S.FromMemory[Entry] = false;
  });
  if (I.writesFlag())
    S.Written[FlagEntries + I.Flag] = Done + FlagDelay;
  if (I.AccWrite)
    S.Written[AccumulatorEntry] = Done - AccumulatorGain;
  return Issue;
}

void CycleModel::issueMessage(Slot &S, const Instruction &I, uint64_t Now) {
  ++Record.Sends;
  const Traffic &Cost = W.LastMessage;
  S.Free = Now + IssuePerRegister;
  uint64_t Start =
      Cost.Unit == Traffic::Fence ? std::max(Now, S.WritesDone) : Now;
  uint64_t Done = Memory.serve(Cost, S.T->Place.Subslice, Start);
  if (Cost.Unit == Traffic::Data && Cost.Write)
    S.WritesDone = std::max(S.WritesDone, Done);
  Record.Cycles = std::max(Record.Cycles, Done);
  forEachEntry(I.Dst, Cost.ReplyRegisters, [&](unsigned Entry) {
    S.Written[Entry] = Done;
    S.FromMemory[Entry] = true;
  });

  if (SharedFunction(I.Function) != SharedFunction::Gateway)
    return;
  Site &Home = *S.Home;
  Home.BarrierOpens = std::max(Home.BarrierOpens, Now + BarrierLatency);
  for (Slot &Other : Home.Slots)
    if (Other.T->State == Thread::Running &&
        Eus[Other.Eu].Ready[Other.Position] == Never)
      prepare(Other, std::max(Other.Free, Home.BarrierOpens), Stall::Barrier);
}

void CycleModel::step(Slot &S, uint64_t Ready) {
  Thread &T = *S.T;
  const Instruction &I = T.fetch();
  Record.StallCycles[unsigned(S.Cause)] += Ready - S.Free;
  if (!I.NoMask) {
    Record.EnabledLanes += __builtin_popcount(T.executionMask(I));
    Record.IssuedLanes += I.Lanes;
  }
  uint32_t Following = T.Ip + I.Size;
  W.Cycle = Ready;
  T.run(1);

  if (I.isSend())
    issueMessage(S, I, Ready);
  else if (I.has(Control))
    S.Free = Ready + (L.Dev.isHaswell() && I.Op != Opcode::Nop
                          ? HaswellBranchIssue
                          : IvyBridgeBranchIssue);
  else
    Record.StallCycles[unsigned(Stall::Pipeline)] +=
        issueArithmetic(S, I, Ready) - Ready;

  if (T.State != Thread::Running) {
    Eus[S.Eu].Ready[S.Position] = Never;
    if (T.G.finished() && NextDispatch != Occ.Dispatches)
      dispatch(*S.Home, S.Free);
  } else if (I.Op == Opcode::Wait) {
    prepare(S, std::max(S.Free, S.Home->BarrierOpens), Stall::Barrier);
  } else {
    unsigned Delay = I.Switch            ? SwitchLatency
                     : T.Ip != Following ? JumpLatency
                                         : 0;
    prepare(S, S.Free + Delay, Stall::Branch);
  }
}

void CycleModel::run() {
  for (Site &Home : Sites)
    dispatch(Home, 0);
  for (;;) {
    uint64_t Now = Never;
    for (ExecutionUnit &Eu : Eus)
      Now = std::min(Now, Eu.Ready[Eu.earliest()]);
    if (Now == Never)
      break;
    if (Now > L.CycleLimit)
      throw EngineReset();
    for (ExecutionUnit &Eu : Eus)
      for (unsigned Next; Eu.Ready[Next = Eu.earliest()] < Now + Window;)
        step(*Eu.Slots[Next], Eu.Ready[Next]);
  }
  Record.Timed = true;
}

} // namespace

void runTimed(Worker &W, LaunchRecord &Record) { CycleModel(W, Record).run(); }

} // namespace gen7::sim
