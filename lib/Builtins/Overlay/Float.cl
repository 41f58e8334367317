//===- Float.cl - Real.inc for float --------------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Overlay.h"

#define Real float
typedef uint Bits;
enum { FractionBits = 23, Bias = 127, GammaLimit = 44, GammaScale = 64 };

HELPER float reciprocal(float X) { return __gen7_inv(X); }

/// Less than 1 ulp from the root of X, which is in [1, 4).
HELPER float root(float X) {
  float G = __gen7_sqrt(X);
  return FMA(FMA(-G, G, X), 0.5f * __gen7_rsq(X), G);
}

/// 1 / gamma(1 + T), for T in [-1/2, 1/2].
HELPER float reciprocalGamma(float T) {
  float P = -0.000226328147f * T - 0.00109341669f;
  P = P * T + 0.00722100782f;
  P = P * T - 0.00963540808f;
  P = P * T - 0.0421978775f;
  P = P * T + 0.166539544f;
  P = P * T - 0.0420026324f;
  P = P * T - 0.655878089f;
  P = P * T + 0.577215665f;
  return P * T + 1;
}

#include "Real.inc"

OVERLOAD float __rt_divide(float X, float Y) { return divide(X, Y); }
