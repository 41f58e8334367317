//===- Validator.cpp - Rules that an instruction's bits can break ---------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The EU detects none of these: it computes garbage or hangs (ISA 4.4). Where
/// Mesa or Beignet runs on hardware what the manual forbids, it is allowed, and
/// a comment says so.

#include "ISA/Instruction.h"

#include <algorithm>

namespace gen7::sim {
namespace {

class Validator {
public:
  Validator(Instruction &I, const Device &Dev) : I(I), Dev(Dev) {}

  void run();

private:
  void forbid(bool Broken, Rule R, const char *Text) {
    if (Broken)
      I.Findings.push_back({R, /*Fatal=*/false, Text});
  }
  /// For what has no meaning that the simulator could give it.
  void reject(bool Broken, Rule R, const char *Text) {
    if (Broken)
      I.Findings.push_back({R, /*Fatal=*/true, Text});
  }

  template <typename Predicate> bool anySource(Predicate Test) const {
    return std::any_of(I.Src, I.Src + I.Sources, Test);
  }
  bool hasDoubles() const {
    return I.ExecType == Type::DF || I.Dst.Ty == Type::DF;
  }
  bool usesChannelEnables() const {
    return !I.NoMask || I.Predicate || I.writesFlag();
  }

  void checkControl();
  void checkSend();
  void checkOperandKinds();
  void checkTypes();
  void checkOpcodeTypes();
  void checkMath();
  void checkWidth();
  void checkAccumulator();
  void checkSourceRegion(const Operand &O);
  void checkDestinationRegion();
  void checkRegisterPairing(const Operand &O);
  void checkHalfOverlap(const Operand &O);

  Instruction &I;
  const Device &Dev;
};

void Validator::checkSend() {
  const Operand &Payload = I.Src[0], &Descriptor = I.Src[1];
  reject(!Payload.isGeneral() || Payload.Indirect || Payload.LaneOffset[0],
         Rule::Message, "the payload must start at a whole general register");
  reject(I.Dst.File != Operand::Null && (!I.Dst.isGeneral() || I.Dst.Indirect),
         Rule::Message, "the reply must go to general registers or to null");
  reject(Descriptor.File != Operand::Immediate &&
             (!Descriptor.names(AddressRegister) || Descriptor.LaneOffset[0]),
         Rule::Message, "the descriptor must be an immediate or a0.0");
  forbid(I.Saturate || I.Switch, Rule::Message,
         "send takes neither saturation nor {Switch}");
}

void Validator::checkControl() {
  forbid(I.AccWrite && I.isSend(), Rule::Accumulator,
         "send cannot write the accumulator");
  if (I.isSend())
    return checkSend();
  forbid(I.Align16 && I.Op != Opcode::Wait, Rule::Branch,
         "branches must be Align1");
  switch (I.Op) {
  case Opcode::Wait:
    reject(!I.Src[0].names(NotificationRegister) || I.Src[0].LaneOffset[0],
           Rule::Barrier, "wait must name n0");
    forbid(I.ExecSize != 1 || I.Predicate, Rule::Barrier,
           "wait must have execution size 1 and no predicate");
    break;
  case Opcode::Jmpi:
    reject(I.Src[1].File != Operand::Immediate && !I.Src[1].isDirect(),
           Rule::Branch, "jmpi has no offset");
    // The manual wants execution size 1 as well, which Beignet disregards.
    forbid(!I.NoMask, Rule::Branch, "jmpi must have NoMask");
    forbid(!I.Dst.names(IpRegister) || !I.Src[0].names(IpRegister) ||
               I.Src[1].Ty != Type::D,
           Rule::Branch, "jmpi takes ip, ip and an offset of type D");
    break;
  case Opcode::Brc:
  case Opcode::Brd:
    forbid(!I.Switch, Rule::ThreadSwitch, "brc and brd need {Switch}");
    break;
  case Opcode::Call:
  case Opcode::Ret: {
    const Operand &Link = I.Op == Opcode::Call ? I.Dst : I.Src[0];
    reject(!Link.isGeneral() || Link.Indirect || Link.LaneOffset[0] % 8,
           Rule::Branch,
           "call and ret need two aligned dwords of a general register");
    break;
  }
  case Opcode::Else:
  case Opcode::Endif:
    forbid(I.Predicate, Rule::Branch, "else and endif take no predicate");
    break;
  default:
    break;
  }
}

void Validator::checkOperandKinds() {
  reject(anySource([](const Operand &O) { return O.File == Operand::Null; }),
         Rule::Encoding, "a source is the null register");
  if (I.Sources == 2) {
    const Operand &Last = I.Src[1];
    reject(I.Src[0].File == Operand::Immediate, Rule::Encoding,
           "only the last source can be an immediate");
    forbid(Last.File != Operand::Immediate && !Last.isGeneral(), Rule::Encoding,
           "an architecture register cannot be src1");
    forbid(Last.AddressPerRow, Rule::Indirect,
           "only src0 can have an address for each row");
  }
  forbid(I.FirstChannel % 8 && I.Lanes > 4, Rule::Encoding,
         "nibble control is for four channels at most");
  forbid(I.FirstChannel % 16 && I.Lanes == 16, Rule::Encoding,
         "SIMD16 cannot start at the second or fourth quarter");
  forbid((I.Dst.names(ControlRegister) || I.Src[0].names(ControlRegister)) &&
             !I.Switch,
         Rule::ThreadSwitch, "an instruction that names cr0 needs {Switch}");
  forbid(I.isCompare() && I.Dst.File == Operand::Null && !I.Switch,
         Rule::ThreadSwitch,
         "a compare with a null destination needs {Switch}");
  reject(I.isCompare() &&
             (I.Cond == Condition::None || I.Cond >= Condition::Overflow),
         Rule::Encoding, "a compare needs one of .e .ne .g .ge .l .le");
  reject(I.Op == Opcode::Sel && I.Cond >= Condition::Overflow, Rule::Encoding,
         "sel takes neither .o nor .u");
  forbid(I.Op == Opcode::Sel && I.Predicate && I.Cond != Condition::None,
         Rule::Encoding, "sel takes a predicate or a condition, not both");
  reject(I.Op == Opcode::Movi && !I.Src[0].Indirect, Rule::Indirect,
         "movi needs an indirect source");
  reject(I.Op == Opcode::Pln && (I.Lanes < 8 || !I.Src[1].isDirect() ||
                                 I.Src[1].offset(0) + I.Lanes * 8 > GeneralEnd),
         Rule::Region, "pln needs two whole registers for each eight lanes");
}

void Validator::checkTypes() {
  bool Float = isFloat(I.ExecType);
  reject(anySource([&](const Operand &O) {
           return isFloat(O.Ty) != Float ||
                  (I.ExecType == Type::DF && O.Ty != Type::DF);
         }),
         Rule::Type, "sources mix integers, floats or doubles");
  reject(I.has(IntegerOnly) && Float, Rule::Type,
         "the opcode takes only integer sources");
  reject(I.has(FloatOnly) && !Float, Rule::Type,
         "the opcode takes only floating-point sources");
  reject(hasDoubles() && !I.has(TakesDouble), Rule::Type,
         "the opcode has no double-precision form");
  forbid(hasDoubles() && (sizeOf(I.Dst.Ty) == 1 || sizeOf(I.Src[0].Ty) == 1),
         Rule::Type, "there is no conversion between bytes and doubles");
  forbid(I.has(NoModifiers) &&
             anySource([](const Operand &O) { return O.hasModifier(); }),
         Rule::Type, "the opcode takes no source modifier");
  forbid(I.has(NoSaturate) && I.Saturate, Rule::Type,
         "the opcode cannot saturate");
  forbid(I.has(NoCondition) && I.Cond != Condition::None, Rule::Type,
         "the opcode takes no conditional modifier");
}

void Validator::checkOpcodeTypes() {
  bool Converts = isFloat(I.Dst.Ty) != isFloat(I.ExecType);
  switch (I.Op) {
  case Opcode::Mov:
    forbid(Converts && I.Cond != Condition::None, Rule::Type,
           "a converting mov takes no conditional modifier");
    break;
  case Opcode::Sel:
    forbid(Converts, Rule::Type, "sel cannot convert");
    break;
  case Opcode::Shl:
    forbid(I.Saturate && I.ExecType == Type::D, Rule::Type,
           "shl cannot saturate dwords");
    break;
  case Opcode::Mul:
    if (I.ExecType != Type::D)
      break;
    forbid(sizeOf(I.Src[0].Ty) < 4, Rule::Type,
           "the dword operand of mul must be src0");
    forbid(Converts || I.Saturate || I.Cond != Condition::None, Rule::Type,
           "mul of a dword cannot saturate, set a flag or give a float");
    break;
  case Opcode::Mac:
    forbid(I.ExecType == Type::D, Rule::Type,
           "integer mac takes only bytes and words");
    break;
  case Opcode::Mach:
    forbid(sizeOf(I.Src[0].Ty) != 4 || sizeOf(I.Src[1].Ty) != 4, Rule::Type,
           "mach takes only dwords");
    break;
  case Opcode::Addc:
  case Opcode::Subb:
    forbid(anySource([](const Operand &O) { return O.Ty != Type::UD; }),
           Rule::Type, "addc and subb take only UD");
    break;
  case Opcode::F32to16:
    reject(sizeOf(I.Dst.Ty) != 2, Rule::Type, "f32to16 writes words");
    break;
  case Opcode::F16to32:
    reject(sizeOf(I.Src[0].Ty) != 2 || I.Dst.Ty != Type::F, Rule::Type,
           "f16to32 turns words into floats");
    break;
  case Opcode::Math:
    checkMath();
    break;
  default:
    break;
  }
}

/// ISA 6.41.
void Validator::checkMath() {
  forbid(!I.Dst.isGeneral() || I.Dst.Indirect ||
             anySource(
                 [](const Operand &O) { return !O.isGeneral() || O.Indirect; }),
         Rule::Type, "math takes only directly addressed general registers");
  forbid(I.Dst.Shape != Operand::Dwords || anySource([](const Operand &O) {
           return O.isDirect() && O.Shape == Operand::Irregular;
         }),
         Rule::Region, "math operands must be packed, or scalar sources");
  if (!I.isIntegerDivide())
    return reject(I.ExecType != Type::F || I.Dst.Ty != Type::F, Rule::Type,
                  "this math function takes and gives floats");
  reject(I.ExecType != Type::D, Rule::Type, "integer divide takes dwords");
  reject(I.isMath(MathFunction::DivMod) &&
             (!I.Dst.isDirect() ||
              I.Dst.Base + I.Dst.Extent + RegisterBytes > GeneralEnd),
         Rule::Region, "the remainder has no register to go to");
  forbid(I.Src[0].Ty != I.Src[1].Ty || I.Src[0].hasModifier() ||
             I.Src[1].hasModifier(),
         Rule::Type,
         "integer divide takes two D or two UD sources without modifiers");
  forbid(I.Lanes > 8, Rule::Width, "SIMD16 integer divide hangs the EU");
}

void Validator::checkWidth() {
  unsigned Widest = std::max(sizeOf(I.ExecType), sizeOf(I.Dst.Ty));
  forbid(I.Lanes * Widest > 2 * RegisterBytes, Rule::Width,
         "execution size times element size exceeds 64 bytes");
  forbid(I.Lanes == 32 && (I.Cond != Condition::None || I.Op == Opcode::Sel),
         Rule::Width, "SIMD32 excludes sel and conditional modifiers");
  forbid(I.Lanes > 8 && (I.Op == Opcode::Bfi2 ||
                         (I.Op == Opcode::Bfi1 && Dev.isHaswell())),
         Rule::Width, "this bit-field insert must be SIMD8");
  forbid(I.Src[0].AddressPerRow && I.Dst.registers() > 1, Rule::Width,
         "with an address for each row, the destination must be one register");

  // The second register takes the next 8 mask bits, or 4 if the sources are
  // doubles (Mesa, get_fpu_lowered_simd_width).
  if (I.Dst.registers() == 2 && !I.NoMask && I.Lanes != 32)
    forbid(
        I.Lanes / 2 != (I.ExecType == Type::DF ? 4 : 8), Rule::Width,
        "the second destination register would get the wrong channel enables");
  if (Dev.isHaswell())
    return;

  forbid(I.Align16 && I.Compressed, Rule::Width,
         "on Ivy Bridge, Align16 and three-source instructions fill one "
         "register at most");
  // Mesa keeps SIMD16 when the destination is null, and Beignet when the
  // sources are words or scalars.
  forbid(I.isCompare() && I.Compressed && sizeOf(I.ExecType) > 2 &&
             I.Dst.File != Operand::Null && anySource([](const Operand &O) {
               return O.Shape != Operand::Scalar;
             }),
         Rule::Width,
         "on Ivy Bridge a SIMD16 dword compare releases its flag too early");
  if (!hasDoubles() || !I.Compressed)
    return;
  forbid(usesChannelEnables(), Rule::Width,
         "on Ivy Bridge both halves of eight doubles get the same enables");
  forbid(anySource([](const Operand &O) {
           return O.Ty == Type::DF && O.Shape == Operand::Scalar;
         }),
         Rule::Width,
         "on Ivy Bridge a compressed instruction cannot read a scalar double");
}

/// ISA 3.3.3.5 and 5.7.
void Validator::checkAccumulator() {
  bool Source = I.Src[0].File == Operand::Accumulator;
  bool Destination = I.Dst.File == Operand::Accumulator;
  forbid(I.has(NoAccSource) && Source, Rule::Accumulator,
         "the opcode cannot read the accumulator");
  forbid(I.has(NoAccDestination) && (Destination || I.AccWrite),
         Rule::Accumulator, "the opcode cannot write the accumulator");
  forbid(I.has(NeedsAccWrite) && !I.AccWrite, Rule::Accumulator,
         "the opcode needs AccWrEn");
  forbid(Destination && (I.AccWrite || (Source && I.Op == Opcode::Mov)),
         Rule::Accumulator, "the accumulator is named twice");
  if (!Source && !Destination && !I.AccWrite && !I.readsAccImplicitly())
    return;
  forbid(I.ExecType == Type::D && I.Lanes > 8, Rule::Accumulator,
         "the accumulator holds only eight dwords");
  for (const Operand *O : {&I.Dst, &I.Src[0]})
    if (O->File == Operand::Accumulator)
      reject(sizeOf(O->Ty) == 1 ||
                 (O->Ty != Type::F && O->Base + O->Extent > RegisterBytes),
             Rule::Accumulator,
             "the accumulator holds no bytes, and acc1 only floats");
  // Mesa, lower_mulh_inst. Beignet does use the second quarter for carries.
  forbid(!Dev.isHaswell() && I.Op == Opcode::Mach && I.FirstChannel % 16,
         Rule::Accumulator,
         "on Ivy Bridge a second-quarter mach uses acc1, which holds no "
         "integers");
}

/// ISA 3.3.9, rules 2 and 3A.
void Validator::checkSourceRegion(const Operand &O) {
  if (O.File == Operand::Immediate) {
    if (O.Ty < Type::UV || I.Dst.File == Operand::Null)
      return;
    forbid(I.Dst.LaneOffset[0] % 16 ||
               I.Dst.HorzStride * sizeOf(I.Dst.Ty) != sizeOf(O.Ty),
           Rule::Region,
           "a vector immediate needs a 16-byte aligned destination with its "
           "own element spacing");
    return;
  }
  forbid(O.LaneOffset[0] % sizeOf(O.Ty), Rule::Region,
         "a source is not aligned to its type");
  forbid(O.registers() > 2, Rule::Region,
         "a source spans more than two registers");
  if (I.Sources == 3)
    forbid(O.Shape != Operand::Scalar &&
               *std::min_element(O.LaneOffset, O.LaneOffset + I.Lanes) % 16 &&
               O.Shape == Operand::Dwords,
           Rule::Region, "a three-source operand must be 16-byte aligned");
  // Beignet gives single elements a full region, in emitStackPointer.
  if (I.Align16 || O.AddressPerRow || (I.ExecSize == 1 && O.Width == 8))
    return;

  forbid(O.Width > I.ExecSize, Rule::Region, "width exceeds execution size");
  // Beignet's high multiply reads <8;8,2>.
  forbid(O.Width == I.ExecSize && O.HorzStride && O.VertStride != O.Width &&
             O.VertStride != O.Width * O.HorzStride,
         Rule::Region,
         "with a single row, vertical stride must be width times stride");
  forbid(O.Width == 1 && O.HorzStride, Rule::Region,
         "width 1 needs horizontal stride 0");
  forbid(I.ExecSize == 1 && O.VertStride, Rule::Region,
         "execution size 1 needs the region <0;1,0>");
  forbid(!O.VertStride && !O.HorzStride && O.Width != 1, Rule::Region,
         "two zero strides need width 1");
  if (O.Indirect)
    return;
  // Found by experiment (Mesa, generate_ddx).
  forbid(I.Compressed && I.Lanes == 16 && !O.HorzStride && O.Width > 1 &&
             O.Width < 8,
         Rule::Region,
         "a compressed instruction cannot repeat the elements of a source");
  unsigned RowLanes = std::max(1, O.Width / (I.ExecSize / I.Lanes));
  bool Crosses = false;
  for (unsigned Lane = 0; Lane != I.Lanes; ++Lane)
    Crosses |= O.LaneOffset[Lane] / RegisterBytes !=
               O.LaneOffset[Lane - Lane % RowLanes] / RegisterBytes;
  forbid(Crosses, Rule::Region, "a row crosses a register boundary");
}

/// ISA 3.3.9, rules 1B, 3B, 3F and 4.
void Validator::checkDestinationRegion() {
  const Operand &O = I.Dst;
  if (O.File == Operand::Null)
    return;
  forbid(O.HorzStride == 0 || (I.Align16 && O.HorzStride != 1), Rule::Region,
         "illegal destination stride");
  forbid(O.registers() > 2, Rule::Region,
         "the destination spans more than two registers");
  unsigned Size = sizeOf(O.Ty), ExecBytes = sizeOf(I.ExecType);
  forbid(O.LaneOffset[0] % (I.Align16 ? 16 : Size), Rule::Region,
         "the destination is misaligned");
  // Beignet sets half of a flag register from a dword.
  if (Size < ExecBytes && !I.isRawMove() && !I.Align16 && !O.Indirect &&
      (O.isGeneral() || I.Lanes > 1)) {
    forbid(I.Lanes > 1 && O.LaneOffset[1] - O.LaneOffset[0] != int(ExecBytes),
           Rule::Region,
           "a narrow destination must be strided to the execution type");
    forbid(O.LaneOffset[0] % ExecBytes > (Size == 1), Rule::Region,
           "a narrow destination must be aligned to the execution type");
  }
  if (O.registers() == 2 && !O.Indirect)
    forbid(O.LaneOffset[I.Lanes / 2] < RegisterBytes ||
               O.LaneOffset[(I.Lanes - 1) / 2] >= RegisterBytes,
           Rule::Region,
           "the destination must be split evenly between its two registers");
}

/// ISA 3.3.9, rules 3C to 3E.
void Validator::checkRegisterPairing(const Operand &O) {
  if (!O.isDirect() || !I.Dst.isDirect() || O.Shape == Operand::Scalar ||
      I.Align16)
    return;
  const uint8_t *To = I.Dst.LaneOffset, *From = O.LaneOffset;
  unsigned Half = I.Lanes / 2;
  if (I.Dst.registers() == 1) {
    unsigned Lower =
        std::count_if(To, To + I.Lanes, [](uint8_t At) { return At < 16; });
    forbid(O.registers() == 2 && Lower != 0 && Lower != Half &&
               Lower != I.Lanes,
           Rule::Region,
           "with a two-register source, the destination must lie in one half "
           "of its register or evenly in both");
    return;
  }
  if (O.registers() == 2) {
    bool Mixed = false;
    for (unsigned Lane = 0; Lane != I.Lanes; ++Lane)
      Mixed |= (From[Lane] >= RegisterBytes) != (Lane >= Half);
    forbid(Mixed || (I.Sources == 2 && From[Half] != From[0] + RegisterBytes),
           Rule::Region,
           "each destination register must come from one source register, at "
           "the same offset");
    return;
  }
  forbid(!I.widensWords(O), Rule::Region,
         "a two-register destination needs two-register or scalar sources");
}

void Validator::checkHalfOverlap(const Operand &O) {
  if (!I.runsInHalves() || !O.isDirect() || !I.Dst.isDirect())
    return;
  unsigned Half = I.Lanes / 2;
  bool Overlaps = false;
  for (unsigned Written = 0; Written != Half; ++Written)
    for (unsigned Read = Half; Read != I.Lanes; ++Read)
      Overlaps |= O.offset(Read) < I.Dst.offset(Written) + sizeOf(I.Dst.Ty) &&
                  I.Dst.offset(Written) < O.offset(Read) + sizeOf(O.Ty);
  forbid(Overlaps, Rule::HalfOverlap,
         "the second half reads a source that the first half overwrites");
}

void Validator::run() {
  if (I.Op == Opcode::Nop)
    return;
  if (I.has(Control))
    return checkControl();
  checkOperandKinds();
  checkTypes();
  checkOpcodeTypes();
  checkWidth();
  checkAccumulator();
  checkDestinationRegion();
  for (unsigned Index = 0; Index != I.Sources; ++Index) {
    checkSourceRegion(I.Src[Index]);
    checkRegisterPairing(I.Src[Index]);
    checkHalfOverlap(I.Src[Index]);
  }
}

} // namespace

void validate(Instruction &I, const Device &Dev) { Validator(I, Dev).run(); }

} // namespace gen7::sim
