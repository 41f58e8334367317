//===- Overlay.h - What the overlay's files share -------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A function that the overlay defines replaces libclc's of the same name and
/// type, which it can still call as __libclc_F. Two families of names exist
/// only for the Prepare stage to call:
/// __relaxed_F stands in for F where a call allows approximation, and __rt_*
/// for instructions that the hardware lacks.
//===----------------------------------------------------------------------===//

#ifndef GEN7_BUILTINS_OVERLAY_H
#define GEN7_BUILTINS_OVERLAY_H

#define OVERLOAD __attribute__((overloadable))
#define HELPER static inline __attribute__((always_inline, overloadable))
#define PURE __attribute__((const))

// See Gen7Functions.def.
PURE float __gen7_inv(float);
PURE float __gen7_rsq(float);
PURE float __gen7_sqrt(float);
PURE float __gen7_exp2(float);
PURE float __gen7_log2(float);
PURE float __gen7_sin(float);
PURE float __gen7_cos(float);
PURE uint __gen7_f32_to_f16(float);
PURE float __gen7_f16_to_f32(uint);
PURE int __gen7_mul_hi_s(int, int);
PURE uint __gen7_mul_hi_u(uint, uint);
PURE int __gen7_avg_s(int, int);
PURE uint __gen7_avg_u(uint, uint);

// The forms that the optimiser can see through while the library is built.
#define ABS __builtin_elementwise_abs
#define COPYSIGN __builtin_elementwise_copysign
#define FLOOR __builtin_elementwise_floor
#define FMA __builtin_elementwise_fma
#define RINT __builtin_elementwise_rint
#define MIN __builtin_elementwise_minnum
#define MAX __builtin_elementwise_maxnum

/// Expands M(N, ...) for each vector length N.
#define FOR_VECTORS(M, ...)                                                    \
  M(2, __VA_ARGS__)                                                            \
  M(3, __VA_ARGS__)                                                            \
  M(4, __VA_ARGS__)                                                            \
  M(8, __VA_ARGS__)                                                            \
  M(16, __VA_ARGS__)

/// The same, and for the scalar with an empty N.
#define FOR_LENGTHS(M, ...) M(, __VA_ARGS__) FOR_VECTORS(M, __VA_ARGS__)

/// Expands M(N, LoN, Lo, HiN, Hi, ...) for each vector length N, with the
/// lengths and selectors of the two parts that make such a vector.
#define FOR_SPLITS(M, ...)                                                     \
  M(2, , s0, , s1, __VA_ARGS__)                                                \
  M(3, 2, s01, , s2, __VA_ARGS__)                                              \
  M(4, 2, lo, 2, hi, __VA_ARGS__)                                              \
  M(8, 4, lo, 4, hi, __VA_ARGS__)                                              \
  M(16, 8, lo, 8, hi, __VA_ARGS__)

#define SPLIT_UNARY(N, LoN, Lo, HiN, Hi, T, F)                                 \
  OVERLOAD T##N F(T##N X) { return (T##N)(F(X.Lo), F(X.Hi)); }
#define SPLIT_BINARY(N, LoN, Lo, HiN, Hi, T, F)                                \
  OVERLOAD T##N F(T##N X, T##N Y) {                                            \
    return (T##N)(F(X.Lo, Y.Lo), F(X.Hi, Y.Hi));                               \
  }
#define SPLIT_WITH_INTEGER(N, LoN, Lo, HiN, Hi, T, F)                          \
  OVERLOAD T##N F(T##N X, int##N Y) {                                          \
    return (T##N)(F(X.Lo, Y.Lo), F(X.Hi, Y.Hi));                               \
  }

/// Defines F for T, as an expression of X, and for the vectors of T.
#define UNARY(T, F, Expression)                                                \
  OVERLOAD T F(T X) { return Expression; }                                     \
  FOR_SPLITS(SPLIT_UNARY, T, F)

/// Defines F for T, as an expression of X and Y, and for the vectors of T.
#define BINARY(T, F, Expression)                                               \
  OVERLOAD T F(T X, T Y) { return Expression; }                                \
  FOR_SPLITS(SPLIT_BINARY, T, F)

/// The same, as an expression of X and the int N.
#define WITH_INTEGER(T, F, Expression)                                         \
  OVERLOAD T F(T X, int N) { return Expression; }                              \
  FOR_SPLITS(SPLIT_WITH_INTEGER, T, F)

#define SPLIT_WITH_OUTPUT(N, LoN, Lo, HiN, Hi, T, Out, F)                      \
  OVERLOAD T##N F(T##N X, private Out##N *Second) {                            \
    Out##LoN Low;                                                              \
    Out##HiN High;                                                             \
    T##N First = (T##N)(F(X.Lo, &Low), F(X.Hi, &High));                        \
    *Second = (Out##N)(Low, High);                                             \
    return First;                                                              \
  }
#define OUTPUT_IN(N, Space, T, Out, F)                                         \
  OVERLOAD T##N F(T##N X, Space Out##N *Second) {                              \
    Out##N Private;                                                            \
    T##N First = F(X, &Private);                                               \
    *Second = Private;                                                         \
    return First;                                                              \
  }

/// Defines the other overloads of T F(T, private Out *).
#define WITH_OUTPUT(T, Out, F)                                                 \
  FOR_SPLITS(SPLIT_WITH_OUTPUT, T, Out, F)                                     \
  FOR_LENGTHS(OUTPUT_IN, global, T, Out, F)                                    \
  FOR_LENGTHS(OUTPUT_IN, local, T, Out, F)

#endif // GEN7_BUILTINS_OVERLAY_H
