//===- Chips.h - What differs between Gen7 GPUs -----------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_RUNTIME_CHIPS_H
#define GEN7_RUNTIME_CHIPS_H

#include <cstdint>

namespace gen7 {

/// A division of the L3 cache, in ways. The URB's count leaves out the ways
/// that it always has.
struct L3Split {
  uint32_t Urb, Data, ReadOnly;
};

/// What the parts with one -mcpu name share.
struct Chip {
  const char *Name;
  /// The cache control bits that ask for every level of cache.
  uint32_t CacheControl;
  /// The reset value of L3SQCREG1.
  uint32_t L3Credits;
  L3Split WithoutLocal, WithLocal;
  /// Local memory takes half of the banks, and the URB the matching space.
  bool LocalNarrowsUrb;
  /// Scratch sizes are powers of two, instead of multiples of 1 KB.
  bool HasPowerOfTwoScratch;
  uint32_t MaxScratchBytes;
  bool HasChannelSelects;
  /// See Batch::flushToEndOfPipe.
  bool ReadsBackEndOfPipe;
  /// Linux starts with atomics in L3 off, and parts may lack some EUs.
  bool HasAtomicsSwitch = false, HasFusedUnits = false;
};

/// One configuration of a chip.
struct Model {
  const char *Name;
  const Chip &Family;
  uint32_t ExecutionUnits;
  /// Each has local memory and barriers of its own.
  uint32_t Subslices;
  uint32_t Threads;
  /// One more than the highest slot number that a thread can be given.
  uint32_t ThreadSlots;
  uint32_t MaxGroupThreads;
  /// Room for the payloads of all threads of a group.
  uint32_t CurbeRegisters;
  uint32_t L3Kilobytes;

  /// Allows for a part that has only \p Units of its execution units.
  void fuse(uint32_t Units);
};

/// Null unless the Intel device \p PciId is a Gen7 GPU.
const Model *findModel(uint32_t PciId);

} // namespace gen7

#endif // GEN7_RUNTIME_CHIPS_H
