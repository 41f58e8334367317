// Ways to lose the value of a lane that is switched off.
#include "test.h"

// The thread runs both arms, so the second's uniform must survive the first.
TEST(uniform_across_other_arm) {
  uint u = in[n] * 3;
  if (IN(0) & 1)
    OUT[0] = in[n + 1] * 5 + in[n + 2];
  else
    OUT[1] = u;
}

// Before the new value comes, the arm needs headers, scalars and payloads.
TEST(value_across_other_layouts) {
  uint v = IN(0);
  if (v & 2) {
    vstore4((uint4)(in[n], in[n + 1], IN(1), 7), 1, OUT);
    v = IN(2);
  }
  OUT[0] = v;
}

TEST(counter_leaves_loop) {
  uint i = 0;
  do
    ++i;
  while (in[i] % 8 != ID % 8);
  OUT[0] = i;
}

TEST(load_leaves_loop) {
  uint x, i = 0;
  do {
    OUT[1 + i % 8] = in[n + i];
    x = IN(i++);
  } while (x % 4);
  OUT[0] = x;
}

TEST(old_value_leaves_loop) {
  uint a = IN(0), b = IN(1), previous;
  do {
    previous = a;
    a = b;
    b = previous * 3 + a + 1;
  } while (b % 5);
  OUT[0] = previous, OUT[1] = a, OUT[2] = b;
}

TEST(many_exits) {
  uint x = IN(0), why = 0;
  int i = 0;
  for (; i < 4 * n; ++i) {
    if (x % 11 == 0) {
      why = 1;
      break;
    }
    x = x * 5 + IN(i);
    if (x % 3 == 0)
      continue;
    OUT[4 + i] = x;
    if (x % 13 == 0)
      return;
    if (in[i] % 16 == 0) {
      why = x;
      break;
    }
  }
  OUT[0] = x, OUT[1] = why, OUT[2] = i;
}

TEST(boolean_across_trips) {
  bool seen = false, last = false;
  for (uint i = 0; i < IN(0) % 7; ++i) {
    last = IN(i) & 4;
    if (IN(i) & 1) {
      OUT[2 + i] = seen;
      seen ^= last;
    }
  }
  OUT[0] = seen, OUT[1] = last;
}

TEST(irreducible) {
  uint x = IN(0), trips = 0;
  if (x & 1)
    goto second;
first:
  OUT[++trips] = x = x * 3 + 1;
second:
  OUT[++trips] = x >>= 2;
  if (x % 4 && trips < 40)
    goto first;
  OUT[0] = x;
}

TEST(switch_in_loops) {
  uint x = IN(0);
  for (int i = 0; i < n; ++i)
    for (uint j = 0; j < x % 4; ++j)
      switch (IN(i + j) % 6) {
      case 0:
        x += 7;
      case 1:
        OUT[1 + i] = x ^= j;
        break;
      case 2:
        goto next;
      case 4:
        continue;
      default:
        x = x * 9 + i;
      next:;
      }
  OUT[0] = x;
}

TEST(more_conditions_than_flags) {
#define COMPARE(k) bool c##k = IN(k) < IN(k + 1);
  TIMES_16(COMPARE)
  uint x = ID;
  for (int i = 0; i < n; ++i) {
#define CHOOSE(k) x = c##k ? x * 3 + k : x ^ in[k];
    TIMES_16(CHOOSE)
  }
  OUT[0] = x;
}

TEST(barriers) {
  local uint tile[24];
  uint me = get_local_id(0), x = IN(0);
  for (int i = 0; i < n; ++i) {
    if (x & 1)
      x = x * 7 + IN(i);
    tile[me] = x;
    barrier(CLK_LOCAL_MEM_FENCE);
    x += tile[(me + 17) % 24];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (in[i + get_group_id(0)] & 1) {
      OUT[1] = x;
      barrier(CLK_GLOBAL_MEM_FENCE);
      x ^= results[64 * (ID - me + 23 - me) + 1];
      barrier(CLK_GLOBAL_MEM_FENCE);
    }
  }
  OUT[0] = x;
}

// Fixed point, so that every implementation takes the same path.
TEST(ray_marcher) {
  int3 at = (int3)(0, 0, -900), step = (int3)(ID % 9 - 4, ID / 9 - 4, 16);
  uint colour = 0;
  for (int bounce = 0; bounce < n; ++bounce) {
    int hit = -1;
    for (int i = 0; i < 40 && hit < 0; ++i) {
      int nearest = 1 << 20;
      for (int ball = 0; ball < n; ++ball) {
        int3 d = at - (convert_int3(vload3(ball, in) % 512) - 256);
        int gap = d.x * d.x + d.y * d.y + d.z * d.z - 160 * 160;
        if (gap < 0) {
          hit = ball;
          break;
        }
        nearest = min(nearest, gap);
      }
      if (any(abs(at) > 1200))
        goto done;
      at += step * (1 + nearest / 65536);
    }
    if (hit < 0)
      break;
    OUT[4 + bounce] = colour = colour * 8 + hit + 1;
    at += 4 * (step = -step.yzx);
  }
done:
  vstore4((uint4)(as_uint3(at), colour), 0, OUT);
}
