// Each operation with vector, scalar and immediate operands in each place.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#include "test.h"

#define FORMS(T, F, constant)                                                  \
  {                                                                            \
    T v = VALUE(T, IN(0), IN(1)), w = VALUE(T, IN(2), IN(3));                  \
    T s = VALUE(T, in[n], in[9]), t = VALUE(T, in[n + 2], in[8]);              \
    T c = constant;                                                            \
    *out++ = FOLD(F(v, w)) + 3 * FOLD(F(v, s)) + 5 * FOLD(F(s, v)) +           \
             7 * FOLD(F(s, t));                                                \
    *out++ = FOLD(F(v, c)) + 3 * FOLD(F(c, v)) + 5 * FOLD(F(s, c)) +           \
             7 * FOLD(F(c, s));                                                \
  }

#define VALUE(T, low, high) (T)(upsample(high, low) | 2)
#define FOLD(x) fold(x)
uint fold(ulong x) { return x ^ x >> 32; }

#define ADD(a, b) (ulong)a + b
#define SUB(a, b) (ulong)a - b
#define MUL(a, b) (uint)a *(uint)b
#define WIDE_MUL(a, b) (ulong)a *b
#define DIV(a, b) a / b
#define REM(a, b) a % b
#define SHL(a, b) (ulong)a << b
#define SHR(a, b) a >> b
#define LESS(a, b) a < b
#define CHOOSE(a, b) (a & 4 ? a : b)
#define BYTES(a, b) (a >> 8 & 255) + (char)b
#define WORDS(a, b) (short)(a >> 16) * (short)b

#define INTEGER_TEST(T, constant)                                              \
  TEST(T##_operands) {                                                         \
    global uint *out = OUT;                                                    \
    FORMS(T, ADD, constant) FORMS(T, SUB, constant) FORMS(T, MUL, constant)    \
    FORMS(T, WIDE_MUL, constant) FORMS(T, DIV, constant)                       \
    FORMS(T, REM, constant) FORMS(T, SHL, constant) FORMS(T, SHR, constant)    \
    FORMS(T, LESS, constant) FORMS(T, CHOOSE, constant)                        \
    FORMS(T, BYTES, constant) FORMS(T, WORDS, constant)                        \
    FORMS(T, min, constant) FORMS(T, mul_hi, constant)                         \
    FORMS(T, add_sat, constant) FORMS(T, rotate, constant)                     \
    FORMS(T, rhadd, constant)                                                  \
  }
INTEGER_TEST(short, -300)
INTEGER_TEST(int, -77777)
INTEGER_TEST(uint, 0x12340000)
INTEGER_TEST(ulong, 0x1234567890)

// Small integers, on which every operation is exact.
#undef VALUE
#undef FOLD
#define VALUE(T, low, high) (T)((int)low >> 22)
#define FOLD(x) (uint)(int)(x)

#define NEGATED(a, b) -a - fabs(b)
#define FUSED(a, b) fma(a, b, -a)
#define AT_LEAST(a, b) !(a < b)
#define PICK(a, b) (a != 3 * b && a > 0 ? -a : b)
#define SATURATED(a, b) 64 * clamp((a + b) / 64, a - a, a - a + 1)

#define REAL_TEST(T)                                                           \
  TEST(T##_operands) {                                                         \
    global uint *out = OUT;                                                    \
    FORMS(T, NEGATED, 12) FORMS(T, FUSED, -3) FORMS(T, AT_LEAST, 7)            \
    FORMS(T, PICK, 9) FORMS(T, SATURATED, 20) FORMS(T, fmax, 0)                \
    FORMS(T, copysign, -5)                                                     \
  }
REAL_TEST(float)
REAL_TEST(double)

// What becomes bfi2 or bfe, and what only looks as if it could.
#undef VALUE
#undef FOLD
#define VALUE(T, low, high) (T)low
#define FOLD(x) (uint)(x)

#define FUNNEL(a, b) (a << 5 | b >> 27)
#define LOW_FIELD(a, b) (a & 0x1fff | b & ~0x1fff)
#define MIDDLE_FIELD(a, b) ((a & 63) << 9 | b & ~(63 << 9))
#define FIELD_IN_PLACE(a, b) (a & 0xff0 | b & ~0xff0)
#define OVERLAPPING(a, b) (a << 5 | b >> 26)
#define BYTE_PAIR(a, b) ((a & 255) << 8 | b & 255)
#define UNSIGNED_FIELD(a, b) ((a >> 3 & 2047) + b)
#define SIGNED_FIELD(a, b) (((int)(a << 20) >> 25) + b)

TEST(bit_fields) {
  global uint *out = OUT;
  FORMS(uint, FUNNEL, 0x9abcdef1) FORMS(uint, LOW_FIELD, 0x9abcdef1)
  FORMS(uint, MIDDLE_FIELD, 0x9abcdef1) FORMS(uint, FIELD_IN_PLACE, 0x9abcdef1)
  FORMS(uint, OVERLAPPING, 0x9abcdef1) FORMS(uint, BYTE_PAIR, 0x9abcdef1)
  FORMS(uint, UNSIGNED_FIELD, 0x9abcdef1) FORMS(uint, SIGNED_FIELD, 0x9abcdef1)
}

#define SHIFTED_BYTE(a, b) ((a >> 6 & 0x3fc) + (b >> 21 & 0x7f8))
#define NOT_A_BYTE(a, b) ((a >> 5 & 0x3fc) + (b >> 26 & 0x3fc))
#define BYTE_BELOW(a, b) (((int)(a >> 8 & 255) < (int)b >> 23) + 2 * !(a & 255))
#define WORD_ABOVE(a, b) (a >> 16 > b >> 16)
#define MAGNITUDES(a, b) (abs((int)a) - abs((int)b >> 1))

TEST(parts_and_magnitudes) {
  global uint *out = OUT;
  FORMS(uint, SHIFTED_BYTE, 0x9abcdef1) FORMS(uint, NOT_A_BYTE, 0x9abcdef1)
  FORMS(uint, BYTE_BELOW, 0x3abcdef1) FORMS(uint, WORD_ABOVE, 0x9abcdef1)
  FORMS(uint, MAGNITUDES, 0x9abcdef0)
}

// Neighbouring uniform vectors share a message, at any dword.
TEST(uniform_local_blocks) {
  local uint tile[48];
  tile[get_local_id(0)] = IN(0);
  tile[get_local_id(0) + 24] = IN(1);
  barrier(CLK_LOCAL_MEM_FENCE);
  uint4 high = vload4(1, tile + 3 * n), low = vload4(0, tile + 3 * n);
  vstore16(vload16(0, tile + n) ^ IN(2), 0, OUT);
  vstore8((uint8)(low, high) + IN(3), 2, OUT);
  if (IN(4) & 1)
    vstore4(vload4(11, tile) - IN(5), 6, OUT);
}

TEST(uniform_blocks) {
  uint16 wide = vload16(0, in + n);
  uint4 high = vload4(1, in + 3 * n), low = vload4(0, in + 3 * n);
  vstore16(wide ^ IN(0), 0, OUT);
  vstore8((uint8)(low, high) + IN(1), 2, OUT);
  vstore8(vload8(n, in) - IN(2), 3, OUT);
}
