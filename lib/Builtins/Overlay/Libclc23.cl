//===- Libclc23.cl - What release 23 of libclc needs ----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Its build for nvptx64 leaves the __nv_* functions to NVIDIA's library, and a
/// few others miss OpenCL's limits. This file comes before the rest of the overlay.
//===----------------------------------------------------------------------===//

#include "Overlay.h"

/// With X = 2^E * M and S = (M - 1) / (M + 1), log(M) is 2 atanh(S). Since
/// 2S = F - S * F, the exact F leads and the rest only corrects it.
double __nv_log(double X) {
  int E;
  double M = frexp(X, &E);
  if (M < M_SQRT1_2) {
    M += M;
    --E;
  }
  double F = M - 1, S = F / (M + 1), Z = S * S, Series = 0;
#pragma unroll
  for (int Odd = 21; Odd > 1; Odd -= 2)
    Series = (Series + 2.0 / Odd) * Z;
  // The first part of log(2) has 21 zeros at its end.
  double Low = FMA(S, Series - F, E * 0x1.a39ef35793c76p-33);
  double Result = FMA((double)E, 0x1.62e42feep-1, F + Low);
  return X == 0 ? -INFINITY : X == INFINITY ? X : X > 0 ? Result : NAN;
}

/// sin(pi X) has the period 2, and is symmetric about 1/2. Both reductions are
/// exact.
#define SINE_OF_HALF_TURNS(T, Name, Pi)                                        \
  T Name(T X) {                                                                \
    T R = X - 2 * RINT(X / 2);                                                 \
    return sin(Pi * (ABS(R) > (T)0.5 ? COPYSIGN((T)1, R) - R : R));            \
  }

SINE_OF_HALF_TURNS(float, __nv_sinpif, M_PI_F)
SINE_OF_HALF_TURNS(double, __nv_sinpi, M_PI)

float __nv_logf(float X) { return log(X); }
double __nv_rsqrt(double X) { return rsqrt(X); }
float __nv_sqrtf(float X) { return __builtin_elementwise_sqrt(X); }
double __nv_sqrt(double X) { return __builtin_elementwise_sqrt(X); }

// What release 22 had right.
OVERLOAD double __libclc_log1p(double);
OVERLOAD double __libclc_acospi(double);
UNARY(double, log1p, X == 0 ? X : __libclc_log1p(X))
UNARY(double, acospi, ABS(X) > 1 ? NAN : __libclc_acospi(X))

/// Maps floats to integers of the same order, and back. Both zeros become 0.
HELPER int ordinal(int Bits) { return Bits < 0 ? INT_MIN - Bits : Bits; }

/// Comparisons of floats would flush denormals.
HELPER float neighbour(float X, float Y) {
  int From = ordinal(as_int(X)), To = ordinal(as_int(Y));
  int Next = ordinal(From + (From < To ? 1 : -1));
  if (X != X || Y != Y)
    return NAN;
  return From == To ? Y : as_float(Next | (Next ? 0 : as_int(X) & INT_MIN));
}
BINARY(float, nextafter, neighbour(X, Y))

/// The bits of 2/pi, after a word of zeros.
static constant uint TwoOverPi[] = {
    0x00000000, 0xA2F9836E, 0x4E441529, 0xFC2757D1, 0xF534DDC0, 0xDB629599,
    0x3C439041, 0xFE5163AB, 0xDEBBC561, 0xB7246E3A, 0x424DD2E0, 0x06492EEA,
    0x09D1921C, 0xFE1DEB1C, 0xB129A73E, 0xE88235F5, 0x2EBB4484, 0xE99C7026,
    0xB45F7E41, 0x3991D639, 0x835339F4, 0x9C845F8B, 0xBDF9283B, 0x1FF897FF,
    0xDE05980F, 0xEF2F118B, 0x5A0A6D1F, 0x6D367ECF, 0x27CB09B7, 0x4F463F66,
    0x9E5FEA2D, 0x7527BAC7, 0xEBE5F17B, 0x3D0739F7, 0x8A5292EA, 0x6BFB5FB1,
    0x1F8D5D08, 0x56033046};

HELPER ulong bitsOfTwoOverPi(uint First) {
  uint3 W = vload3(0, TwoOverPi + First / 32);
  return upsample(__builtin_elementwise_fshl(W.x, W.y, First),
                  __builtin_elementwise_fshl(W.y, W.z, First));
}

/// From 2^30, libclc's reduction is tens of ulp out. This is Payne and Hanek's,
/// as in Trigonometric.cl: X is the result plus *Quadrant times pi/2.
HELPER double reduceLarge(double X, private uint *Quadrant) {
  *Quadrant = 0;
  if (!(ABS(X) >= 0x1p30 && ABS(X) < INFINITY))
    return X;
  ulong Mantissa = (as_ulong(X) & ((1UL << 52) - 1)) | 1UL << 52;
  uint First = (uint)(as_ulong(ABS(X)) >> 52) - 1045;
  ulong Middle = bitsOfTwoOverPi(First + 64), Part = Mantissa * Middle;
  ulong Low = Part + mul_hi(Mantissa, bitsOfTwoOverPi(First + 128));
  ulong Top = Mantissa * bitsOfTwoOverPi(First) + mul_hi(Mantissa, Middle) +
              (Low < Part) + ((long)Low < 0);
  ulong Whole = (Top + (1UL << 61)) >> 62;
  long High = Top - (Whole << 62);
  double Head = High, Tail = (long)Low * 0x1p-64 + (High - (long)Head);
  double Rest = FMA(Head, M_PI_2, Head * 0x1.1a62633145c07p-54 + Tail * M_PI_2);
  *Quadrant = X < 0 ? -Whole : Whole;
  return Rest * COPYSIGN(0x1p-62, X);
}

OVERLOAD double __libclc_sincos(double, private double *);
OVERLOAD double sincos(double X, private double *Cosine) {
  uint Quadrant;
  double C, S = __libclc_sincos(reduceLarge(X, &Quadrant), &C);
  double Sine = Quadrant & 1 ? C : S, Other = Quadrant & 1 ? -S : C;
  *Cosine = Quadrant & 2 ? -Other : Other;
  return X == 0 ? X : Quadrant & 2 ? -Sine : Sine;
}

HELPER double sineOrCosine(double X, bool IsSine) {
  double Cosine, Sine = sincos(X, &Cosine);
  return IsSine ? Sine : Cosine;
}
UNARY(double, sin, sineOrCosine(X, true))
UNARY(double, cos, sineOrCosine(X, false))

OVERLOAD double __libclc_tan(double);
HELPER double tangent(double X) {
  uint Quadrant;
  double T = __libclc_tan(reduceLarge(X, &Quadrant));
  return X == 0 ? X : Quadrant & 1 ? -1 / T : T;
}
UNARY(double, tan, tangent(X))
