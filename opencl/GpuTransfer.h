//===- GpuTransfer.h - Large copies and fills, as kernels -------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// These need no wait for the launches before them, and on Bay Trail no flush
/// of the CPU's cache.
//===----------------------------------------------------------------------===//

#ifndef GEN7_OPENCL_GPUTRANSFER_H
#define GEN7_OPENCL_GPUTRANSFER_H

#include "Scheduler.h"

namespace gen7 {

/// A box in a memory object.
struct PlacedBox {
  Ref<_cl_mem> Memory;
  Layout Place;
};

using GpuWork = decltype(Command::OnGpu);

/// These return nothing if the CPU had better do the work.
GpuWork copyOnGpu(const PlacedBox &From, const PlacedBox &To, const Box &Size);
GpuWork fillOnGpu(const PlacedBox &To, const Box &Size,
                  std::string_view Pattern);

} // namespace gen7

#endif // GEN7_OPENCL_GPUTRANSFER_H
