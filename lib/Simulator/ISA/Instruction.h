//===- Instruction.h - A decoded EU instruction ---------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Decoding resolves each region to the byte offsets of its lanes, so nothing
/// later has to know about Align16 or Ivy Bridge's way of counting doubles.
/// Section numbers refer to "the ISA", IVB PRM vol. 4 part 3.

#ifndef GEN7_SIMULATOR_ISA_INSTRUCTION_H
#define GEN7_SIMULATOR_ISA_INSTRUCTION_H

#include "Environment.h"
#include "ISA/IssueCost.h"
#include "Support.h"

#include <vector>

namespace gen7::sim {

class Thread;

constexpr unsigned RegisterBytes = 32;
constexpr unsigned GeneralRegisters = 128;
constexpr unsigned AddressSubregisters = 8;
constexpr unsigned MaxLanes = 32;
/// Branch distances count in units of the compacted size.
constexpr unsigned NativeBytes = 16, CompactedBytes = 8;

/// Where each register lies in a thread's flat register file.
enum RegisterOffset : uint16_t {
  GeneralEnd = GeneralRegisters * RegisterBytes,
  AddressRegister = GeneralEnd,
  FlagRegisters = AddressRegister + RegisterBytes, // f1 is one register on.
  StateRegister = FlagRegisters + 2 * RegisterBytes,
  ControlRegister = StateRegister + RegisterBytes,
  NotificationRegister = ControlRegister + RegisterBytes,
  IpRegister = NotificationRegister + RegisterBytes,
  TimestampRegister = IpRegister + RegisterBytes,
  RegistersEnd = TimestampRegister + RegisterBytes,
};

enum class Opcode : uint8_t {
#define OPCODE(Id, Code, Name, Sources, Traits) Id = (Code),
#include "ISA/Opcodes.def"
};

enum OpcodeTrait : uint16_t {
  IntegerOnly = 1 << 0,
  FloatOnly = 1 << 1,
  TakesDouble = 1 << 2,
  NoModifiers = 1 << 3,
  NoSaturate = 1 << 4,
  NoCondition = 1 << 5,
  NoAccSource = 1 << 6,
  NoAccDestination = 1 << 7,
  NeedsAccWrite = 1 << 8,
  /// Branches, messages and the like, which have no ordinary operands.
  Control = 1 << 9,
  NoAcc = NoAccSource | NoAccDestination,
  BitField = IntegerOnly | NoModifiers | NoSaturate | NoCondition | NoAcc,
};

struct OpcodeInfo {
  const char *Name = nullptr;
  uint8_t Sources = 0;
  uint16_t Traits = 0;
};

enum class Type : uint8_t { UD, D, UW, W, UB, B, DF, F, UV, VF, V };

constexpr unsigned sizeOf(Type T) {
  constexpr uint8_t Sizes[] = {4, 4, 2, 2, 1, 1, 8, 4, 2, 4, 2};
  return Sizes[unsigned(T)];
}
constexpr bool isFloat(Type T) {
  return T == Type::F || T == Type::DF || T == Type::VF;
}
constexpr bool isSigned(Type T) {
  return T == Type::D || T == Type::W || T == Type::B || T == Type::V;
}

enum class Condition : uint8_t {
  None,
  Equal,
  NotEqual,
  Greater,
  GreaterEqual,
  Less,
  LessEqual,
  Overflow = 8,
  Unordered,
};

/// PredCtrl. The values after PerChannel depend on the access mode.
enum PredicateControl : uint8_t {
  Unpredicated,
  PerChannel,
  // Align1. Pairs of any and all follow, for groups of 2 to 32 channels.
  AnyVertical = 2,
  AllVertical = 3,
  Align1All32 = 13,
  // Align16.
  ReplicateX = 2,
  ReplicateW = 5,
  Align16All4 = 7,
};

enum class MathFunction : uint8_t {
  Inv = 1,
  Log,
  Exp,
  Sqrt,
  Rsq,
  Sin,
  Cos,
  Fdiv = 9,
  Pow,
  DivMod,
  Div,
  Mod,
};

struct Operand {
  enum FileKind : uint8_t { Null, Register, Accumulator, Immediate };
  /// Scalar: one element for all lanes. Dwords: a lane every four bytes.
  /// Words: packed words.
  enum ShapeKind : uint8_t { Irregular, Scalar, Dwords, Words };
  /// The shortest way for vector code to read or write it.
  enum AccessKind : uint8_t { General, WholeVectors, OneDword, Constant };

  FileKind File = Null;
  Type Ty = Type::UD;
  ShapeKind Shape = Irregular;
  AccessKind Access = General;
  bool Negate = false, Abs = false;
  /// The region as encoded, in elements.
  uint8_t VertStride = 0, Width = 1, HorzStride = 0;

  bool Indirect = false;
  /// Each row has an address of its own (VxH).
  bool AddressPerRow = false;
  uint8_t AddressIndex = 0;
  int16_t AddressOffset = 0;

  /// The first register's place in the register file, or in the accumulator.
  uint16_t Base = 0;
  /// Bytes from Base, or from the indirect address, to the end of the region.
  uint16_t Extent = 0;
  /// The value of a Constant.
  uint32_t Extended = 0;
  uint8_t LaneOffset[MaxLanes] = {};
  uint64_t Bits = 0;

  bool isDirect() const { return File == Register && !Indirect; }
  bool isGeneral() const { return File == Register && Base < GeneralEnd; }
  bool names(RegisterOffset R) const { return File == Register && Base == R; }
  bool hasModifier() const { return Negate || Abs; }
  unsigned offset(unsigned Lane) const { return Base + LaneOffset[Lane]; }
  unsigned firstRegister() const { return Base / RegisterBytes; }
  unsigned registers() const {
    return (Extent + RegisterBytes - 1) / RegisterBytes;
  }
};

/// A rule that an instruction breaks, to be reported if it is ever reached.
struct Finding {
  Rule Broken;
  /// The instruction cannot be executed at all.
  bool Fatal;
  std::string Text;
};

struct Instruction {
  using Handler = void (*)(Thread &, const Instruction &);

  Handler Execute = nullptr;
  /// What Execute goes on to call, if it only checks the enabled channels.
  Handler Guarded = nullptr;
  /// The VectorOp of an instruction that runs on host vectors.
  uint8_t HostOperation = 0;
  Opcode Op = Opcode::Illegal;
  uint8_t Size = NativeBytes;
  uint8_t Sources = 0;
  /// ExecSize, except that Ivy Bridge counts a double as two.
  uint8_t Lanes = 1;
  /// The first bit of the execution mask and of the flag that it uses.
  uint8_t FirstChannel = 0;
  bool NoMask = false;
  uint8_t Predicate = Unpredicated;
  bool InvertPredicate = false;
  /// 0 to 3 for f0.0 to f1.1.
  uint8_t Flag = 0;
  Condition Cond = Condition::None;
  bool Saturate = false;
  bool AccWrite = false;
  bool Align16 = false;
  bool Switch = false;
  /// NoDDChk without NoDDClr: it clears a dependency that others left pending.
  bool EndsUncheckedWrites = false;
  /// Runs as two halves, one after the other.
  bool Compressed = false;
  uint8_t ExecSize = 1;
  /// The math function or shared function, which reuse the condition's field.
  uint8_t Function = 0;
  Type ExecType = Type::D;
  /// Lanes that exist and that an Align16 write mask leaves on.
  uint32_t LaneMask = 1;
  /// Branch distances in bytes from this instruction.
  int32_t Jip = 0, Uip = 0;
  Operand Dst, Src[3];
  IssueCost Cost;

  OpcodeInfo Info;
  /// As in memory; the second is zero for a compacted instruction.
  uint64_t Raw[2] = {};
  std::vector<Finding> Findings;

  bool has(OpcodeTrait Trait) const { return Info.Traits & Trait; }
  bool isSend() const { return Op == Opcode::Send || Op == Opcode::Sendc; }
  bool endsThread() const { return isSend() && bit(Raw[1], 63); }
  bool isCompare() const { return Op == Opcode::Cmp || Op == Opcode::Cmpn; }
  bool replicatesPredicate() const {
    return Align16 && Predicate >= ReplicateX && Predicate <= ReplicateW;
  }
  bool writesFlag() const {
    return Cond != Condition::None && Op != Opcode::Sel;
  }
  bool readsAccImplicitly() const {
    return Op == Opcode::Mac || Op == Opcode::Mach || Op == Opcode::Sada2;
  }
  bool isMath(MathFunction F) const {
    return Op == Opcode::Math && Function == unsigned(F);
  }
  bool isIntegerDivide() const {
    return Op == Opcode::Math && Function >= unsigned(MathFunction::DivMod);
  }
  bool isRawMove() const {
    return Op == Opcode::Mov && !Saturate && !Src[0].hasModifier() &&
           (Src[0].Ty == Dst.Ty || (!isFloat(Src[0].Ty) && !isFloat(Dst.Ty) &&
                                    sizeOf(Src[0].Ty) == sizeOf(Dst.Ty)));
  }
  /// Whether the result is the same whatever the sources hold: x ^ x, x == x.
  bool cancelsItself() const;
  /// Whether \p O fills two registers of dwords from one of packed words.
  bool widensWords(const Operand &O) const {
    return O.isDirect() && O.Shape == Operand::Words && O.registers() == 1 &&
           sizeOf(Dst.Ty) == 4 && Dst.Shape == Operand::Dwords &&
           Dst.registers() == 2;
  }
  /// Whether the second half sees what the first wrote (Mesa,
  /// has_source_and_destination_hazard). Beignet widens words in place, in
  /// GenContext::loadLaneID, so such a move must read them all first.
  bool runsInHalves() const {
    return Compressed && !(Op == Opcode::Mov && widensWords(Src[0]));
  }
  unsigned flagOffset() const {
    return FlagRegisters + Flag / 2 * RegisterBytes;
  }
  /// The bit of the 32-bit flag register that belongs to lane 0.
  unsigned flagShift() const { return (Flag % 2 * 16 + FirstChannel) % 32; }
};

constexpr bool isCompacted(uint64_t Low) { return bit(Low, 29); }

/// Never fails: what is wrong with the instruction is among its Findings.
Instruction decode(uint64_t Low, uint64_t High, const Device &Dev);

/// Adds the findings that need no more than the instruction itself.
void validate(Instruction &I, const Device &Dev);

/// A line for people to read; no assembler takes it.
std::string toString(const Instruction &I);
/// Names the register at \p Offset of the register file.
std::string registerName(unsigned Offset);

} // namespace gen7::sim

#endif // GEN7_SIMULATOR_ISA_INSTRUCTION_H
