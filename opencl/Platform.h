//===- Platform.h - The platform and its one device -------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_OPENCL_PLATFORM_H
#define GEN7_OPENCL_PLATFORM_H

#include "Object.h"
#include <mutex>
#include <unistd.h>

namespace gen7 {
class Scheduler;
} // namespace gen7

struct _cl_device_id : gen7::ObjectOfType<CL_INVALID_DEVICE> {
  explicit _cl_device_id(Gen7Device *Gpu)
      : Limits(*gen7GetDeviceInfo(Gpu)), Gpu(Gpu) {}

  /// Opens the GPU again in a child of fork, which cannot use its parent's.
  Gen7Device *gpu();
  /// Likewise the process's own.
  gen7::Scheduler &scheduler();

  /// A power of two, as many applications assume.
  size_t maxGroupSize() const {
    return size_t(1) << (31 - __builtin_clz(Limits.MaxGroupSize));
  }

  const Gen7DeviceInfo &Limits;

private:
  std::mutex Lock;
  Gen7Device *Gpu;
  gen7::Scheduler *Runner = nullptr;
  pid_t Opener = getpid();
};

struct _cl_platform_id : gen7::ObjectOfType<CL_INVALID_PLATFORM> {
  /// Null if the GPU could not be opened.
  cl_device_id Device = nullptr;
};

namespace gen7 {

/// Null on a machine without a Gen7 GPU.
cl_platform_id getPlatform();

/// The device, for code that was given one of its objects.
inline _cl_device_id &getDevice() { return *getPlatform()->Device; }

_cl_device_id &findDevice(cl_device_type Type);

/// Checks a list that may be empty, and that stands for all devices if so.
void validateDevices(cl_uint Count, const cl_device_id *Devices);

} // namespace gen7

#endif // GEN7_OPENCL_PLATFORM_H
