//===- RenderNode.h - i915's ioctls ---------------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Errors are those that Linux 6.1 gives for a Gen7 device. Batches run inside
/// the ioctl that submits them, so nothing is ever busy.

#ifndef GEN7_SIMULATOR_I915_RENDERNODE_H
#define GEN7_SIMULATOR_I915_RENDERNODE_H

#include "Dispatch/CommandStreamer.h"
#include "I915/Buffer.h"

#include <i915_drm.h>
#include <memory>
#include <mutex>

namespace gen7::sim {

/// What the open files of one process share.
struct Gpu {
  explicit Gpu(Environment &Env) : Env(Env), Engine(Env) {}

  Environment &Env;
  CommandStreamer Engine;
  std::recursive_mutex Lock;
  /// Where the next batch's buffers start.
  uint64_t NextAddress = 0;
  uint32_t Resets = 0;
  bool Lost = false;
};

/// One open file.
class RenderNode {
public:
  explicit RenderNode(Gpu &Hardware) : Hardware(Hardware), Env(Hardware.Env) {
    Contexts[0];
  }

  /// Returns 0 or an errno value.
  int ioctl(unsigned long Request, void *Argument);
  /// As mmap, with an offset from I915_GEM_MMAP_OFFSET.
  void *map(void *Address, size_t Length, int Protection, int Flags,
            uint64_t Offset);

private:
  class Submission;

  struct Context {
    ContextState State;
    /// Batches that were running at a reset.
    uint32_t GuiltyResets = 0;
    bool Recoverable = true;
    bool Banned = false;
  };

  int dispatch(unsigned Number, void *Argument);
  int deviceRequest(unsigned Number, void *Argument);
  int contextRequest(unsigned Number, void *Argument);
  int bufferRequest(unsigned Number, Buffer &B, void *Argument);
  int create(unsigned Number, void *Argument);
  int submit(drm_i915_gem_execbuffer2 &Request);
  Buffer *findBuffer(uint32_t Handle);

  Gpu &Hardware;
  Environment &Env;
  std::map<uint32_t, std::unique_ptr<Buffer>> Buffers;
  std::map<uint32_t, Context> Contexts;
  uint32_t LastHandle = 0;
};

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_I915_RENDERNODE_H
