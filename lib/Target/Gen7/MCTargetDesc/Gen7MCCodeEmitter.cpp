//===- Gen7MCCodeEmitter.cpp - From MCInst to bytes -----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7MCCodeEmitter.h"
#include "MCTargetDesc/Gen7MCTargetDesc.h"
#include "MCTargetDesc/Gen7Operations.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/EndianStream.h"

using namespace llvm;
using namespace llvm::Gen7;

static uint32_t encodeTarget(const MCOperand &Target, Gen7::Fixups Kind,
                             SmallVectorImpl<MCFixup> &Fixups) {
  if (Target.isImm())
    return OffsetField::get(Kind).encode(Target.getImm()).value_or(0);
  Fixups.push_back(MCFixup::create(0, Target.getExpr(), Kind, /*PCRel=*/true));
  return 0;
}

/// nop and illegal have only the bits that lie alike in both forms.
static std::optional<uint64_t> compactOperation(Op Operation,
                                                const NativeBits &Native) {
  if (getInfo(Operation).Operands == Syntax::Bare)
    return Native[0];
  return compact(Native);
}

void Gen7MCCodeEmitter::getMachineOpValue(const MCInst &, const MCOperand &MO,
                                          APInt &Value,
                                          SmallVectorImpl<MCFixup> &,
                                          const MCSubtargetInfo &) const {
  Value = MO.getImm();
}

void Gen7MCCodeEmitter::encodeImmediate(const MCInst &MI, unsigned OpNo,
                                        APInt &Value,
                                        SmallVectorImpl<MCFixup> &Fixups,
                                        const MCSubtargetInfo &STI) const {
  if (MI.getOperand(OpNo).isExpr())
    encodeJIP(MI, OpNo, Value, Fixups, STI);
  else
    Value = MI.getOperand(OpNo).getImm();
}

void Gen7MCCodeEmitter::encodeJIP(const MCInst &MI, unsigned OpNo, APInt &Value,
                                  SmallVectorImpl<MCFixup> &Fixups,
                                  const MCSubtargetInfo &STI) const {
  Op Operation = lookupForm(MI.getOpcode())->Operation;
  Value =
      encodeTarget(MI.getOperand(OpNo), getJIPFixup(Operation, STI), Fixups);
}

void Gen7MCCodeEmitter::encodeUIP(const MCInst &MI, unsigned OpNo, APInt &Value,
                                  SmallVectorImpl<MCFixup> &Fixups,
                                  const MCSubtargetInfo &) const {
  Value = encodeTarget(MI.getOperand(OpNo), fixup_uip, Fixups);
}

NativeBits Gen7MCCodeEmitter::encodeNative(const MCInst &MI,
                                           SmallVectorImpl<MCFixup> &Fixups,
                                           const MCSubtargetInfo &STI) const {
  APInt Bits, Scratch;
  getBinaryCodeForInstr(MI, Fixups, Bits, Scratch, STI);
  return {Bits.extractBitsAsZExtValue(64, 0),
          Bits.extractBitsAsZExtValue(64, 64)};
}

void Gen7MCCodeEmitter::encodeInstruction(const MCInst &MI,
                                          SmallVectorImpl<char> &Code,
                                          SmallVectorImpl<MCFixup> &Fixups,
                                          const MCSubtargetInfo &STI) const {
  NativeBits Native = encodeNative(MI, Fixups, STI);
  if (!isCompacted(Native[0])) {
    for (uint64_t Half : Native)
      support::endian::write(Code, Half, endianness::little);
    return;
  }
  std::optional<uint64_t> Compact =
      compactOperation(lookupForm(MI.getOpcode())->Operation, Native);
  if (!Compact)
    reportUnsupportedInst(MI);
  support::endian::write(Code, *Compact, endianness::little);
}

bool Gen7::canCompact(const HWInst &I, const MCSubtargetInfo &STI) {
  if (I.hasJIP() || I.Operation == Op::Dim ||
      getInfo(I.Operation).Operands == Syntax::Ternary)
    return false;
  HWInst Marked = I;
  Marked.Compacted = true;
  SmallVector<MCFixup, 0> NoFixups;
  NativeBits Native =
      Gen7MCCodeEmitter().encodeNative(Marked.toMCInst(), NoFixups, STI);
  return compactOperation(I.Operation, Native).has_value();
}

MCCodeEmitter *llvm::createGen7MCCodeEmitter(const MCInstrInfo &, MCContext &) {
  return new Gen7MCCodeEmitter;
}

#include "Gen7GenMCCodeEmitter.inc"
