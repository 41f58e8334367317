//===- Corrections.cl - Special values that libclc gets wrong -------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// OpenCL 1.2, sections 6.12.4 and 7.5, and C99, annex F, prescribe these.
//===----------------------------------------------------------------------===//

#include "Overlay.h"

#define CORRECT(T, F, Expression)                                              \
  OVERLOAD T __libclc_##F(T);                                                  \
  UNARY(T, F, Expression)

#define KEEP_ZERO(F) CORRECT(double, F, X == 0 ? X : __libclc_##F(X))

KEEP_ZERO(asin)
KEEP_ZERO(asinpi)
KEEP_ZERO(atan)
KEEP_ZERO(atanpi)
KEEP_ZERO(erf)
KEEP_ZERO(expm1)
KEEP_ZERO(sin)
KEEP_ZERO(tan)

OVERLOAD double __libclc_sincos(double, private double *);
OVERLOAD double sincos(double X, private double *Cosine) {
  double Sine = __libclc_sincos(X, Cosine);
  return X == 0 ? X : Sine;
}
WITH_OUTPUT(double, double, sincos)

#define SIGNS_OF_ZERO(T, BelowOne)                                             \
  HELPER T signIfZero(T Value, T Sign) {                                       \
    return Value == 0 ? COPYSIGN((T)0, Sign) : Value;                          \
  }                                                                            \
  CORRECT(T, sinpi, signIfZero(__libclc_sinpi(X), X))                          \
  CORRECT(T, cospi, signIfZero(__libclc_cospi(X), 1))                          \
  CORRECT(                                                                     \
      T, tanpi,                                                                \
      signIfZero(__libclc_tanpi(X), ABS(X - 2 * RINT(X / 2)) == 1 ? -X : X))   \
  CORRECT(T, sign, X == X ? __libclc_sign(X) : 0)                              \
  BINARY(T, fdim, X <= Y ? 0 : X - Y)                                          \
  OVERLOAD T fract(T X, private T *Whole) {                                    \
    *Whole = FLOOR(X);                                                         \
    T Fraction = X - *Whole;                                                   \
    if (X == 0 || ABS(X) == INFINITY)                                          \
      return COPYSIGN((T)0, X);                                                \
    return Fraction > BelowOne ? BelowOne : Fraction;                          \
  }                                                                            \
  WITH_OUTPUT(T, T, fract)

SIGNS_OF_ZERO(float, 0x1.fffffep-1f)
SIGNS_OF_ZERO(double, 0x1.fffffffffffffp-1)

OVERLOAD float __libclc_lgamma_r(float, private int *);
OVERLOAD float lgamma_r(float X, private int *Sign) {
  // There, X sin(pi X) underflows. Gamma is 1 / X, on both sides of zero.
  bool Tiny = X < 0 && X > -0x1p-30f;
  float Result = __libclc_lgamma_r(Tiny ? -X : X, Sign);
  if (Tiny)
    *Sign = -1;
  return X == -INFINITY ? INFINITY : Result;
}
WITH_OUTPUT(float, int, lgamma_r)

HELPER float logGamma(float X) {
  int Sign;
  return lgamma_r(X, &Sign);
}
UNARY(float, lgamma, logGamma(X))

/// An exponent with the same effect, whose products do not overflow.
HELPER double moderate(double Y) {
  return ABS(Y) > 0x1p64 && ABS(Y) < INFINITY ? COPYSIGN(0x1p64, Y) : Y;
}

OVERLOAD double __libclc_pow(double, double);
OVERLOAD double __libclc_powr(double, double);
BINARY(double, pow, __libclc_pow(X, moderate(Y)))
BINARY(double, powr, __libclc_powr(X, moderate(Y)))

/// Three factors reach across the whole range. The smallest comes last, so only
/// the last product is rounded, unless the result is zero anyway.
HELPER double timesPowerOfTwo(double X, int N) {
  int Last = clamp(N, -1022, 1023), Middle = clamp(N - Last, -1022, 1023);
  int First = clamp(N - Last - Middle, -1022, 1023);
#define FACTOR(E) as_double((ulong)(E + 1023) << 52)
  return X * FACTOR(First) * FACTOR(Middle) * FACTOR(Last);
}

/// Likewise. In libclc 23 the exponent's sum can overflow.
HELPER float timesPowerOfTwo(float X, int N) {
  int Last = clamp(N, -126, 127), Two = clamp(N, -2 * 126, 2 * 127);
  int Three = clamp(N, -3 * 126, 3 * 127);
#define FLOAT_FACTOR(E) as_float((E + 127) << 23)
  return X * FLOAT_FACTOR(Three - Two) * FLOAT_FACTOR(Two - Last) *
         FLOAT_FACTOR(Last);
}

WITH_INTEGER(float, ldexp, timesPowerOfTwo(X, N))
WITH_INTEGER(double, ldexp, timesPowerOfTwo(X, N))
#define LDEXP_BY_SCALAR(N, T)                                                  \
  OVERLOAD T##N ldexp(T##N X, int K) { return ldexp(X, (int##N)K); }
FOR_VECTORS(LDEXP_BY_SCALAR, float)
FOR_VECTORS(LDEXP_BY_SCALAR, double)
