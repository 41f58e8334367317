//===- Checks.cpp - The self-test's checks --------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The CPU works out what each kernel of self-test.cl should give.
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>

using namespace gen7;

template <typename To, typename From> static To bitCast(From Value) {
  To Result;
  memcpy(&Result, &Value, sizeof(Result));
  return Result;
}

static uint32_t bitsOf(float Value) { return bitCast<uint32_t>(Value); }
static uint64_t bitsOf(double Value) { return bitCast<uint64_t>(Value); }
static uint32_t fold(uint64_t Value) { return Value ^ Value >> 32; }

static uint32_t integerAnswer(const Item &I) {
  uint64_t X = I.X, Y = X >> 13 | 1, Shifted = X << Y % 32;
  return X * Y + (X * Y >> 32) + X / Y + fold(Shifted) +
         __builtin_popcount(I.X);
}

static uint32_t longAnswer(const Item &I) {
  uint64_t X = uint64_t(I.X) << 32 | ~I.X;
  return fold(X * X + (X >> X % 64));
}

static uint32_t floatAnswer(const Item &I) {
  uint32_t A = I.X & 1023, B = I.X >> 22;
  uint32_t Exact = std::max(A * B, 1000u) + A / 4;
  return bitsOf(float(Exact));
}

static uint32_t divergenceAnswer(const Item &I) {
  uint32_t Steps = 0;
  for (uint32_t N = (I.X & 255) + 1; N != 1 && Steps < 100; ++Steps) {
    N = N % 2 ? 3 * N + 1 : N / 2;
    if (N > 2000)
      break;
  }
  return Steps;
}

static uint32_t constantAnswer(const Item &I) {
  constexpr uint32_t Primes[2][4] = {{2, 3, 5, 7}, {11, 13, 17, 19}};
  return Primes[I.X & 1][I.X >> 30];
}

static uint32_t barrierAnswer(const Item &I) {
  return I.In[I.Id ^ (I.GroupSize - 1)];
}

static uint32_t spillAnswer(const Item &I) {
  uint32_t Sum = 0;
  for (uint32_t Round = 0; Round <= (I.X & 1); ++Round)
    for (int Word = 47; Word >= 0; --Word)
      Sum = Sum / 2 + I.In[I.Id ^ Word];
  return Sum;
}

static uint32_t atomicAnswer(const Item &I) {
  return I.Id < Width ? std::accumulate(I.In.begin(), I.In.end(), 0u) : 0;
}

static uint32_t imageAnswer(const Item &I) {
  uint32_t Column = std::min(I.Id % Width + 1, Width - 1);
  uint32_t Row = std::min(I.Id / Width + 1, NumItems / Width - 1);
  return I.In[Row * Width + Column];
}

static uint32_t floatMadAnswer(const Item &I) {
  float A = 1 + std::ldexp(float(I.X & 0xFFF), -23);
  return bitsOf(std::fma(A, A, -1.0f));
}

static uint32_t doubleMadAnswer(const Item &I) {
  double A = 1 + std::ldexp(I.X, -52);
  return bitsOf(std::fma(A, A, -1.0));
}

static uint32_t sameWord(const Item &I) { return I.X; }
static uint32_t flatAnswer(const Item &I) { return I.X & 1 ? I.X : 0; }
static uint32_t imageChainAnswer(const Item &I) { return I.X + ChainLength; }

static uint32_t chainAnswer(const Item &I) {
  return I.In[(I.Id + ChainLength * 1001) % NumItems] + ChainLength;
}

static uint32_t blockAnswer(const Item &I) {
  const uint32_t *First = &I.In[I.Id / Width];
  uint32_t Sum = I.X;
  for (int Word : {0, 1, 2, 3, 64, 71, 128, 143})
    Sum = Sum * 3 + First[Word];
  return Sum;
}

static uint32_t acrossLanesAnswer(const Item &I) {
  const uint32_t *Lanes = &I.In[I.Id - I.Id % 16];
  uint32_t Sum = std::accumulate(Lanes, &I.In[I.Id], I.X) + Lanes[I.X >> 28] +
                 Lanes[I.In[0] % 16];
  for (int Lane = 0; Lane < 16 && I.X & 1; ++Lane)
    Sum += uint32_t(Lanes[Lane] % 4 == 3) << Lane;
  return Sum;
}

static uint32_t upperWordAnswer(const Item &I) {
  return I.In[2] * (I.In[1] << 4 | (I.X & 15));
}

static uint32_t byteAnswer(const Item &I) {
  const auto *Bytes = reinterpret_cast<const uint8_t *>(I.In.data());
  uint32_t At = I.X >> 20, Word;
  memcpy(&Word, Bytes + At, sizeof(Word));
  return (Word & 0xFF00FF00) + Bytes[At + 5] + (Bytes[2 * At] << 16) +
         Bytes[2 * At + 1];
}

static uint32_t rareAnswer(const Item &I) {
  uint64_t X = I.X, Y = I.In[I.Id ^ 1];
  return uint32_t((X + Y + 1) / 2) ^ fold((X << 32 | Y) - (Y << 32 | X)) ^
         uint32_t(std::min<uint64_t>(X + Y, UINT32_MAX));
}

static uint32_t everyAtomicAnswer(const Item &I) {
  uint32_t Y = I.In[I.Id ^ 1],
           Word = (((I.X + Y - (Y >> 3)) & ~(Y >> 5)) | Y >> 7) ^ Y;
  Word = std::max(std::min(Word, Y | 1 << 30), Y >> 2);
  Word = std::max<int32_t>(std::min<int32_t>(Word, I.X >> 1), ~(I.X >> 1));
  return 4 * (Word & 1 ? Y : Word);
}

static uint32_t mixedSpillAnswer(const Item &I) {
  uint32_t Sum = 0;
  for (uint32_t Round = 0; Round <= (I.X & 1); ++Round)
    for (int Word = 11; Word >= 0; --Word)
      Sum = Sum / 2 + (I.In[I.Id ^ Word] >> 12) * (I.In[Word] >> 24) +
            I.In[Word + 12];
  return Sum;
}

const std::vector<Check> &gen7::getChecks() {
  static const std::vector<Check> Checks = {
      {"loads and stores", "copy", sameWord},
      {"integer arithmetic", "integer_arithmetic", integerAnswer},
      {"64-bit arithmetic", "long_arithmetic", longAnswer},
      {"float arithmetic", "float_arithmetic", floatAnswer},
      {"divergence", "divergence", divergenceAnswer},
      {"constants", "constants", constantAnswer},
      {"private memory", "private_memory",
       [](const Item &I) { return I.X + ((I.X >> 26) - I.X) % 64; }},
      {"local memory across groups", "local_memory",
       [](const Item &I) { return 32 * I.X; }},
      {"barriers", "barriers", barrierAnswer},
      {"spills", "spills", spillAnswer, runSpilling},
      {"atomics", "atomics", atomicAnswer},
      {"doubles", "doubles",
       [](const Item &I) {
         return fold(bitsOf(double(I.X) * (I.X >> 12) + 0.5));
       }},
      {"image reads", "image_reads", imageAnswer, runOnImage},
      {"image writes", "image_writes", sameWord, runIntoImage},
      {"tiled images", "image_reads", imageAnswer, runOnTiledImage},
      {"launches that depend on each other", "rotate_and_add", chainAnswer,
       runOneAfterAnother},
      {"launches that overlap", "add_number",
       [](const Item &I) { return I.X + I.Id * ChainLength / NumItems; },
       runSideBySide},

      // What the compiler and the runtime assume, and the manuals leave open.
      {"probe: float mad is fused", "float_mad", floatMadAnswer},
      {"probe: double mad is fused", "double_mad", doubleMadAnswer},
      {"probe: double to float rounds to nearest", "double_to_float",
       [](const Item &I) { return bitsOf(float(1 + std::ldexp(I.X, -32))); }},
      {"probe: doubles keep denormals", "double_denormals",
       [](const Item &I) { return I.X / 2 + (I.X % 4 == 3); }},
      {"probe: half overflows to infinity", "half_overflow",
       [](const Item &) { return 0x7C00u; }},
      {"probe: lanes 8 to 15 carry", "upper_carries",
       [](const Item &I) { return I.X + (I.X + (I.X << 7) < I.X); }},
      {"probe: a scalar is added to words, SIMD16", "shared_upper_word",
       upperWordAnswer},
      {"probe: a scalar is added to words, SIMD8", "shared_upper_word",
       upperWordAnswer, runNarrow},
      {"probe: a thread's accesses stay in order", "access_order",
       [](const Item &I) { return (I.X & ~0xFF00u) + 1; }},
      {"probe: lanes wait during a call", "calls",
       [](const Item &I) {
         uint32_t X = I.X;
         for (uint32_t Rounds = I.X >> 29; Rounds; Rounds >>= 1) {
           bool Calls = X & 2;
           while (Calls && X & 1)
             X >>= 1;
           X += Calls ? 1 : 2;
         }
         return X;
       }},
      {"probe: lanes meet from two sides", "merged_barriers", sameWord},
      {"probe: one surface reaches all buffers", "flat_pointers", flatAnswer},
      {"probe: a launch starts past group 0", "group_ids", sameWord, runSplit},
      {"probe: block reads at any dword", "block_reads", blockAnswer},
      {"probe: values cross lanes", "across_lanes", acrossLanesAnswer},
      {"probe: blocks of words", "word_blocks", sameWord},
      {"probe: media block reads", "media_reads", sameWord, runOnTiledImage},
      {"probe: media block writes", "media_writes", sameWord, runIntoImage},
      {"probe: a scalar widens to double", "scalar_to_double",
       [](const Item &I) {
         return fold(bitsOf(double(I.In[0]) * (I.X >> 12)));
       }},
      {"probe: rare arithmetic", "rare_arithmetic", rareAnswer},
      {"probe: rounding up takes modifiers", "rounding_up",
       [](const Item &I) {
         int X = int(I.X >> 20) - 2048;
         return uint32_t((std::abs(X) + 3) / 4 * 2 + (X > 0));
       }},
      {"probe: logic widens words", "word_logic",
       [](const Item &I) {
         uint32_t Y = I.In[I.Id ^ 1];
         return (I.X >> 16 | (Y & 0xFFFF)) * 3 + (Y >> 16 ^ (I.X & 0xFFFF)) +
                (I.X >> 16 & Y >> 24) * 5;
       }},
      {"probe: every atomic operation", "every_atomic", everyAtomicAnswer},
      {"probe: spills of every size", "mixed_spills", mixedSpillAnswer,
       runSpilling},
      {"probe: spills to a buffer", "mixed_spills", mixedSpillAnswer,
       runSpillingToBuffer},
      {"probe: bytes and words, SIMD16", "bytes", byteAnswer},
      {"probe: bytes and words, SIMD8", "bytes", byteAnswer, runNarrow},
      {"probe: an image of a buffer", "buffer_image", sameWord,
       runOnBufferImage},
      {"probe: images in a chain", "image_step", imageChainAnswer,
       runImageChain},
      {"probe: images in a chain, local memory on", "image_step_in_local",
       imageChainAnswer, runImageChain},
      {"probe: the largest group fits", "barriers", barrierAnswer,
       runLargestGroup},
      {"probe: wrapped memory", "copy", sameWord, runOnWrappedMemory},
      {"probe: one surface reaches past 1 GiB", "flat_pointers", flatAnswer,
       runAboveOneGiB},
  };
  return Checks;
}
