//===- Exponential.cl - Exponential and hyperbolic functions for float ----===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The math unit's exp2 uses up all 3 ulp that exp may have, so these are
/// polynomials: minimax fits of the relative error. They need no tables, and so
/// no messages.
//===----------------------------------------------------------------------===//

#include "Overlay.h"

/// An exponential is P * 2^N with P in [1, 2). Keeping N in [-127, 128] makes
/// the scale 0 at one end and infinity at the other.
HELPER float scale(float P, float N) {
  return P * as_float((int)(N + 127) << 23);
}

/// X - N ln 2, with ln 2 in two parts; the product with the first is exact.
HELPER float reduce(float X, float N) {
  return N * -0x1.7f7d1cp-20f + (N * -0x1.62e4p-1f + X);
}

/// e^X / 2^Halvings, for an X of at least -88.
HELPER float naturalExp(float X, float Halvings) {
  float N = MIN(FLOOR(X * M_LOG2E_F), 128 + Halvings), R = reduce(X, N);
  float P = 0.00194661843f * R + 0.00779708289f;
  P = P * R + 0.0419109389f;
  P = P * R + 0.166611716f;
  P = P * R + 0.500005543f;
  P = P * R + 0.999999821f;
  return scale(P * R + 1, N - Halvings);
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

UNARY(float, exp, naturalExp(X < -88.0f ? -88.0f : X, 0))
UNARY(float, exp10, decimalExp(X))

HELPER float expMinusOne(float X) {
  X = X < -20.0f ? -20.0f : X;
  float N = MIN(RINT(X * M_LOG2E_F), 128.0f), R = reduce(X, N);
  float P = 0.00138707238f * R + 0.00836627744f;
  P = P * R + 0.0416674353f;
  P = P * R + 0.166665465f;
  P = (P * R + 0.49999997f) * (R * R) + R;
  // Halved, because 2^128 is not a float.
  float Half = scale(1, N - 1);
  return ABS(X) < 0x1p-25f ? X : 2 * FMA(Half, P, Half - 0.5f);
}

/// (e^|X| + Sign * e^-|X|) / 2.
HELPER float hyperbolic(float X, float Sign) {
  float Half = naturalExp(ABS(X), 1);
  return 0.25f * Sign * __gen7_inv(Half) + Half;
}

HELPER float hyperbolicSine(float X) {
  float Z = X * X;
  float P = (0.000203728327f * Z + 0.00833027437f) * Z + 0.166667163f;
  return Z < 1 ? P * Z * X + X : COPYSIGN(hyperbolic(X, -1), X);
}

HELPER float hyperbolicTangent(float X) {
  float A = ABS(X), Z = X * X;
  float P = (0.0151958037f * Z - 0.0519482531f) * Z + 0.133081838f;
  P = (P * Z - 0.333323419f) * Z * A + A;
  float Far = 1 - 2 * __gen7_inv(__gen7_exp2(2 * M_LOG2E_F * A) + 1);
  return COPYSIGN(A < 0.625f ? P : Far, X);
}

UNARY(float, expm1, expMinusOne(X))
UNARY(float, cosh, hyperbolic(X, 1))
UNARY(float, sinh, hyperbolicSine(X))
UNARY(float, tanh, hyperbolicTangent(X))
