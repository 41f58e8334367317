//===- Integer.cl - Integer functions and 64-bit division -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Overlay.h"

BINARY(int, mul_hi, __gen7_mul_hi_s(X, Y))
BINARY(uint, mul_hi, __gen7_mul_hi_u(X, Y))
BINARY(int, rhadd, __gen7_avg_s(X, Y))
BINARY(uint, rhadd, __gen7_avg_u(X, Y))
// The sum of two narrow integers fits in a lane.
#define AVERAGES(T)                                                            \
  BINARY(T, hadd, (X + Y) >> 1)                                                \
  BINARY(T, rhadd, (X + Y + 1) >> 1)
AVERAGES(char)
AVERAGES(uchar)
AVERAGES(short)
AVERAGES(ushort)

BINARY(uchar, abs_diff, ABS(X - Y))
BINARY(ushort, abs_diff, ABS(X - Y))

// Operands of more than 24 bits give an implementation-defined result, so
// there is no need to cut them down.
#define PRODUCTS(N, T)                                                         \
  OVERLOAD T##N mul24(T##N X, T##N Y) {                                        \
    return as_##T##N(as_uint##N(X) * as_uint##N(Y));                           \
  }                                                                            \
  OVERLOAD T##N mad24(T##N X, T##N Y, T##N Z) {                                \
    return as_##T##N(as_uint##N(X) * as_uint##N(Y) + as_uint##N(Z));           \
  }                                                                            \
  OVERLOAD T##N mad_hi(T##N X, T##N Y, T##N Z) {                               \
    return as_##T##N(as_uint##N(mul_hi(X, Y)) + as_uint##N(Z));                \
  }

FOR_LENGTHS(PRODUCTS, int)
FOR_LENGTHS(PRODUCTS, uint)

// libclc loses carries between the two halves of the sum.
OVERLOAD long mad_sat(long X, long Y, long Z) {
  ulong Low = (ulong)X * Y + Z;
  long High = mul_hi(X, Y) + (Z >> 63) + (Low < (ulong)Z);
  return High == (long)Low >> 63 ? Low : LONG_MAX ^ High >> 63;
}

#define SPLIT_TERNARY(N, LoN, Lo, HiN, Hi, T, F)                               \
  OVERLOAD T##N F(T##N X, T##N Y, T##N Z) {                                    \
    return (T##N)(F(X.Lo, Y.Lo, Z.Lo), F(X.Hi, Y.Hi, Z.Hi));                   \
  }
FOR_SPLITS(SPLIT_TERNARY, long, mad_sat)

// libclc's are of a kind that wraps at a limit, which would take a loop.
#define COUNTERS(Prefix, T, Space)                                             \
  OVERLOAD T Prefix##_inc(volatile Space T *P) { return atomic_add(P, 1); }    \
  OVERLOAD T Prefix##_dec(volatile Space T *P) { return atomic_sub(P, 1); }
#define COUNTERS_IN(Space)                                                     \
  COUNTERS(atomic, int, Space)                                                 \
  COUNTERS(atomic, uint, Space)                                                \
  COUNTERS(atom, int, Space)                                                   \
  COUNTERS(atom, uint, Space)

COUNTERS_IN(global)
COUNTERS_IN(local)

/// Within two roundings of X.
HELPER float approximate(ulong X) {
  return (float)(uint)(X >> 32) * 0x1p32f + (float)(uint)X;
}

/// The quotient and the remainder. Each round takes away an estimate that is
/// never too large and is good to 19 bits, so there are at most five.
HELPER ulong2 divide(ulong X, ulong Y) {
  float Reciprocal = __gen7_inv(approximate(Y)) * (1 - 0x1p-20f);
  ulong Quotient = 0;
#pragma nounroll
  while (X >= Y && Y != 0) {
    float Estimate = MAX(approximate(X) * Reciprocal, 1.0f);
    uint High = Estimate * 0x1p-32f;
    uint Low = Estimate - High * 0x1p32f;
    ulong Step = (ulong)High << 32 | Low;
    Quotient += Step;
    X -= Step * Y;
  }
  return (ulong2)(Quotient, X);
}

/// X, negated if Sign is negative.
HELPER ulong withSign(ulong X, long Sign) {
  ulong Mask = Sign >> 63;
  return (X ^ Mask) - Mask;
}

OVERLOAD ulong __rt_divide(ulong X, ulong Y) { return divide(X, Y).x; }
OVERLOAD ulong __rt_remainder(ulong X, ulong Y) { return divide(X, Y).y; }

OVERLOAD long __rt_divide(long X, long Y) {
  return withSign(divide(withSign(X, X), withSign(Y, Y)).x, X ^ Y);
}

OVERLOAD long __rt_remainder(long X, long Y) {
  return withSign(divide(withSign(X, X), withSign(Y, Y)).y, X);
}
