//===- Vendor.cl - What libclc leaves to NVIDIA's library -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// From release 23, its build for nvptx64 calls these.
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
float __nv_sqrtf(float X) { return __builtin_elementwise_sqrt(X); }
double __nv_sqrt(double X) { return __builtin_elementwise_sqrt(X); }
