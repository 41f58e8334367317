//===- KernelState.h - The state that a kernel runs with --------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_RUNTIME_KERNELSTATE_H
#define GEN7_RUNTIME_KERNELSTATE_H

#include "Dispatch.h"
#include "Stream.h"

namespace gen7 {

/// The surface states, binding table, samplers, interface descriptor and thread
/// payloads of a launch. Offsets are from the start of Words.
struct KernelState {
  /// The caller holds the device's lock for as long as this is in use.
  explicit KernelState(const Dispatch &Launch);

  Stream Words;
  uint32_t DescriptorOffset = 0;
  uint32_t CurbeOffset = 0, CurbeBytes = 0;
  /// Null unless the kernel prints.
  GemObject *PrintfMemory = nullptr;
  /// Null unless it can trap.
  GemObject *TrapMemory = nullptr;

private:
  std::vector<Dword> describe(const Surface &S);
  uint32_t addBindingTable();
  uint32_t addSamplers();
  void addPayloads();
  Dword getUniform(const PayloadSlot &Slot) const;

  const Dispatch &Launch;
  Device &Gpu;
};

/// What comes before the records in the printf surface.
struct PrintfHeader {
  uint32_t Claimed, Room;
};

} // namespace gen7

#endif // GEN7_RUNTIME_KERNELSTATE_H
