// More live values, of each kind, than a small register file holds.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#include "test.h"

TEST(vectors_in_divergent_loop) {
#define LOAD(k) uint v##k = IN(k);
  TIMES_40(LOAD)
  uint carry = ID;
  for (uint i = 0; i < IN(0) % 4; ++i) {
#define MIX(k) carry = v##k = (v##k ^ carry) * 5 + i;
    if (carry & 1) {
      TIMES_40(MIX)
    }
    OUT[i] = carry += IN(i);
  }
#define STORE(k) OUT[k] = v##k;
  TIMES_40(STORE)
}

TEST(scalars_and_vectors) {
#define LOAD_UNIFORM(k) uint4 u##k = vload4(k + get_group_id(0), in);
  TIMES_40(LOAD_UNIFORM)
  TIMES_16(LOAD)
  uint carry = ID;
  for (int i = 0; i < n; ++i) {
#define TURN(k) u##k = u##k.yzwx + (uint4)(i, 0, u##k.x >> 3, 0);
    TIMES_40(TURN)
    TIMES_16(MIX)
  }
#define STORE_UNIFORM(k) OUT[k] = (u##k.x ^ u##k.y) + (u##k.z ^ u##k.w) + carry;
  TIMES_40(STORE_UNIFORM)
}

TEST(longs) {
#define LOAD_LONG(k) long w##k = upsample((int)IN(k), IN(k + 50));
  TIMES_16(LOAD_LONG)
  long carry = n;
  for (uint i = 0; i <= ID % 3; ++i) {
#define MIX_LONG(k) carry = w##k = w##k < carry ? w##k + carry : w##k - i;
    TIMES_16(MIX_LONG)
  }
#define STORE_LONG(k) vstore2(as_uint2(w##k), k, OUT);
  TIMES_16(STORE_LONG)
}

// Sums of small integers are exact.
TEST(doubles) {
#define LOAD_DOUBLE(k) double d##k = (int)IN(k) / 256;
  TIMES_16(LOAD_DOUBLE)
  double carry = n;
  for (uint i = 0; i <= ID % 3; ++i) {
#define MIX_DOUBLE(k) carry = d##k = d##k < carry ? carry - d##k : d##k + 0.5;
    TIMES_16(MIX_DOUBLE)
  }
#define STORE_DOUBLE(k) vstore2(as_uint2(d##k), k, OUT);
  TIMES_16(STORE_DOUBLE)
}

TEST(wide_stores) {
#define LOAD_WIDE(k) uint4 q##k = vload4(ID + k, in);
  TIMES_8(LOAD_WIDE, 1)
  for (int i = 0; i < n; ++i) {
#define STORE_WIDE(k)                                                          \
  if (q##k.x & 1 << i)                                                         \
    vstore4(q##k = q##k.wxyz + q10, k - 10, OUT);
    TIMES_8(STORE_WIDE, 1)
  }
}

TEST(integer_box_blur) {
  uint4 sum = 0;
  for (int y = -n / 2; y <= n / 2; ++y)
    for (int x = -2; x <= 2; ++x) {
      int2 at = clamp((int2)(ID % 9 + x, ID / 9 + y), 0, (int2)(8, 7));
      sum += convert_uint4(as_uchar4(in[at.y * 9 + at.x]));
    }
  vstore4(sum / (n * 5), 0, OUT);
}

TEST(private_arrays) {
  uint small[8], large[70];
  uchar bytes[21];
  for (int i = 0; i < 70; ++i)
    large[i] = small[i % 8] = bytes[i % 21] = IN(i);
  for (int i = 0; i < n; ++i) {
    large[IN(i) % 70] += small[IN(i + 1) % 8]++;
    OUT[i] = large[IN(i + 2) % 70] + bytes[IN(i) % 21]--;
  }
}

// Some work-items put every step in one bin, which is more than a nibble holds.
#define COUNT(k) wide[IN(k) & mask]++, narrow[(IN(k) & mask) % 5] += IN(k) >> 31;
TEST(private_histograms) {
  uint wide[16] = {0}, narrow[5] = {0}, mask = ID % 3 ? 15 : 8 * (ID & 1);
  TIMES_40(COUNT)
  OUT[32] = wide[IN(0) & mask];
  TIMES_16(COUNT)
  for (int i = 0; i < 16; ++i)
    OUT[i] = wide[i], OUT[16 + i] = narrow[i % 5];
}
