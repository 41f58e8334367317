//===- Measurements.cpp - What the cycle model assumes, measured ----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A kernel's fixed costs cancel out between a run of N rounds and one of 2N.
/// Times are by the GPU's timestamp, since its clock changes with its load.
//===----------------------------------------------------------------------===//

#include "Measurements.h"
#include <algorithm>
#include <chrono>

using namespace gen7;

/// The steps in each round of a kernel's loop.
static constexpr uint32_t Steps = 16;
static constexpr uint32_t WordsPerLine = 16;

static double timeBestOfThree(Bench &B, Call Request) {
  Request.Timed = true;
  return std::min({B.run({Request}), B.run({Request}), B.run({Request})});
}

/// In nanoseconds.
static double timeStep(Bench &B, const char *Kernel, size_t Items,
                       uint32_t Rounds, const Handle<Gen7Buffer> &Data) {
  auto Time = [&](const uint32_t &Count) {
    return timeBestOfThree(B, {Kernel,
                               {pass(Data), pass(Count)},
                               {Items, 1, 1},
                               std::min<size_t>(Items, Width)});
  };
  return (Time(2 * Rounds) - Time(Rounds)) / (Rounds * Steps);
}

static double timeLatency(Bench &B, const char *Kernel, size_t Items = 1) {
  return timeStep(B, Kernel, Items, 64, B.zeros());
}

/// Each load goes to another line, and each run goes on where the last ended.
static double timeChase(Bench &B, uint32_t Lines, uint32_t Rounds) {
  Words Next(size_t(Lines) * WordsPerLine);
  for (size_t Line = 0; Line < Lines; ++Line)
    Next[Line * WordsPerLine] = (Line * 40501 + 4099) % Lines * WordsPerLine;
  return timeStep(B, "time_loads", 1, Rounds, B.upload(Next));
}

/// In steps of a work-item each nanosecond.
static double measureRate(Bench &B, const char *Kernel, uint32_t Rounds) {
  size_t Items = size_t(B.Info.ExecutionUnits) * 512;
  return Items / timeStep(B, Kernel, Items, Rounds, B.zeros(4 * Items));
}

static double measureBandwidth(Bench &B) {
  constexpr size_t Bytes = 16 << 20;
  Handle<Gen7Buffer> From = B.zeros(Bytes), To = B.zeros(Bytes);
  return 2 * Bytes /
         timeBestOfThree(
             B, {"time_copy", {pass(From), pass(To)}, {Bytes / 16, 1, 1}});
}

/// In microseconds of the host's clock, for launches in batches of \p Together.
static double timeLaunch(Bench &B, size_t Together, bool Dependent) {
  constexpr size_t Launches = 128;
  const uint32_t One = 1;
  std::vector<Handle<Gen7Buffer>> Buffers;
  std::vector<Call> Calls;
  for (size_t I = 0; I < Together; ++I) {
    Buffers.push_back(B.zeros(4));
    Calls.push_back({"add_number",
                     {pass(Buffers[Dependent ? 0 : I]), pass(One)},
                     {1, 1, 1},
                     1});
  }
  B.run(Calls);
  auto Start = std::chrono::steady_clock::now();
  for (size_t Done = 0; Done < Launches; Done += Together)
    B.run(Calls);
  std::chrono::duration<double, std::micro> Taken =
      std::chrono::steady_clock::now() - Start;
  return Taken.count() / Launches;
}

const std::vector<Measurement> &gen7::getMeasurements() {
  static const std::vector<Measurement> Measurements = {
      {"latency of mad", "ns",
       [](Bench &B) { return timeLatency(B, "time_mad"); }},
      {"latency of the math unit", "ns",
       [](Bench &B) { return timeLatency(B, "time_math"); }},
      {"latency of local memory", "ns",
       [](Bench &B) { return timeLatency(B, "time_local"); }},
      {"latency of a barrier of 64 work-items", "ns",
       [](Bench &B) { return timeLatency(B, "time_barrier", Width); }},
      {"latency of a load, within 16 KB", "ns",
       [](Bench &B) { return timeChase(B, 256, 64); }},
      {"latency of a load, within 1 MB", "ns",
       [](Bench &B) { return timeChase(B, 1 << 14, 1024); }},
      {"latency of a load, within 32 MB", "ns",
       [](Bench &B) { return timeChase(B, 1 << 19, 64); }},
      {"float rate", "GFLOPS",
       [](Bench &B) { return 2 * measureRate(B, "time_mad", 16); }},
      {"math unit's rate", "G/s",
       [](Bench &B) { return measureRate(B, "time_math", 8); }},
      {"rate of atomics on 64 words", "G/s",
       [](Bench &B) { return measureRate(B, "time_atomics", 1); }},
      {"bandwidth of a copy", "GB/s", measureBandwidth},
      {"an empty launch, on the GPU", "ns",
       [](Bench &B) {
         return timeBestOfThree(B, {"time_nothing", {}, {1, 1, 1}, 1});
       }},
      {"a launch that is waited for", "us",
       [](Bench &B) { return timeLaunch(B, 1, true); }},
      {"a launch among 128 that depend", "us",
       [](Bench &B) { return timeLaunch(B, 128, true); }},
      {"a launch among 128 that overlap", "us",
       [](Bench &B) { return timeLaunch(B, 128, false); }},
  };
  return Measurements;
}
