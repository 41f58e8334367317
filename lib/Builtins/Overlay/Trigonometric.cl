//===- Trigonometric.cl - sin and cos for float ---------------------------===//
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

/// The sine of Magnitude + Quarters * pi/2, negated if Sign's top bit is set.
HELPER float sine(float Magnitude, uint Quarters, uint Sign) {
  Angle A = reduce(Magnitude);
  float Z = A.Rest * A.Rest;
  float S = (-0.000195067958f * Z + 0.00833210163f) * Z - 0.166666538f;
  S = S * Z * A.Rest + A.Rest;
  float C = (2.44298644e-05f * Z - 0.00138872967f) * Z + 0.0416666456f;
  C = (C * Z - 0.5f) * Z + 1;
  uint Quadrant = A.Quadrant + Quarters;
  return as_float(as_uint(Quadrant & 1 ? C : S) ^
                  ((Quadrant << 30 ^ Sign) & 0x80000000));
}

UNARY(float, sin, sine(ABS(X), 0, as_uint(X)))
UNARY(float, cos, sine(ABS(X), 1, 0))

#define SINCOS(N, Space)                                                       \
  OVERLOAD float##N sincos(float##N X, Space float##N *Cosine) {               \
    *Cosine = cos(X);                                                          \
    return sin(X);                                                             \
  }

FOR_LENGTHS(SINCOS, global)
FOR_LENGTHS(SINCOS, local)
FOR_LENGTHS(SINCOS, private)
