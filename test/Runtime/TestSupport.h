//===- TestSupport.h - Shared by the runtime's and driver's tests -*- C++ -*-=//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_TEST_RUNTIME_TESTSUPPORT_H
#define GEN7_TEST_RUNTIME_TESTSUPPORT_H

#include <functional>
#include <gtest/gtest.h>
#include <numeric>

namespace gen7::test {

/// The object for \p Chip of a file in test/Runtime/Inputs.
const std::string &buildInput(const std::string &File, const std::string &Chip);

template <typename T> std::vector<T> countFrom(T First, size_t Count) {
  std::vector<T> Values(Count);
  std::iota(Values.begin(), Values.end(), First);
  return Values;
}

/// Runs \p Body on eight threads at once, and gives each its number.
void runOnEightThreads(const std::function<void(unsigned)> &Body);

/// What this process holds.
struct Resources {
  static Resources now();
  /// The heap may differ by \p HeapSlack bytes, and the rest not at all.
  void expectUnchanged(long HeapSlack = 64 << 10) const;

  long Descriptors, GemObjects, GemContexts, HeapBytes;
};

/// Has Linux seem to put the wrapped memory of later batches at GPU address 0.
void pretendWrappedAtZero(bool Pretend);
/// Has Linux refuse new contexts, as it does after many resets.
void pretendBanned(bool Pretend);

/// How often this process has asked to write an object with the CPU.
long countWriteDomains();
/// How many batches this process has submitted.
long countBatches();
/// The last that this thread submitted.
const std::vector<uint32_t> &getLastBatch();

} // namespace gen7::test

#endif // GEN7_TEST_RUNTIME_TESTSUPPORT_H
