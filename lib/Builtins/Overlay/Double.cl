//===- Double.cl - Real.inc for double, and its rounding functions --------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The hardware adds, multiplies and compares doubles, and no more. Estimates
/// come from the math unit, in float.
//===----------------------------------------------------------------------===//

#include "Overlay.h"

#define Real double
typedef ulong Bits;
enum { FractionBits = 52, Bias = 1023, GammaLimit = 190, GammaScale = 200 };

/// The reciprocal of X, which is in [1, 2), to 43 bits.
HELPER double reciprocal(double X) {
  double Y = __gen7_inv((float)X);
  return FMA(FMA(-X, Y, 1.0), Y, Y);
}

/// Less than 1 ulp from the root of X, which is in [1, 4).
HELPER double root(double X) {
  float Y = __gen7_rsq((float)X);
  double G = X * Y, H = 0.5f * Y, R = FMA(-G, H, 0.5);
  G = FMA(G, R, G);
  return FMA(FMA(-G, G, X), FMA(H, R, H), G);
}

/// 1 / gamma(1 + T), for T in [-1/2, 1/2].
HELPER double reciprocalGamma(double T) {
  double P = -1.172668943707139e-09 * T + 5.110410405681156e-09;
  P = P * T + 6.11228182534047e-09;
  P = P * T - 2.0568091364409526e-07;
  P = P * T + 1.133028122657376e-06;
  P = P * T - 1.250482594775016e-06;
  P = P * T - 2.0134854898957988e-05;
  P = P * T + 0.0001280502809517133;
  P = P * T - 0.00021524167410606922;
  P = P * T - 0.001165167591751475;
  P = P * T + 0.007218943246662746;
  P = P * T - 0.009621971527881249;
  P = P * T - 0.04219773455554433;
  P = P * T + 0.16653861138229156;
  P = P * T - 0.04200263503409524;
  P = P * T - 0.6558780715202539;
  P = P * T + 0.5772156649015329;
  return P * T + 1;
}

#include "Real.inc"

/// |X| rounded to even: at 2^52 a double has no bits after the point.
HELPER double nearest(double X) {
  return ABS(X) < 0x1p52 ? (ABS(X) + 0x1p52) - 0x1p52 : ABS(X);
}

HELPER double roundDown(double X) {
  double R = COPYSIGN(nearest(X), X);
  return R > X ? R - 1 : R;
}

OVERLOAD double __rt_rint(double X) { return COPYSIGN(nearest(X), X); }
OVERLOAD double __rt_floor(double X) { return roundDown(X); }
OVERLOAD double __rt_ceil(double X) { return -roundDown(-X); }
OVERLOAD double __rt_trunc(double X) { return COPYSIGN(roundDown(ABS(X)), X); }

OVERLOAD double __rt_round(double X) {
  double R = nearest(X);
  return COPYSIGN(ABS(X) - R == 0.5 ? R + 1 : R, X);
}
