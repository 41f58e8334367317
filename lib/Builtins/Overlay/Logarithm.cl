//===- Logarithm.cl - Logarithms, powers and roots for float --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The math unit's log2 is too rough for any of these. It serves as an
/// estimate, and to sort out the special values.
//===----------------------------------------------------------------------===//

#include "Overlay.h"

/// X is (1 + F) * 2^E, with 1 + F between sqrt(1/2) and sqrt(2).
typedef struct {
  float E, F;
} Parts;

HELPER Parts split(float X) {
  uint Exponent = (as_uint(X) - as_uint(M_SQRT1_2_F)) & 0xFF800000;
  return (Parts){as_int(Exponent) >> 23, as_float(as_uint(X) - Exponent) - 1};
}

/// The logarithm of X is \p Finite if it is finite. The math unit knows the
/// other cases.
HELPER float unlessSpecial(float X, float Finite) {
  float Rough = __gen7_log2(X);
  return ABS(Rough) < INFINITY ? Finite : Rough;
}

/// ln(1 + F) - F. With S = F / (2 + F), the logarithm is 2 atanh(S), and 2 S is
/// F - S F; so the error of the reciprocal reaches only this small term.
HELPER float logCorrection(float F) {
  float S = F * __gen7_inv(2 + F), Z = S * S;
  float P = (0.298708081f * Z + 0.399775833f) * Z + 0.666667759f;
  return S * (P * Z - F);
}

HELPER float naturalLog(float X) {
  Parts P = split(X);
  return unlessSpecial(X, FMA(P.E, M_LN2_F, P.F + logCorrection(P.F)));
}

/// The logarithm to the base in which e and 2 have the given logarithms.
HELPER float scaledLog(float X, float OfE, float OfTwo) {
  Parts P = split(X);
  float Fraction = FMA(P.F, OfE, logCorrection(P.F) * OfE);
  return unlessSpecial(X, FMA(P.E, OfTwo, Fraction));
}

UNARY(float, log, naturalLog(X))
UNARY(float, log2, scaledLog(X, M_LOG2E_F, 1))
UNARY(float, log10, scaledLog(X, M_LOG10E_F, 0.301029996f))

HELPER float logOfOnePlus(float X) {
  // The sum only chooses the exponent. F comes from X, and so is not rounded.
  float Sum = 1 + X;
  uint Exponent = (as_uint(Sum) - as_uint(M_SQRT1_2_F)) & 0xFF800000;
  float One = 0.25f * as_float(as_uint(4.0f) - Exponent);
  float F = as_float(as_uint(X) - Exponent) + (One - 1);
  float Finite =
      FMA((float)(as_int(Exponent) >> 23), M_LN2_F, F + logCorrection(F));
  return X == 0 ? X : unlessSpecial(Sum, Finite);
}

/// ln(1 + Near), or ln(2 A), which it tends to, where Near could overflow.
HELPER float area(float A, float Near) {
  bool Far = A > 0x1p30f;
  return logOfOnePlus(Far ? A : Near) + (Far ? M_LN2_F : 0);
}

HELPER float areaSine(float A) {
  return area(A, A * A * __gen7_inv(1 + __gen7_sqrt(A * A + 1)) + A);
}

HELPER float areaCosine(float X) {
  return area(X, X < 1 ? NAN : X - 1 + __gen7_sqrt(FMA(X, X, -1.0f)));
}

HELPER float areaTangent(float A) {
  float Ratio = A > 1 ? NAN : A * A * __gen7_inv(1 - A) + A;
  return 0.5f * logOfOnePlus(2 * Ratio);
}

UNARY(float, log1p, logOfOnePlus(X))
UNARY(float, asinh, COPYSIGN(areaSine(ABS(X)), X))
UNARY(float, acosh, areaCosine(X))
UNARY(float, atanh, COPYSIGN(areaTangent(ABS(X)), X))

/// 2^(Y log2 X). The product can reach 128, so the logarithm is worked out to
/// 27 bits, as High + Low. If \p Inexact, the exponent is Y + YLow.
HELPER float positivePower(float X, float Y, bool Inexact, float YLow) {
  const float K = 0x1.715476p+1f, KLow = 0x1.4ae0cp-25f; // 2 / ln 2
  Parts P = split(X);
  float Reciprocal = __gen7_inv(2 + P.F);
  float S = P.F * Reciprocal, Z = S * S;
  float SLow = Reciprocal * FMA(-S, P.F, P.F - 2 * S);
  float Series = ((0.430903167f * Z + 0.576756477f) * Z + 0.961798251f) * Z;
  float High = FMA(K, S, P.E);
  float Low =
      S * (Series + KLow) + (SLow * (K * Z + K) + FMA(K, S, P.E - High));
  High = unlessSpecial(X, High);

  // The math unit takes the rounded product, and what that leaves out becomes
  // a factor near 1. Out of range, the same factor overflows or underflows.
  float T = MIN(MAX(Y * (High + Low), -125.9999f), 127.9999f);
  float Small = Inexact ? YLow * High + Y * Low : Y * Low;
  float Rest = FMA(Y, High, -T) + MIN(MAX(Small, -4.0f), 4.0f);
  float Factor = Rest * M_LN2_F + 1;
  return __gen7_exp2(T) * (Factor < 0 ? 0 : Factor);
}

HELPER float anyPower(float X, float Y) {
  float Result = ABS(X) == 1 || Y == 0 ? 1 : positivePower(ABS(X), Y, false, 0);
  bool Fractional = FLOOR(Y) != Y;
  bool Odd = !Fractional && FLOOR(0.5f * Y) != 0.5f * Y;
  if (Odd)
    Result = COPYSIGN(Result, X);
  return Fractional && X < 0 && X > -INFINITY ? NAN : Result;
}

HELPER float integerPower(float X, int N) {
  float Y = N, Result = positivePower(ABS(X), Y, true, N - (int)Y);
  Result = ABS(X) == 1 || N == 0 ? 1 : Result;
  return N & 1 ? COPYSIGN(Result, X) : Result;
}

HELPER float integerRoot(float X, int N) {
  float Y = __gen7_inv(N);
  float Result = positivePower(ABS(X), Y, true, FMA(-Y, (float)N, 1.0f) * Y);
  return N & 1 ? COPYSIGN(Result, X) : N == 0 || X < 0 ? NAN : Result;
}

/// One Newton step, except at 0 and infinity, where it would make a NaN.
HELPER float cubeRoot(float A) {
  float Y = __gen7_exp2(__gen7_log2(A) * (1.0f / 3));
  float Refined = FMA(FMA(A, __gen7_inv(Y * Y), -Y), 1.0f / 3, Y);
  return Refined == Refined ? Refined : Y;
}

BINARY(float, powr, positivePower(X, Y, false, 0))
BINARY(float, pow, anyPower(X, Y))
WITH_INTEGER(float, pown, integerPower(X, N))
WITH_INTEGER(float, rootn, integerRoot(X, N))
UNARY(float, cbrt, COPYSIGN(cubeRoot(ABS(X)), X))
