//===- Exponential.cl - exp, log and pow for float ------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The math unit's exp2 uses up all 3 ulp that exp may have, and its log2 is
/// worse, so these are polynomials: minimax fits of the relative error. They
/// need no tables, and so no messages.
//===----------------------------------------------------------------------===//

#include "Overlay.h"

/// An exponential is P * 2^N with P in [1, 2). Keeping N in [-127, 128] makes
/// the scale 0 at one end and infinity at the other.
HELPER float scale(float P, float N) {
  return P * as_float((int)(N + 127) << 23);
}

HELPER float naturalExp(float X) {
  X = X < -88.0f ? -88.0f : X;
  float N = MIN(FLOOR(X * M_LOG2E_F), 128.0f);
  // ln 2 in two parts; the product with the first is exact.
  float R = N * -0x1.7f7d1cp-20f + (N * -0x1.62e4p-1f + X);
  float P = 0.00194661843f * R + 0.00779708289f;
  P = P * R + 0.0419109389f;
  P = P * R + 0.166611716f;
  P = P * R + 0.500005543f;
  P = P * R + 0.999999821f;
  return scale(P * R + 1, N);
}

HELPER float decimalExp(float X) {
  X = X < -38.2f ? -38.2f : X;
  float N = MIN(FLOOR(X * 3.32192809f), 128.0f);
  float R = N * -0x1.3509f8p-18f + (N * -0x1.344p-2f + X);
  float P = 0.29050079f * R + 0.504330158f;
  P = P * R + 1.17823803f;
  P = P * R + 2.03398943f;
  P = P * R + 2.65097976f;
  P = FMA(P, R, 2.30258465f);
  return scale(FMA(P, R, 1.0f), N);
}

UNARY(float, exp, naturalExp(X))
UNARY(float, exp10, decimalExp(X))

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

/// 2^(Y log2 X). The product can reach 128, so the logarithm is worked out to
/// 27 bits, as High + Low.
HELPER float positivePower(float X, float Y) {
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
  float Rest = FMA(Y, High, -T) + MIN(MAX(Y * Low, -4.0f), 4.0f);
  float Factor = Rest * M_LN2_F + 1;
  return __gen7_exp2(T) * (Factor < 0 ? 0 : Factor);
}

HELPER float anyPower(float X, float Y) {
  float Result = ABS(X) == 1 || Y == 0 ? 1 : positivePower(ABS(X), Y);
  bool Fractional = FLOOR(Y) != Y;
  bool Odd = !Fractional && FLOOR(0.5f * Y) != 0.5f * Y;
  if (Odd)
    Result = COPYSIGN(Result, X);
  return Fractional && X < 0 && X > -INFINITY ? NAN : Result;
}

BINARY(float, powr, positivePower(X, Y))
BINARY(float, pow, anyPower(X, Y))
