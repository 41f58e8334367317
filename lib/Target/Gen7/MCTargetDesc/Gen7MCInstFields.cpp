//===- Gen7MCInstFields.cpp - Between HWInst and MCInst -------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The operands of an MCInst are the fields of its encoding, which
/// Gen7InstrFormats.td names.
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7ImpliedOperands.h"
#include "MCTargetDesc/Gen7Operations.h"
#include "MCTargetDesc/Gen7Spellings.h"
#include "gen7/ObjectFormat.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace llvm::Gen7;

static constexpr unsigned DisplacementBits = 10;
static constexpr unsigned VxHCode = 15;

namespace {
struct HWThreeSourceType {
  uint8_t Code;
  DataType Type;
};

// Sorted, so that a code is also an index.
#define GET_HWThreeSourceTypes_IMPL
#include "Gen7GenSearchableTables.inc"
} // namespace

static unsigned encodeStride(unsigned Stride) {
  if (Stride == HWRegion::VxH)
    return VxHCode;
  return Stride ? Log2_32(Stride) + 1 : 0;
}

static unsigned encodeAddress(const HWOperand &Operand) {
  if (!Operand.Indirect)
    return Operand.Number * gen7::RegisterBytes + Operand.Byte;
  return Operand.AddressWord << DisplacementBits |
         (Operand.Displacement & maskTrailingOnes<unsigned>(DisplacementBits));
}

static unsigned encodeType(DataType Type, bool ThreeSource) {
  if (!ThreeSource)
    return unsigned(Type) & 7;
  for (const HWThreeSourceType &Entry : HWThreeSourceTypes)
    if (Entry.Type == Type)
      return Entry.Code;
  // The validator refuses any other type.
  return 0;
}

static bool fitsSlot(const HWOperand &Operand, Slot Kind) {
  switch (Kind) {
  case Slot::Absent:
    return true;
  case Slot::Register:
  case Slot::DescriptorRegister:
    return !Operand.isImm();
  default:
    return Operand.isImm();
  }
}

/// An invalid instruction gets some form, so that it can still be printed.
static const HWForm &chooseForm(const HWInst &I) {
  ArrayRef<const HWForm *> Forms = getForms(I.Operation);
  for (const HWForm *Form : Forms)
    if (Form->Align16 == I.Align16 && fitsSlot(I.Src[0], Form->Src0) &&
        fitsSlot(I.Src[1], Form->Src1))
      return *Form;
  return *Forms.front();
}

namespace {

class FieldWriter {
public:
  explicit FieldWriter(const HWInst &Source) : I(Source) {
    addImpliedOperands(I);
    Form = &chooseForm(I);
  }

  MCInst write();

private:
  template <typename... Fields> void put(Fields... Values) {
    (MI.addOperand(MCOperand::createImm(int64_t(Values))), ...);
  }
  void putTarget(const HWTarget &Target);
  void putControl(Syntax Operands);
  void putSource(const HWOperand &Source, Slot Kind);

  HWInst I;
  const HWForm *Form;
  MCInst MI;
};

class FieldReader {
public:
  FieldReader(const MCInst &MI, const HWForm &Form) : MI(MI), Form(Form) {}

  std::optional<HWInst> read();

private:
  int64_t next() { return MI.getOperand(Position++).getImm(); }
  template <typename... Fields> void get(Fields &...Values) {
    ((Values = Fields(next())), ...);
  }
  uint8_t getStride();
  HWTarget getTarget();
  void getAddress(HWOperand &Operand);
  void getControl(Syntax Operands);
  void getSource(HWOperand &Source, Slot Kind);
  void getThreeSourceOperands();
  void getTwoSourceOperands();

  const MCInst &MI;
  const HWForm &Form;
  unsigned Position = 0;
  HWInst I;
};

} // namespace

void FieldWriter::putTarget(const HWTarget &Target) {
  MI.addOperand(Target.Label ? MCOperand::createExpr(Target.Label)
                             : MCOperand::createImm(Target.Distance));
}

void FieldWriter::putControl(Syntax Operands) {
  put(Log2_32(I.ExecSize));
  if (Operands == Syntax::Math)
    put(I.Function);
  else if (Operands == Syntax::Send)
    put(I.Msg.Function);
  else
    put(I.Cond);
  bool ThreeSource = Operands == Syntax::Ternary;
  put(encodeType(I.Dst.Type, ThreeSource),
      encodeType(I.Src[0].Type, ThreeSource));

  bool Predicated = I.Predicate != Predication::None;
  put(I.Group / 4, I.NoMask, I.NoDDClear, I.NoDDCheck, I.Thread,
      unsigned(I.Predicate) & 15, Predicated && I.InvertPredicate, I.AccWrite,
      I.Compacted, I.Breakpoint, I.Saturate);
  if (Form->Src0 != Slot::Immediate64)
    put(Predicated || I.writesFlag() ? I.Flag : 0);
}

void FieldWriter::putSource(const HWOperand &Source, Slot Kind) {
  const HWRegion &Region = Source.Region;
  switch (Kind) {
  case Slot::Absent:
    return;
  case Slot::Register:
  case Slot::DescriptorRegister:
    put(Source.isGRF(), Source.Indirect, Source.Negate, Source.Abs,
        encodeAddress(Source));
    // Packed elements come in rows of four in Align16.
    if (Form->Align16)
      put(encodeStride(Region.Width == 8 ? 4 : Region.VStride), Source.Swizzle);
    else
      put(encodeStride(Region.VStride), Log2_32(Region.Width),
          encodeStride(Region.HStride));
    if (Kind == Slot::DescriptorRegister)
      put(I.Msg.endsThread());
    return;
  case Slot::Immediate:
  case Slot::Immediate64:
    return I.hasJIP() ? putTarget(I.JIP) : put(Source.Bits);
  case Slot::Target:
    return putTarget(I.JIP);
  case Slot::TwoTargets:
    putTarget(I.JIP);
    return putTarget(I.UIP);
  }
}

MCInst FieldWriter::write() {
  MI.setOpcode(Form->Opcode);
  Syntax Operands = getInfo(I.Operation).Operands;
  if (Operands == Syntax::Bare) {
    put(I.Compacted);
    return std::move(MI);
  }

  putControl(Operands);
  if (Operands == Syntax::Ternary) {
    put(encodeAddress(I.Dst), I.Dst.WriteMask);
    for (const HWOperand &Source : I.Src) {
      bool Replicate = Source.Region.isScalar();
      put(Source.Negate, Source.Abs, encodeAddress(Source), Replicate,
          Replicate ? 0 : Source.Swizzle);
    }
    return std::move(MI);
  }

  put(I.Dst.isGRF(), I.Dst.Indirect, encodeAddress(I.Dst),
      Form->Align16 ? I.Dst.WriteMask : encodeStride(I.Dst.Region.HStride));
  putSource(I.Src[0], Form->Src0);
  put(encodeType(I.Src[1].Type, /*ThreeSource=*/false));
  putSource(I.Src[1], Form->Src1);
  return std::move(MI);
}

/// Reserved codes give a stride that no region can have.
uint8_t FieldReader::getStride() {
  unsigned Code = next();
  if (Code == VxHCode)
    return HWRegion::VxH;
  return Code ? 1 << std::min(Code - 1, 6u) : 0;
}

HWTarget FieldReader::getTarget() {
  const MCOperand &Operand = MI.getOperand(Position++);
  if (Operand.isExpr())
    return Operand.getExpr();
  HWTarget Target;
  Target.Distance = Operand.getImm();
  return Target;
}

void FieldReader::getAddress(HWOperand &Operand) {
  unsigned Address = next();
  if (Operand.Indirect) {
    Operand.AddressWord = Address >> DisplacementBits;
    Operand.Displacement = SignExtend32<DisplacementBits>(Address);
  } else {
    Operand = Operand.offset(Address);
  }
}

void FieldReader::getControl(Syntax Operands) {
  I.ExecSize = 1 << (next() & 7);
  if (Operands == Syntax::Math)
    get(I.Function);
  else if (Operands == Syntax::Send)
    get(I.Msg.Function);
  else
    get(I.Cond);
  get(I.Dst.Type, I.Src[0].Type);

  I.Group = next() * 4;
  get(I.NoMask, I.NoDDClear, I.NoDDCheck, I.Thread, I.Predicate,
      I.InvertPredicate, I.AccWrite, I.Compacted, I.Breakpoint, I.Saturate);
  if (I.Align16 && I.Predicate >= Predication::AnyV &&
      I.Predicate < Predication::Any4H)
    I.Predicate = Predication(unsigned(I.Predicate) | 16);
  if (Form.Src0 != Slot::Immediate64)
    get(I.Flag);
}

void FieldReader::getSource(HWOperand &Source, Slot Kind) {
  switch (Kind) {
  case Slot::Absent:
    Source = {};
    return;
  case Slot::Register:
  case Slot::DescriptorRegister:
    get(Source.File, Source.Indirect, Source.Negate, Source.Abs);
    getAddress(Source);
    Source.Region.VStride = getStride();
    if (I.Align16) {
      Source.Region.Width = 4;
      get(Source.Swizzle);
    } else {
      Source.Region.Width = 1 << (next() & 7);
      Source.Region.HStride = getStride();
    }
    if (Kind == Slot::DescriptorRegister && next())
      I.Msg.Descriptor = Message::EndOfThreadBit;
    return;
  case Slot::Immediate:
  case Slot::Immediate64:
    if (Source.Type >= DataType::UB && Source.Type != DataType::F)
      Source.Type = DataType(unsigned(Source.Type) | 8);
    Source = HWOperand::imm(Source.Type, 0);
    if (MI.getOperand(Position).isExpr())
      I.JIP = getTarget();
    else
      get(Source.Bits);
    return;
  case Slot::Target:
  case Slot::TwoTargets:
    I.JIP = getTarget();
    if (Kind == Slot::TwoTargets)
      I.UIP = getTarget();
    return;
  }
}

void FieldReader::getThreeSourceOperands() {
  DataType SourceType = HWThreeSourceTypes[unsigned(I.Src[0].Type) & 3].Type;
  I.Dst = HWOperand::grf(0, HWThreeSourceTypes[unsigned(I.Dst.Type) & 3].Type);
  getAddress(I.Dst);
  get(I.Dst.WriteMask);
  for (HWOperand &Source : I.Src) {
    Source = HWOperand::grf(0, SourceType);
    get(Source.Negate, Source.Abs);
    getAddress(Source);
    bool Replicate = next();
    uint8_t Swizzle = next();
    Source = Replicate ? Source.scalar() : Source.region(4, 4, 1);
    if (!Replicate)
      Source.Swizzle = Swizzle;
  }
}

void FieldReader::getTwoSourceOperands() {
  get(I.Dst.File, I.Dst.Indirect);
  getAddress(I.Dst);
  if (I.Align16)
    get(I.Dst.WriteMask);
  else
    I.Dst.Region.HStride = getStride();
  getSource(I.Src[0], Form.Src0);
  get(I.Src[1].Type);
  getSource(I.Src[1], Form.Src1);
}

static bool hasSpelling(const HWOperand &Operand) {
  if (Operand.isImm())
    return true;
  if (Operand.Byte % getTypeSize(Operand.Type) != 0)
    return false;
  return Operand.isGRF() ||
         (!Operand.Indirect && getName(ArchReg(Operand.Number)));
}

std::optional<HWInst> FieldReader::read() {
  I.Operation = Form.Operation;
  I.Align16 = Form.Align16;
  Syntax Operands = getInfo(I.Operation).Operands;
  if (Operands == Syntax::Bare) {
    get(I.Compacted);
    return I;
  }

  getControl(Operands);
  if (Operands == Syntax::Ternary)
    getThreeSourceOperands();
  else
    getTwoSourceOperands();
  if (!hasImpliedOperands(I))
    return std::nullopt;
  removeImpliedOperands(I, Form);

  if (!getName(I.Cond) || !getName(I.Function) || !getName(I.Msg.Function) ||
      !getName(I.Thread) || !hasSpelling(I.Dst) ||
      !all_of(I.Src, hasSpelling) ||
      (I.Predicate != Predication::None && !getName(I.Predicate)))
    return std::nullopt;
  // A null register here would be taken for the immediate form.
  bool NeedsRegister = Form.Src1 == Slot::DescriptorRegister ||
                       (Form.Src1 == Slot::Register &&
                        (Operands == Syntax::Jump || Operands == Syntax::Call));
  if (NeedsRegister && I.Src[Operands == Syntax::Send].isNull())
    return std::nullopt;
  return I;
}

MCInst HWInst::toMCInst() const { return FieldWriter(*this).write(); }

std::optional<HWInst> HWInst::fromMCInst(const MCInst &MI) {
  const HWForm *Form = lookupForm(MI.getOpcode());
  return Form ? FieldReader(MI, *Form).read() : std::nullopt;
}
