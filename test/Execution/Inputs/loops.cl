// Loops that get a second version, or are unrolled although they store.
#include "test.h"

TEST(sum_in_memory) {
  for (int i = 0; i < 2 * n + 1; ++i)
    OUT[0] += in[ID + i] * in[i];
  for (int i = 0; i < ID % 11; ++i) {
    OUT[1] ^= in[ID * n + i];
    OUT[2] += OUT[1];
  }
}

TEST(copy_bytes) {
  global uchar *to = (global uchar *)OUT + ID % 4;
  global const uchar *from = (global const uchar *)in + ID;
  for (int i = 0; i < 3 * n + ID % 7; ++i)
    to[i] = from[i] + 1;
  for (int i = 4 * n; i-- > 0;)
    to[100 + i] = from[i];
}

// Each round reads what the last one wrote.
TEST(running_sum) {
  global uint *out = OUT;
  for (int i = 0; i < n + ID % 13; ++i)
    out[i + 1] = out[i] + in[ID + i];
  for (int i = 0; i < 3 * n; ++i)
    out[30 + i + ID % 3] = out[30 + i] * 3 + in[i];
}

TEST(leave_early) {
  int i = 0;
  for (; i < 4 * n; ++i) {
    if (in[ID + i] % 8 == 0)
      break;
    OUT[0] += in[ID + i];
  }
  OUT[1] = i;
}
