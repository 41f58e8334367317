//===- Decoder.cpp - Instruction bits to lanes and offsets ----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Bit positions are those of ISA 5.2, and compaction is ISA 5.3.

#include "ISA/Instruction.h"

#include <algorithm>

namespace gen7::sim {
namespace {

// ISA 5.3.1.1. Haswell has the same tables (Mesa, elk_eu_compact.c). Mesa
// differs in subregister entry 10, where Beignet bears the manual out.
constexpr uint32_t ControlTable[32] = {
    0x2,    0x4000, 0x4001,  0x4002,  0x4003,  0x4004,  0x4005,  0x4007,
    0x4008, 0x4009, 0x400d,  0x6000,  0x6001,  0x6002,  0x6003,  0x6004,
    0x6005, 0x6007, 0x6009,  0x600d,  0x6010,  0x6100,  0x8000,  0x8002,
    0x8004, 0x8100, 0x16000, 0x16010, 0x18000, 0x18100, 0x28000, 0x28100};
constexpr uint32_t TypeTable[32] = {
    0x8001, 0x8020, 0x8021, 0x8061, 0x80bd, 0x82fd, 0x83a1, 0x83a5,
    0x83bd, 0x8421, 0x8c20, 0x8c21, 0x94a5, 0x9ca4, 0x9ca5, 0xf3bd,
    0xf79d, 0xf7bc, 0xf7bd, 0xffbc, 0x20c,  0x803d, 0x80a5, 0x8420,
    0x94a4, 0x9c84, 0xa509, 0xdfbd, 0xffbd, 0xbdac, 0xa528, 0xad28};
constexpr uint16_t SubregisterTable[32] = {
    0x0,    0x1,    0x8,    0xf,    0x10,   0x80,   0x100,  0x180,
    0x200,  0x210,  0x280,  0x1000, 0x1001, 0x1081, 0x1082, 0x1083,
    0x1084, 0x1087, 0x1088, 0x108e, 0x108f, 0x1180, 0x11e8, 0x2000,
    0x2180, 0x3000, 0x3c87, 0x4000, 0x5000, 0x6000, 0x7000, 0x701c};
constexpr uint16_t SourceTable[32] = {
    0x0,   0x2,   0x10,  0x12,  0x18,  0x20,  0x28,  0x48,  0x50,  0x70,  0x78,
    0x300, 0x302, 0x308, 0x310, 0x312, 0x320, 0x328, 0x338, 0x340, 0x342, 0x348,
    0x350, 0x360, 0x368, 0x370, 0x371, 0x378, 0x468, 0x469, 0x46a, 0x588};

enum FileCode { ArchitectureFile, GeneralFile, MessageFile, ImmediateFile };

/// The high nibble of an architecture register's number (ISA 3.3.3.1).
enum ArchitectureRegister : uint8_t {
  ArfNull = 0x00,
  ArfAddress = 0x10,
  ArfAccumulator = 0x20,
  ArfFlag = 0x30,
  ArfState = 0x70,
  ArfControl = 0x80,
  ArfNotification = 0x90,
  ArfIp = 0xa0,
  ArfTimestamp = 0xc0,
};

// Codes of the fields DepCtrl, ThreadCtrl, ExecSize, Width and VertStride.
constexpr unsigned NoDependencyCheck = 2;
constexpr unsigned SwitchThread = 2;
constexpr unsigned ExecSize32 = 5;
constexpr unsigned Width4 = 2, Width16 = 4;
constexpr unsigned VertStride32 = 6, VertStrideVxH = 15;

/// .xyzw
constexpr unsigned IdentitySwizzle = 0xe4;

/// The 128 bits of an instruction in its native form.
class NativeBits {
public:
  NativeBits() = default;
  NativeBits(uint64_t Low, uint64_t High) : Bits(Wide(High) << 64 | Low) {}

  uint32_t operator()(unsigned High, unsigned Low) const {
    return field(uint64_t(Bits >> Low), High - Low, 0);
  }
  bool operator[](unsigned Index) const { return (*this)(Index, Index); }
  void set(unsigned High, unsigned Low, uint64_t Value) {
    Wide Mask = Wide(lowBits(High - Low + 1)) << Low;
    Bits = (Bits & ~Mask) | (Wide(Value) << Low & Mask);
  }

private:
  using Wide = __uint128_t;
  Wide Bits = 0;
};

NativeBits expand(uint64_t Compact) {
  NativeBits N;
  N.set(6, 0, Compact);
  N.set(27, 24, Compact >> 24);
  N.set(28, 28, Compact >> 23);

  uint32_t Controls = ControlTable[field(Compact, 12, 8)];
  N.set(23, 8, Controls);
  N.set(31, 31, Controls >> 16);
  N.set(90, 89, Controls >> 17);

  uint32_t Types = TypeTable[field(Compact, 17, 13)];
  N.set(46, 32, Types);
  N.set(63, 61, Types >> 15);

  uint32_t Subregisters = SubregisterTable[field(Compact, 22, 18)];
  N.set(52, 48, Subregisters);
  N.set(68, 64, Subregisters >> 5);
  N.set(100, 96, Subregisters >> 10);

  N.set(60, 53, Compact >> 40);
  N.set(76, 69, Compact >> 48);
  N.set(88, 77, SourceTable[field(Compact, 34, 30)]);
  if (N(38, 37) == ImmediateFile || N(43, 42) == ImmediateFile) {
    N.set(127, 96, signExtend(field(Compact, 39, 35) << 8 | Compact >> 56, 13));
  } else {
    N.set(108, 101, Compact >> 56);
    N.set(120, 109, SourceTable[field(Compact, 39, 35)]);
  }
  return N;
}

OpcodeInfo lookUp(unsigned Code) {
  switch (Code) {
#define OPCODE(Id, Value, Name, Sources, Traits)                               \
  case Value:                                                                  \
    return {Name, Sources, Traits};
#include "ISA/Opcodes.def"
  default:
    return {};
  }
}

unsigned decodeStride(unsigned Code) { return Code ? 1 << (Code - 1) : 0; }

bool isReserved(Condition C) {
  return (C > Condition::LessEqual && C < Condition::Overflow) ||
         C > Condition::Unordered;
}

bool isReserved(MathFunction F) {
  return F < MathFunction::Inv ||
         (F > MathFunction::Cos && F < MathFunction::Fdiv) ||
         F > MathFunction::Mod;
}

class Decoder {
public:
  Decoder(Instruction &I, NativeBits N, const Device &Dev)
      : I(I), N(N), Dev(Dev) {}

  void run();

private:
  /// What the encoding says of an operand beyond the fields of Operand.
  struct Placement {
    unsigned Subregister = 0;
    unsigned Swizzle = IdentitySwizzle;
  };

  void reject(Rule R, std::string Text) {
    I.Findings.push_back({R, /*Fatal=*/true, std::move(Text)});
  }

  void decodeHeader();
  void decodeBranch();
  void decodeThreeSource();
  void decodeDestination();
  void decodeSource(unsigned Index);
  void decodeImmediate(Operand &O, unsigned TypeCode);
  void selectRegister(Operand &O, unsigned File, unsigned Number);
  void chooseExecutionType();
  unsigned channelOffset(const Operand &O, const Placement &P, unsigned Channel,
                         unsigned ElementBytes) const;
  void layOut(Operand &O, const Placement &P);

  Instruction &I;
  NativeBits N;
  const Device &Dev;
  Placement DstPlace, SrcPlace[3];
  unsigned WriteMask = 0xf;
};

void Decoder::decodeHeader() {
  I.Align16 = N[8];
  I.NoMask = N[9];
  I.EndsUncheckedWrites = N(11, 10) == NoDependencyCheck;
  I.Switch = N(15, 14) == SwitchThread;
  I.Predicate = N(19, 16);
  I.InvertPredicate = N[20];
  I.AccWrite = N[28];
  I.Saturate = N[31];
  I.Flag = I.Sources == 3 ? N(34, 33) : N(90, 89);

  if (N(23, 21) > ExecSize32)
    reject(Rule::Encoding, "reserved execution size");
  else
    I.Lanes = I.ExecSize = 1 << N(23, 21);
  if (I.Predicate > (I.Align16 ? Align16All4 : Align1All32))
    reject(Rule::Encoding, "reserved predicate control");
  I.FirstChannel = N(13, 12) * 8 + N[47] * 4;

  if (I.Op == Opcode::Math || I.isSend())
    I.Function = N(27, 24);
  else if (isReserved(Condition(N(27, 24))))
    reject(Rule::Encoding, "reserved conditional modifier");
  else
    I.Cond = Condition(N(27, 24));

  if (I.Op == Opcode::Math) {
    if (isReserved(MathFunction(I.Function)))
      reject(Rule::Encoding, "reserved math function");
    if (I.Function < unsigned(MathFunction::Fdiv))
      I.Sources = 1;
  }
}

void Decoder::decodeBranch() {
  if (I.Op != Opcode::Jmpi) {
    I.Jip = int16_t(N(111, 96)) * int(CompactedBytes);
    I.Uip = int16_t(N(127, 112)) * int(CompactedBytes);
    if (I.Op == Opcode::Call)
      decodeDestination();
    if ((I.Op == Opcode::Brc || I.Op == Opcode::Brd) &&
        N(43, 42) != ImmediateFile)
      reject(Rule::Unsupported, "a branch distance in a register");
    return;
  }
  decodeDestination();
  decodeSource(0);
  decodeSource(1);
  I.Sources = 2;
}

void Decoder::selectRegister(Operand &O, unsigned File, unsigned Number) {
  O.File = Operand::Register;
  if (File == GeneralFile) {
    if (O.Indirect)
      return;
    if (Number < GeneralRegisters)
      O.Base = Number * RegisterBytes;
    else
      reject(Rule::Encoding, format("there is no register g%u", Number));
    return;
  }
  if (File != ArchitectureFile || O.Indirect) {
    reject(Rule::Encoding, "operand in a register file that cannot hold it");
    return;
  }
  // Beignet counts on from null as from any register.
  switch (Number < ArfAddress ? unsigned(ArfNull) : Number) {
  case ArfNull:
    O.File = Operand::Null;
    break;
  case ArfAddress:
    O.Base = AddressRegister;
    break;
  case ArfAccumulator:
  case ArfAccumulator + 1:
    O.File = Operand::Accumulator;
    O.Base = Number % 2 * RegisterBytes;
    break;
  case ArfFlag:
  case ArfFlag + 1:
    O.Base = FlagRegisters + Number % 2 * RegisterBytes;
    break;
  case ArfState:
    O.Base = StateRegister;
    break;
  case ArfControl:
    O.Base = ControlRegister;
    break;
  case ArfNotification:
    O.Base = NotificationRegister;
    break;
  case ArfIp:
    O.Base = IpRegister;
    break;
  case ArfTimestamp:
    O.Base = TimestampRegister;
    break;
  default:
    reject(Rule::Unsupported, format("architecture register 0x%02x", Number));
  }
}

void Decoder::decodeDestination() {
  Operand &O = I.Dst;
  O.Ty = Type(N(36, 34));
  O.Indirect = N[63];
  O.HorzStride = decodeStride(N(62, 61));
  O.Width = I.ExecSize;
  selectRegister(O, N(33, 32), N(60, 53));
  unsigned AddressMask = I.Align16 ? ~15u : ~0u;
  if (I.Align16)
    WriteMask = N(51, 48);
  if (O.Indirect) {
    O.AddressIndex = N(60, 58);
    O.AddressOffset = signExtend(N(57, 48) & AddressMask, 10);
  } else {
    DstPlace.Subregister = N(52, 48) & AddressMask;
  }
}

void Decoder::decodeImmediate(Operand &O, unsigned TypeCode) {
  constexpr Type Types[] = {Type::UD, Type::D,  Type::UW, Type::W,
                            Type::UV, Type::VF, Type::V,  Type::F};
  O.File = Operand::Immediate;
  O.Ty = Types[TypeCode];
  // The manual wants a word in both halves; Beignet fills only the low one.
  O.Bits = N(127, 96);
  if (I.Op == Opcode::Dim) {
    O.Ty = Type::DF;
    O.Bits = I.Raw[1];
  }
  if (O.Ty < Type::UV)
    O.Shape = Operand::Scalar;
}

void Decoder::decodeSource(unsigned Index) {
  Operand &O = I.Src[Index];
  unsigned File = Index ? N(43, 42) : N(38, 37);
  unsigned TypeCode = Index ? N(46, 44) : N(41, 39);
  if (File == ImmediateFile)
    return decodeImmediate(O, TypeCode);

  uint32_t Word = Index ? N(127, 96) : N(95, 64);
  O.Ty = Type(TypeCode);
  O.Abs = bit(Word, 13);
  O.Negate = bit(Word, 14);
  O.Indirect = bit(Word, 15);
  selectRegister(O, File, field(Word, 12, 5));

  unsigned AddressMask = I.Align16 ? ~15u : ~0u;
  if (O.Indirect) {
    O.AddressIndex = field(Word, 12, 10);
    O.AddressOffset = signExtend(field(Word, 9, 0) & AddressMask, 10);
  } else {
    SrcPlace[Index].Subregister = field(Word, 4, 0) & AddressMask;
  }

  unsigned VertCode = field(Word, 24, 21), WidthCode = field(Word, 20, 18);
  if (I.Align16) {
    SrcPlace[Index].Swizzle = field(Word, 3, 0) | field(Word, 19, 16) << 4;
    O.HorzStride = 1;
    WidthCode = Width4;
  } else {
    O.HorzStride = decodeStride(field(Word, 17, 16));
  }
  O.AddressPerRow = O.Indirect && VertCode == VertStrideVxH;
  if (WidthCode > Width16 || (VertCode > VertStride32 && !O.AddressPerRow))
    return reject(Rule::Encoding, "reserved region");
  O.Width = 1 << WidthCode;
  O.VertStride = O.AddressPerRow ? 0 : decodeStride(VertCode);
}

void Decoder::decodeThreeSource() {
  constexpr Type Types[] = {Type::F, Type::D, Type::UD, Type::DF};
  if (!I.Align16)
    reject(Rule::Encoding, "three-source instructions must be Align16");
  I.Dst.Ty = Types[N(45, 44)];
  I.Dst.HorzStride = 1;
  I.Dst.Width = I.ExecSize;
  selectRegister(I.Dst, GeneralFile, N(63, 56));
  DstPlace.Subregister = N(55, 53) * 4;
  WriteMask = N(52, 49);

  for (unsigned Index = 0; Index != 3; ++Index) {
    Operand &O = I.Src[Index];
    uint32_t Word = N(84 + Index * 21, 64 + Index * 21);
    O.Ty = Types[N(43, 42)];
    O.Abs = N[36 + Index * 2];
    O.Negate = N[37 + Index * 2];
    selectRegister(O, GeneralFile, field(Word, 19, 12));
    SrcPlace[Index].Subregister = field(Word, 11, 9) * 4;
    if (bit(Word, 0)) {
      if (O.Ty == Type::DF)
        reject(Rule::Region, "replicate control cannot repeat a double");
      continue;
    }
    O.VertStride = O.Width = 4;
    O.HorzStride = 1;
    SrcPlace[Index].Swizzle = field(Word, 8, 1);
  }
}

/// ISA 3.3.8.
void Decoder::chooseExecutionType() {
  // A logic operation takes a float immediate's bits. Mesa's constant
  // propagation leaves them typed so.
  Operand &Last = I.Src[I.Op == Opcode::Not ? 0 : 1];
  if (I.Op >= Opcode::Not && I.Op <= Opcode::Xor &&
      Last.File == Operand::Immediate && Last.Ty == Type::F)
    Last.Ty = Type::UD;

  I.ExecType = Type::W;
  for (unsigned Index = 0; Index != I.Sources; ++Index) {
    Type T = I.Src[Index].Ty;
    if (T == Type::DF || I.ExecType == Type::DF)
      I.ExecType = Type::DF;
    else if (isFloat(T) || I.ExecType == Type::F)
      I.ExecType = Type::F;
    else if (sizeOf(T) == 4)
      I.ExecType = Type::D;
  }
}

unsigned Decoder::channelOffset(const Operand &O, const Placement &P,
                                unsigned Channel, unsigned ElementBytes) const {
  unsigned Column = Channel % O.Width;
  if (I.Align16 && O.Width == 4)
    Column = P.Swizzle >> Column * 2 & 3;
  return P.Subregister +
         (Channel / O.Width * O.VertStride + Column * O.HorzStride) *
             ElementBytes;
}

void Decoder::layOut(Operand &O, const Placement &P) {
  if (O.File == Operand::Null || O.File == Operand::Immediate)
    return;
  // On Ivy Bridge a lane of doubles is two channels of floats (ISA 3.3.9).
  unsigned Step = I.ExecSize / I.Lanes;
  bool InHalves = Step == 2 && O.Ty == Type::DF;
  unsigned ElementBytes = InHalves ? 4 : sizeOf(O.Ty);

  bool IsScalar = &O != &I.Dst, IsDwords = true, IsWords = sizeOf(O.Ty) == 2;
  for (unsigned Lane = 0; Lane != I.Lanes; ++Lane) {
    unsigned Offset = channelOffset(O, P, Lane * Step, ElementBytes);
    if (InHalves &&
        channelOffset(O, P, Lane * Step + 1, ElementBytes) != Offset + 4)
      return reject(Rule::Region,
                    "on Ivy Bridge a region of doubles counts 32-bit halves "
                    "and must keep each pair together");
    if (Offset + sizeOf(O.Ty) > 4 * RegisterBytes)
      return reject(Rule::Region, "an operand spans more than two registers");
    O.LaneOffset[Lane] = Offset;
    O.Extent = std::max<unsigned>(O.Extent, Offset + sizeOf(O.Ty));
    IsScalar &= Offset == O.LaneOffset[0];
    IsDwords &= Offset == O.LaneOffset[0] + Lane * 4;
    IsWords &= Offset == O.LaneOffset[0] + Lane * 2;
  }
  if (!O.AddressPerRow)
    O.Shape = IsScalar   ? Operand::Scalar
              : IsDwords ? Operand::Dwords
              : IsWords  ? Operand::Words
                         : Operand::Irregular;

  unsigned Limit = O.File == Operand::Accumulator ? 2 * RegisterBytes
                   : O.isGeneral()                ? unsigned(GeneralEnd)
                                                  : O.Base + RegisterBytes;
  if (O.Base + O.Extent > Limit)
    reject(Rule::Region, "an operand runs past the end of its register file");
}

void Decoder::run() {
  I.Info = lookUp(N(7, 0));
  if (!I.Info.Name || Opcode(N(7, 0)) == Opcode::Illegal ||
      (Opcode(N(7, 0)) == Opcode::Dim && !Dev.isHaswell())) {
    I.Info = lookUp(unsigned(Opcode::Illegal));
    return reject(Rule::Encoding, format("illegal opcode 0x%02x", N(7, 0)));
  }
  I.Op = Opcode(N(7, 0));
  I.Sources = I.Info.Sources;
  if (I.Op == Opcode::Nop)
    return;
  if (I.Sources == 3 && I.Size == CompactedBytes)
    return reject(Rule::Encoding,
                  "three-source instructions have no compacted form");
  decodeHeader();

  if (I.Sources == 0) {
    decodeBranch();
  } else if (I.Sources == 3) {
    decodeThreeSource();
  } else {
    decodeDestination();
    for (unsigned Index = 0; Index != I.Sources; ++Index)
      decodeSource(Index);
  }
  chooseExecutionType();

  bool HasDoubles = I.ExecType == Type::DF || I.Dst.Ty == Type::DF;
  if (HasDoubles && !I.has(Control) && !Dev.isHaswell()) {
    if (I.ExecSize == 1)
      return reject(Rule::Region,
                    "on Ivy Bridge one double needs execution size 2");
    I.Lanes = I.ExecSize / 2;
  }
  for (unsigned Lane = 0; Lane != I.Lanes; ++Lane) {
    bool Written =
        I.has(Control) || bit(WriteMask, Lane * (I.ExecSize / I.Lanes) % 4);
    I.LaneMask = (I.LaneMask & ~(1u << Lane)) | uint32_t(Written) << Lane;
  }

  if (I.isSend()) {
    // The descriptor, not a region, says how much is read and written.
    I.Dst.LaneOffset[0] = DstPlace.Subregister;
    I.Src[0].LaneOffset[0] = SrcPlace[0].Subregister;
    I.Src[1].LaneOffset[0] = SrcPlace[1].Subregister;
    return;
  }
  if (I.Op == Opcode::Jmpi) {
    I.Src[1].LaneOffset[0] = SrcPlace[1].Subregister;
    I.Src[1].Extent = SrcPlace[1].Subregister + 4;
    return;
  }
  layOut(I.Dst, DstPlace);
  for (unsigned Index = 0; Index != I.Sources; ++Index)
    layOut(I.Src[Index], SrcPlace[Index]);
  I.Compressed =
      I.Lanes > 1 && (I.Dst.Extent > RegisterBytes ||
                      I.Lanes * std::max(sizeOf(I.ExecType), sizeOf(I.Dst.Ty)) >
                          RegisterBytes);
}

} // namespace

bool Instruction::cancelsItself() const {
  const Operand &A = Src[0], &B = Src[1];
  return (Op == Opcode::Xor || (isCompare() && !isFloat(ExecType))) &&
         A.isDirect() && B.isDirect() && A.Base == B.Base && A.Ty == B.Ty &&
         !A.hasModifier() && !B.hasModifier() &&
         std::equal(A.LaneOffset, A.LaneOffset + Lanes, B.LaneOffset);
}

Instruction decode(uint64_t Low, uint64_t High, const Device &Dev) {
  Instruction I;
  I.Size = isCompacted(Low) ? CompactedBytes : NativeBytes;
  I.Raw[0] = Low;
  I.Raw[1] = isCompacted(Low) ? 0 : High;
  Decoder(I, isCompacted(Low) ? expand(Low) : NativeBits(Low, High), Dev).run();
  if (I.Findings.empty())
    validate(I, Dev);
  return I;
}

} // namespace gen7::sim
