//===- Gen7Footprint.h - The bytes that an operand uses ---------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7FOOTPRINT_H
#define LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7FOOTPRINT_H

#include "MCTargetDesc/Gen7HWInst.h"
#include "MCTargetDesc/Gen7MCTargetDesc.h"
#include "gen7/ObjectFormat.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/MC/MCSubtargetInfo.h"

namespace llvm::Gen7 {

/// The unit of an operand's region, and of the execution size.
inline unsigned getElementSize(const HWOperand &Operand,
                               const MCSubtargetInfo &STI) {
  unsigned Size = getTypeSize(Operand.Type);
  return STI.hasFeature(FeatureSplitDoubles) ? std::min(Size, 4u) : Size;
}

/// Where each channel's element starts, in bytes from the operand's register.
/// Empty for an immediate, for null and for an indirect operand.
struct Footprint {
  SmallVector<unsigned, 32> Offsets;

  /// \p Operand must lie within \p I.
  Footprint(const HWInst &I, const HWOperand &Operand,
            const MCSubtargetInfo &STI) {
    if (Operand.isImm() || Operand.isNull() || Operand.Indirect)
      return;
    auto [VStride, Width, HStride] = Operand.Region;
    unsigned Size = getElementSize(Operand, STI);
    for (unsigned Channel = 0; Channel < I.ExecSize; ++Channel) {
      unsigned Element = &Operand == &I.Dst ? Channel * HStride
                                            : Channel / Width * VStride +
                                                  Channel % Width * HStride;
      Offsets.push_back(Operand.Byte + Element * Size);
    }
  }

  unsigned getNumRegisters() const {
    return Offsets.empty() ? 0
                           : *max_element(Offsets) / gen7::RegisterBytes + 1;
  }
  unsigned countBelow(unsigned Limit) const {
    return count_if(Offsets, [=](unsigned Offset) { return Offset < Limit; });
  }
};

} // namespace llvm::Gen7

#endif // LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7FOOTPRINT_H
