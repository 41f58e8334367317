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

/// The reciprocal of X, which is in the range of float, to 43 bits.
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

/// The quotient lies between two corrections of an estimate. If those round to
/// the same double, so does it. Divisors outside the range of float, special
/// values and about one in 2^30 of the others need the long way.
OVERLOAD double __rt_divide(double X, double Y) {
  double Inverse = reciprocal(Y), Q = X * Inverse, Residual = FMA(-Y, Q, X);
  double Low = FMA(Residual * (1 - 0x1p-40), Inverse, Q);
  double High = FMA(Residual * (1 + 0x1p-40), Inverse, Q);
  // The residual of a tiny X would underflow.
  bool InRange = (ABS((float)Y) < 0x1p126f) &
                 ((as_uint2(X).hi & 0x7FF00000) > (Bias - 800) << 20);
  if (InRange & (Low == High))
    return Low;
  return divide(X, Y);
}

HELPER double reciprocalRoot(double X) {
  int E;
  double M = normalise(X, &E);
  if (E & 1)
    M += M;
  double Y = __gen7_rsq((float)M), R = FMA(-M * Y, Y, 1.0);
  Y = FMA(Y * R, FMA(R, 0.375, 0.5), Y) * powerOfTwo(-(E >> 1));
  if (X == 0)
    return COPYSIGN((double)INFINITY, X);
  return X == INFINITY ? 0 : X > 0 ? Y : NAN;
}

UNARY(double, rsqrt, reciprocalRoot(X))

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
