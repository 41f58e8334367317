// Null pointers in each address space. A variable may lie at offset 0.
#include "test.h"

static void put(local uint *to, uint value) {
  if (to)
    to[get_local_id(0)] = value;
}

TEST(first_local_variable) {
  local uint first[24];
  first[get_local_id(0)] = 0;
  put(first, IN(0));
  put(IN(1) & 1 ? first : 0, IN(2));
  barrier(CLK_LOCAL_MEM_FENCE);
  OUT[0] = first[23 - get_local_id(0)];
}

constant uint table[] = {3, 5, 7};

TEST(found_or_null) {
  uint own[4] = {IN(0), IN(1), IN(2), IN(3)};
  private uint *mine = 0;
  global const uint *found = 0;
  constant uint *fixed = 0;
  for (int i = 0; i < n - 2; ++i)
    if (IN(i) % 4 == 0) {
      mine = own + i;
      found = in + i;
      fixed = table + i;
    }
  OUT[0] = mine ? *mine : 1;
  OUT[1] = found ? *found : 2;
  OUT[2] = fixed ? *fixed : 3;
}

// These nulls come from a memset.
TEST(table_of_nulls) {
  local uint first[8];
  local uint *table[40] = {0};
  table[IN(0) % 2] = first;
  OUT[0] = table[IN(1) % 2] == first;
}
