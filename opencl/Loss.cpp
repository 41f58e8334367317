//===- Loss.cpp - Results that a failed command should have written -------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Loss.h"
#include <algorithm>

using namespace gen7;

static std::atomic<uint64_t> Reports;

void Incident::markReported() {
  uint64_t Never = UINT64_MAX;
  ReportedAt.compare_exchange_strong(Never, Reports++);
}

uint64_t Incident::now() { return Reports; }

bool Incident::wasReportedBefore(uint64_t Time) const {
  return ReportedAt < Time;
}

// Nothing says which bytes a kernel writes. But an application that has heard
// of the failure, and then runs the same kernel again or one that can only
// write, is redoing the work.
bool Losses::Loss::isMadeGoodBy(const Access &Made, const Author &By) const {
  return Made.Kind == Access::WritesAll ||
         (!By.Kernel.empty() && Cause->wasReportedBefore(By.Time) &&
          (Made.Kind == Access::WritesSome ||
           (Made.Kind == Access::Updates && By.Kernel == Kernel)));
}

std::shared_ptr<Incident> Losses::findObstacle(const Access &Wanted,
                                               const Author &By) const {
  for (const Loss &L : List)
    if (Wanted.reads() && L.Begin < Wanted.End && Wanted.Begin < L.End &&
        !L.isMadeGoodBy(Wanted, By))
      return L.Cause;
  return nullptr;
}

void Losses::recordFailure(const Access &Missed, const Author &By,
                           const std::shared_ptr<Incident> &Cause) {
  if (Missed.Kind == Access::Reads)
    return;
  // The first kernel to fail there is the one that must run again.
  for (Loss &L : List) {
    if (L.Begin <= Missed.Begin && Missed.End <= L.End) {
      if (L.Cause->wasReportedBefore(By.Time))
        L.Cause = Cause;
      return;
    }
  }
  List.push_back({Missed.Begin, Missed.End, std::string(By.Kernel), Cause});
}

void Losses::recordSuccess(const Access &Made, const Author &By) {
  for (const Loss &L : std::exchange(List, {})) {
    auto Keep = [&](size_t Begin, size_t End) {
      if (Begin < End)
        List.push_back({Begin, End, L.Kernel, L.Cause});
    };
    if (L.isMadeGoodBy(Made, By)) {
      Keep(L.Begin, std::min(L.End, Made.Begin));
      Keep(std::max(L.Begin, Made.End), L.End);
    } else {
      List.push_back(L);
    }
  }
}
