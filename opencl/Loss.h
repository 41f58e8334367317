//===- Loss.h - Results that a failed command should have written -*- C++
//-*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Few applications look at a kernel's event. So the memory itself remembers,
/// and a command that would read what was lost fails too.
//===----------------------------------------------------------------------===//

#ifndef GEN7_OPENCL_LOSS_H
#define GEN7_OPENCL_LOSS_H

#include "Object.h"
#include <memory>
#include <vector>

namespace gen7 {

/// One failure, which may spread to many commands.
class Incident : public Failure {
public:
  explicit Incident(Failure Cause) : Failure(std::move(Cause)) {}

  /// The application has been told.
  void markReported();
  /// A time that is later than all reports so far.
  static uint64_t now();
  bool wasReportedBefore(uint64_t Time) const;

private:
  std::atomic<uint64_t> ReportedAt = UINT64_MAX;
};

/// What a command does to bytes of a memory object that is no view of another.
struct Access {
  enum KindType : uint8_t { Reads, Updates, WritesSome, WritesAll };

  bool reads() const { return Kind <= Updates; }

  KindType Kind;
  size_t Begin, End;
};

/// Who makes an access.
struct Author {
  /// Empty for a transfer.
  std::string_view Kernel;
  /// When it was enqueued, by Incident::now().
  uint64_t Time;
};

/// The lost bytes of one memory object. Only the scheduler's thread uses this.
class Losses {
public:
  /// What keeps \p Wanted from having good results, if anything does.
  std::shared_ptr<Incident> findObstacle(const Access &Wanted,
                                         const Author &By) const;
  void recordFailure(const Access &Missed, const Author &By,
                     const std::shared_ptr<Incident> &Cause);
  void recordSuccess(const Access &Made, const Author &By);

private:
  struct Loss {
    bool isMadeGoodBy(const Access &Made, const Author &By) const;

    size_t Begin, End;
    std::string Kernel;
    std::shared_ptr<Incident> Cause;
  };

  std::vector<Loss> List;
};

} // namespace gen7

#endif // GEN7_OPENCL_LOSS_H
