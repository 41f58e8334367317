//===- Gen7MCInstFields.cpp - Between HWInst and MCInst -------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The operands of an MCInst are the fields of its encoding, which
/// Gen7InstrFormats.td names.
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7ImpliedOperands.h"
#include "MCTargetDesc/Gen7MCTargetDesc.h"
#include "MCTargetDesc/Gen7Operations.h"
#include "MCTargetDesc/Gen7Spellings.h"
#include "gen7/ObjectFormat.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace llvm::Gen7;

static constexpr unsigned DisplacementBits = 10;
static constexpr unsigned VxHCode = 15;
/// Group counts channels, and its field counts fours of them.
static constexpr unsigned GroupUnit = 4;
/// These tell apart enumerators that share a code, and are not encoded.
static constexpr unsigned PackedVectorBit = 8, Align16PredicateBit = 16;

namespace {
struct HWThreeSourceType {
  uint8_t Code;
  DataType Type;
};

// Sorted, so that a code is also an index.
#define GET_HWThreeSourceTypes_IMPL
#include "Gen7GenSearchableTables.inc"

/// The fields of a register source in a form of one or two sources.
struct SourceFields {
  OpName File, Indirect, Negate, Abs, Address, VStride, Width, HStride, Swizzle;
};
constexpr SourceFields Src0Fields = {
    OpName::src0_file,  OpName::src0_indirect, OpName::src0_negate,
    OpName::src0_abs,   OpName::src0_address,  OpName::src0_vstride,
    OpName::src0_width, OpName::src0_hstride,  OpName::src0_swizzle};
constexpr SourceFields Src1Fields = {
    OpName::src1_file,  OpName::src1_indirect, OpName::src1_negate,
    OpName::src1_abs,   OpName::src1_address,  OpName::src1_vstride,
    OpName::src1_width, OpName::src1_hstride,  OpName::src1_swizzle};

struct ThreeSourceFields {
  OpName Negate, Abs, Address, Replicate, Swizzle;
};
constexpr ThreeSourceFields ThreeSources[] = {
    {OpName::src0_negate, OpName::src0_abs, OpName::src0_address,
     OpName::src0_replicate, OpName::src0_swizzle},
    {OpName::src1_negate, OpName::src1_abs, OpName::src1_address,
     OpName::src1_replicate, OpName::src1_swizzle},
    {OpName::src2_negate, OpName::src2_abs, OpName::src2_address,
     OpName::src2_replicate, OpName::src2_swizzle}};

/// The fields that hold a member of HWInst as it is.
constexpr std::pair<OpName, bool HWInst::*> OptionFields[] = {
    {OpName::no_mask, &HWInst::NoMask},
    {OpName::no_dd_clear, &HWInst::NoDDClear},
    {OpName::no_dd_check, &HWInst::NoDDCheck},
    {OpName::acc_write, &HWInst::AccWrite},
    {OpName::breakpoint, &HWInst::Breakpoint},
    {OpName::saturate, &HWInst::Saturate}};
} // namespace

static unsigned encodeStride(unsigned Stride) {
  if (Stride == HWRegion::VxH)
    return VxHCode;
  return Stride ? Log2_32(Stride) + 1 : 0;
}

/// Reserved codes give a stride that no region can have.
static uint8_t decodeStride(unsigned Code) {
  if (Code == VxHCode)
    return HWRegion::VxH;
  return Code ? 1 << std::min(Code - 1, 6u) : 0;
}

static unsigned encodeAddress(const HWOperand &Operand) {
  if (!Operand.Indirect)
    return Operand.Number * gen7::RegisterBytes + Operand.Byte;
  return Operand.AddressWord << DisplacementBits |
         (Operand.Displacement & maskTrailingOnes<unsigned>(DisplacementBits));
}

/// Operand.Indirect says what kind of address it is.
static void decodeAddress(unsigned Address, HWOperand &Operand) {
  if (Operand.Indirect) {
    Operand.AddressWord = Address >> DisplacementBits;
    Operand.Displacement = SignExtend32<DisplacementBits>(Address);
  } else {
    Operand = Operand.offset(Address);
  }
}

static unsigned encodeType(DataType Type) {
  return unsigned(Type) & ~PackedVectorBit;
}

/// What the code of \p RegisterType means in an immediate.
static DataType getImmediateType(DataType RegisterType) {
  auto Packed = DataType(unsigned(RegisterType) | PackedVectorBit);
  return isPackedVector(Packed) ? Packed : RegisterType;
}

static unsigned encodeThreeSourceType(DataType Type) {
  for (const HWThreeSourceType &Entry : HWThreeSourceTypes)
    if (Entry.Type == Type)
      return Entry.Code;
  // The validator refuses any other type.
  return 0;
}

static DataType decodeThreeSourceType(unsigned Code) {
  return ArrayRef(HWThreeSourceTypes)[Code].Type;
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
  void setOperand(OpName Name, MCOperand Value);
  template <typename T> void set(OpName Name, T Value) {
    setOperand(Name, MCOperand::createImm(int64_t(Value)));
  }
  void setTarget(OpName Name, const HWTarget &Target);
  void writeControl(Syntax Operands);
  void writeSource(const HWOperand &Source, Slot Kind,
                   const SourceFields &Fields);
  void writeThreeSourceOperands();
  void writeTwoSourceOperands();

  HWInst I;
  const HWForm *Form;
  MCInst MI;
};

class FieldReader {
public:
  FieldReader(const MCInst &MI, const HWForm &Form) : MI(MI), Form(Form) {}

  std::optional<HWInst> read();

private:
  const MCOperand &getOperand(OpName Name) const {
    return MI.getOperand(getNamedOperandIdx(Form.Opcode, Name));
  }
  int64_t get(OpName Name) const { return getOperand(Name).getImm(); }
  HWTarget getTarget(OpName Name) const;
  void readControl(Syntax Operands);
  void readSource(HWOperand &Source, Slot Kind, const SourceFields &Fields);
  void readThreeSourceOperands();
  void readTwoSourceOperands();

  const MCInst &MI;
  const HWForm &Form;
  HWInst I;
};

} // namespace

//===----------------------------------------------------------------------===//
// From HWInst to MCInst
//===----------------------------------------------------------------------===//

void FieldWriter::setOperand(OpName Name, MCOperand Value) {
  int Index = getNamedOperandIdx(Form->Opcode, Name);
  assert(Index >= 0 && "the form has no such field");
  while (MI.getNumOperands() <= unsigned(Index))
    MI.addOperand(MCOperand());
  MI.getOperand(Index) = Value;
}

void FieldWriter::setTarget(OpName Name, const HWTarget &Target) {
  setOperand(Name, Target.Label ? MCOperand::createExpr(Target.Label)
                                : MCOperand::createImm(Target.Distance));
}

void FieldWriter::writeControl(Syntax Operands) {
  set(OpName::exec_size, Log2_32(I.ExecSize));
  set(OpName::group, I.Group / GroupUnit);
  set(OpName::thread, I.Thread);
  for (auto [Name, Option] : OptionFields)
    set(Name, I.*Option);

  if (Operands == Syntax::Math)
    set(OpName::function, I.Function);
  else if (Operands == Syntax::Send)
    set(OpName::function, I.Msg.Function);
  else
    set(OpName::function, I.Cond);

  bool Predicated = I.Predicate != Predication::None;
  set(OpName::predicate, unsigned(I.Predicate) & ~Align16PredicateBit);
  set(OpName::invert, Predicated && I.InvertPredicate);
  if (Form->Src0 != Slot::Immediate64)
    set(OpName::flag, Predicated || I.writesFlag() ? I.Flag : 0);
}

void FieldWriter::writeSource(const HWOperand &Source, Slot Kind,
                              const SourceFields &Fields) {
  const HWRegion &Region = Source.Region;
  switch (Kind) {
  case Slot::Absent:
    return;
  case Slot::DescriptorRegister:
    set(OpName::end_of_thread, I.Msg.endsThread());
    [[fallthrough]];
  case Slot::Register:
    set(Fields.File, Source.isGRF());
    set(Fields.Indirect, Source.Indirect);
    set(Fields.Negate, Source.Negate);
    set(Fields.Abs, Source.Abs);
    set(Fields.Address, encodeAddress(Source));
    if (Form->Align16) {
      // Packed elements come in rows of four in Align16.
      set(Fields.VStride, encodeStride(Region.Width == 8 ? 4 : Region.VStride));
      set(Fields.Swizzle, Source.Swizzle);
    } else {
      set(Fields.VStride, encodeStride(Region.VStride));
      set(Fields.Width, Log2_32(Region.Width));
      set(Fields.HStride, encodeStride(Region.HStride));
    }
    return;
  case Slot::Immediate:
    return I.hasJIP() ? setTarget(OpName::immediate, I.JIP)
                      : set(OpName::immediate, Source.Bits);
  case Slot::Immediate64:
    return set(OpName::immediate64, Source.Bits);
  case Slot::Target:
    return setTarget(OpName::immediate, I.JIP);
  case Slot::TwoTargets:
    setTarget(OpName::jip, I.JIP);
    return setTarget(OpName::uip, I.UIP);
  }
}

void FieldWriter::writeThreeSourceOperands() {
  set(OpName::dst_type, encodeThreeSourceType(I.Dst.Type));
  set(OpName::dst_address, encodeAddress(I.Dst));
  set(OpName::dst_mask, I.Dst.WriteMask);
  set(OpName::src0_type, encodeThreeSourceType(I.Src[0].Type));
  for (auto [Source, Fields] : zip_equal(I.Src, ThreeSources)) {
    bool Replicate = Source.Region.isScalar();
    set(Fields.Negate, Source.Negate);
    set(Fields.Abs, Source.Abs);
    set(Fields.Address, encodeAddress(Source));
    set(Fields.Replicate, Replicate);
    set(Fields.Swizzle, Replicate ? 0 : Source.Swizzle);
  }
}

void FieldWriter::writeTwoSourceOperands() {
  set(OpName::dst_type, encodeType(I.Dst.Type));
  set(OpName::dst_file, I.Dst.isGRF());
  set(OpName::dst_indirect, I.Dst.Indirect);
  set(OpName::dst_address, encodeAddress(I.Dst));
  if (Form->Align16)
    set(OpName::dst_mask, I.Dst.WriteMask);
  else
    set(OpName::dst_hstride, encodeStride(I.Dst.Region.HStride));
  set(OpName::src0_type, encodeType(I.Src[0].Type));
  writeSource(I.Src[0], Form->Src0, Src0Fields);
  set(OpName::src1_type, encodeType(I.Src[1].Type));
  writeSource(I.Src[1], Form->Src1, Src1Fields);
}

MCInst FieldWriter::write() {
  MI.setOpcode(Form->Opcode);
  set(OpName::compacted, I.Compacted);
  Syntax Operands = getInfo(I.Operation).Operands;
  if (Operands == Syntax::Bare)
    return std::move(MI);

  writeControl(Operands);
  if (Operands == Syntax::Ternary)
    writeThreeSourceOperands();
  else
    writeTwoSourceOperands();
  return std::move(MI);
}

MCInst HWInst::toMCInst() const { return FieldWriter(*this).write(); }

//===----------------------------------------------------------------------===//
// From MCInst to HWInst
//===----------------------------------------------------------------------===//

HWTarget FieldReader::getTarget(OpName Name) const {
  const MCOperand &Operand = getOperand(Name);
  if (Operand.isExpr())
    return Operand.getExpr();
  HWTarget Target;
  Target.Distance = Operand.getImm();
  return Target;
}

void FieldReader::readControl(Syntax Operands) {
  I.ExecSize = 1 << (get(OpName::exec_size) & 7);
  I.Group = get(OpName::group) * GroupUnit;
  I.Thread = ThreadControl(get(OpName::thread));
  for (auto [Name, Option] : OptionFields)
    I.*Option = get(Name);

  if (Operands == Syntax::Math)
    I.Function = MathFunction(get(OpName::function));
  else if (Operands == Syntax::Send)
    I.Msg.Function = SharedFunction(get(OpName::function));
  else
    I.Cond = Condition(get(OpName::function));

  I.Predicate = Predication(get(OpName::predicate));
  auto OneChannel = Predication(unsigned(I.Predicate) | Align16PredicateBit);
  if (I.Align16 && getName(OneChannel))
    I.Predicate = OneChannel;
  I.InvertPredicate = get(OpName::invert);
  if (Form.Src0 != Slot::Immediate64)
    I.Flag = get(OpName::flag);
}

/// Source.Type has been read, as if it were a register's.
void FieldReader::readSource(HWOperand &Source, Slot Kind,
                             const SourceFields &Fields) {
  switch (Kind) {
  case Slot::Absent:
    Source = {};
    return;
  case Slot::DescriptorRegister:
    if (get(OpName::end_of_thread))
      I.Msg.Descriptor = Message::EndOfThreadBit;
    [[fallthrough]];
  case Slot::Register:
    Source.File = RegFile(get(Fields.File));
    Source.Indirect = get(Fields.Indirect);
    Source.Negate = get(Fields.Negate);
    Source.Abs = get(Fields.Abs);
    decodeAddress(get(Fields.Address), Source);
    Source.Region.VStride = decodeStride(get(Fields.VStride));
    if (I.Align16) {
      Source.Region.Width = 4;
      Source.Swizzle = get(Fields.Swizzle);
    } else {
      Source.Region.Width = 1 << (get(Fields.Width) & 7);
      Source.Region.HStride = decodeStride(get(Fields.HStride));
    }
    return;
  case Slot::Immediate:
    Source = HWOperand::imm(getImmediateType(Source.Type), 0);
    if (getOperand(OpName::immediate).isExpr())
      I.JIP = getTarget(OpName::immediate);
    else
      Source.Bits = get(OpName::immediate);
    return;
  case Slot::Immediate64:
    Source = HWOperand::imm(getImmediateType(Source.Type), 0);
    Source.Bits = get(OpName::immediate64);
    return;
  case Slot::Target:
    I.JIP = getTarget(OpName::immediate);
    return;
  case Slot::TwoTargets:
    I.JIP = getTarget(OpName::jip);
    I.UIP = getTarget(OpName::uip);
    return;
  }
}

void FieldReader::readThreeSourceOperands() {
  I.Dst = HWOperand::grf(0, decodeThreeSourceType(get(OpName::dst_type)));
  decodeAddress(get(OpName::dst_address), I.Dst);
  I.Dst.WriteMask = get(OpName::dst_mask);
  for (auto [Source, Fields] : zip_equal(I.Src, ThreeSources)) {
    Source = HWOperand::grf(0, decodeThreeSourceType(get(OpName::src0_type)));
    Source.Negate = get(Fields.Negate);
    Source.Abs = get(Fields.Abs);
    decodeAddress(get(Fields.Address), Source);
    if (get(Fields.Replicate)) {
      Source = Source.scalar();
    } else {
      Source = Source.region(4, 4, 1);
      Source.Swizzle = get(Fields.Swizzle);
    }
  }
}

void FieldReader::readTwoSourceOperands() {
  I.Dst.Type = DataType(get(OpName::dst_type));
  I.Dst.File = RegFile(get(OpName::dst_file));
  I.Dst.Indirect = get(OpName::dst_indirect);
  decodeAddress(get(OpName::dst_address), I.Dst);
  if (I.Align16)
    I.Dst.WriteMask = get(OpName::dst_mask);
  else
    I.Dst.Region.HStride = decodeStride(get(OpName::dst_hstride));
  I.Src[0].Type = DataType(get(OpName::src0_type));
  readSource(I.Src[0], Form.Src0, Src0Fields);
  I.Src[1].Type = DataType(get(OpName::src1_type));
  readSource(I.Src[1], Form.Src1, Src1Fields);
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
  I.Compacted = get(OpName::compacted);
  Syntax Operands = getInfo(I.Operation).Operands;
  if (Operands == Syntax::Bare)
    return I;

  readControl(Operands);
  if (Operands == Syntax::Ternary)
    readThreeSourceOperands();
  else
    readTwoSourceOperands();
  if (!hasImpliedOperands(I))
    return std::nullopt;
  removeImpliedOperands(I, Form);

  if (!getName(I.Cond) || !getName(I.Function) || !getName(I.Msg.Function) ||
      !getName(I.Thread) || !hasSpelling(I.Dst) ||
      !all_of(I.Src, hasSpelling) || !getName(I.Predicate))
    return std::nullopt;
  // A null register here would be taken for the immediate form.
  bool NeedsRegister = Form.Src1 == Slot::DescriptorRegister ||
                       (Form.Src1 == Slot::Register &&
                        (Operands == Syntax::Jump || Operands == Syntax::Call));
  if (NeedsRegister && I.Src[Operands == Syntax::Send].isNull())
    return std::nullopt;
  return I;
}

std::optional<HWInst> HWInst::fromMCInst(const MCInst &MI) {
  const HWForm *Form = lookupForm(MI.getOpcode());
  return Form ? FieldReader(MI, *Form).read() : std::nullopt;
}
