//===- Trigonometric.cl - Trigonometric functions for float ---------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Overlay.h"

/// An angle of Quadrant * pi/2 + Rest, where Rest is within about pi/4.
typedef struct {
  uint Quadrant;
  float Rest;
} Angle;

// pi/2 in three parts.
#define HALF_PI_1 0x1.921fb6p+0f
#define HALF_PI_2 -0x1.777a5cp-25f
#define HALF_PI_3 -0x1.ee59dap-50f

/// The bits of 2/pi, after a word of zeros.
static constant uint TwoOverPi[] = {0,          0xA2F9836E, 0x4E441529,
                                    0xFC2757D1, 0xF534DDC0, 0xDB629599,
                                    0x3C439041, 0xFE5163AB};

HELPER uint funnel(uint High, uint Low, uint Shift) {
  return __builtin_elementwise_fshl(High, Low, Shift);
}

/// Payne and Hanek's reduction: multiplies by the 96 bits of 2/pi that matter
/// at this exponent, for a product with two bits before the point.
HELPER Angle reduceLarge(float Magnitude) {
  uint Mantissa = (as_uint(Magnitude) & 0x7FFFFF) | 0x800000;
  uint First = (as_uint(Magnitude) >> 23) - 120;
  uint4 W = vload4(0, TwoOverPi + First / 32);
  uint W0 = funnel(W.x, W.y, First), W1 = funnel(W.y, W.z, First);
  uint W2 = funnel(W.z, W.w, First);
  ulong Product =
      ((ulong)(Mantissa * W0 + __gen7_mul_hi_u(Mantissa, W1)) << 32 |
       Mantissa * W1) +
      __gen7_mul_hi_u(Mantissa, W2);

  int Low = Product;
  uint Top = (uint)(Product >> 32) + (Low < 0);
  uint Quadrant = (Top + (1 << 29)) >> 30;
  int High = Top - (Quadrant << 30);
  float Head = High;
  float Tail = Low * 0x1p-32f + (High - (int)Head);
  float Rest = FMA(Head, HALF_PI_1, Head * HALF_PI_2 + Tail * HALF_PI_1);
  // The last term is a NaN for infinity and NaN.
  return (Angle){Quadrant, Rest * 0x1p-30f + (Magnitude - Magnitude)};
}

HELPER Angle reduce(float Magnitude) {
  if (!(Magnitude < 0x1p15f))
    return reduceLarge(Magnitude);
  float N = RINT(Magnitude * M_2_PI_F);
  float Rest = FMA(N, -HALF_PI_2, FMA(N, -HALF_PI_1, Magnitude));
  return (Angle){N, N * -HALF_PI_3 + Rest};
}

/// The sine of A + Quarters * pi/2, negated if Sign's top bit is set.
HELPER float sine(Angle A, uint Quarters, uint Sign) {
  float Z = A.Rest * A.Rest;
  float S = (-0.000195067958f * Z + 0.00833210163f) * Z - 0.166666538f;
  S = S * Z * A.Rest + A.Rest;
  float C = (2.44298644e-05f * Z - 0.00138872967f) * Z + 0.0416666456f;
  C = (C * Z - 0.5f) * Z + 1;
  uint Quadrant = A.Quadrant + Quarters;
  return as_float(as_uint(Quadrant & 1 ? C : S) ^
                  ((Quadrant << 30 ^ Sign) & 0x80000000));
}

HELPER float tangent(Angle A, uint Sign) {
  float Z = A.Rest * A.Rest;
  float P = (0.00942450017f * Z + 0.00305549661f) * Z + 0.0244691316f;
  P = ((P * Z + 0.0534007475f) * Z + 0.133389205f) * Z + 0.333331525f;
  P = P * Z * A.Rest + A.Rest;
  return as_float(as_uint(A.Quadrant & 1 ? __gen7_inv(-P) : P) ^
                  (Sign & 0x80000000));
}

UNARY(float, sin, sine(reduce(ABS(X)), 0, as_uint(X)))
UNARY(float, cos, sine(reduce(ABS(X)), 1, 0))
UNARY(float, tan, tangent(reduce(ABS(X)), as_uint(X)))

OVERLOAD float sincos(float X, private float *Cosine) {
  Angle A = reduce(ABS(X));
  *Cosine = sine(A, 1, 0);
  return sine(A, 0, as_uint(X));
}
WITH_OUTPUT(float, float, sincos)

/// asin(A) for an A of at most 1/2, and otherwise acos(A) / 2.
HELPER float smallArc(float A) {
  float Z = A > 0.5f ? 0.5f - 0.5f * A : A * A;
  float S = A > 0.5f ? __gen7_sqrt(Z) : A;
  float P = (0.042157013f * Z + 0.0241855029f) * Z + 0.0454690196f;
  return ((P * Z + 0.0749531016f) * Z + 0.166667521f) * Z * S + S;
}

HELPER float arcSine(float X) {
  float Arc = smallArc(ABS(X));
  return COPYSIGN(ABS(X) > 0.5f ? M_PI_2_F - 2 * Arc : Arc, X);
}

HELPER float arcCosine(float X) {
  float Arc = smallArc(ABS(X));
  Arc = ABS(X) > 0.5f ? 2 * Arc : M_PI_2_F - Arc;
  return X < 0 ? M_PI_F - Arc : Arc;
}

/// The angle whose tangent, or if \p Steep cotangent, is T, which is in [0, 1].
HELPER float arcTangent(float T, bool Steep) {
  float Z = T * T;
  float P = (-0.00482305884f * Z + 0.0247360021f) * Z - 0.06020597f;
  P = ((P * Z + 0.0996868163f) * Z - 0.140414074f) * Z + 0.199742287f;
  P = (P * Z - 0.333323926f) * Z * T + T;
  return Steep ? M_PI_2_F - P : P;
}

HELPER float direction(float Y, float X) {
  bool Steep = ABS(Y) > ABS(X);
  float Short = ABS(Steep ? X : Y), Long = ABS(Steep ? Y : X);
  // Two zeros or two infinities have no quotient.
  float T = Short == Long ? Long != 0 : Short / Long;
  float Arc = arcTangent(T, Steep);
  return COPYSIGN(as_int(X) < 0 ? M_PI_F - Arc : Arc, Y);
}

HELPER float slopeAngle(float A) {
  return arcTangent(A > 1 ? __gen7_inv(A) : A, A > 1);
}

UNARY(float, asin, arcSine(X))
UNARY(float, acos, arcCosine(X))
UNARY(float, atan, COPYSIGN(slopeAngle(ABS(X)), X))
BINARY(float, atan2, direction(X, Y))
