// Where variables lie.
#include "test.h"

constant uint small[] = {1, 2};
constant uint wide[2] __attribute__((aligned(1024))) = {5, 6};

TEST(aligned_constant) {
  OUT[0] = *(constant uint *)((size_t)&wide[ID % 2] & ~1023) + small[ID % 2];
}

static uint lookUp(global const uint *in, int n, uint seed) {
  uint table[1500];
  for (int i = 0; i < n; ++i)
    table[i * 300] = seed * i + IN(i);
  return table[seed % n * 300];
}

// Only one table lives at a time, beside the array that outlasts them all.
#define CALL(k) kept[k] = lookUp(in, n, kept[k - 1 - IN(k) % 3]);
TEST(calls_share_private_memory) {
  uint kept[30];
  for (int i = 0; i < 30; ++i)
    kept[i] = IN(i);
  TIMES_16(CALL)
  for (int i = 0; i < 6 * n; ++i)
    OUT[i] = kept[i];
}
