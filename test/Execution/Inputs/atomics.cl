// Atomics of which each thread sends one. A group shares the results of its
// first work-item.
#include "test.h"

#define SHARED (results + 64 * 24 * get_group_id(0))

TEST(combined_operands) {
  global uint *at = SHARED;
  if (IN(0) % 3 == 0)
    return;
  atomic_add(at, IN(1));
  atomic_sub(at + 1, IN(2));
  atomic_xor(at + 2, IN(3));
  atomic_xor(at + 3, n);
  atomic_or(at + 4, 1 << IN(4) % 32);
  atomic_max(at + 5, IN(5));
  atomic_max((global int *)at + 6, IN(6));
  atomic_min((global int *)at + 7, IN(7));
  for (int i = 0; i < IN(8) % 5; ++i) {
    atomic_inc(at + 8);
    atomic_dec(at + 9 + i);
  }
}

TEST(identities) {
  global uint *at = SHARED;
  if (get_local_id(0) == 0)
    vstore4((uint4)(-1, -1, INT_MIN, INT_MAX), 0, at);
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (IN(0) & 1) {
    atomic_and(at, IN(1) | IN(2) | IN(3) | IN(4));
    atomic_min(at + 1, IN(5) | 1U << 31);
    atomic_max((global int *)at + 2, IN(6) | 1U << 31);
    atomic_min((global int *)at + 3, IN(7) >> 1);
  }
}

// Every ticket is drawn once, in whatever order.
TEST(tickets) {
  global uint *at = SHARED;
  for (int i = 0; i < IN(0) % 4; ++i) {
    at[100 + atomic_inc(at)] += 1;
    at[200 + atomic_add(at + 1, n)] += 1;
    at[800 + (int)atomic_sub(at + 2, 2)] += 1;
  }
}
