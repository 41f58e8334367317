//===- VectorAlu.cpp - Common instructions on host vectors ----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Runs eight lanes at a time. Each operation is compiled into a handler of its
/// own for AVX2 with FMA; other hosts share one. LaneAlu.cpp defines the
/// results, and runs everything else.

#include "EU/Execute.h"
#include "EU/Thread.h"
#include "EU/VectorOp.h"

#include <cmath>
#include <utility>

namespace gen7::sim {
namespace {

using Words = uint32_t __attribute__((vector_size(32)));
using HalfWords = uint16_t __attribute__((vector_size(16)));
using Ints = int32_t __attribute__((vector_size(32)));
using Floats = float __attribute__((vector_size(32)));
constexpr uint32_t SignBit = 0x80000000;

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
#ifdef __SSE__
  using Half = float __attribute__((vector_size(16)));
  Half Halves[2];
  std::memcpy(Halves, &Mask, sizeof(Mask));
  return __builtin_ia32_movmskps(Halves[0]) | __builtin_ia32_movmskps(Halves[1])
                                                  << 4;
#else
  uint32_t Result = 0;
  for (unsigned Lane = 0; Lane != VectorLanes; ++Lane)
    Result |= Mask[Lane] & 1 << Lane;
  return Result;
#endif
}

INLINE Words loadWords(const uint8_t *From) {
  Words V;
  std::memcpy(&V, From, sizeof(V));
  return V;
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
    V = loadWords(File + O.offset(First));
  } else if (O.Shape == Operand::Scalar) {
    V = splat(load<uint32_t>(File + O.offset(0)));
  } else if (O.Shape == Operand::Words) {
    V = __builtin_convertvector(load<HalfWords>(File + O.offset(First)), Words);
  } else {
    for (unsigned Lane = 0; Lane != VectorLanes; ++Lane)
      V[Lane] = load<uint32_t>(File + O.offset(First + Lane));
  }
  return extend(V, O.Ty);
}

INLINE void scatter(uint8_t *File, const Operand &O, unsigned First,
                    uint32_t Lanes, Words V) {
  if (O.Access == Operand::WholeVectors && Lanes == 0xff) {
    std::memcpy(File + O.offset(First), &V, sizeof(V));
    return;
  }
  if (O.Access == Operand::OneDword)
    return store<uint32_t>(File + O.offset(0), V[0]);
  unsigned Size = sizeOf(O.Ty);
  if (O.Shape == Operand::Words && Lanes == 0xff) {
    return store(File + O.offset(First), __builtin_convertvector(V, HalfWords));
  }
  if (O.Shape == Operand::Dwords && Lanes != 1) {
    uint8_t *To = File + O.offset(First);
    V = blend(expandMask(Lanes) & uint32_t(lowBits(Size * 8)), V,
              loadWords(To));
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
  if (O.Access == Operand::WholeVectors)
    return {loadWords(T.File + O.offset(First)),
            Checking ? loadWords(T.Undefined + O.offset(First)) : Words{}};
  if (O.Access == Operand::Constant)
    return {splat(O.Extended), Words{}};
  if (O.Access == Operand::OneDword)
    return {splat(T.dword(O.offset(0))),
            splat(Checking ? T.undefinedDword(O.offset(0)) : 0)};
  if (O.File == Operand::Immediate) {
    Words Nibbles = splat(O.Bits) << Words{28, 24, 20, 16, 12, 8, 4, 0};
    return {O.Ty == Type::V ? Words(Ints(Nibbles) >> 28) : Nibbles >> 28,
            Words{}};
  }
  if (O.File == Operand::Accumulator) {
    Vector V = {};
    for (unsigned Lane = 0; Lane != VectorLanes; ++Lane) {
      unsigned Index = O.LaneOffset[Lane] / 4;
      V.Bits[Lane] = T.Accumulator[Index];
      V.Undefined[Lane] = Checking ? T.AccumulatorUndefined[Index] : 0;
    }
    return V;
  }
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

/// The eight lanes that an operation works on.
struct Slice {
  unsigned First;
  uint32_t Enabled, Passing;
};

/// The one operation that needs 64 bits a lane.
INLINE Vector accumulate(Thread &T, const Instruction &I, Vector A, Vector B,
                         uint32_t Enabled) {
  auto Widen = [&](unsigned Source, uint32_t Word) -> uint64_t {
    return isSigned(I.Src[Source].Ty) ? int64_t(int32_t(Word)) : Word;
  };
  Vector Result = {};
  for (unsigned Lane : SetBits(Enabled)) {
    uint64_t X = Widen(0, A.Bits[Lane]), Y = Widen(1, B.Bits[Lane]);
    uint64_t UndefinedX = Widen(0, A.Undefined[Lane]);
    uint64_t UndefinedY = Widen(1, B.Undefined[Lane]);
    uint64_t &Sum = T.Accumulator[Lane];
    uint64_t &UndefinedSum = T.AccumulatorUndefined[Lane];
    if (I.Op == Opcode::Mul) {
      uint64_t Used = sizeOf(I.Src[1].Ty) == 4 ? 0xffff : ~uint64_t(0);
      Result.Bits[Lane] = Sum = X * (Y & Used);
      Result.Undefined[Lane] = UndefinedSum =
          spreadUpwards(UndefinedX | (UndefinedY & Used));
    } else if (I.Op == Opcode::Mach) {
      Sum += X * (Y & ~uint64_t(0xffff));
      UndefinedSum = spreadUpwards(UndefinedX | UndefinedY | UndefinedSum);
      Result.Bits[Lane] = Sum >> 32;
      Result.Undefined[Lane] = UndefinedSum ? ~0u : 0;
    } else {
      uint64_t Wide = I.Op == Opcode::Addc ? X + Y : X - Y;
      Sum = bit(Wide, 32);
      UndefinedSum = UndefinedX || UndefinedY;
      Result.Bits[Lane] = Wide;
      Result.Undefined[Lane] = spreadUpwards(UndefinedX | UndefinedY);
    }
  }
  return Result;
}

INLINE Floats roundToWhole(Opcode Op, Floats X) {
  Floats Floor, Other;
  for (unsigned Lane = 0; Lane != VectorLanes; ++Lane)
    Floor[Lane] = __builtin_floorf(X[Lane]);
  if (Op == Opcode::Rndd || Op == Opcode::Frc)
    return Op == Opcode::Frc ? X - Floor : Floor;
  if (Op == Opcode::Rnde) {
    for (unsigned Lane = 0; Lane != VectorLanes; ++Lane)
      Other[Lane] = __builtin_nearbyintf(X[Lane]);
    return Other;
  }
  for (unsigned Lane = 0; Lane != VectorLanes; ++Lane)
    Other[Lane] = __builtin_ceilf(X[Lane]);
  return Op == Opcode::Rndu
             ? Other
             : Floats(blend(Words(X < 0.0f), Words(Other), Words(Floor)));
}

template <bool Checking>
INLINE Vector computeFloat(VectorOp Op, const Thread &T, const Instruction &I,
                           Vector A, Vector B, Slice S) {
  A.Bits = flush(A.Bits);
  B.Bits = flush(B.Bits);
  Floats X = Floats(A.Bits), Y = Floats(B.Bits), Result = X;
  Words Undefined = A.Undefined | B.Undefined;
  switch (Op) {
  case VectorOp::CompareFloat: {
    Words Holds = compare(I.Cond, X, Y);
    // NOLINTNEXTLINE(misc-redundant-expression): these are tests for NaN.
    Words OnlySecondIsNan = Words(Y != Y) & Words(X == X);
    return decide(I, I.Op == Opcode::Sel ? Holds | OnlySecondIsNan : Holds, A,
                  B);
  }
  case VectorOp::FloatToSigned: {
    Words High = Words(X >= 0x1p31f), Low = Words(X < -0x1p31f);
    Words InRange = Words(X < 0x1p31f) & ~Low;
    Ints Whole = __builtin_convertvector(Floats(A.Bits & InRange), Ints);
    return {Words(Whole) | (High & ~SignBit) | (Low & SignBit),
            nonZero(Undefined)};
  }
  case VectorOp::FloatToUnsigned: {
    Words High = Words(X >= 0x1p32f), InRange = Words(X > 0.0f) & ~High;
    return {__builtin_convertvector(Floats(A.Bits & InRange), Words) | High,
            nonZero(Undefined)};
  }
  case VectorOp::FloatAdd:
    Result = X + Y;
    break;
  case VectorOp::FloatMultiply:
    Result = X * Y;
    break;
  case VectorOp::Mad: {
    Vector C = read<Checking>(T, I.Src[2], S.First);
    Floats Z = Floats(flush(C.Bits));
    Undefined |= C.Undefined;
    for (unsigned Lane = 0; Lane != VectorLanes; ++Lane)
      Result[Lane] = __builtin_fmaf(Y[Lane], Z[Lane], X[Lane]);
    break;
  }
  case VectorOp::Round:
    Result = roundToWhole(I.Op, X);
    break;
  case VectorOp::Divide:
    Result = I.Sources == 1 ? 1.0f / X : X / Y;
    break;
  case VectorOp::OtherMath:
    for (unsigned Lane : SetBits(S.Enabled))
      Result[Lane] =
          evaluateMath(MathFunction(I.Function), X[Lane], Y[Lane], T.L.Opts);
    break;
  case VectorOp::SquareRoot:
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
INLINE Vector compute(VectorOp Op, Thread &T, const Instruction &I, Slice S) {
  Vector A = read<Checking>(T, I.Src[0], S.First), B = {};
  if (Op != VectorOp::Copy && I.Sources > 1)
    B = read<Checking>(T, I.Src[1], S.First);
  Words Either = A.Undefined | B.Undefined;

  switch (Op) {
  case VectorOp::Copy:
    return A;
  case VectorOp::Select: {
    Words Mask = expandMask(S.Passing);
    return {blend(Mask, A.Bits, B.Bits), blend(Mask, A.Undefined, B.Undefined)};
  }
  case VectorOp::Not:
    return {~A.Bits, A.Undefined};
  case VectorOp::And:
    return {A.Bits & B.Bits,
            undefinedAnd(A.Bits, A.Undefined, B.Bits, B.Undefined)};
  case VectorOp::Or:
    return {A.Bits | B.Bits,
            undefinedAnd(~A.Bits, A.Undefined, ~B.Bits, B.Undefined)};
  case VectorOp::Xor:
    return {A.Bits ^ B.Bits, Either};
  case VectorOp::ShiftLeft:
    return {A.Bits << (B.Bits & 31),
            A.Undefined << (B.Bits & 31) | nonZero(B.Undefined & 31)};
  case VectorOp::ShiftRight:
    return {A.Bits >> (B.Bits & 31),
            A.Undefined >> (B.Bits & 31) | nonZero(B.Undefined & 31)};
  case VectorOp::ShiftRightSigned:
    return {Words(Ints(A.Bits) >> Ints(B.Bits & 31)),
            Words(Ints(A.Undefined) >> Ints(B.Bits & 31)) |
                nonZero(B.Undefined & 31)};
  case VectorOp::Add:
    return {A.Bits + B.Bits, spreadUpwards(Either)};
  case VectorOp::Multiply: {
    uint32_t Used = sizeOf(I.Src[1].Ty) == 4 ? 0xffff : ~0u;
    Either = A.Undefined | (B.Undefined & Used);
    return {A.Bits * (B.Bits & Used), spreadUpwards(Either)};
  }
  case VectorOp::LeadingZeros:
    for (unsigned Lane = 0; Lane != VectorLanes; ++Lane)
      A.Bits[Lane] = A.Bits[Lane] ? __builtin_clz(A.Bits[Lane]) : 32;
    return {A.Bits, nonZero(Either)};
  case VectorOp::Accumulate:
    return accumulate(T, I, A, B, S.Enabled);
  case VectorOp::CompareSigned:
    return decide(I, compare(I.Cond, Ints(A.Bits), Ints(B.Bits)), A, B);
  case VectorOp::CompareUnsigned:
    return decide(I, compare(I.Cond, A.Bits, B.Bits), A, B);
  case VectorOp::SignedToFloat:
    return {Words(__builtin_convertvector(Ints(A.Bits), Floats)),
            nonZero(Either)};
  case VectorOp::UnsignedToFloat:
    return {Words(__builtin_convertvector(A.Bits, Floats)), nonZero(Either)};
  default:
    return computeFloat<Checking>(Op, T, I, A, B, S);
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

template <bool Checking>
INLINE void execute(VectorOp Op, Thread &T, const Instruction &I) {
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
    Vector V =
        compute<Checking>(Op, T, I, {First, Lanes, Passing.Value >> First});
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
  execute<Checking>(VectorOp(I.HostOperation), T, I);
}

#ifdef __x86_64__
template <bool Checking, VectorOp Op>
[[gnu::target("avx2,fma")]] void executeAvx2(Thread &T, const Instruction &I) {
  execute<Checking>(Op, T, I);
}

template <bool Checking, size_t... All>
Instruction::Handler avx2Handler(VectorOp Op, std::index_sequence<All...>) {
  constexpr Instruction::Handler Table[] = {
      executeAvx2<Checking, VectorOp(All)>...};
  return Table[unsigned(Op)];
}
#endif

Operand::AccessKind accessFor(const Instruction &I, const Operand &O) {
  if (O.File != Operand::Register || O.hasModifier() || sizeOf(O.Ty) != 4)
    return Operand::General;
  if (O.Shape == Operand::Scalar || I.Lanes == 1)
    return Operand::OneDword;
  return O.Shape == Operand::Dwords ? Operand::WholeVectors : Operand::General;
}

} // namespace

bool bindVectorHandler(Instruction &I, const Options &Opts) {
  std::optional<VectorOp> Chosen = chooseVectorOp(I, Opts);
  if (!Chosen)
    return false;
  for (Operand *O : {&I.Dst, &I.Src[0], &I.Src[1], &I.Src[2]}) {
    O->Access = accessFor(I, *O);
    if (O->File == Operand::Immediate && O->Shape == Operand::Scalar) {
      O->Access = Operand::Constant;
      O->Extended = isSigned(O->Ty) ? signExtend(O->Bits, sizeOf(O->Ty) * 8)
                                    : O->Bits & lowBits(sizeOf(O->Ty) * 8);
    }
  }
  I.HostOperation = uint8_t(*Chosen);
  I.Execute = Opts.Checks ? executeBaseline<true> : executeBaseline<false>;
#ifdef __x86_64__
  constexpr auto All = std::make_index_sequence<VectorOpCount>();
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
    I.Execute = Opts.Checks ? avx2Handler<true>(*Chosen, All)
                            : avx2Handler<false>(*Chosen, All);
#endif
  return true;
}

} // namespace gen7::sim
