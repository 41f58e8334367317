//===- Gen7HWInst.h - One hardware instruction ------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A hardware instruction as a plain value. The compiler and the assembler fill
/// one in and turn it into an MCInst; the printer goes the other way.
///
///   HWInst I(Op::Add, 16, HWOperand::grf(10, DataType::F),
///            HWOperand::grf(2, DataType::F, 4).scalar(), HWOperand::immF(1));
///   compactIfPossible(I, STI);
///   if (std::optional<Violation> Broken = validate(I, STI))
///     report(Broken->Rule);
///   Streamer.emitInstruction(I.toMCInst(), STI);
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7HWINST_H
#define LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7HWINST_H

#include "MCTargetDesc/Gen7HWEnums.h"
#include "MCTargetDesc/Gen7Messages.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/MC/MCInst.h"
#include <array>
#include <optional>

namespace llvm::Gen7 {

enum class RegFile : uint8_t { Architecture, General, Immediate };

/// <VStride,Width,HStride>, in elements. A destination has only HStride, and an
/// Align16 source only VStride.
struct HWRegion {
  /// As VStride: each row has its own address register.
  static constexpr uint8_t VxH = 0xff;

  uint8_t VStride = 8;
  uint8_t Width = 8;
  uint8_t HStride = 1;

  bool isScalar() const { return VStride == 0 && HStride == 0; }
};

/// A register region or an immediate. The default is the null register.
struct HWOperand {
  static constexpr uint8_t AllChannels = 0xf;
  static constexpr uint8_t IdentitySwizzle = 0xe4;

  RegFile File = RegFile::Architecture;
  DataType Type = DataType::UD;
  uint8_t Number = 0;
  /// The sub-register, in bytes.
  uint8_t Byte = 0;
  HWRegion Region;
  bool Negate = false;
  bool Abs = false;
  /// Align16 only: a bit for each of x, y, z and w in a destination, and two
  /// bits for each in a source.
  uint8_t WriteMask = AllChannels;
  uint8_t Swizzle = IdentitySwizzle;
  /// Whether a0.AddressWord + Displacement takes the place of Number and Byte.
  bool Indirect = false;
  uint8_t AddressWord = 0;
  int16_t Displacement = 0;
  /// An immediate's bits, with a word in both halves. Only dim uses all 64.
  uint64_t Bits = 0;

  /// Consecutive elements, from \p Byte bytes past the start of g\p Number.
  static HWOperand grf(unsigned Number, DataType Type, unsigned Byte = 0);
  static HWOperand arch(ArchReg Reg, DataType Type, unsigned Byte = 0);
  static HWOperand null(DataType Type = DataType::UD) {
    return arch(ArchReg::Null, Type);
  }
  static HWOperand acc(DataType Type) { return arch(ArchReg::Acc0, Type); }
  /// f0.0, f0.1, f1.0 or f1.1, as a scalar UW.
  static HWOperand flag(unsigned Index);
  /// Copies a word into both halves.
  static HWOperand imm(DataType Type, uint32_t Bits);
  static HWOperand immF(float Value);

  /// \name Modified copies
  /// @{
  HWOperand region(unsigned VStride, unsigned Width, unsigned HStride) const;
  HWOperand scalar() const { return region(0, 1, 0); }
  /// Every \p Elements-th element, in rows that fit a register.
  HWOperand stride(unsigned Elements) const;
  /// Keeps the region's numbers.
  HWOperand retype(DataType NewType) const;
  HWOperand offset(unsigned Bytes) const;
  HWOperand negate() const;
  /// @}

  bool isImm() const { return File == RegFile::Immediate; }
  bool isGRF() const { return File == RegFile::General; }
  bool is(ArchReg Reg) const {
    return File == RegFile::Architecture && Number == uint8_t(Reg);
  }
  bool isNull() const { return is(ArchReg::Null); }
  bool isAcc() const { return is(ArchReg::Acc0) || is(ArchReg::Acc1); }
};

/// A label or, without one, a distance in bytes from the start of the branch.
struct HWTarget {
  const MCExpr *Label = nullptr;
  int64_t Distance = 0;

  HWTarget(const MCExpr *Label = nullptr) : Label(Label) {}
};

struct HWInst {
  Op Operation = Op::Nop;
  uint8_t ExecSize = 1;
  /// The first channel of the execution mask and of the flag: 8 is "2Q".
  uint8_t Group = 0;
  bool NoMask = false;
  Predication Predicate = Predication::None;
  bool InvertPredicate = false;
  /// For both Predicate and Cond: 0 to 3 are f0.0, f0.1, f1.0 and f1.1.
  uint8_t Flag = 0;
  Condition Cond = Condition::None;
  bool Saturate = false;

  bool Align16 = false;
  bool AccWrite = false;
  ThreadControl Thread = ThreadControl::Normal;
  bool NoDDClear = false;
  bool NoDDCheck = false;
  bool Breakpoint = false;
  bool Compacted = false;

  /// Operands that the syntax leaves out, such as those of if, stay null.
  HWOperand Dst;
  std::array<HWOperand, 3> Src;

  MathFunction Function = MathFunction::Inv;
  /// If Src[1] of a send is a0, the descriptor only says whether it is the end
  /// of the thread.
  Message Msg;
  /// jmpi and call go to JIP unless Src[0] gives the offset. An add whose JIP
  /// has a label adds the distance to it in place of its immediate.
  HWTarget JIP, UIP;

  /// nop.
  HWInst() = default;
  /// Narrows source regions that are wider than \p ExecSize, accepts a scalar()
  /// destination, and picks Align16 for three sources.
  HWInst(Op Operation, unsigned ExecSize, const HWOperand &Dst = {},
         const HWOperand &Src0 = {}, const HWOperand &Src1 = {},
         const HWOperand &Src2 = {});

  static HWInst send(unsigned ExecSize, const HWOperand &Dst,
                     const HWOperand &Payload, Message Msg);
  /// if, else, endif, while, break, cont or halt.
  static HWInst branch(Op Operation, unsigned ExecSize, HWTarget JIP,
                       HWTarget UIP = {});
  /// jmpi, which reaches 256 KB on Ivy Bridge.
  static HWInst jump(HWTarget Target);
  /// One instruction that reaches any label. It can be predicated.
  static HWInst farJump(const MCExpr *Label, const MCSubtargetInfo &STI);
  /// Waits for a barrier.
  static HWInst wait();

  /// In bytes.
  unsigned getSize() const { return Compacted ? 8 : 16; }
  /// The sources whose elements the operation reads.
  ArrayRef<HWOperand> getSources() const;
  bool writesFlag() const {
    return Cond != Condition::None && Operation != Op::Sel;
  }
  bool hasJIP() const;

  /// The result is meaningful only if validate() has no objection.
  MCInst toMCInst() const;
  /// Fails for a pseudo, and if a field holds a reserved value.
  static std::optional<HWInst> fromMCInst(const MCInst &MI);
};

/// A hardware rule that an instruction breaks.
struct Violation {
  StringRef Rule;
  /// The operand at fault, within the instruction, if there is one.
  const HWOperand *Culprit = nullptr;
  /// The instruction goes wrong only under some execution masks. The assembler
  /// takes it with a warning; the compiler must not emit it.
  bool IsHazard = false;
};

std::optional<Violation> validate(const HWInst &I, const MCSubtargetInfo &STI);

/// Whether the tables have an 8-byte form of \p I. Branches never have one, so
/// sizes do not depend on layout.
bool canCompact(const HWInst &I, const MCSubtargetInfo &STI);

inline void compactIfPossible(HWInst &I, const MCSubtargetInfo &STI) {
  I.Compacted = canCompact(I, STI);
}

} // namespace llvm::Gen7

#endif // LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7HWINST_H
