//===- Gen7AsmBackend.cpp - Fixups and ELF objects ------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// An object is never linked, so all that can be resolved is: branches, and the
/// offsets in debug sections. The only relocation is the address of a constant
/// or a variable.
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7FixupKinds.h"
#include "MCTargetDesc/Gen7HWInst.h"
#include "MCTargetDesc/Gen7MCCodeEmitter.h"
#include "MCTargetDesc/Gen7MCTargetDesc.h"
#include "gen7/ObjectFormat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCAssembler.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCELFObjectWriter.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCValue.h"
#include "llvm/Support/CRC.h"
#include "llvm/Support/EndianStream.h"

using namespace llvm;
using namespace llvm::Gen7;

namespace {

class Gen7ELFObjectWriter : public MCELFObjectTargetWriter {
public:
  Gen7ELFObjectWriter()
      : MCELFObjectTargetWriter(/*Is64Bit=*/false, ELF::ELFOSABI_NONE,
                                ELF::EM_INTELGT, /*HasRelocationAddend=*/true) {
  }

  unsigned getRelocType(const MCFixup &, const MCValue &, bool) const override {
    return gen7::RelocConstantAddress;
  }
};

class Gen7AsmBackend : public MCAsmBackend {
public:
  explicit Gen7AsmBackend(const MCSubtargetInfo &STI)
      : MCAsmBackend(endianness::little), STI(STI) {}

  std::unique_ptr<MCObjectTargetWriter>
  createObjectTargetWriter() const override {
    return std::make_unique<Gen7ELFObjectWriter>();
  }

  void reset() override {
    Relocations.clear();
    VariableRelocations.clear();
  }
  MCFixupKindInfo getFixupKindInfo(MCFixupKind Kind) const override;
  void applyFixup(const MCFragment &F, const MCFixup &Fixup,
                  const MCValue &Target, uint8_t *Data, uint64_t Value,
                  bool IsResolved) override;
  bool writeNopData(raw_ostream &OS, uint64_t Count,
                    const MCSubtargetInfo *) const override;

private:
  uint64_t resolveBranch(const MCFragment &F, const MCFixup &Fixup,
                         const MCValue &Target, int64_t Distance);
  uint64_t relocate(const MCFragment &F, const MCFixup &Fixup,
                    const MCValue &Target, uint64_t Value);
  uint32_t computeChecksum() const;
  uint64_t fail(const MCFixup &Fixup, const Twine &Message) {
    getContext().reportError(Fixup.getLoc(), Message);
    return 0;
  }

  const MCSubtargetInfo &STI;
  /// The place and the target of each relocation, for the checksum. Those in
  /// the variables are kept apart, as they come last.
  SmallVector<uint32_t> Relocations, VariableRelocations;
};

} // namespace

MCFixupKindInfo Gen7AsmBackend::getFixupKindInfo(MCFixupKind Kind) const {
  if (Kind < FirstTargetFixupKind)
    return MCAsmBackend::getFixupKindInfo(Kind);
  if (Kind == fixup_checksum)
    return {"fixup_checksum", 0, 32, 0};
  const OffsetField &Field = OffsetField::get(Fixups(Kind));
  return {Field.Name, Field.Position, Field.Width, 0};
}

uint64_t Gen7AsmBackend::resolveBranch(const MCFragment &F,
                                       const MCFixup &Fixup,
                                       const MCValue &Target,
                                       int64_t Distance) {
  const MCSymbol *Label = Target.getAddSym();
  if (!Label || Target.getSubSym())
    return fail(Fixup, "a branch target must be a label");
  if (!Label->isInSection() || &Label->getSection() != F.getParent())
    return fail(Fixup, "label '" + Label->getName() +
                           "' is not defined in this section");
  if (Distance % CompactBytes != 0)
    return fail(Fixup, "branch target is not a multiple of 8 bytes away");

  const OffsetField &Field = OffsetField::get(Fixups(Fixup.getKind()));
  if (std::optional<uint32_t> Encoded = Field.encode(Distance))
    return *Encoded;
  return fail(Fixup, "branch target is " + Twine(Distance) +
                         " bytes away, outside the range [" +
                         Twine(Field.decode(minIntN(Field.Width))) + ", " +
                         Twine(Field.decode(maxIntN(Field.Width))) + "]");
}

/// The place at which \p Section starts, if it may hold and receive pointers.
static std::optional<uint32_t> getFirstPlace(const MCSection &Section) {
  if (Section.getName() == gen7::VariablesSection)
    return gen7::VariablesPlace;
  return Section.getName() == ".rodata" ? std::optional(0) : std::nullopt;
}

/// Returns what to store in place.
uint64_t Gen7AsmBackend::relocate(const MCFragment &F, const MCFixup &Fixup,
                                  const MCValue &Target, uint64_t Value) {
  const MCSymbol *Symbol = Target.getAddSym();
  if (!Symbol || Target.getSubSym())
    return fail(Fixup, "the difference between these symbols is not known");
  if (!Symbol->isInSection())
    return fail(Fixup, "symbol '" + Symbol->getName() + "' is not defined");

  const auto &Section = static_cast<const MCSectionELF &>(*F.getParent());
  if (Section.getName() == gen7::NoteSection &&
      Value % gen7::KernelAlignment != 0)
    return fail(Fixup, "kernel '" + Symbol->getName() +
                           "' is not aligned; put '.p2align 6' before it");
  std::optional<uint32_t> From = getFirstPlace(Section),
                          To = getFirstPlace(Symbol->getSection());
  if ((!From && !(Section.getFlags() & ELF::SHF_ALLOC)) ||
      Section.getName() == gen7::PointersSection)
    return Value;
  if (Fixup.getKind() != FK_Data_4 || !From || !To)
    return fail(Fixup, "the only address that can be stored is that of a "
                       "constant or a variable: 32 bits in .rodata or " +
                           Twine(gen7::VariablesSection) +
                           " that point into either");
  // Linux fills in only whole dwords.
  uint32_t Offset = Asm->getFragmentOffset(F) + Fixup.getOffset();
  if (Offset % 4 != 0)
    return fail(Fixup, "a pointer among the constants is not aligned to 4 "
                       "bytes, as in a packed structure");
  (*From ? VariableRelocations : Relocations)
      .append({*From + Offset, uint32_t(*To + Value)});
  Asm->getWriter().recordRelocation(F, Fixup, Target, Value);
  return 0;
}

/// Fixups are applied in the order of sections, and the note's is made last.
uint32_t Gen7AsmBackend::computeChecksum() const {
  SmallString<0> Bytes;
  raw_svector_ostream OS(Bytes);
  for (StringRef Name : gen7::ChecksummedSections)
    for (const MCSection &Section : *Asm)
      if (Section.getName() == Name)
        Asm->writeSectionData(OS, &Section);
  Bytes.pop_back_n(sizeof(uint32_t));
  for (ArrayRef<uint32_t> Dwords :
       {ArrayRef(Relocations), ArrayRef(VariableRelocations)})
    support::endian::write_array(OS, Dwords, endianness::little);
  return crc32(arrayRefFromStringRef(Bytes));
}

void Gen7AsmBackend::applyFixup(const MCFragment &F, const MCFixup &Fixup,
                                const MCValue &Target, uint8_t *Data,
                                uint64_t Value, bool IsResolved) {
  MCFixupKindInfo Info = getFixupKindInfo(Fixup.getKind());
  if (Fixup.getKind() == fixup_checksum)
    Value = getContext().hadError() ? 0 : computeChecksum();
  else if (Fixup.getKind() >= FirstTargetFixupKind)
    Value = resolveBranch(F, Fixup, Target, Value);
  else if (!IsResolved)
    Value = relocate(F, Fixup, Target, Value);
  else if (Info.TargetSize && !isIntN(Info.TargetSize, Value) &&
           !isUIntN(Info.TargetSize, Value))
    Value = fail(Fixup, "value " + Twine(int64_t(Value)) + " does not fit in " +
                            Twine(unsigned(Info.TargetSize)) + " bits");

  for (unsigned Bit = 0; Bit < Info.TargetSize; Bit += 8)
    Data[(Info.TargetOffset + Bit) / 8] |= uint8_t(Value >> Bit);
}

bool Gen7AsmBackend::writeNopData(raw_ostream &OS, uint64_t Count,
                                  const MCSubtargetInfo *) const {
  // Intel's tools know no compacted nop, so 8 bytes are filled with a move.
  HWInst ShortNop(Op::Mov, 1, HWOperand::null(),
                  HWOperand::grf(0, DataType::UD));
  ShortNop.NoMask = ShortNop.Compacted = true;

  OS.write_zeros(Count % CompactBytes);
  Count -= Count % CompactBytes;
  SmallVector<char> Code;
  SmallVector<MCFixup, 0> NoFixups;
  while (Code.size() < Count) {
    HWInst Nop = (Count - Code.size()) % NativeBytes ? ShortNop : HWInst();
    Gen7MCCodeEmitter().encodeInstruction(Nop.toMCInst(), Code, NoFixups, STI);
  }
  OS.write(Code.data(), Code.size());
  return true;
}

MCAsmBackend *llvm::createGen7AsmBackend(const Target &,
                                         const MCSubtargetInfo &STI,
                                         const MCRegisterInfo &,
                                         const MCTargetOptions &) {
  return new Gen7AsmBackend(STI);
}
