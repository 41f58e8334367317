// Each TEST kernel runs in 3 groups of 24. It has 64 results for each
// work-item, 4096 random inputs, and n = 5, which the compiler cannot know.
#define TEST(name)                                                             \
  kernel void name(global uint *results, global const uint *in, int n)
#define ID ((uint)get_global_id(0))
#define OUT (results + 64 * ID)
#define IN(k) in[(ID * 37 + (k)) % 4096]

#define TIMES_4(F, k) F(k##0) F(k##1) F(k##2) F(k##3)
#define TIMES_8(F, k) TIMES_4(F, k) F(k##4) F(k##5) F(k##6) F(k##7)
#define TIMES_16(F) TIMES_8(F, 1) TIMES_8(F, 2)
#define TIMES_40(F) TIMES_16(F) TIMES_8(F, 3) TIMES_8(F, 4) TIMES_8(F, 5)
