//===- Dispatcher.cpp - Runs the threads of a launch ----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// There are three orders of execution: the cycle model's, a seeded random one,
/// and the fastest, in which each host thread takes whole groups.

#include "Dispatch/Dispatcher.h"
#include "EU/Group.h"
#include "Profile.h"
#include "Timing/CycleModel.h"

#include <atomic>
#include <cfenv>
#include <exception>
#include <mutex>
#include <random>
#include <sched.h>
#include <system_error>
#include <thread>

namespace gen7::sim {
namespace {

/// Instructions before the next thread's turn, so that spin loops get on.
constexpr unsigned TimeSlice = 4096;
/// Instructions after which a launch is worth more host threads.
constexpr uint64_t ParallelThreshold = 20000;
constexpr size_t MaxCachedInstructions = 1 << 15;

/// Shields the model from the application's rounding and denormal modes.
class DefaultFloatEnvironment {
public:
  DefaultFloatEnvironment() {
    std::fegetenv(&Saved);
    std::fesetenv(FE_DFL_ENV);
  }
  ~DefaultFloatEnvironment() { std::fesetenv(&Saved); }

private:
  std::fenv_t Saved;
};

unsigned hostThreads(const Options &Opts) {
  cpu_set_t Cores;
  if (Opts.Jobs || sched_getaffinity(0, sizeof(Cores), &Cores))
    return std::max(1u, Opts.Jobs);
  return CPU_COUNT(&Cores);
}

void runShuffled(Worker &W) {
  Occupancy Occ(W.L);
  std::mt19937_64 Random(W.L.Opts.Seed + W.L.Number);
  std::deque<Group> Groups;
  std::vector<Thread *> Live;
  uint64_t Next = 0;
  auto Refill = [&](Group &G) {
    G.dispatch(Next++);
    for (Thread &T : G.Threads)
      Live.push_back(&T);
  };
  for (unsigned Place = 0; Place != Occ.Places; ++Place)
    Refill(Groups.emplace_back(W, Occ, Place));

  while (!Live.empty()) {
    Thread *&Chosen = Live[Random() % Live.size()];
    Group &G = Chosen->G;
    // Both fine interleaving and long leads hide bugs of their own.
    Chosen->run(1 + Random() % (1 << Random() % 9));
    if (Chosen->State != Thread::Ended)
      continue;
    Chosen = Live.back();
    Live.pop_back();
    if (G.finished() && Next != Occ.Dispatches)
      Refill(G);
  }
}

/// A hash of the kernel's code, up to the first message that ends a thread.
uint32_t fingerprint(const Launch &L) {
  uint64_t Start = uint64_t(L.Bases.Instruction) + L.KernelStart;
  const Mapping *Code = L.Memory.find(Start, NativeBytes);
  if (!Code)
    return 0;
  uint64_t At = Start;
  for (bool Ends = false; !Ends && Code->contains(At, NativeBytes);) {
    auto Bits = load<std::array<uint64_t, 2>>(Code->host(At));
    Ends = Opcode(field(Bits[0], 6, 0)) == Opcode::Send &&
           !isCompacted(Bits[0]) && bit(Bits[1], 63);
    At += isCompacted(Bits[0]) ? CompactedBytes : NativeBytes;
  }
  return std::hash<std::string_view>()(
      {reinterpret_cast<char *>(Code->host(Start)), At - Start});
}

LaunchDetails identify(const Launch &L) {
  LaunchDetails Details;
  Details.Continues = L.Source.continuesLaunch();
  Details.StartCycle = L.StartCycle;
  if (L.Source.kernel()) {
    Details.Kernel = L.Source.kernel()->Name;
    Details.Object = L.Source.object()->bytes();
  } else {
    Details.Fingerprint = fingerprint(L);
  }
  return Details;
}

/// Hands out a launch's groups to host threads.
class GroupQueue {
public:
  GroupQueue(const Launch &L, unsigned Jobs)
      : Occ(L), Runners(std::min(Jobs, Occ.Places)), L(L) {}

  /// Runs groups until none is left. Calls \p Grown once if there is much work.
  template <typename Callback>
  void drain(unsigned Runner, DecodeCache &Cache, Callback Grown);

  const Occupancy Occ;
  const unsigned Runners;
  std::atomic<uint64_t> Instructions = 0;
  /// From the first group that failed, however the host ordered them.
  std::exception_ptr Failure;

private:
  const Launch &L;
  std::atomic<uint64_t> Next = 0, FirstFailed = UINT64_MAX;
  std::mutex FailureLock;
};

template <typename Callback>
void GroupQueue::drain(unsigned Runner, DecodeCache &Cache, Callback Grown) {
  MessageRouter Router;
  Worker W(L, Cache, Router);
  uint64_t Number = 0;
  bool Small = true;
  try {
    // Each runner has places of its own. It alternates between one at the start
    // of the device and one at the end, to reach the highest thread numbers.
    std::deque<Group> Groups;
    Groups.emplace_back(W, Occ, Runner);
    if (unsigned Mirror = Occ.Places - 1 - Runner; Mirror >= Runners)
      Groups.emplace_back(W, Occ, Mirror);

    for (unsigned Turn = 0; (Number = Next++) < Occ.Dispatches; ++Turn) {
      Group &G = Groups[Turn % Groups.size()];
      G.dispatch(Number);
      while (!G.finished() && Number < FirstFailed) {
        for (Thread &T : G.Threads)
          T.run(TimeSlice);
        if (Small && W.Instructions > ParallelThreshold) {
          Small = false;
          Grown();
        }
      }
      if (Number > FirstFailed)
        break;
    }
  } catch (...) {
    std::lock_guard Guard(FailureLock);
    if (Number < FirstFailed) {
      FirstFailed = Number;
      Failure = std::current_exception();
    }
  }
  Instructions += W.Instructions;
}

} // namespace

void Dispatcher::runInParallel(const Launch &L, LaunchRecord &Record) {
  GroupQueue Queue(L, L.Races ? 1 : Caches.size());
  std::vector<std::thread> Helpers;
  Queue.drain(0, Caches[0], [&] {
    try {
      for (unsigned Runner = 1; Runner != Queue.Runners; ++Runner)
        Helpers.emplace_back(
            [&, Runner] { Queue.drain(Runner, Caches[Runner], [] {}); });
    } catch (const std::system_error &) {
      // The host allows no more threads; those that exist do the work.
      return;
    }
  });
  for (std::thread &Helper : Helpers)
    Helper.join();
  Record.Instructions = Queue.Instructions;
  if (Queue.Failure)
    std::rethrow_exception(Queue.Failure);
}

uint64_t Dispatcher::run(const Launch &L) {
  DefaultFloatEnvironment FloatEnvironment;
  if (Caches.empty())
    Caches.resize(hostThreads(L.Opts));
  for (DecodeCache &Cache : Caches)
    if (Cache.size() > MaxCachedInstructions)
      Cache.clear();

  LaunchRecord Record = {};
  Record.Batch = L.BatchNumber;
  Record.Gap = L.Gap;
  Record.Simd = L.Simd;
  Record.ThreadsPerGroup = L.ThreadsPerGroup;
  Record.Groups = L.EndGroup - L.FirstGroup;
  MessageRouter Router;
  Worker W(L, Caches[0], Router);
  LaunchDetails Details = L.Opts.Report ? identify(L) : LaunchDetails();
  auto Publish = [&] {
    Record.Instructions += W.Instructions;
    L.Env.launched(Record, Details);
  };
  try {
    if (L.Timed)
      runTimed(W, Router, Record, Details);
    else if (L.Opts.Shuffle || L.suffers(Fault::SharedLocalMemory))
      runShuffled(W);
    else
      runInParallel(L, Record);
  } catch (...) {
    Publish();
    throw;
  }
  Record.Completed = true;
  Publish();
  return Record.Cycles;
}

} // namespace gen7::sim
