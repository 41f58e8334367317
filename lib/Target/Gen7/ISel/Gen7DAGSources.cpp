//===- Gen7DAGSources.cpp - What a source can read for free ---------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7DAGSources.h"
#include "Gen7InstrInfo.h"

using namespace llvm;

std::optional<uint32_t> Gen7::getConstantBits(SDValue V) {
  if (auto *Integer = dyn_cast<ConstantSDNode>(V))
    return Integer->getZExtValue();
  if (auto *Real = dyn_cast<ConstantFPSDNode>(V))
    return Real->getValueAPF().bitcastToAPInt().getZExtValue();
  return std::nullopt;
}

std::optional<uint32_t> Gen7::matchConstant(SDValue V, unsigned Opcode) {
  return V.getOpcode() == Opcode ? getConstantBits(V.getOperand(1))
                                 : std::nullopt;
}

std::optional<Gen7::DAGSource> Gen7::matchPart(SDValue V) {
  unsigned Opcode = V.getOpcode();
  bool IsSigned = Opcode == ISD::SIGN_EXTEND_INREG || Opcode == ISD::SRA;
  unsigned Bits = 0;
  unsigned Offset = 0;
  if (Opcode == ISD::SIGN_EXTEND_INREG) {
    Bits = cast<VTSDNode>(V.getOperand(1))->getVT().getSizeInBits();
  } else if (std::optional<uint32_t> Mask = matchConstant(V, ISD::AND)) {
    Bits = isMask_32(*Mask) ? popcount(*Mask) : 0;
  } else if (std::optional<uint32_t> Count =
                 matchConstant(V, IsSigned ? ISD::SRA : ISD::SRL)) {
    Offset = *Count;
    Bits = 32 - Offset;
  }
  if (Bits != 8 && Bits != 16)
    return std::nullopt;

  V = V.getOperand(0);
  for (unsigned Shift : {ISD::SRL, ISD::SRA})
    if (std::optional<uint32_t> Count = matchConstant(V, Shift);
        Count && Offset == 0 && *Count % Bits == 0 && *Count < 32) {
      Offset = *Count;
      V = V.getOperand(0);
    }
  return DAGSource{V, (Bits == 8 ? Gen7Mod::Byte : Gen7Mod::Word) |
                          (IsSigned ? Gen7Mod::Signed : 0U) |
                          Offset / 8 << Gen7Mod::PartShift};
}
