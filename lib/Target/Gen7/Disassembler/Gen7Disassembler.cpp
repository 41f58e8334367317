//===- Gen7Disassembler.cpp - From bytes to MCInst ------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Refuses what has no spelling. An instruction that breaks a hardware rule is
/// decoded as a soft failure, with the rule as its comment.
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7Compaction.h"
#include "MCTargetDesc/Gen7FixupKinds.h"
#include "MCTargetDesc/Gen7MCTargetDesc.h"
#include "MCTargetDesc/Gen7Operations.h"
#include "TargetInfo/Gen7TargetInfo.h"
#include "gen7/Target.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDecoder.h"
#include "llvm/MC/MCDecoderOps.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/LEB128.h"
#include <bitset>

#define DEBUG_TYPE "gen7-disassembler"

using namespace llvm;
using namespace llvm::Gen7;
using namespace llvm::MCD;

using DecodeStatus = MCDisassembler::DecodeStatus;

namespace {

class Gen7Disassembler : public MCDisassembler {
public:
  using MCDisassembler::MCDisassembler;

  DecodeStatus getInstruction(MCInst &MI, uint64_t &Size,
                              ArrayRef<uint8_t> Bytes, uint64_t Address,
                              raw_ostream &Comments) const override;
  Expected<bool> onSymbolStart(SymbolInfoTy &, uint64_t &,
                               ArrayRef<uint8_t> Bytes,
                               uint64_t Address) const override;
  uint64_t suggestBytesToSkip(ArrayRef<uint8_t>, uint64_t) const override {
    return CompactBytes;
  }

private:
  std::optional<HWInst> decode(MCInst &MI, uint64_t &Size,
                               ArrayRef<uint8_t> Bytes, uint64_t Address) const;
  const MCExpr *getLabel(uint64_t Address) const;

  /// The instructions of the current symbol that its branches go to.
  mutable DenseSet<uint64_t> Labelled;
};

} // namespace

static DecodeStatus decodeTarget(MCInst &MI, uint32_t Field, Fixups Kind) {
  MI.addOperand(MCOperand::createImm(OffsetField::get(Kind).decode(Field)));
  return MCDisassembler::Success;
}

static DecodeStatus decodeJIP(MCInst &MI, uint32_t Field, uint64_t,
                              const MCDisassembler *Decoder) {
  return decodeTarget(MI, Field,
                      getJIPFixup(lookupForm(MI.getOpcode())->Operation,
                                  Decoder->getSubtargetInfo()));
}

static DecodeStatus decodeUIP(MCInst &MI, uint32_t Field, uint64_t,
                              const MCDisassembler *) {
  return decodeTarget(MI, Field, fixup_uip);
}

#include "Gen7GenDisassemblerTables.inc"

/// The targets that \p I has, with their distances set.
static SmallVector<HWTarget *, 2> getTargets(HWInst &I) {
  if (getInfo(I.Operation).Operands == Syntax::BranchWithUIP)
    return {&I.JIP, &I.UIP};
  if (I.Operation == Op::Add && I.Dst.is(ArchReg::IP) &&
      I.Src[0].is(ArchReg::IP) && I.Src[1].isImm() &&
      I.Src[1].Type == DataType::D && !I.Compacted) {
    I.JIP.Distance = int32_t(I.Src[1].Bits);
    return {&I.JIP};
  }
  if (I.hasJIP())
    return {&I.JIP};
  return {};
}

std::optional<HWInst> Gen7Disassembler::decode(MCInst &MI, uint64_t &Size,
                                               ArrayRef<uint8_t> Bytes,
                                               uint64_t Address) const {
  using support::endian::read64le;
  Size = Bytes.size();
  if (Bytes.size() < CompactBytes)
    return std::nullopt;
  uint64_t Low = read64le(Bytes.data());
  if (!isCompacted(Low) && Bytes.size() < NativeBytes)
    return std::nullopt;

  Size = isCompacted(Low) ? CompactBytes : NativeBytes;
  NativeBits Native = isCompacted(Low)
                          ? expand(Low)
                          : NativeBits{Low, read64le(&Bytes[CompactBytes])};
  using Bits = std::bitset<128>;
  if (!decodeInstruction(DecoderTable128, MI,
                         Bits(Native[1]) << 64 | Bits(Native[0]), Address, this,
                         STI))
    return std::nullopt;

  std::optional<HWInst> I = HWInst::fromMCInst(MI);
  // jmpi counts from the next instruction, which was taken to be 16 bytes on.
  if (I && I->Operation == Op::Jmpi && I->hasJIP() && I->Compacted) {
    I->JIP.Distance -= CompactBytes;
    MI = I->toMCInst();
  }
  return I;
}

const MCExpr *Gen7Disassembler::getLabel(uint64_t Address) const {
  if (!isUInt<32>(Address) || !Labelled.contains(Address))
    return nullptr;
  MCContext &Ctx = getContext();
  return MCSymbolRefExpr::create(
      Ctx.getOrCreateSymbol(".L" + Twine::utohexstr(Address)), Ctx);
}

/// llvm-objdump makes labels only for the targets in LLVM's tree, but it shows
/// us each symbol's code before it asks for the instructions.
Expected<bool> Gen7Disassembler::onSymbolStart(SymbolInfoTy &, uint64_t &,
                                               ArrayRef<uint8_t> Bytes,
                                               uint64_t Address) const {
  DenseSet<uint64_t> Starts;
  SmallVector<uint64_t> Targets;
  for (uint64_t Offset = 0, Size; Offset < Bytes.size(); Offset += Size) {
    MCInst MI;
    std::optional<HWInst> I =
        decode(MI, Size, Bytes.drop_front(Offset), Address + Offset);
    if (!I)
      continue;
    Starts.insert(Address + Offset);
    for (const HWTarget *Target : getTargets(*I))
      Targets.push_back(Address + Offset + Target->Distance);
  }

  Labelled.clear();
  for (uint64_t Target : Targets)
    if (isUInt<32>(Target) && Starts.contains(Target))
      Labelled.insert(Target);
  return false;
}

DecodeStatus Gen7Disassembler::getInstruction(MCInst &MI, uint64_t &Size,
                                              ArrayRef<uint8_t> Bytes,
                                              uint64_t Address,
                                              raw_ostream &Comments) const {
  std::optional<HWInst> I = decode(MI, Size, Bytes, Address);
  if (!I)
    return Fail;
  std::optional<Violation> Broken = validate(*I, STI);
  if (Broken)
    Comments << (Broken->IsHazard ? "warning: " : "invalid: ") << Broken->Rule
             << '\n';

  bool UsesLabel = false;
  for (HWTarget *Target : getTargets(*I)) {
    Target->Label = getLabel(Address + Target->Distance);
    UsesLabel |= Target->Label != nullptr;
  }
  if (UsesLabel)
    MI = I->toMCInst();
  if (const MCExpr *Label = getLabel(Address))
    MI.addOperand(MCOperand::createExpr(Label));
  return Broken && !Broken->IsHazard ? SoftFail : Success;
}

static MCDisassembler *createGen7Disassembler(const Target &,
                                              const MCSubtargetInfo &STI,
                                              MCContext &Ctx) {
  return new Gen7Disassembler(STI, Ctx);
}

extern "C" LLVM_EXTERNAL_VISIBILITY void LLVMInitializeGen7Disassembler() {
  TargetRegistry::RegisterMCDisassembler(getTheGen7Target(),
                                         createGen7Disassembler);
}
