//===- Device.h - An open GPU and its working memory ------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_RUNTIME_DEVICE_H
#define GEN7_RUNTIME_DEVICE_H

#include "RenderNode.h"
#include "gen7/Runtime.h"
#include <mutex>
#include <optional>

namespace gen7 {

class Batch;
struct Stream;

/// What a batch writes for the runtime to read.
struct BatchResults {
  uint64_t StartTicks, EndTicks, EndOfPipe;
  uint32_t L3Control;
  /// Stands in for a null buffer: Ivy Bridge hangs on an untyped message to a
  /// surface that is not RAW (Mesa, nir_lower_storage_image.c).
  alignas(64) uint32_t Sink;
};

/// Memory that every launch reuses, and that grows on demand.
class Workspace {
public:
  explicit Workspace(std::shared_ptr<RenderNode> Node)
      : Node(std::move(Node)) {}
  GemObject &reserve(size_t Bytes);

private:
  std::shared_ptr<RenderNode> Node;
  std::optional<GemObject> Memory;
};

struct Device {
  Device();

  const Model &model() const { return Node->model(); }

  // The rest is for the thread that holds Busy. The GPU runs one batch at a
  // time anyway.

  GemObject &results() { return Results.reserve(sizeof(BatchResults)); }
  Batch startBatch();
  /// Runs \p Commands, which may refer to \p Others, and waits.
  BatchResults run(const Batch &Commands, std::vector<RelocatedObject> Others);
  /// Fails unless batches are able to turn local memory on.
  void requireLocalMemory();

  const std::shared_ptr<RenderNode> Node;
  Gen7DeviceInfo Info = {};
  std::mutex Busy;
  Workspace State{Node}, Scratch{Node}, Private{Node}, Printf{Node}, Trap{Node};

private:
  Workspace Results{Node}, CommandMemory{Node};
  bool HasLocalMemory = false;
};

} // namespace gen7

#endif // GEN7_RUNTIME_DEVICE_H
