//===- Gen7FixupKinds.h - Branch offsets ------------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The ways in which an instruction can hold the distance to its target. Fixups
/// sit at the start of their instruction, which is where distances count from.
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7FIXUPKINDS_H
#define LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7FIXUPKINDS_H

#include "MCTargetDesc/Gen7HWInst.h"
#include "llvm/MC/MCFixup.h"

namespace llvm::Gen7 {

enum Fixups : uint16_t {
  fixup_jip = FirstTargetFixupKind,
  fixup_uip,
  /// jmpi on Ivy Bridge.
  fixup_short_jump,
  /// jmpi on Haswell.
  fixup_long_jump,
  /// add ip, and call on Haswell.
  fixup_byte_distance,
  /// Not a distance: the object's checksum, known once all others are applied.
  fixup_checksum,
};

struct OffsetField {
  const char *Name;
  /// The field's place in the instruction, in bits.
  uint8_t Position, Width;
  /// The bytes that 1 stands for.
  uint8_t Unit;
  /// The distance that 0 stands for.
  uint8_t Bias;

  static const OffsetField &get(Fixups Kind);

  /// Fails if no instruction can start at that distance, or it is too far.
  std::optional<uint32_t> encode(int64_t Distance) const;
  int64_t decode(uint32_t Field) const;
};

Fixups getJIPFixup(Op Operation, const MCSubtargetInfo &STI);

} // namespace llvm::Gen7

#endif // LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7FIXUPKINDS_H
