//===- GroupCursor.h - Cut a launch into ranges of groups -------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The walker supplies group ids, so kernels see no difference.
//===----------------------------------------------------------------------===//

#ifndef GEN7_RUNTIME_GROUPCURSOR_H
#define GEN7_RUNTIME_GROUPCURSOR_H

#include "Batch.h"
#include "Dispatch.h"

namespace gen7 {

/// Hands out a launch's groups in order, in ranges that one walker can cover.
class GroupCursor {
public:
  explicit GroupCursor(const Extent &Groups) : Groups(Groups) {}

  bool done() const { return Next[2] == Groups[2]; }

  /// Of the whole launch, or more than any batch holds.
  uint64_t total() const {
    constexpr uint64_t Many = UINT32_MAX;
    return std::min(uint64_t(Groups[0]) * Groups[1], Many) * Groups[2];
  }

  /// Takes part of a row, whole rows or whole planes, and sets \p Count, which
  /// was the limit, to the number of groups.
  GroupRange take(uint64_t &Count) {
    GroupRange Range = {Next, {Next[0] + 1, Next[1] + 1, Next[2] + 1}};
    uint64_t Step = 1;
    int D = 0;
    for (; D < 2 && Next[D] == 0 && Step * Groups[D] <= Count; ++D) {
      Range.End[D] = Groups[D];
      Step *= Groups[D];
    }
    uint32_t Steps = std::min<uint64_t>(Count / Step, Groups[D] - Next[D]);
    Count = Steps * Step;
    Range.End[D] = Next[D] += Steps;
    for (; D < 2 && Next[D] == Groups[D]; ++D) {
      Next[D] = 0;
      ++Next[D + 1];
    }
    return Range;
  }

private:
  Extent Groups, Next = {};
};

} // namespace gen7

#endif // GEN7_RUNTIME_GROUPCURSOR_H
