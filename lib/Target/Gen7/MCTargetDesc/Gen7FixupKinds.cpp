//===- Gen7FixupKinds.cpp - Branch offsets --------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7FixupKinds.h"
#include "MCTargetDesc/Gen7Compaction.h"
#include "MCTargetDesc/Gen7MCTargetDesc.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace llvm::Gen7;

const OffsetField &OffsetField::get(Fixups Kind) {
  static constexpr OffsetField Fields[] = {
      {"fixup_jip", 96, 16, 8, 0},
      {"fixup_uip", 112, 16, 8, 0},
      {"fixup_short_jump", 96, 16, 8, 16},
      {"fixup_long_jump", 96, 32, 1, 16},
      {"fixup_byte_distance", 96, 32, 1, 0}};
  return Fields[Kind - fixup_jip];
}

std::optional<uint32_t> OffsetField::encode(int64_t Distance) const {
  if (Distance % CompactBytes != 0 || !isInt<40>(Distance))
    return std::nullopt;
  int64_t Field = (Distance - Bias) / Unit;
  if (!isIntN(Width, Field))
    return std::nullopt;
  return Field & maskTrailingOnes<uint32_t>(Width);
}

int64_t OffsetField::decode(uint32_t Field) const {
  return SignExtend64(Field, Width) * Unit + Bias;
}

Fixups Gen7::getJIPFixup(Op Operation, const MCSubtargetInfo &STI) {
  bool ByteJumps = STI.hasFeature(FeatureByteJumps);
  if (Operation == Op::Jmpi)
    return ByteJumps ? fixup_long_jump : fixup_short_jump;
  // Haswell's call is as Intel's assembler, iga, encodes it.
  if (Operation == Op::Add || (Operation == Op::Call && ByteJumps))
    return fixup_byte_distance;
  return fixup_jip;
}
