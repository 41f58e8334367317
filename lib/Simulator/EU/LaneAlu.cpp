//===- LaneAlu.cpp - Arithmetic and logic, a lane at a time ---------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The reference for every such instruction, in all its forms. Integers are
/// computed in 64 bits, as the EU too is wider inside than its types.

#include "EU/Execute.h"
#include "EU/Thread.h"

#include <cfenv>
#include <cmath>
#include <limits>

namespace gen7::sim {
namespace {

constexpr uint64_t AllBits = ~uint64_t(0);

/// Bits, and which of them rest on never-written ones.
struct Value {
  uint64_t Bits = 0;
  uint64_t Undefined = 0;
};

uint64_t allIf(uint64_t Condition) { return Condition ? AllBits : 0; }

uint64_t extend(uint64_t Bits, Type T) {
  return isSigned(T) ? signExtend(Bits, sizeOf(T) * 8)
                     : Bits & lowBits(sizeOf(T) * 8);
}

int64_t lowest(Type T) { return isSigned(T) ? ~lowBits(sizeOf(T) * 8 - 1) : 0; }
int64_t highest(Type T) { return lowBits(sizeOf(T) * 8 - isSigned(T)); }

template <typename Number> bool holds(Condition C, Number A, Number B) {
  switch (C) {
  case Condition::Equal:
    return A == B;
  case Condition::NotEqual:
    return A != B;
  case Condition::Greater:
    return A > B;
  case Condition::GreaterEqual:
    return A >= B;
  case Condition::Less:
    return A < B;
  default:
    return A <= B;
  }
}

/// ISA 2.2.5: a sign, three bits of exponent and four of fraction.
uint32_t expandRestrictedFloat(uint32_t Byte) {
  uint32_t Magnitude = Byte & 0x7f ? ((Byte & 0x7f) << 19) + (124 << 23) : 0;
  return (Byte & 0x80) << 24 | Magnitude;
}

uint64_t loadElement(const uint8_t *From, unsigned Size) {
  switch (Size) {
  case 1:
    return *From;
  case 2:
    return load<uint16_t>(From);
  case 4:
    return load<uint32_t>(From);
  default:
    return load<uint64_t>(From);
  }
}

void storeElement(uint8_t *To, unsigned Size, uint64_t Bits) {
  switch (Size) {
  case 1:
    return store<uint8_t>(To, Bits);
  case 2:
    return store<uint16_t>(To, Bits);
  case 4:
    return store<uint32_t>(To, Bits);
  default:
    return store(To, Bits);
  }
}

/// Sets the host's rounding mode for as long as it lives.
class RoundingScope {
public:
  explicit RoundingScope(unsigned Mode) : Mode(Mode) {
    constexpr int Modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD,
                             FE_TOWARDZERO};
    if (Mode)
      std::fesetround(Modes[Mode]);
  }
  ~RoundingScope() {
    if (Mode)
      std::fesetround(FE_TONEAREST);
  }

private:
  unsigned Mode;
};

class LaneAlu {
public:
  LaneAlu(Thread &T, const Instruction &I)
      : T(T), I(I), Passing(T.predicate(I)) {}

  void run();

private:
  struct Result {
    /// In the destination's type.
    Value Stored;
    /// What the accumulator gets, which for integers has more bits.
    Value Accumulated;
    /// The remainder of a combined divide.
    uint32_t Remainder = 0;
    bool Flag = false;
  };

  unsigned locate(const Operand &O, unsigned Lane);
  unsigned accumulatorIndex(unsigned Lane) const;
  Value accumulator(unsigned Index) const;
  Value readBits(const Operand &O, unsigned Lane);
  Value readInteger(unsigned Source, unsigned Lane);
  template <typename Float> Float flush(Float Number) const;
  template <typename Float>
  Float readFloat(unsigned Source, unsigned Lane, uint64_t &Undefined,
                  bool Flush = true);

  Value integerOperation(unsigned Lane, Value A, Value B, Result &R);
  Value bitOperation(unsigned Lane, Value A, Value B);
  Value divide(Value A, Value B, Result &R) const;
  Value sumOfDifferences(unsigned Lane);
  Result computeInteger(unsigned Lane);
  template <typename Float>
  Float floatOperation(unsigned Lane, uint64_t &Undefined);
  template <typename Float> Result computeFloat(unsigned Lane);
  Result compared(bool Holds, uint64_t Undefined) const;
  Result convertInteger(Value V) const;
  Result convertFloat(double Number, uint64_t Undefined) const;

  void write(unsigned Lane, Result R, bool Uncertain);
  void prepareSpecialSource();
  void finishSpecialDestination();

  Thread &T;
  const Instruction &I;
  const LaneBits Passing;
};

/// The operand's place in the register file (ISA 3.3.6, and 3.3.9 rule 6).
unsigned LaneAlu::locate(const Operand &O, unsigned Lane) {
  if (!O.Indirect)
    return O.offset(Lane);
  unsigned Index = O.AddressIndex, Within = O.LaneOffset[Lane];
  if (O.AddressPerRow) {
    Index += Lane * (I.ExecSize / I.Lanes) / O.Width;
  } else if (I.Op == Opcode::Movi && &O != &I.Dst) {
    Index += Lane;
    Within = 0;
  } else if (I.Compressed && O.Shape != Operand::Scalar &&
             Lane >= I.Lanes / 2u) {
    ++Index;
    Within = O.LaneOffset[Lane - I.Lanes / 2];
  }
  if (Index >= AddressSubregisters)
    T.fail(Rule::Indirect, "a0 has only eight addresses", Lane);

  uint32_t Address =
      T.definedDword(AddressRegister + Index * 2, "a register address", Lane,
                     Index < 2 ? 0xffff : 0xfff);
  if (Address % RegisterBytes + (O.AddressOffset & (RegisterBytes - 1)) >=
      RegisterBytes)
    T.report(Rule::Indirect,
             "the carry from the subregister into the register number is lost",
             Lane);
  Address += O.AddressOffset + Within;
  if (Address > GeneralEnd - sizeOf(O.Ty) || Address % sizeOf(O.Ty))
    T.fail(Rule::Indirect,
           format("0x%x is no aligned place in the general registers", Address),
           Lane);
  return Address;
}

/// Only floats have acc1, which the second quarter selects (ISA 3.3.3.5).
unsigned LaneAlu::accumulatorIndex(unsigned Lane) const {
  return (Lane + (I.ExecType == Type::F ? I.FirstChannel : 0)) % 16;
}

Value LaneAlu::accumulator(unsigned Index) const {
  return {T.Accumulator[Index], T.Checking ? T.AccumulatorUndefined[Index] : 0};
}

/// Integers come extended to 64 bits.
Value LaneAlu::readBits(const Operand &O, unsigned Lane) {
  if (O.File == Operand::Register) {
    unsigned At = locate(O, Lane), Size = sizeOf(O.Ty);
    return {extend(loadElement(T.File + At, Size), O.Ty),
            T.Checking ? extend(loadElement(T.Undefined + At, Size), O.Ty) : 0};
  }
  if (O.File == Operand::Accumulator)
    return accumulator(O.offset(Lane) / sizeOf(O.Ty) % 16);
  switch (O.Ty) {
  case Type::UV:
    return {O.Bits >> Lane % 8 * 4 & 0xf};
  case Type::V:
    return {uint64_t(signExtend(O.Bits >> Lane % 8 * 4, 4))};
  case Type::VF:
    return {expandRestrictedFloat(O.Bits >> Lane % 4 * 8)};
  default:
    return {extend(O.Bits, O.Ty)};
  }
}

Value LaneAlu::readInteger(unsigned Source, unsigned Lane) {
  const Operand &O = I.Src[Source];
  Value V = readBits(O, Lane);
  if (!O.hasModifier())
    return V;
  if (O.Abs && int64_t(V.Bits) < 0)
    V.Bits = -V.Bits;
  if (O.Negate)
    V.Bits = -V.Bits;
  return {V.Bits, O.Abs ? allIf(V.Undefined) : spreadUpwards(V.Undefined)};
}

template <typename Float> Float LaneAlu::flush(Float Number) const {
  if (sizeof(Float) == 8 && T.keepsDoubleDenormals())
    return Number;
  return std::fabs(Number) < std::numeric_limits<Float>::min()
             ? std::copysign(Float(0), Number)
             : Number;
}

template <typename Float>
Float LaneAlu::readFloat(unsigned Source, unsigned Lane, uint64_t &Undefined,
                         bool Flush) {
  const Operand &O = I.Src[Source];
  Value V = readBits(O, Lane);
  Undefined |= V.Undefined;
  Float Number = load<Float>(&V.Bits);
  if (O.Abs)
    Number = std::fabs(Number);
  if (O.Negate)
    Number = -Number;
  return Flush ? flush(Number) : Number;
}

Value LaneAlu::divide(Value A, Value B, Result &R) const {
  int64_t Dividend = A.Bits, Divisor = B.Bits;
  // The manual leaves division by zero open.
  int64_t Quotient = Divisor ? Dividend / Divisor : -1;
  R.Remainder = Divisor ? Dividend % Divisor : -1;
  return {I.isMath(MathFunction::Mod) ? extend(R.Remainder, I.Src[0].Ty)
                                      : uint64_t(Quotient),
          allIf(A.Undefined | B.Undefined)};
}

/// ISA 6.53 and 6.54: odd lanes get no defined value.
Value LaneAlu::sumOfDifferences(unsigned Lane) {
  if (Lane % 2 || Lane + 1 == I.Lanes)
    return {0, AllBits};
  Value Sum = I.Op == Opcode::Sada2 ? accumulator(Lane % 16) : Value();
  for (unsigned Member : {Lane, Lane + 1}) {
    Value A = readInteger(0, Member), B = readInteger(1, Member);
    Sum.Bits += std::abs(int64_t(A.Bits - B.Bits));
    Sum.Undefined |= allIf(A.Undefined | B.Undefined);
  }
  return Sum;
}

/// The operations on the low 32 bits that count or move bits.
Value LaneAlu::bitOperation(unsigned Lane, Value A, Value B) {
  uint32_t Word = A.Bits;
  uint64_t Unknown = allIf(uint32_t(A.Undefined));
  uint64_t UnknownField = allIf((A.Undefined | B.Undefined) & 31);
  unsigned Width = A.Bits & 31, Offset = B.Bits & 31;
  switch (I.Op) {
  case Opcode::Lzd:
    return {Word ? unsigned(__builtin_clz(Word)) : 32, Unknown};
  case Opcode::Fbh:
    if (isSigned(I.Src[0].Ty) && bit(Word, 31))
      Word = ~Word;
    return {Word ? __builtin_clz(Word) : UINT32_MAX, Unknown};
  case Opcode::Fbl:
    return {Word ? __builtin_ctz(Word) : UINT32_MAX, Unknown};
  case Opcode::Cbit:
    return {unsigned(__builtin_popcount(Word)), Unknown};
  case Opcode::Bfrev: {
    Value Reversed;
    for (unsigned Bit = 0; Bit != 32; ++Bit) {
      Reversed.Bits |= uint64_t(bit(A.Bits, Bit)) << (31 - Bit);
      Reversed.Undefined |= uint64_t(bit(A.Undefined, Bit)) << (31 - Bit);
    }
    return Reversed;
  }
  case Opcode::Bfi1:
    return {uint32_t(lowBits(Width) << Offset), UnknownField};
  case Opcode::Bfe: {
    auto Extract = [&](uint64_t Bits) -> uint64_t {
      unsigned Kept = std::min(Width, 32 - Offset);
      if (Kept && isSigned(I.Src[2].Ty))
        return signExtend(Bits >> Offset, Kept);
      return Bits >> Offset & lowBits(Kept);
    };
    Value From = readInteger(2, Lane);
    return {Extract(From.Bits), Extract(From.Undefined) | UnknownField};
  }
  default: {
    unsigned Shift = Word ? __builtin_ctz(Word) : 0;
    auto Insert = [&](uint64_t Field, uint64_t Into) {
      return uint32_t((Field << Shift & Word) | (Into & ~Word));
    };
    Value Into = readInteger(2, Lane);
    return {Insert(B.Bits, Into.Bits),
            Insert(B.Undefined, Into.Undefined) | Unknown};
  }
  }
}

Value LaneAlu::integerOperation(unsigned Lane, Value A, Value B, Result &R) {
  uint64_t Either = A.Undefined | B.Undefined;
  unsigned Count = B.Bits & 31;
  uint64_t UnknownCount = allIf(B.Undefined & 31);
  switch (I.Op) {
  case Opcode::Mov:
  case Opcode::Movi:
    return A;
  case Opcode::Sel:
    if (I.Cond != Condition::None)
      return {holds<int64_t>(I.Cond, A.Bits, B.Bits) ? A.Bits : B.Bits,
              allIf(Either)};
    return bit(Passing.Value, Lane) ? A : B;
  case Opcode::Not:
    return {~A.Bits, A.Undefined};
  case Opcode::And:
    return {A.Bits & B.Bits,
            undefinedAnd(A.Bits, A.Undefined, B.Bits, B.Undefined)};
  case Opcode::Or:
    return {A.Bits | B.Bits,
            undefinedAnd(~A.Bits, A.Undefined, ~B.Bits, B.Undefined)};
  case Opcode::Xor:
    return {A.Bits ^ B.Bits, Either && I.cancelsItself() ? 0 : Either};
  case Opcode::Shl:
    return {A.Bits << Count, A.Undefined << Count | UnknownCount};
  case Opcode::Shr:
    return {uint32_t(A.Bits) >> Count,
            uint32_t(A.Undefined) >> Count | UnknownCount};
  case Opcode::Asr:
    return {uint64_t(int64_t(A.Bits) >> Count),
            int64_t(A.Undefined) >> Count | UnknownCount};
  case Opcode::Add:
  case Opcode::Addc:
    return {A.Bits + B.Bits, spreadUpwards(Either)};
  case Opcode::Subb:
    return {A.Bits - B.Bits, spreadUpwards(Either)};
  case Opcode::Avg:
    return {uint64_t(int64_t(A.Bits + B.Bits + 1) >> 1), allIf(Either)};
  case Opcode::Mul:
    // The multiplier is 32 by 16 bits (ISA 6.43).
    if (sizeOf(I.Src[1].Ty) == 4)
      B = {B.Bits & 0xffff, B.Undefined & 0xffff};
    return {A.Bits * B.Bits, spreadUpwards(A.Undefined | B.Undefined)};
  case Opcode::Mach:
    // The manual splits src0, but only this completes the mul that precedes it.
    B.Bits &= ~uint64_t(0xffff);
    [[fallthrough]];
  case Opcode::Mac: {
    Value Sum = accumulator(accumulatorIndex(Lane));
    return {Sum.Bits + A.Bits * B.Bits, spreadUpwards(Either | Sum.Undefined)};
  }
  case Opcode::Math:
    return divide(A, B, R);
  case Opcode::Sad2:
  case Opcode::Sada2:
    return sumOfDifferences(Lane);
  default:
    return bitOperation(Lane, A, B);
  }
}

LaneAlu::Result LaneAlu::compared(bool Holds, uint64_t Undefined) const {
  Result R;
  R.Stored = {allIf(Holds), allIf(Undefined && !I.cancelsItself())};
  R.Flag = Holds;
  return R;
}

/// Flags follow the converted and saturated result (ISA 3.6; Mesa,
/// elk_fs_cmod_propagation.cpp).
LaneAlu::Result LaneAlu::convertInteger(Value V) const {
  Type To = I.Dst.Ty;
  int64_t Number = V.Bits;
  if (isFloat(To))
    return convertFloat(Number, V.Undefined);

  Result R;
  R.Accumulated = V;
  int64_t Clamped = std::clamp(Number, lowest(To), highest(To));
  if (I.Saturate)
    V = {uint64_t(Clamped), allIf(V.Undefined)};
  R.Stored = {extend(V.Bits, To), extend(V.Undefined, To)};
  if (I.Cond == Condition::Overflow)
    R.Flag = Clamped != Number;
  else if (I.writesFlag() && I.Cond != Condition::Unordered)
    R.Flag = holds<int64_t>(I.Cond, R.Stored.Bits, 0);
  return R;
}

LaneAlu::Result LaneAlu::convertFloat(double Number, uint64_t Undefined) const {
  Type To = I.Dst.Ty;
  if (I.Saturate && (isFloat(To) || I.Op == Opcode::F32to16))
    Number = Number > 0 ? std::min(Number, 1.0) : 0;

  Result R;
  if (To == Type::DF) {
    R.Stored.Bits = bitCast<uint64_t>(Number);
  } else if (To == Type::F) {
    R.Stored.Bits = bitCast<uint32_t>(float(Number));
  } else if (I.Op == Opcode::F32to16) {
    R.Stored.Bits = floatToHalf(Number);
  } else {
    Number = std::isnan(Number) ? 0
                                : std::clamp<double>(std::trunc(Number),
                                                     lowest(To), highest(To));
    R.Stored.Bits = int64_t(Number);
  }
  R.Stored.Undefined = allIf(Undefined);
  R.Accumulated = R.Stored;
  if (I.writesFlag())
    R.Flag = I.Cond == Condition::Unordered  ? std::isnan(Number)
             : I.Cond == Condition::Overflow ? std::isinf(Number)
             : I.ExecType == Type::F
                 ? holds<float>(I.Cond, flush<float>(Number), 0)
                 : holds<double>(I.Cond, Number, 0);
  return R;
}

LaneAlu::Result LaneAlu::computeInteger(unsigned Lane) {
  Value A = readInteger(0, Lane);
  Value B = I.Sources > 1 ? readInteger(1, Lane) : Value();
  if (I.isCompare())
    return compared(holds<int64_t>(I.Cond, A.Bits, B.Bits),
                    A.Undefined | B.Undefined);
  if (I.Op == Opcode::F16to32)
    return convertFloat(halfToFloat(A.Bits), A.Undefined);

  Result Extra;
  Value V = integerOperation(Lane, A, B, Extra);
  if (I.Op == Opcode::Mach) {
    Result R =
        convertInteger({extend(V.Bits >> 32, I.Dst.Ty), allIf(V.Undefined)});
    R.Accumulated = V;
    return R;
  }
  Result R = convertInteger(V);
  R.Remainder = Extra.Remainder;
  if (I.Op == Opcode::Addc || I.Op == Opcode::Subb)
    R.Accumulated = {bit(V.Bits, 32), V.Undefined != 0};
  return R;
}

template <typename Float>
Float LaneAlu::floatOperation(unsigned Lane, uint64_t &Undefined) {
  auto Read = [&](unsigned Source, unsigned From) {
    return readFloat<Float>(Source, From, Undefined);
  };
  auto ReadAt = [&](unsigned Offset) {
    Undefined |= T.Checking ? T.undefinedDword(Offset) : 0;
    return flush(bitCast<float>(T.dword(Offset)));
  };
  if (I.Op >= Opcode::Dp4 && I.Op <= Opcode::Dp2) {
    unsigned Terms = I.Op == Opcode::Dp2 ? 2 : I.Op == Opcode::Dp3 ? 3 : 4;
    Float Sum = 0;
    for (unsigned Term = 0, First = Lane & ~3; Term != Terms; ++Term) {
      Float A = I.Op == Opcode::Dph && Term == 3 ? 1 : Read(0, First + Term);
      Sum = flush(Sum + flush(A * Read(1, First + Term)));
    }
    return Sum;
  }

  Float A = Read(0, Lane), B = I.Sources > 1 ? Read(1, Lane) : 0;
  switch (I.Op) {
  case Opcode::Sel:
    // Minimum and maximum prefer a number to a NaN (ISA 6.55).
    if (std::isnan(B) &&
        (I.Cond == Condition::Less || I.Cond == Condition::GreaterEqual))
      return std::isnan(A) ? B : A;
    return holds(I.Cond, A, B) ? A : B;
  case Opcode::Add:
    return A + B;
  case Opcode::Mul:
    return A * B;
  case Opcode::Mad:
    // Beignet and Mesa both implement fma as a bare mad.
    return T.L.suffers(Fault::UnfusedMad) ? A + flush(B * Read(2, Lane))
                                          : std::fma(B, Read(2, Lane), A);
  case Opcode::Mac: {
    Value Sum = accumulator(accumulatorIndex(Lane));
    Undefined |= Sum.Undefined;
    return flush(load<Float>(&Sum.Bits)) + flush(A * B);
  }
  case Opcode::Lrp:
    return flush(B * A) + flush(Read(2, Lane) * (1 - A));
  case Opcode::Line:
    return flush(A * B) + ReadAt((locate(I.Src[0], 0) & ~15) + 12);
  case Opcode::Pln: {
    // Each eight lanes have a register of u, and then one of v. ISA 6.47 has
    // another order for SIMD16 than Mesa, in generate_linterp.
    unsigned Terms = locate(I.Src[0], 0) & ~15;
    unsigned U = I.Src[1].offset(0) + Lane / 8 * 64 + Lane % 8 * 4;
    return flush(flush(ReadAt(Terms) * ReadAt(U)) +
                 flush(ReadAt(Terms + 4) * ReadAt(U + RegisterBytes))) +
           ReadAt(Terms + 12);
  }
  case Opcode::Frc:
    return A - std::floor(A);
  case Opcode::Rndu:
    return std::ceil(A);
  case Opcode::Rndd:
    return std::floor(A);
  case Opcode::Rndz:
    return std::trunc(A);
  case Opcode::Rnde:
    return std::nearbyint(A);
  case Opcode::Math:
    return evaluateMath(MathFunction(I.Function), A, B, T.L.Opts);
  default:
    return A;
  }
}

template <typename Float> LaneAlu::Result LaneAlu::computeFloat(unsigned Lane) {
  uint64_t Undefined = 0;
  if (I.isCompare()) {
    Float A = readFloat<Float>(0, Lane, Undefined);
    Float B = readFloat<Float>(1, Lane, Undefined);
    bool NanWins = I.Op == Opcode::Cmpn && std::isnan(B);
    return compared(NanWins ? I.Cond != Condition::NotEqual
                            : holds(I.Cond, A, B),
                    Undefined);
  }

  // Copies and conversions keep denormals (ISA 2.3.1.2).
  bool Selects = I.Op == Opcode::Sel && I.Cond == Condition::None;
  bool Moves = I.Op == Opcode::Mov || I.Op == Opcode::Movi ||
               I.Op == Opcode::Dim || I.Op == Opcode::F32to16;
  bool Converts = I.Dst.Ty != I.ExecType;
  if (Selects || I.isRawMove() ||
      (Moves && (Converts || I.Op != Opcode::Mov))) {
    unsigned Source = Selects && !bit(Passing.Value, Lane);
    Float Number = readFloat<Float>(Source, Lane, Undefined, /*Flush=*/false);
    Result R = convertFloat(Number, Undefined);
    if (!Converts && !I.Saturate) {
      store(&R.Stored.Bits, Number);
      R.Stored.Undefined = Undefined;
      R.Accumulated = R.Stored;
    }
    return R;
  }

  Float Number = flush(floatOperation<Float>(Lane, Undefined));
  if (sizeof(Float) == 8 && T.L.suffers(Fault::BadDouble))
    Number = float(Number);
  return convertFloat(Number, Undefined);
}

/// \p Uncertain: never-written bits decide whether the lane is written.
void LaneAlu::write(unsigned Lane, Result R, bool Uncertain) {
  const Operand &O = I.Dst;
  auto Write = [&](unsigned At, unsigned Size, Value V) {
    if (!Uncertain || I.Op == Opcode::Sel || bit(Passing.Value, Lane))
      storeElement(T.File + At, Size, V.Bits);
    storeElement(T.Undefined + At, Size, V.Undefined | allIf(Uncertain));
  };
  if (I.AccWrite || O.File == Operand::Accumulator) {
    unsigned Index = O.File == Operand::Accumulator
                         ? O.offset(Lane) / sizeOf(O.Ty) % 16
                         : accumulatorIndex(Lane);
    T.Accumulator[Index] = R.Accumulated.Bits;
    T.AccumulatorUndefined[Index] = R.Accumulated.Undefined | allIf(Uncertain);
  }
  if (O.File != Operand::Register)
    return;

  unsigned At = locate(O, Lane);
  if (I.Op == Opcode::Mul && T.L.suffers(Fault::BadMultiply) &&
      sizeOf(O.Ty) == 4)
    R.Stored.Bits ^= 16;
  Write(At, sizeOf(O.Ty), R.Stored);
  if (I.isMath(MathFunction::DivMod))
    Write(At + RegisterBytes, 4, {R.Remainder, R.Stored.Undefined});
  // Narrowing a double also writes the dword after the result (ISA 2.4.5).
  if (I.ExecType == Type::DF && sizeOf(O.Ty) == 4 && At % 8 == 0)
    Write(At + 4, 4, {GarbageDword, AllBits});
}

void LaneAlu::prepareSpecialSource() {
  const Operand &O = I.Src[0];
  if (O.names(IpRegister)) {
    T.setDword(IpRegister, T.Ip);
  } else if (O.names(NotificationRegister)) {
    T.setDword(NotificationRegister, T.Notifications);
  } else if (O.names(TimestampRegister)) {
    uint64_t Now = T.L.StartCycle + (T.L.Timed ? T.W.Cycle : T.W.Instructions);
    T.setDword(TimestampRegister, Now);
    T.setDword(TimestampRegister + 4, Now >> 32);
    T.setDword(TimestampRegister + 8, 0);
  }
}

void LaneAlu::finishSpecialDestination() {
  if (I.Dst.names(IpRegister))
    T.jump(T.definedDword(IpRegister, "a jump"));
  else if (I.Dst.names(ControlRegister) &&
           T.definedDword(ControlRegister, "the floating-point mode",
                          Thread::NoLane, 0x7f) &
               0xf)
    T.fail(Rule::Unsupported, "ALT mode, single program flow, or another mode "
                              "in bits 3:0 of cr0.0");
}

void LaneAlu::run() {
  uint32_t Enabled = T.executionMask(I);
  // Both halves of SIMD32 use the low half of the mask (ISA 3.3.9).
  if (I.Lanes == 32)
    Enabled = (Enabled & 0xffff) * 0x10001;
  uint32_t Uncertain = Passing.Undefined & Enabled;
  if (I.Op != Opcode::Sel)
    Enabled &= Passing.Value | Uncertain;
  if (!Enabled)
    return;
  if (I.Src[0].Base >= NotificationRegister)
    prepareSpecialSource();
  bool AlwaysNearest = I.Op == Opcode::Math || I.Op == Opcode::Rnde;
  constexpr unsigned TowardZero = 3;
  bool Truncates = T.L.suffers(Fault::TruncatedDouble) &&
                   I.ExecType == Type::DF && I.Dst.Ty == Type::F;
  RoundingScope Rounding(AlwaysNearest ? 0
                         : Truncates   ? TowardZero
                                       : T.roundingMode());

  uint32_t FirstHalf = lowBits(I.runsInHalves() ? I.Lanes / 2 : I.Lanes);
  LaneBits Flags;
  for (uint32_t Half : {Enabled & FirstHalf, Enabled & ~FirstHalf}) {
    // Not on the stack, where all of them would be cleared each time.
    static thread_local Result Results[MaxLanes];
    for (unsigned Lane : SetBits(Half))
      Results[Lane] = I.ExecType == Type::F    ? computeFloat<float>(Lane)
                      : I.ExecType == Type::DF ? computeFloat<double>(Lane)
                                               : computeInteger(Lane);
    for (unsigned Lane : SetBits(Half)) {
      write(Lane, Results[Lane], bit(Uncertain, Lane));
      Flags.Value |= uint32_t(Results[Lane].Flag) << Lane;
      Flags.Undefined |= uint32_t(Results[Lane].Stored.Undefined != 0) << Lane;
    }
  }
  if (I.writesFlag())
    T.writeFlag(I, Enabled, {Flags.Value, Flags.Undefined | Uncertain});
  if (I.Dst.names(StateRegister) && !I.Switch && T.Checking)
    T.StateWriteAge = 1;
  if (I.Dst.Base >= ControlRegister)
    finishSpecialDestination();
}

} // namespace

void executeLanes(Thread &T, const Instruction &I) { LaneAlu(T, I).run(); }

} // namespace gen7::sim
