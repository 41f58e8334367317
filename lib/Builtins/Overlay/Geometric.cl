//===- Geometric.cl - Lengths of float vectors ----------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The vector is first scaled so that its largest element is near 1. libclc
/// scales only when the sum of the squares is out of range, and so loses a
/// square that is flushed beside one that is not.
//===----------------------------------------------------------------------===//

#include "Overlay.h"

HELPER float largest(float2 X) { return MAX(ABS(X.x), ABS(X.y)); }
HELPER float largest(float3 X) { return MAX(largest(X.xy), ABS(X.z)); }
HELPER float largest(float4 X) { return MAX(largest(X.xyz), ABS(X.w)); }

/// Without its last two bits, an exponent gives normal floats for both the
/// scale and its inverse.
HELPER uint exponent(float X) { return as_uint(X) & 0x7E000000; }
HELPER float scale(float X) { return as_float(0x7E800000 - exponent(X)); }
HELPER float unscale(float X) { return as_float(exponent(X) | 0x800000); }

#define GEOMETRY(T)                                                            \
  OVERLOAD float length(T X) {                                                 \
    T Scaled = X * scale(largest(X));                                          \
    return __gen7_sqrt(dot(Scaled, Scaled)) * unscale(largest(X));             \
  }                                                                            \
  OVERLOAD float distance(T X, T Y) { return length(X - Y); }                  \
  OVERLOAD T normalize(T X) {                                                  \
    T Scaled = X * scale(largest(X));                                          \
    if (largest(X) == INFINITY)                                                \
      Scaled = ABS(X) == INFINITY ? COPYSIGN((T)1, X) : 0 * X;                 \
    float Square = dot(Scaled, Scaled);                                        \
    return Scaled * (Square == 0 ? 1 : rsqrt(Square));                         \
  }

GEOMETRY(float2)
GEOMETRY(float3)
GEOMETRY(float4)

// An infinity counts for more than a NaN.
BINARY(float, hypot,
       largest((float2)(X, Y)) == INFINITY ? INFINITY : length((float2)(X, Y)))
