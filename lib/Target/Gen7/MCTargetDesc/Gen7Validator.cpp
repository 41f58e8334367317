//===- Gen7Validator.cpp - The hardware's rules ---------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The execution unit does not detect a malformed instruction: it computes
/// garbage or hangs. These are the rules for one instruction on its own.
/// Section numbers are those of the Ivy Bridge PRM, volume 4 part 3. Where Mesa
/// emits what the manual forbids, Mesa is followed.
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7FixupKinds.h"
#include "MCTargetDesc/Gen7Footprint.h"
#include "MCTargetDesc/Gen7Operations.h"

using namespace llvm;
using namespace llvm::Gen7;
using gen7::RegisterBytes;

static constexpr unsigned NumGRFs = 128;

namespace {

class Validator {
public:
  Validator(const HWInst &I, const MCSubtargetInfo &STI)
      : I(I), STI(STI), Info(getInfo(I.Operation)), Sources(I.getSources()),
        SplitDoubles(STI.hasFeature(FeatureSplitDoubles)) {}

  std::optional<Violation> run();

private:
  /// Only the first broken rule is kept.
  void require(bool Holds, StringRef Text, const HWOperand *Culprit = nullptr) {
    if (!Holds && !Broken)
      Broken = Violation{Text, Culprit};
  }
  void require(bool Holds, const HWOperand &Culprit, StringRef Text) {
    require(Holds, Text, &Culprit);
  }
  bool hasRule(unsigned Mask) const { return Info.Rules & Mask; }
  /// Whether the operation works on its operands element by element.
  bool isElementwise() const {
    return is_contained(
        {Syntax::Unary, Syntax::Binary, Syntax::Ternary, Syntax::Math},
        Info.Operands);
  }
  bool readsAsFloat(const HWOperand &Source) const {
    return isFloat(Source.Type) &&
           !(hasRule(Rule::FloatImmediateIsBits) && Source.isImm() &&
             Source.Type == DataType::F);
  }
  bool usesDoubles() const;
  unsigned getExecutionTypeSize() const;
  Footprint getFootprint(const HWOperand &Operand) const {
    return {I, Operand, STI};
  }

  void checkControl();
  void checkOperandFields(const HWOperand &Operand);
  void checkOperands();
  void checkOperationRules();
  void checkTypes();
  void checkSourceRegion(const HWOperand &Source);
  void checkRegions();
  void checkTwoRegisterDestination(const Footprint &Written);
  void checkSpans();
  void checkThreeSource();
  void checkMath();
  void checkSend();
  void checkControlFlow();
  void checkOperation();
  void checkCompaction();

  const HWInst &I;
  const MCSubtargetInfo &STI;
  const OperationInfo &Info;
  ArrayRef<HWOperand> Sources;
  bool SplitDoubles;
  std::optional<Violation> Broken;
  /// Reported only if no rule is broken.
  std::optional<Violation> Hazard;
};

} // namespace

static bool isPowerOf2UpTo(unsigned Value, unsigned Limit) {
  return isPowerOf2_32(Value) && Value <= Limit;
}

static bool isDwordInteger(const HWOperand &Operand) {
  return Operand.Type == DataType::D || Operand.Type == DataType::UD;
}

static bool isPacked(const HWRegion &Region) {
  return Region.VStride == Region.Width &&
         Region.HStride == (Region.Width > 1 ? 1 : 0);
}

static unsigned getArchRegisterBytes(ArchReg Reg) {
  switch (Reg) {
  case ArchReg::Flag0:
  case ArchReg::Flag1:
  case ArchReg::Mask:
  case ArchReg::IP:
    return 4;
  case ArchReg::Notification:
    return 12;
  case ArchReg::Address:
  case ArchReg::State:
  case ArchReg::Control:
  case ArchReg::ThreadDependency:
    return 16;
  default:
    return RegisterBytes;
  }
}

bool Validator::usesDoubles() const {
  auto IsDouble = [](const HWOperand &O) { return O.Type == DataType::DF; };
  return IsDouble(I.Dst) || any_of(Sources, IsDouble);
}

/// Bytes execute as words (3.3.4).
unsigned Validator::getExecutionTypeSize() const {
  unsigned Size = 2;
  for (const HWOperand &Source : Sources)
    Size = std::max(Size, getTypeSize(Source.Type));
  return Size;
}

void Validator::checkControl() {
  if (I.Operation == Op::Dim || I.Operation == Op::Calla)
    require(
        STI.hasFeature(I.Operation == Op::Dim ? FeatureDim : FeatureByteJumps),
        "only Haswell has this instruction");
  require(isPowerOf2UpTo(I.ExecSize, 32),
          "the execution size must be 1, 2, 4, 8, 16 or 32");
  unsigned Channels = I.ExecSize / (SplitDoubles && usesDoubles() ? 2 : 1);
  // Mesa leaves any group on an instruction that ignores the mask.
  require(I.Group < 32 &&
              I.Group % (I.NoMask ? 4 : std::max(Channels, 4u)) == 0,
          "the channel group must start at a multiple of the execution size");
  require(I.Flag < 4, "the flags are f0.0, f0.1, f1.0 and f1.1");
  if (I.Align16)
    require(I.Predicate <= Predication::Normal ||
                I.Predicate >= Predication::X ||
                I.Predicate == Predication::Any4H ||
                I.Predicate == Predication::All4H,
            "this predicate needs align1");
  else
    require(I.Predicate < Predication::X, "this predicate needs align16");
  require(I.ExecSize < 32 ||
              (I.Cond == Condition::None && I.Operation != Op::Sel),
          "32 channels allow neither sel nor a conditional modifier");
  require(!I.Msg.endsThread() || Info.Operands == Syntax::Send,
          "only a send can end the thread");
}

void Validator::checkOperandFields(const HWOperand &Operand) {
  bool IsDestination = &Operand == &I.Dst;
  if (Operand.isImm()) {
    require(!IsDestination, Operand, "the destination must be a register");
    require(!Operand.Negate && !Operand.Abs, Operand,
            "an immediate cannot have a source modifier");
    require(getTypeSize(Operand.Type) > 1 && Operand.Type != DataType::DF,
            Operand, "an immediate cannot be a byte or a double");
    if (Operand.Type == DataType::W || Operand.Type == DataType::UW)
      require(Operand.Bits >> 16 == (Operand.Bits & 0xffff), Operand,
              "a word immediate must be in both halves of its field");
    return;
  }

  require(!isPackedVector(Operand.Type), Operand,
          "only an immediate can be a packed vector");
  if (Operand.Indirect) {
    require(Operand.AddressWord < 8, Operand, "a0 has 8 words");
    require(isInt<10>(Operand.Displacement), Operand,
            "the displacement must be in [-512, 511]");
  } else if (Operand.isGRF()) {
    require(Operand.Number < NumGRFs, Operand, "the last register is g127");
  } else {
    require(Operand.Byte < getArchRegisterBytes(ArchReg(Operand.Number)),
            Operand, "the register has no such sub-register");
    require(!Operand.is(ArchReg::Control) || I.Thread == ThreadControl::Switch,
            Operand, "an instruction that names cr0 needs the switch option");
  }
  require(Operand.Byte % getTypeSize(Operand.Type) == 0, Operand,
          "an operand must be aligned to its type");

  const HWRegion &Region = Operand.Region;
  if (I.Align16) {
    bool Replicated =
        Info.Operands == Syntax::Ternary && !IsDestination && Region.isScalar();
    require(Replicated ||
                (Operand.Byte | Operand.Displacement) % OwordBytes == 0,
            Operand, "an align16 operand must be aligned to 16 bytes");
  } else {
    require(Operand.WriteMask == HWOperand::AllChannels &&
                Operand.Swizzle == HWOperand::IdentitySwizzle,
            Operand, "a write mask or a swizzle needs align16");
  }

  if (IsDestination) {
    require(!Operand.Negate && !Operand.Abs, Operand,
            "the destination cannot have a source modifier");
    require(isPowerOf2UpTo(Region.HStride, I.Align16 ? 1 : 4), Operand,
            I.Align16 ? "an align16 destination must have stride 1"
                      : "the destination's stride must be 1, 2 or 4");
    return;
  }
  if (Region.VStride == HWRegion::VxH)
    require(Operand.Indirect && &Operand == &I.Src[0], Operand,
            "only an indirect first source can be VxH");
  else
    require(!Region.VStride || isPowerOf2UpTo(Region.VStride, 32), Operand,
            "the vertical stride must be 0 or a power of 2 up to 32");
  require(isPowerOf2UpTo(Region.Width, 16), Operand,
          "the width must be a power of 2 up to 16");
  require(!Region.HStride || isPowerOf2UpTo(Region.HStride, 4), Operand,
          "the horizontal stride must be 0, 1, 2 or 4");
}

void Validator::checkOperands() {
  checkOperandFields(I.Dst);
  for (const HWOperand &Source : I.Src)
    checkOperandFields(Source);
  for (const HWOperand &Source : Sources) {
    require(!Source.isNull(), Source, "a source cannot be null");
    require(!Source.isImm() || &Source == &Sources.back(), Source,
            "only the last source can be an immediate");
    require(Source.File != RegFile::Architecture || &Source == &Sources.front(),
            Source, "only the first source can be an architecture register");
  }
}

/// 5.6 and 5.7.
void Validator::checkOperationRules() {
  require(!hasRule(Rule::NoSaturate) || !I.Saturate,
          "this instruction cannot saturate");
  require(!hasRule(Rule::NoCondition) || I.Cond == Condition::None,
          "this instruction cannot have a conditional modifier");
  require(!hasRule(Rule::NoPredicate) || I.Predicate == Predication::None,
          "this instruction cannot be predicated");
  require(!hasRule(Rule::NeedsSwitch) || I.Thread == ThreadControl::Switch,
          "this instruction needs the switch option");
  require(!hasRule(Rule::NeedsAccWrite) || I.AccWrite,
          "this instruction needs the AccWrEnable option");
  require(!hasRule(Rule::NoAccResult) || (!I.AccWrite && !I.Dst.isAcc()),
          "this instruction cannot write the accumulator");
  require(!I.AccWrite || !I.Dst.isAcc(), I.Dst,
          "with AccWrEnable the destination cannot be the accumulator");

  for (const HWOperand &Source : Sources) {
    require(!hasRule(Rule::NoSourceModifier) || (!Source.Negate && !Source.Abs),
            Source, "this instruction takes no source modifier");
    require(!hasRule(Rule::NoAccSource) || !Source.isAcc(), Source,
            "this instruction cannot have the accumulator as a source");
    require(!hasRule(Rule::Integer) || !readsAsFloat(Source), Source,
            "this instruction needs integer sources");
    require(!hasRule(Rule::Dword) || Source.isImm() || isDwordInteger(Source),
            Source, "this instruction needs dword sources");
    require(!hasRule(Rule::Float) ||
                (isFloat(Source.Type) && Source.Type != DataType::DF),
            Source, "this instruction needs single-precision sources");
    require(!hasRule(Rule::FloatOrDouble) || isFloat(Source.Type), Source,
            "this instruction needs floating-point sources");
  }
}

/// 3.3.4, 3.3.8 and 3.3.9.
void Validator::checkTypes() {
  if (!isElementwise())
    return;
  unsigned DstSize = getTypeSize(I.Dst.Type);
  for (const HWOperand &Source : Sources) {
    require(readsAsFloat(Source) == readsAsFloat(Sources[0]), Source,
            "integer and floating-point sources cannot be mixed");
    require((Source.Type == DataType::DF) == (Sources[0].Type == DataType::DF),
            Source, "single and double precision sources cannot be mixed");
    unsigned Size = getTypeSize(Source.Type);
    require(std::min(DstSize, Size) > 1 || std::max(DstSize, Size) < 8, Source,
            "there is no conversion between bytes and doubles");
    require(Source.isImm() ||
                I.ExecSize * getElementSize(Source, STI) <= 2 * RegisterBytes,
            Source, "the execution size is too large for this type");
    if (!isPackedVector(Source.Type))
      continue;
    require(I.Dst.Byte % OwordBytes == 0, I.Dst,
            "a packed vector needs a destination aligned to 16 bytes");
    require(DstSize * I.Dst.Region.HStride == Size, I.Dst,
            "a packed vector needs a destination stride of a word (V, UV) or a "
            "dword (VF)");
  }
  require(I.ExecSize * getElementSize(I.Dst, STI) <= 2 * RegisterBytes, I.Dst,
          "the execution size is too large for this type");
  if (I.ExecSize == 1 || Info.Operands == Syntax::Ternary)
    return;

  const HWOperand &First = Sources[0];
  bool IsByteCopy = I.Operation == Op::Mov && DstSize == 1 && !I.Saturate &&
                    getTypeSize(First.Type) == 1 && !First.Negate && !First.Abs;
  if (DstSize == 1 && I.Dst.Region.HStride == 1) {
    require(IsByteCopy, I.Dst, "only a plain mov can write packed bytes");
    return;
  }
  unsigned ExecutionSize = getExecutionTypeSize();
  // Ivy Bridge writes a converted double as a pair of dwords.
  if (SplitDoubles && ExecutionSize == 8 && DstSize == 4)
    DstSize = 8;
  if (ExecutionSize <= DstSize)
    return;
  require(IsByteCopy || DstSize * I.Dst.Region.HStride == ExecutionSize, I.Dst,
          "a narrower destination must be strided to the size of the sources");
  require(I.Dst.Byte % ExecutionSize <= (DstSize == 1 ? 1 : 0), I.Dst,
          "a narrower destination must be aligned to the size of the sources");
}

/// 3.3.9, "General Restrictions on Regioning Parameters".
void Validator::checkSourceRegion(const HWOperand &Source) {
  auto [VStride, Width, HStride] = Source.Region;
  if (I.Align16) {
    // The hardware reads rows of four, and has no field to say otherwise.
    bool OneChannel = Source.Swizzle == (Source.Swizzle & 3) * 0x55;
    require((Width == 4 && HStride == 1) ||
                (Width == 8 && isPacked(Source.Region)) ||
                (Source.Region.isScalar() && (OneChannel || I.ExecSize == 1)),
            Source, "an align16 source has rows of four packed elements");
    require(
        VStride == 0 || VStride == 4 || Width == 8 ||
            (VStride == 2 && !SplitDoubles),
        Source,
        "an align16 source has a vertical stride of 0 or 4, or 2 on Haswell");
    return;
  }
  require(Width <= I.ExecSize, Source,
          "the width cannot exceed the execution size");
  require(Width > 1 || HStride == 0, Source,
          "a width of 1 needs a horizontal stride of 0");
  require(!Source.Indirect ||
              (Width - 1) * HStride * getElementSize(Source, STI) <
                  RegisterBytes,
          Source, "a row cannot be longer than a register");
  if (VStride == HWRegion::VxH) {
    require(Source.AddressWord + I.ExecSize / Width <= 8, Source,
            "a0 has too few words for these rows");
    return;
  }
  require(Width != I.ExecSize || HStride == 0 || VStride == Width * HStride,
          Source,
          "with one row, the vertical stride must be the width times the "
          "horizontal stride");
  require(I.ExecSize > 1 || VStride == 0, Source,
          "an execution size of 1 needs the region <0,1,0>");
  require(VStride != 0 || HStride != 0 || Width == 1, Source,
          "strides of 0 need a width of 1");
  if (Broken)
    return;

  Footprint Read = getFootprint(Source);
  for (unsigned Row = 0; Row < Read.Offsets.size(); Row += Width)
    require(Read.Offsets[Row] / RegisterBytes ==
                Read.Offsets[Row + Width - 1] / RegisterBytes,
            Source, "a row cannot cross a register boundary");
}

void Validator::checkRegions() {
  if (Info.Operands == Syntax::Ternary)
    return;
  for (const HWOperand &Source : Sources)
    if (!Source.isImm())
      checkSourceRegion(Source);
}

void Validator::checkTwoRegisterDestination(const Footprint &Written) {
  unsigned Half = I.ExecSize / 2;
  require(Written.countBelow(RegisterBytes) == Half, I.Dst,
          "the destination must be split evenly between its two registers");
  for (const HWOperand &Source : Sources) {
    Footprint Read = getFootprint(Source);
    if (Read.getNumRegisters() == 2) {
      require(Read.countBelow(RegisterBytes) == Half &&
                  Read.Offsets[Half] >= RegisterBytes,
              Source,
              "each destination register must be fed by one source register");
      require(Sources.size() == 1 ||
                  Read.Offsets[Half] == Read.Offsets[0] + RegisterBytes,
              Source,
              "a source must start at the same offset in both registers");
    } else if (Read.getNumRegisters() == 1) {
      bool ExpandsWords =
          getTypeSize(Source.Type) == 2 && isPacked(Source.Region) &&
          getTypeSize(I.Dst.Type) == 4 && I.Dst.Region.HStride == 1;
      require(Source.Region.isScalar() || ExpandsWords, Source,
              "a two-register destination needs a source that is scalar, spans "
              "two registers, or expands packed words to dwords");
      // Mesa 22.3 emits this. Mesa 24.3 forbids it, after a note in Haswell's
      // manual (elk_eu_validate.c, region_alignment_rules).
      if (ExpandsWords && &Source != &Sources.front())
        Hazard = Violation{"packed words in the second source are misread when "
                           "channels 0 to 7 are all disabled",
                           &Source, /*IsHazard=*/true};
    }
  }
}

/// 3.3.9, "Region Alignment Rules".
void Validator::checkSpans() {
  if (!isElementwise())
    return;
  auto CheckSpan = [&](const HWOperand &Operand) {
    unsigned Registers = getFootprint(Operand).getNumRegisters();
    require(Registers <= 2, Operand,
            "an operand cannot span more than two registers");
    require(!Operand.isGRF() || Operand.Number + Registers <= NumGRFs, Operand,
            "the operand extends past g127");
    return Registers;
  };
  unsigned MostRead = 0;
  for (const HWOperand &Source : Sources)
    MostRead = std::max(MostRead, CheckSpan(Source));
  unsigned Registers = CheckSpan(I.Dst);
  unsigned Step = I.Dst.Region.HStride * getElementSize(I.Dst, STI);
  require(!I.Dst.Indirect || (I.ExecSize - 1) * Step < 2 * RegisterBytes, I.Dst,
          "an operand cannot span more than two registers");
  if (Broken || I.Align16)
    return;

  Footprint Written = getFootprint(I.Dst);
  if (Registers == 2)
    checkTwoRegisterDestination(Written);
  else if (Registers == 1 && MostRead == 2)
    require(is_contained({0, I.ExecSize / 2, +I.ExecSize},
                         int(Written.countBelow(OwordBytes))),
            I.Dst,
            "with a two-register source, the destination must lie in one half "
            "of its register or evenly in both");
}

/// 5.2.4.2.
void Validator::checkThreeSource() {
  require(I.Align16, "a three-source instruction needs align16");
  require(I.ExecSize <= 8 || STI.hasFeature(FeatureSIMD16ThreeSource),
          "only Haswell has three-source instructions of 16 channels");
  for (const HWOperand *Operand : {&I.Dst, &I.Src[0], &I.Src[1], &I.Src[2]}) {
    require(Operand->isGRF() && !Operand->Indirect, *Operand,
            "a three-source instruction needs direct general registers");
    require(getTypeSize(Operand->Type) >= 4, *Operand,
            "a three-source instruction needs the type F, DF, D or UD");
  }
  for (const HWOperand &Source : Sources) {
    require(Source.Type == Sources[0].Type, Source,
            "the three sources must have the same type");
    if (Source.Region.isScalar())
      require(Source.Type != DataType::DF &&
                  Source.Swizzle == HWOperand::IdentitySwizzle,
              Source, "a replicated source cannot be a double or be swizzled");
    else
      require(isPacked(Source.Region), Source,
              "a three-source operand must be <4,4,1> or <0,1,0>");
  }
}

/// 6.41.
void Validator::checkMath() {
  bool Divides = I.Function >= MathFunction::IntDivMod;
  require(I.Dst.isGRF() && !I.Dst.Indirect && I.Dst.Region.HStride == 1, I.Dst,
          "math needs a direct general destination of stride 1");
  for (const HWOperand &Source : Sources) {
    require(Source.isGRF() && !Source.Indirect && Source.Region.HStride <= 1,
            Source, "math needs direct general sources of stride 0 or 1");
    if (Divides)
      require(isDwordInteger(Source) && Source.Type == Sources[0].Type &&
                  !Source.Negate && !Source.Abs,
              Source,
              "integer division needs two D or two UD sources, unmodified");
    else
      require(Source.Type == DataType::F, Source,
              "this function needs single-precision sources");
  }
  require(Sources.size() == 2 || I.Src[1].isNull(), I.Src[1],
          "this function has one source");
  require(!Divides || I.ExecSize <= 8,
          "integer division of more than 8 channels hangs the GPU");
}

/// 6.56.
void Validator::checkSend() {
  constexpr unsigned FirstEndOfThreadGRF = 112;
  const HWOperand &Payload = I.Src[0], &Descriptor = I.Src[1];
  require(Payload.isGRF() && !Payload.Indirect, Payload,
          "the payload must be in direct general registers");
  require(I.Dst.isGRF() || I.Dst.isNull(), I.Dst,
          "the reply must go to general registers or null");
  require(!I.Msg.endsThread() || Payload.Number >= FirstEndOfThreadGRF, Payload,
          "the payload that ends a thread must be in g112 to g127");
  require(I.Thread != ThreadControl::Switch,
          "a send cannot have the switch option");
  if (!Descriptor.isNull()) {
    require(Descriptor.is(ArchReg::Address) && Descriptor.Byte == 0 &&
                !Descriptor.Negate && !Descriptor.Abs,
            Descriptor, "the descriptor must be a number or a0.0");
    return;
  }

  unsigned Sent = I.Msg.getPayloadRegisters();
  unsigned Returned = I.Msg.getReplyRegisters();
  require(Sent > 0, Descriptor, "a message has at least one register");
  require(Returned <= 16, Descriptor, "a reply has at most 16 registers");
  require(Payload.Number + Sent <= NumGRFs, Payload,
          "the payload extends past g127");
  require(!I.Dst.isGRF() || I.Dst.Number + Returned <= NumGRFs, I.Dst,
          "the reply extends past g127");
  require(!I.Dst.isNull() || Returned == 0, I.Dst,
          "a message with a reply needs a destination");
  require(!I.Msg.endsThread() || Returned == 0, Descriptor,
          "the message that ends a thread cannot have a reply");
}

void Validator::checkControlFlow() {
  auto Reaches = [](const HWTarget &Target, Fixups Kind) {
    return Target.Label || OffsetField::get(Kind).encode(Target.Distance);
  };
  if (I.hasJIP())
    require(Reaches(I.JIP, getJIPFixup(I.Operation, STI)) &&
                Reaches(I.UIP, fixup_uip),
            "the branch target is out of range or not a multiple of 8 bytes");
  if (Info.Operands != Syntax::Jump && Info.Operands != Syntax::Call)
    return;

  require(!I.Align16, "a jump or a call needs align1");
  for (const HWOperand &Offset : Sources) {
    require(isDwordInteger(Offset), Offset, "the target must be a dword");
    require(Offset.isGRF() || (Offset.isImm() && I.Operation == Op::Calla),
            Offset, "the target must be a label or a general register");
  }
  if (Info.Operands == Syntax::Jump) {
    require(I.ExecSize == 1 && I.NoMask,
            "jmpi needs an execution size of 1 and WE_all");
    return;
  }
  require(I.Dst.isGRF() && isDwordInteger(I.Dst) && I.Dst.Byte % 8 == 0, I.Dst,
          "a call needs two general dwords, aligned to 8 bytes");
  require(STI.hasFeature(FeatureByteJumps) || (I.ExecSize == 2 && I.hasJIP()),
          "before Haswell, call needs an execution size of 2 and a label");
}

void Validator::checkOperation() {
  if (Info.Operands == Syntax::Ternary)
    checkThreeSource();
  checkControlFlow();

  const HWOperand &First = I.Src[0], &Second = I.Src[1];
  switch (I.Operation) {
  case Op::Math:
    return checkMath();
  case Op::Send:
  case Op::Sendc:
    return checkSend();
  case Op::Wait:
    require(I.Dst.is(ArchReg::Notification) ||
                I.Dst.is(ArchReg::ThreadDependency),
            I.Dst, "wait needs n0 or tdr0");
    require(I.Dst.WriteMask != 0, I.Dst, "wait needs a channel");
    return require(I.ExecSize == 1, "wait needs an execution size of 1");
  case Op::Ret:
    return require(I.Dst.isNull() && First.isGRF(),
                   "ret needs a null destination and a general source");
  case Op::Dim:
    return require(I.Dst.Type == DataType::DF && First.isImm() &&
                       First.Type == DataType::F,
                   "dim moves an immediate of type F to a destination of type "
                   "DF");
  case Op::Movi:
    return require(First.Indirect && First.Type == I.Dst.Type &&
                       I.ExecSize <= 8 && !I.Align16,
                   "movi copies at most 8 channels from an indirect align1 "
                   "source of the destination's type");
  case Op::Sel:
    return require((I.Cond == Condition::None) !=
                       (I.Predicate == Predication::None),
                   "sel needs either a predicate or a conditional modifier");
  case Op::Cmp:
  case Op::Cmpn:
    require(I.Cond != Condition::None, "a comparison needs a condition");
    require(I.Dst.isGRF() || I.Dst.isNull(), I.Dst,
            "a comparison must write general registers or null");
    return require(!I.Dst.isNull() || I.Thread == ThreadControl::Switch,
                   "a comparison to null needs the switch option");
  case Op::Mul:
    if (isDwordInteger(First) || isDwordInteger(Second)) {
      require(isDwordInteger(First), Second,
              "the dword operand of mul must be the first");
      require(!I.Saturate && I.Cond == Condition::None && !isFloat(I.Dst.Type),
              "a dword mul cannot saturate, set a flag or give a float");
    }
    return;
  case Op::Mach:
  case Op::Addc:
  case Op::Subb:
    return require(I.ExecSize <= 8, "the accumulator holds only 8 dwords");
  case Op::Add:
    return require(!I.hasJIP() || I.Dst.is(ArchReg::IP), I.Dst,
                   "only an add to ip can have a label");
  default:
    return;
  }
}

void Validator::checkCompaction() {
  require(!I.Compacted || canCompact(I, STI),
          "the instruction has no compacted form");
}

std::optional<Violation> Validator::run() {
  if (Info.Operands == Syntax::Bare)
    return std::nullopt;
  // Each step relies on those before it.
  for (auto Step : {&Validator::checkControl, &Validator::checkOperands,
                    &Validator::checkOperationRules, &Validator::checkOperation,
                    &Validator::checkTypes, &Validator::checkRegions,
                    &Validator::checkSpans, &Validator::checkCompaction}) {
    (this->*Step)();
    if (Broken)
      break;
  }
  return Broken ? Broken : Hazard;
}

std::optional<Violation> Gen7::validate(const HWInst &I,
                                        const MCSubtargetInfo &STI) {
  return Validator(I, STI).run();
}
