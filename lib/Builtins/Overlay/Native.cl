//===- Native.cl - Functions that the math unit does almost alone ---------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The math unit promises 1 ulp for inv and sqrt, 3 ulp for rsq and exp2, 2^-21
/// for log2 and 0.0008 for sin and cos: Ivy Bridge PRM, volume 4 part 3, 6.41.
//===----------------------------------------------------------------------===//

#include "Overlay.h"

#define LOG2_10 3.32192809f
#define LOG10_2 0.301029996f

HELPER float power(float X, float Y) { return __gen7_exp2(Y * __gen7_log2(X)); }

UNARY(float, native_recip, __gen7_inv(X))
UNARY(float, native_sqrt, __gen7_sqrt(X))
UNARY(float, native_rsqrt, __gen7_rsq(X))
UNARY(float, native_exp, __gen7_exp2(M_LOG2E_F *X))
UNARY(float, native_exp2, __gen7_exp2(X))
UNARY(float, native_exp10, __gen7_exp2(LOG2_10 *X))
UNARY(float, native_log, M_LN2_F *__gen7_log2(X))
UNARY(float, native_log2, __gen7_log2(X))
UNARY(float, native_log10, LOG10_2 *__gen7_log2(X))
UNARY(float, native_sin, __gen7_sin(X))
UNARY(float, native_cos, __gen7_cos(X))
UNARY(float, native_tan, __gen7_sin(X) * __gen7_inv(__gen7_cos(X)))
BINARY(float, native_divide, __gen7_inv(Y) * X)
BINARY(float, native_powr, power(X, Y))

// half_* may be 8192 ulp out. log2's absolute error is more than that near 1,
// where a short series takes over.
HELPER float roughLog2(float X) {
  float F = X - 1;
  return ABS(F) < 0x1p-7f ? F * (M_LOG2E_F - 0.5f * M_LOG2E_F * F)
                          : __gen7_log2(X);
}

UNARY(float, half_rsqrt, __gen7_rsq(X))
UNARY(float, half_exp, native_exp(X))
UNARY(float, half_exp2, __gen7_exp2(X))
UNARY(float, half_exp10, native_exp10(X))
UNARY(float, half_log, M_LN2_F *roughLog2(X))
UNARY(float, half_log2, roughLog2(X))
UNARY(float, half_log10, LOG10_2 *roughLog2(X))
UNARY(float, half_sin, sin(X))
UNARY(float, half_cos, cos(X))
BINARY(float, half_powr, powr(X, Y))

UNARY(float, exp2, __gen7_exp2(X))

// The limit is 2 ulp, which rsq misses: one Newton step, except at 0 and
// infinity, where it would make a NaN.
HELPER float reciprocalRoot(float X) {
  float Y = __gen7_rsq(X);
  float Refined = FMA(FMA(-X * Y, Y, 1.0f), 0.5f * Y, Y);
  return Refined == Refined ? Refined : Y;
}
UNARY(float, rsqrt, reciprocalRoot(X))

// Like Mesa and Beignet, we take the mad instruction to be fused.
#define FUSED(N, T)                                                            \
  OVERLOAD T##N fma(T##N X, T##N Y, T##N Z) { return FMA(X, Y, Z); }
FOR_LENGTHS(FUSED, float)

HELPER float relaxedPow(float X, float Y) {
  float Magnitude = Y == 0 ? 1 : power(ABS(X), Y);
  return X < 0 && FLOOR(0.5f * Y) != 0.5f * Y ? -Magnitude : Magnitude;
}

/// sin(2 pi Turns). The math unit's sine is too rough even for relaxed math.
HELPER float sineOfTurns(float Turns) {
  float R = Turns - RINT(Turns), Z = R * R;
  float P = -12.2406368f * Z + 41.1860657f;
  P = P * Z - 76.5756989f;
  P = P * Z + 81.5957489f;
  P = P * Z - 41.341404f;
  return R * (P * Z + 6.28318262f);
}

UNARY(float, __relaxed_rsqrt, __gen7_rsq(X))
UNARY(float, __relaxed_exp, native_exp(X))
UNARY(float, __relaxed_exp10, native_exp10(X))
UNARY(float, __relaxed_log, native_log(X))
UNARY(float, __relaxed_log2, __gen7_log2(X))
UNARY(float, __relaxed_log10, native_log10(X))
UNARY(float, __relaxed_sin, sineOfTurns(0.5f * M_1_PI_F * X))
UNARY(float, __relaxed_cos, sineOfTurns(0.5f * M_1_PI_F * X + 0.25f))
UNARY(float, __relaxed_tan, __relaxed_sin(X) * __gen7_inv(__relaxed_cos(X)))
BINARY(float, __relaxed_pow, relaxedPow(X, Y))
BINARY(float, __relaxed_powr, power(X, Y))
BINARY(float, __relaxed_hypot, __gen7_sqrt(X *X + Y * Y))

#define RELAXED_GEOMETRY(T)                                                    \
  OVERLOAD T fast_normalize(T X) {                                             \
    float Square = dot(X, X);                                                  \
    return X * (Square == 0 ? 1 : __gen7_rsq(Square));                         \
  }                                                                            \
  OVERLOAD float __relaxed_length(T X) { return __gen7_sqrt(dot(X, X)); }      \
  OVERLOAD float __relaxed_distance(T X, T Y) {                                \
    return __relaxed_length(X - Y);                                            \
  }                                                                            \
  OVERLOAD T __relaxed_normalize(T X) { return fast_normalize(X); }

RELAXED_GEOMETRY(float)
RELAXED_GEOMETRY(float2)
RELAXED_GEOMETRY(float3)
RELAXED_GEOMETRY(float4)
