//===- Batch.h - Commands for the render engine -----------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_RUNTIME_BATCH_H
#define GEN7_RUNTIME_BATCH_H

#include "Stream.h"
#include <array>

namespace gen7 {

/// The groups from Begin up to End in every dimension. The walker wraps around
/// to 0, so only the outermost dimension that spans several may start later.
struct GroupRange {
  std::array<uint32_t, 3> Begin, End;
};

/// The size that the hardware gives a thread that needs \p Bytes of scratch.
uint32_t roundScratchBytes(const Chip &Family, uint32_t Bytes);

/// Every command here is one that i915's command parser accepts. A single
/// refused command would silently void the batch's register writes.
class Batch {
public:
  /// Each flush writes the last progress() to the 8 bytes at \p Marker.
  Batch(const Model &Part, Dword Marker) : Part(Part), Marker(Marker) {}

  const Stream &stream() const { return Words; }

  /// Says how many walkers will have finished at the next flush.
  void progress(uint32_t Walkers) { Finished = Walkers; }
  /// Lets later walkers read, by any way, what earlier ones wrote.
  void separateWalkers();
  /// Waits for earlier work, flushes its writes and invalidates read caches.
  void drain();
  void partitionL3(bool WithLocal);
  /// Stores \p Value by way of a register, if the batch may write registers.
  void storeThroughRegister(uint32_t Value, Dword Address);
  /// Waits for earlier work first.
  void storeTimestamp(Dword Address);
  void selectGpgpu();
  void setBaseAddresses(GemObject &State, uint32_t DynamicOffset);
  /// \p Scratch is null if \p ScratchBytes is 0.
  void configureFrontEnd(GemObject *Scratch, uint32_t ScratchBytes,
                         uint32_t CurbeBytes);
  void loadCurbe(uint32_t Offset, uint32_t Bytes);
  void loadInterfaceDescriptor(uint32_t Offset);
  void walk(uint32_t Simd, uint32_t GroupSize, const GroupRange &Groups);
  void end();

private:
  /// Adds the length to \p Opcode.
  void emit(uint32_t Opcode, std::initializer_list<Dword> Operands);
  void pipeControl(uint32_t Flags, Dword Address = {}, uint32_t Value = 0);
  void flushToEndOfPipe();

  const Model &Part;
  Dword Marker;
  uint32_t Finished = 0;
  Stream Words;
};

} // namespace gen7

#endif // GEN7_RUNTIME_BATCH_H
