//===- VectorAlu.cpp - Common instructions on host vectors ----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Runs eight lanes at a time, for the instructions whose exact result fits 32
/// bits a lane. The code is compiled both for any x86-64 and for AVX2 with FMA.
/// LaneAlu.cpp defines the results, and runs everything else.

#include "Execute.h"
#include "Thread.h"

#include <cmath>
#include <optional>

namespace gen7::sim {
namespace {

using Words = uint32_t __attribute__((vector_size(32)));
using Ints = int32_t __attribute__((vector_size(32)));
using Floats = float __attribute__((vector_size(32)));
constexpr unsigned VectorLanes = 8;
constexpr uint32_t SignBit = 0x80000000;

enum class Kernel : uint8_t {
  Copy,
  Select,
  Not,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight,
  ShiftRightSigned,
  Add,
  Multiply,
  CompareSigned,
  CompareUnsigned,
  SignedToFloat,
  UnsignedToFloat,
  // The kernels from here on flush denormal sources.
  CompareFloat,
  FloatToSigned,
  FloatCopy,
  FloatAdd,
  FloatMultiply,
  Mad,
  Floor,
  Inverse,
  Divide,
  SquareRoot,
};

struct Vector {
  Words Bits, Undefined;
};

// Everything below has to be inlined to be compiled for its caller's target.
#define INLINE [[gnu::always_inline]] inline

INLINE Words splat(uint32_t Word) { return Words{} + Word; }
INLINE Words laneBits() { return Words{1, 2, 4, 8, 16, 32, 64, 128}; }
INLINE Words nonZero(Words V) { return Words(V != 0); }
INLINE Words expandMask(uint32_t Mask) { return nonZero(laneBits() & Mask); }
INLINE Words blend(Words Mask, Words A, Words B) {
  return (A & Mask) | (B & ~Mask);
}

INLINE uint32_t compressMask(Words Mask) {
  Words Bits = Mask & laneBits();
  uint32_t Result = 0;
  for (unsigned Lane = 0; Lane != VectorLanes; ++Lane)
    Result |= Bits[Lane];
  return Result;
}

INLINE Words flush(Words V) { return V & (nonZero(V & 0x7f800000) | SignBit); }

INLINE Words extend(Words V, Type T) {
  if (sizeOf(T) == 4)
    return V;
  unsigned Shift = 32 - sizeOf(T) * 8;
  return isSigned(T) ? Words(Ints(V << Shift) >> Shift) : V << Shift >> Shift;
}

INLINE Words gather(const uint8_t *File, const Operand &O, unsigned First) {
  Words V;
  if (O.Shape == Operand::Dwords) {
    std::memcpy(&V, File + O.offset(First), sizeof(V));
  } else if (O.Shape == Operand::Scalar) {
    V = splat(load<uint32_t>(File + O.offset(0)));
  } else {
    for (unsigned Lane = 0; Lane != VectorLanes; ++Lane)
      V[Lane] = load<uint32_t>(File + O.offset(First + Lane));
  }
  return extend(V, O.Ty);
}

INLINE void scatter(uint8_t *File, const Operand &O, unsigned First,
                    uint32_t Lanes, Words V) {
  unsigned Size = sizeOf(O.Ty);
  if (O.Shape == Operand::Dwords && Lanes != 1) {
    uint8_t *To = File + O.offset(First);
    if (Lanes != 0xff || Size != 4) {
      Words Old;
      std::memcpy(&Old, To, sizeof(Old));
      V = blend(expandMask(Lanes) & uint32_t(lowBits(Size * 8)), V, Old);
    }
    std::memcpy(To, &V, sizeof(V));
    return;
  }
  for (unsigned Lane : SetBits(Lanes)) {
    uint8_t *To = File + O.offset(First + Lane);
    if (Size == 4)
      store<uint32_t>(To, V[Lane]);
    else if (Size == 2)
      store<uint16_t>(To, V[Lane]);
    else
      *To = V[Lane];
  }
}

template <bool Checking>
INLINE Vector read(const Thread &T, const Operand &O, unsigned First) {
  if (O.File == Operand::Immediate)
    return {extend(splat(O.Bits), O.Ty), Words{}};
  Vector V = {gather(T.File, O, First),
              Checking ? gather(T.Undefined, O, First) : Words{}};
  if (!O.hasModifier())
    return V;
  if (O.Ty == Type::F) {
    V.Bits = (V.Bits & (O.Abs ? ~SignBit : ~0u)) ^ (O.Negate ? SignBit : 0);
    return V;
  }
  if (O.Abs && isSigned(O.Ty))
    V.Bits = blend(Words(Ints(V.Bits) < 0), -V.Bits, V.Bits);
  return {O.Negate ? -V.Bits : V.Bits,
          O.Abs ? nonZero(V.Undefined) : spreadUpwards(V.Undefined)};
}

template <typename Numbers>
INLINE Words compare(Condition C, Numbers A, Numbers B) {
  switch (C) {
  case Condition::Equal:
    return Words(A == B);
  case Condition::NotEqual:
    return Words(A != B);
  case Condition::Greater:
    return Words(A > B);
  case Condition::GreaterEqual:
    return Words(A >= B);
  case Condition::Less:
    return Words(A < B);
  default:
    return Words(A <= B);
  }
}

/// The result of cmp, or of sel with a condition.
INLINE Vector decide(const Instruction &I, Words Holds, Vector A, Vector B) {
  return {I.Op == Opcode::Sel ? blend(Holds, A.Bits, B.Bits) : Holds,
          nonZero(A.Undefined | B.Undefined)};
}

template <bool Checking>
INLINE Vector floatKernel(const Thread &T, const Instruction &I, Vector A,
                          Vector B, unsigned First) {
  A.Bits = flush(A.Bits);
  B.Bits = flush(B.Bits);
  Floats X = Floats(A.Bits), Y = Floats(B.Bits), Result = X;
  Words Undefined = A.Undefined | B.Undefined;
  switch (Kernel(I.Variant)) {
  case Kernel::CompareFloat: {
    Words Holds = compare(I.Cond, X, Y);
    // NOLINTNEXTLINE(misc-redundant-expression): these are tests for NaN.
    Words OnlySecondIsNan = Words(Y != Y) & Words(X == X);
    return decide(I, I.Op == Opcode::Sel ? Holds | OnlySecondIsNan : Holds, A,
                  B);
  }
  case Kernel::FloatToSigned: {
    Words High = Words(X >= 0x1p31f), Low = Words(X < -0x1p31f);
    Words InRange = Words(X < 0x1p31f) & ~Low;
    Ints Whole = __builtin_convertvector(Floats(A.Bits & InRange), Ints);
    return {Words(Whole) | (High & ~SignBit) | (Low & SignBit),
            nonZero(Undefined)};
  }
  case Kernel::FloatAdd:
    Result = X + Y;
    break;
  case Kernel::FloatMultiply:
    Result = X * Y;
    break;
  case Kernel::Mad: {
    Vector C = read<Checking>(T, I.Src[2], First);
    Floats Z = Floats(flush(C.Bits));
    Undefined |= C.Undefined;
    for (unsigned Lane = 0; Lane != VectorLanes; ++Lane)
      Result[Lane] = __builtin_fmaf(Y[Lane], Z[Lane], X[Lane]);
    break;
  }
  case Kernel::Floor:
    for (unsigned Lane = 0; Lane != VectorLanes; ++Lane)
      Result[Lane] = __builtin_floorf(X[Lane]);
    break;
  case Kernel::Inverse:
    Result = 1.0f / X;
    break;
  case Kernel::Divide:
    Result = X / Y;
    break;
  case Kernel::SquareRoot:
    for (unsigned Lane = 0; Lane != VectorLanes; ++Lane)
      Result[Lane] = __builtin_sqrtf(X[Lane]);
    break;
  default:
    break;
  }
  Words Bits = flush(Words(Result));
  if (I.Saturate)
    Bits = blend(Words(Result > 1.0f), splat(0x3f800000),
                 Bits & Words(Result > 0.0f));
  return {Bits, nonZero(Undefined)};
}

template <bool Checking>
INLINE Vector runKernel(const Thread &T, const Instruction &I, unsigned First,
                        uint32_t Passing) {
  Vector A = read<Checking>(T, I.Src[0], First), B = {};
  if (I.Sources > 1)
    B = read<Checking>(T, I.Src[1], First);
  Words Either = A.Undefined | B.Undefined;

  switch (Kernel(I.Variant)) {
  case Kernel::Copy:
    return A;
  case Kernel::Select: {
    Words Mask = expandMask(Passing);
    return {blend(Mask, A.Bits, B.Bits), blend(Mask, A.Undefined, B.Undefined)};
  }
  case Kernel::Not:
    return {~A.Bits, A.Undefined};
  case Kernel::And:
    return {A.Bits & B.Bits,
            undefinedAnd(A.Bits, A.Undefined, B.Bits, B.Undefined)};
  case Kernel::Or:
    return {A.Bits | B.Bits,
            undefinedAnd(~A.Bits, A.Undefined, ~B.Bits, B.Undefined)};
  case Kernel::Xor:
    return {A.Bits ^ B.Bits, Either};
  case Kernel::ShiftLeft:
    return {A.Bits << (B.Bits & 31),
            A.Undefined << (B.Bits & 31) | nonZero(B.Undefined & 31)};
  case Kernel::ShiftRight:
    return {A.Bits >> (B.Bits & 31),
            A.Undefined >> (B.Bits & 31) | nonZero(B.Undefined & 31)};
  case Kernel::ShiftRightSigned:
    return {Words(Ints(A.Bits) >> Ints(B.Bits & 31)),
            Words(Ints(A.Undefined) >> Ints(B.Bits & 31)) |
                nonZero(B.Undefined & 31)};
  case Kernel::Add:
    return {A.Bits + B.Bits, spreadUpwards(Either)};
  case Kernel::Multiply: {
    uint32_t Used = sizeOf(I.Src[1].Ty) == 4 ? 0xffff : ~0u;
    Either = A.Undefined | (B.Undefined & Used);
    return {A.Bits * (B.Bits & Used), spreadUpwards(Either)};
  }
  case Kernel::CompareSigned:
    return decide(I, compare(I.Cond, Ints(A.Bits), Ints(B.Bits)), A, B);
  case Kernel::CompareUnsigned:
    return decide(I, compare(I.Cond, A.Bits, B.Bits), A, B);
  case Kernel::SignedToFloat:
    return {Words(__builtin_convertvector(Ints(A.Bits), Floats)),
            nonZero(Either)};
  case Kernel::UnsignedToFloat:
    return {Words(__builtin_convertvector(A.Bits, Floats)), nonZero(Either)};
  default:
    return floatKernel<Checking>(T, I, A, B, First);
  }
}

INLINE Words flagsOf(const Instruction &I, Words Result) {
  if (I.isCompare())
    return Result;
  if (I.Dst.Ty == Type::F)
    return compare(I.Cond, Floats(flush(Result)), Floats{});
  if (I.Dst.Ty == Type::UD)
    return compare(I.Cond, Result, Words{});
  return compare(I.Cond, Ints(extend(Result, I.Dst.Ty)), Ints{});
}

template <bool Checking> INLINE void execute(Thread &T, const Instruction &I) {
  uint32_t Enabled = T.executionMask(I);
  LaneBits Passing = T.predicate(I);
  if (T.roundingMode() || T.L.FaultMask || (Passing.Undefined & Enabled))
    return executeLanes(T, I);
  if (I.Op != Opcode::Sel)
    Enabled &= Passing.Value;

  LaneBits Flags;
  for (unsigned First = 0; First < I.Lanes; First += VectorLanes) {
    uint32_t Lanes = Enabled >> First & 0xff;
    if (!Lanes)
      continue;
    Vector V = runKernel<Checking>(T, I, First, Passing.Value >> First);
    if (I.Dst.File == Operand::Register) {
      scatter(T.File, I.Dst, First, Lanes, V.Bits);
      if (Checking)
        scatter(T.Undefined, I.Dst, First, Lanes, V.Undefined);
    }
    if (I.writesFlag()) {
      Flags.Value |= compressMask(flagsOf(I, V.Bits)) << First;
      if (Checking)
        Flags.Undefined |= compressMask(nonZero(extend(V.Undefined, I.Dst.Ty)))
                           << First;
    }
  }
  if (I.writesFlag())
    T.writeFlag(I, Enabled, Flags);
}

#undef INLINE

template <bool Checking> void executeBaseline(Thread &T, const Instruction &I) {
  execute<Checking>(T, I);
}

#ifdef __x86_64__
template <bool Checking>
[[gnu::target("avx2,fma")]] void executeAvx2(Thread &T, const Instruction &I) {
  execute<Checking>(T, I);
}
#endif

/// Whether every value of \p O is unchanged when read as a 32-bit integer.
bool fitsSigned(const Operand &O) {
  if (O.File == Operand::Immediate)
    return O.Ty != Type::UD || O.Bits < SignBit;
  return sizeOf(O.Ty) < 4 || (O.Ty == Type::D && !O.hasModifier());
}

bool fitsUnsigned(const Operand &O) {
  if (O.File == Operand::Immediate && O.Ty == Type::D)
    return O.Bits < SignBit;
  return !isSigned(O.Ty) && !O.Negate;
}

std::optional<Kernel> chooseIntegerKernel(const Instruction &I) {
  const Operand &A = I.Src[0], &B = I.Src[1];
  if (I.Saturate || I.cancelsItself())
    return {};
  if (I.Dst.Ty == Type::F && !I.isCompare()) {
    if (I.Op == Opcode::Mov && fitsSigned(A))
      return Kernel::SignedToFloat;
    if (I.Op == Opcode::Mov && fitsUnsigned(A))
      return Kernel::UnsignedToFloat;
    return {};
  }
  switch (I.Op) {
  case Opcode::Mov:
    return Kernel::Copy;
  case Opcode::Sel:
    if (I.Cond == Condition::None)
      return Kernel::Select;
    [[fallthrough]];
  case Opcode::Cmp:
    if (fitsSigned(A) && fitsSigned(B))
      return Kernel::CompareSigned;
    if (fitsUnsigned(A) && fitsUnsigned(B))
      return Kernel::CompareUnsigned;
    return {};
  case Opcode::Not:
    return Kernel::Not;
  case Opcode::And:
    return Kernel::And;
  case Opcode::Or:
    return Kernel::Or;
  case Opcode::Xor:
    return Kernel::Xor;
  case Opcode::Shl:
    return Kernel::ShiftLeft;
  case Opcode::Shr:
    return Kernel::ShiftRight;
  case Opcode::Asr:
    if (fitsSigned(A))
      return Kernel::ShiftRightSigned;
    return {};
  case Opcode::Add:
    return Kernel::Add;
  case Opcode::Mul:
    return Kernel::Multiply;
  default:
    return {};
  }
}

std::optional<Kernel> chooseFloatKernel(const Instruction &I,
                                        const Options &Opts) {
  if (I.Op == Opcode::Cmp)
    return Kernel::CompareFloat;
  if (I.Op == Opcode::Mov && I.Dst.Ty == Type::D)
    return Kernel::FloatToSigned;
  if (I.Dst.Ty != Type::F)
    return {};
  switch (I.Op) {
  case Opcode::Mov:
    return I.isRawMove() ? Kernel::Copy : Kernel::FloatCopy;
  case Opcode::Sel:
    if (!I.Saturate && I.Cond == Condition::None)
      return Kernel::Select;
    if (!I.Saturate &&
        (I.Cond == Condition::Less || I.Cond == Condition::GreaterEqual))
      return Kernel::CompareFloat;
    return {};
  case Opcode::Add:
    return Kernel::FloatAdd;
  case Opcode::Mul:
    return Kernel::FloatMultiply;
  case Opcode::Mad:
    return Kernel::Mad;
  case Opcode::Rndd:
    return Kernel::Floor;
  default:
    break;
  }
  if (Opts.WorstCaseMath)
    return {};
  if (I.isMath(MathFunction::Inv))
    return Kernel::Inverse;
  if (I.isMath(MathFunction::Fdiv))
    return Kernel::Divide;
  if (I.isMath(MathFunction::Sqrt))
    return Kernel::SquareRoot;
  return {};
}

/// Whether reading and writing \p O has no effect beyond the register file.
bool isPlain(const Operand &O) {
  if (O.File == Operand::Immediate)
    return O.Shape == Operand::Scalar && O.Ty != Type::DF;
  return O.isDirect() && O.Base < StateRegister && O.Ty != Type::DF;
}

/// Whether running \p I as two sets of eight lanes could change its result.
bool overlapsAcrossVectors(const Instruction &I, const Operand &O) {
  return I.Lanes > VectorLanes && !I.Compressed && O.isDirect() &&
         I.Dst.isDirect() && O.Base == I.Dst.Base &&
         (sizeOf(O.Ty) != sizeOf(I.Dst.Ty) ||
          !std::equal(O.LaneOffset, O.LaneOffset + I.Lanes, I.Dst.LaneOffset));
}

} // namespace

bool bindVectorHandler(Instruction &I, const Options &Opts) {
  if (!I.Findings.empty() || I.AccWrite || I.Lanes > 2 * VectorLanes ||
      (I.Compressed && I.Lanes != 2 * VectorLanes) ||
      I.Cond >= Condition::Overflow || I.Dst.Ty == Type::DF ||
      (I.Dst.File != Operand::Null && !isPlain(I.Dst)))
    return false;
  for (unsigned Index = 0; Index != I.Sources; ++Index)
    if (!isPlain(I.Src[Index]) || overlapsAcrossVectors(I, I.Src[Index]))
      return false;

  std::optional<Kernel> Chosen = I.ExecType == Type::F
                                     ? chooseFloatKernel(I, Opts)
                                     : chooseIntegerKernel(I);
  if (!Chosen)
    return false;
  I.Variant = uint8_t(*Chosen);
  I.Execute = Opts.Checks ? executeBaseline<true> : executeBaseline<false>;
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
    I.Execute = Opts.Checks ? executeAvx2<true> : executeAvx2<false>;
#endif
  return true;
}

} // namespace gen7::sim
