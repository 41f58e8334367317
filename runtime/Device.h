//===- Device.h - An open GPU -----------------------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_RUNTIME_DEVICE_H
#define GEN7_RUNTIME_DEVICE_H

#include "Memory.h"
#include "Pool.h"

namespace gen7 {

class Engine;

struct Device : std::enable_shared_from_this<Device> {
  Device();
  /// Waits for the GPU.
  ~Device();

  const Model &model() const { return Node->model(); }

  const std::shared_ptr<RenderNode> Node;
  Gen7DeviceInfo Info = {};
  Pool SmallBuffers{Node};
  const std::unique_ptr<Engine> Queue;
};

} // namespace gen7

#endif // GEN7_RUNTIME_DEVICE_H
