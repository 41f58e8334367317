//===- Engine.h - Queue batches, and learn how they ended -------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Launches gather in an open batch, while up to two earlier ones are with the
/// GPU. Any thread that waits for a batch also retires it.
//===----------------------------------------------------------------------===//

#ifndef GEN7_RUNTIME_ENGINE_H
#define GEN7_RUNTIME_ENGINE_H

#include "BatchPlan.h"
#include <deque>
#include <functional>
#include <mutex>

namespace gen7 {

class GroupCursor;

class Engine {
public:
  using Printer = std::function<void(std::string_view)>;

  explicit Engine(const std::shared_ptr<RenderNode> &Node);
  /// Finishes all batches.
  ~Engine();

  /// If this fails, the groups that it did submit have finished.
  std::shared_ptr<Job> submit(const Dispatch &Launch, bool Timed,
                              const Printer &Print);
  void flush();
  /// Returns whether the job has ended, and fails if it did.
  bool wait(const Job &Work, uint64_t TimeoutNanoseconds);
  /// Waits for the launches that stand in the way of the CPU's \p Wanted.
  void await(const Use &Wanted);

private:
  static constexpr size_t MostInFlight = 2;
  using Guard = std::unique_lock<std::mutex>;

  // These need both locks, and release the second while they wait.
  std::string addGroups(Guard &Held, const Dispatch &Launch,
                        const std::shared_ptr<Job> &Work, GroupCursor &Cursor);
  void startOpenBatch(Guard &Held);
  void requireLocalMemory(Guard &Held);

  // These need the second.
  bool finish(Guard &Held, uint64_t Serial, uint64_t Timeout = UINT64_MAX);
  void retireOldest();
  void recordResults(BatchPlan &Plan, const BatchResults &Results,
                     bool RanTwice);
  uint64_t openSerial() const { return Retired + InFlight.size() + 1; }
  BatchMemory &memoryOf(uint64_t Serial) {
    return Memory[Serial % MostInFlight];
  }

  const std::shared_ptr<RenderNode> Node;
  /// Held to change the open batch.
  std::mutex Submitting;
  /// Guards the rest, and is not held while waiting for the GPU.
  std::mutex Lock;
  BatchPlan Open;
  /// Batches count from 1, so the oldest of these is Retired + 1. One that
  /// Linux refused has no commands.
  std::deque<BatchPlan> InFlight;
  uint64_t Retired = 0;
  std::array<BatchMemory, MostInFlight> Memory;
  SharedMemory Shared;
  bool HasLocalMemory = false;
};

} // namespace gen7

#endif // GEN7_RUNTIME_ENGINE_H
