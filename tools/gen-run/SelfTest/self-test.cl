// The kernels of gen-run --self-test. Checks.cpp holds their answers.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// Each work-item has a random word x, and gives one word back.
#define CHECK(name, ...)                                                       \
  kernel void name(global const uint *in, global uint *out, ##__VA_ARGS__)
#define ID get_global_id(0)
#define X in[ID]
#define RESULT out[ID]

#ifdef SPILLING

// Compiled with too few registers for all of these words.
CHECK(spills) {
  uint words[48], sum = 0;
#pragma unroll
  for (uint i = 0; i < 48; ++i)
    words[i] = ((volatile global const uint *)in)[ID ^ i];
  for (uint round = 0; round <= (X & 1); ++round)
#pragma unroll
    for (uint i = 0; i < 48; ++i)
      sum = (sum >> 1) + words[47 - i];
  RESULT = sum;
}

// Scalars, doubles and the replies of messages differ in size.
CHECK(mixed_spills) {
  double wide[12];
  uint4 scalars[3];
  uint sum = 0;
#pragma unroll
  for (uint i = 0; i < 12; ++i)
    wide[i] = (double)(((volatile global const uint *)in)[ID ^ i] >> 12) *
              (in[i] >> 24);
#pragma unroll
  for (uint i = 0; i < 3; ++i)
    scalars[i] = ((volatile global const uint4 *)in)[3 + i];
  for (uint round = 0; round <= (X & 1); ++round)
#pragma unroll
    for (int i = 11; i >= 0; --i)
      sum = (sum >> 1) + (uint)(wide[i] + round * 0.25) + scalars[i / 4][i % 4];
  RESULT = sum;
}

#else

// The upper word of the second factor is the same in all lanes.
CHECK(shared_upper_word) { RESULT = in[2] * (in[1] << 4 | (X & 15)); }

typedef struct __attribute__((packed)) {
  uint word;
} Unaligned;

CHECK(bytes) {
  local uchar copies[64][8];
  volatile local uchar *near = copies[get_local_id(0)];
  global const uchar *first = (global const uchar *)in;
  uint at = X >> 20;
  ((volatile local Unaligned *)(near + 1))->word =
      ((global const Unaligned *)(first + at))->word;
  ((volatile local ushort *)near)[3] = ((global const ushort *)in)[at];
  near[1] = near[3] = 0;
  uint word = ((volatile local Unaligned *)(near + 1))->word + first[at + 5] +
              (near[6] << 16) + (((volatile local ushort *)near)[3] >> 8);
  ((volatile global Unaligned *)&RESULT)->word = word;
  ((volatile global uchar *)&RESULT)[0] = word;
  ((volatile global ushort *)&RESULT)[1] = word >> 16;
}

#endif
#if !defined(SPILLING) && !defined(NARROW)

uint __gen7_f32_to_f16(float);

CHECK(copy) { RESULT = X; }

CHECK(integer_arithmetic) {
  uint x = X, y = x >> 13 | 1;
  RESULT = x * y + mul_hi(x, y) + x / y + rotate(x, y) + popcount(x);
}

CHECK(long_arithmetic) {
  ulong x = upsample(X, ~X), y = x * x + (x >> (x & 63));
  RESULT = (uint)y ^ (uint)(y >> 32);
}

CHECK(float_arithmetic) {
  float a = X & 1023, b = X >> 22;
  RESULT = as_uint(fmax(a * b, 1000.0f) + floor(a * 0.25f));
}

// The limit on steps ends the loop even if the arithmetic is wrong.
CHECK(divergence) {
  uint steps = 0;
  for (uint n = (X & 255) + 1; n != 1 && steps < 100; ++steps) {
    if (n & 1) {
      // The volatile store keeps this a real branch.
      *(volatile global uint *)&RESULT = n;
      n = 3 * n + 1;
      if (n > 2000)
        break;
    } else {
      n >>= 1;
    }
  }
  RESULT = steps;
}

constant uint primes[] = {2, 3, 5, 7, 11, 13, 17, 19};
constant uint *constant halves[] = {primes, primes + 4};

CHECK(constants) { RESULT = halves[X & 1][X >> 30]; }

CHECK(private_memory) {
  volatile uint table[64];
  for (uint i = 0; i < 64; ++i)
    table[(i + X) % 64] = X + i;
  RESULT = table[X >> 26];
}

// No work-item reads another's word, so only other groups could change it.
CHECK(local_memory) {
  volatile local uint words[64];
  uint mine = get_local_id(0), sum = 0;
  words[mine] = X;
  for (uint i = 0; i < 32; ++i) {
    barrier(CLK_LOCAL_MEM_FENCE);
    sum += words[mine];
  }
  RESULT = sum;
}

// Later threads arrive later, and each work-item needs another thread's word.
CHECK(barriers) {
  volatile local uint words[1024];
  uint mine = get_local_id(0);
  for (uint i = 0; i <= mine; ++i)
    words[mine] = X + mine - i;
  barrier(CLK_LOCAL_MEM_FENCE);
  RESULT = words[get_local_size(0) - 1 - mine];
}

// The compiler merges the two copies of the barrier, and leaves a nop for each.
#define EITHER_WAY(condition, before, after)                                   \
  if (condition) {                                                             \
    before;                                                                    \
    barrier(CLK_LOCAL_MEM_FENCE);                                              \
  } else {                                                                     \
    barrier(CLK_LOCAL_MEM_FENCE);                                              \
    after;                                                                     \
  }
CHECK(merged_barriers) {
  volatile local uint words[64];
  uint mine = get_local_id(0);
  EITHER_WAY(X & 1, words[mine] = X, words[mine] = X)
  RESULT = words[mine];
}

CHECK(atomics) {
  local uint total;
  if (get_local_id(0) == 0)
    total = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(&total, X);
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(&out[get_local_id(0)], total);
}

CHECK(doubles) {
  ulong bits = as_ulong((double)X * (X >> 12) + 0.5);
  RESULT = (uint)bits ^ (uint)(bits >> 32);
}

// An image holds the same words as the buffers do, 64 to a row.
#define PIXEL (int2)(ID % 64, ID / 64)

CHECK(image_reads, read_only image2d_t image) {
  const sampler_t nearest = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
  float4 colour = read_imagef(image, nearest, convert_float2(PIXEL) + 1.5f);
  RESULT = as_uint(convert_uchar4_rte(colour * 255));
}

CHECK(image_writes, write_only image2d_t image) {
  write_imagef(image, PIXEL, convert_float4(as_uchar4(X)) / 255);
}

kernel void rotate_and_add(global const uint *in, global uint *out) {
  RESULT = in[(ID + 1001) % 8192] + 1;
}

kernel void add_number(global uint *out, uint number) { RESULT += number; }

// What the manuals leave open, and what neither Mesa nor Beignet does.

CHECK(float_mad) {
  float a = 1 + (X & 0xFFF) * 0x1p-23f;
  RESULT = as_uint(fma(a, a, -1.0f));
}

CHECK(double_mad) {
  double a = 1 + X * 0x1p-52;
  RESULT = as_ulong(fma(a, a, -1.0));
}

CHECK(double_to_float) { RESULT = as_uint((float)(1 + X * 0x1p-32)); }

CHECK(double_denormals) { RESULT = as_ulong(as_double((ulong)X) * 0.5); }

CHECK(half_overflow) {
  RESULT = __gen7_f32_to_f16(65536.0f + (X >> 8)) & 0xFFFF;
}

CHECK(upper_carries) { RESULT = (upsample(X, X) + upsample(0u, X << 7)) >> 32; }

CHECK(access_order) {
  volatile global uint *word = &RESULT;
  *word = X;
  ((volatile global uchar *)word)[1] = 0;
  *word = *word + 1;
}

__attribute__((noinline)) uint make_even(uint x) {
  while (x & 1)
    x >>= 1;
  return x;
}

// Lanes wait both before and after the place that the thread returns to.
CHECK(calls) {
  uint x = X;
  for (uint rounds = X >> 29; rounds; rounds >>= 1)
    x = x & 2 ? make_even(x) + 1 : x + 2;
  RESULT = x;
}

CHECK(flat_pointers) {
  global const uint *volatile pointers[] = {out, in};
  RESULT = pointers[X & 1][ID];
}

// The loop makes the runtime start with a small batch.
CHECK(group_ids) {
  uint id = get_group_id(0) + (get_group_id(1) + get_group_id(2) * 2) * 2048;
  for (uint rest = in[id], nibble = 15; rest; nibble <<= 4) {
    ((volatile global uint *)out)[id] += rest & nibble;
    rest &= ~nibble;
  }
}

CHECK(block_reads) {
  global const uint *first = in + get_group_id(0);
  uint4 a = vload4(0, first);
  uint8 b = vload8(0, first + 64);
  uint16 c = vload16(0, first + 128);
  uint words[] = {a.x, a.y, a.z, a.w, b.s0, b.s7, c.s0, c.sf}, sum = X;
  for (uint i = 0; i < 8; ++i)
    sum = sum * 3 + words[i];
  RESULT = sum;
}

CHECK(scalar_to_double) {
  ulong bits = as_ulong((double)in[0] * (X >> 12));
  RESULT = (uint)bits ^ (uint)(bits >> 32);
}

CHECK(rare_arithmetic) {
  uint x = X, y = in[ID ^ 1];
  ulong difference = upsample(x, y) - upsample(y, x);
  RESULT =
      rhadd(x, y) ^ (uint)difference ^ (uint)(difference >> 32) ^ add_sat(x, y);
}

CHECK(rounding_up) {
  float x = (int)(X >> 20) - 2048, y = x * 0x1p-10f;
  RESULT = (int)(ceil(fabs(x * 0.25f)) * 2 + clamp(ceil(y), 0.0f, 1.0f));
}

CHECK(word_logic) {
  uint x = X, y = in[ID ^ 1];
  RESULT = (x >> 16 | (y & 0xffff)) * 3 + (y >> 16 ^ (x & 0xffff)) +
           (x >> 16 & y >> 24) * 5;
}

#define EVERY_ATOMIC(space, p, use)                                            \
  use(atomic_xchg(p, x));                                                      \
  use(atomic_add(p, y));                                                       \
  use(atomic_sub(p, y >> 3));                                                  \
  use(atomic_inc(p));                                                          \
  use(atomic_dec(p));                                                          \
  use(atomic_and(p, ~(y >> 5)));                                               \
  use(atomic_or(p, y >> 7));                                                   \
  use(atomic_xor(p, y));                                                       \
  use(atomic_min(p, y | 1 << 30));                                             \
  use(atomic_max(p, y >> 2));                                                  \
  use(atomic_min((volatile space int *)p, (int)(x >> 1)));                     \
  use(atomic_max((volatile space int *)p, (int)~(x >> 1)));                    \
  use(atomic_cmpxchg(p, *p | 1, y));                                           \
  sum += *p;
#define KEEP(old) kept = old

// In both memories, with a reply and without.
CHECK(every_atomic) {
  local uint words[64];
  volatile local uint *near = &words[get_local_id(0)];
  volatile global uint *far = &RESULT;
  uint x = X, y = in[ID ^ 1], sum = 0;
  volatile uint kept;
  EVERY_ATOMIC(local, near, KEEP)
  EVERY_ATOMIC(local, near, )
  EVERY_ATOMIC(global, far, KEEP)
  EVERY_ATOMIC(global, far, )
  *far = sum;
}

CHECK(buffer_image, read_only image1d_buffer_t image) {
  RESULT = read_imageui(image, (int)ID).x;
}

#define LANES(width) __attribute__((intel_reqd_sub_group_size(width)))

LANES(16) CHECK(across_lanes) {
  uint x = X, sum = sub_group_scan_inclusive_add(x);
  sum += sub_group_shuffle(x, x >> 28) + sub_group_broadcast(x, in[0] % 16);
  RESULT = x & 1 ? sum + sub_group_ballot(x & 2).x : sum;
}

LANES(8) CHECK(word_blocks) {
  for (uint at = ID / 8 * 16, end = at + 16; at < end; at += 8)
    intel_sub_group_block_write_us(
        (global ushort *)out + at,
        intel_sub_group_block_read_us((global const ushort *)in + at));
}

// The 32 bytes of a sub-group's words.
#define CORNER (int2)(ID % 64 / 8 * 32, ID / 64)
#define OWN_BYTE(buffer, i)                                                    \
  ((global uchar *)buffer)[ID / 8 * 32 + i * 8 + ID % 8]

LANES(8) CHECK(media_reads, read_only image2d_t image) {
  uchar4 bytes = intel_sub_group_media_block_read_uc4(CORNER, 32, 1, image);
  for (uint i = 0; i < 4; ++i)
    OWN_BYTE(out, i) = bytes[i];
}

LANES(8) CHECK(media_writes, write_only image2d_t image) {
  uchar4 bytes = {OWN_BYTE(in, 0), OWN_BYTE(in, 1), OWN_BYTE(in, 2),
                  OWN_BYTE(in, 3)};
  intel_sub_group_media_block_write_uc4(CORNER, 32, 1, bytes, image);
}

static uint read_word(read_only image2d_t image) {
  const sampler_t nearest = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
  float4 colour = read_imagef(image, nearest, convert_float2(PIXEL) + 0.5f);
  return as_uint(convert_uchar4_rte(colour * 255));
}

kernel void image_step(read_only image2d_t from, write_only image2d_t to) {
  write_imagef(to, PIXEL, convert_float4(as_uchar4(read_word(from) + 1)) / 255);
}

kernel void image_step_in_local(read_only image2d_t from,
                                write_only image2d_t to) {
  volatile local uint words[64];
  words[get_local_id(0)] = read_word(from) + 1;
  write_imagef(to, PIXEL,
               convert_float4(as_uchar4(words[get_local_id(0)])) / 255);
}

// What Measurements.cpp times: rounds of 16 steps, each needing the last.
#define TIMED(name, setup, step)                                               \
  kernel void time_##name(global uint *data, uint rounds) {                    \
    volatile local uint words[64];                                             \
    uint x = data[ID];                                                         \
    setup;                                                                     \
    _Pragma("unroll 1") for (uint round = 0; round < rounds; ++round)          \
        _Pragma("unroll") for (uint i = 0; i < 16; ++i) step;                  \
    data[ID] = x;                                                              \
  }

TIMED(mad, float a = as_float(x), x = as_uint(fma(as_float(x), a, a)))
TIMED(math, , x = as_uint(native_rsqrt(as_float(x))))
TIMED(local, words[x] = x, x = words[x])
TIMED(barrier, , barrier(CLK_LOCAL_MEM_FENCE))
TIMED(loads, , x = ((volatile global uint *)data)[x])
TIMED(atomics, , atomic_add(&data[get_local_id(0)], x))

kernel void time_copy(global const uint4 *from, global uint4 *to) {
  to[ID] = from[ID];
}

kernel void time_nothing(void) {}

#endif
