//===- SelfTest.cpp - Check a GPU against known answers -------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Runs the kernels of self-test.cl, and works out their answers on the CPU.
/// The mildest come first, and a check's name is printed before it runs, so the
/// last line tells which one froze a machine.
//===----------------------------------------------------------------------===//

#include "SelfTest.h"
#include "HostSupport/Text.h"
#include "Run.h"
#include "gen7/ArgumentTraits.h"
#include <algorithm>
#include <cmath>
#include <cstring>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <random>
#include <sys/utsname.h>

using namespace gen7;

/// More threads than the largest GPU runs at once.
static constexpr uint32_t NumItems = 8192;
/// Both a group's size and an image's width.
static constexpr uint32_t Width = 64;

namespace {

using Words = std::vector<uint32_t>;

/// What a work-item knows.
struct Item {
  const Words &In;
  uint32_t Id, X, GroupSize;
};

struct Check {
  const char *Title;
  const char *Kernel;
  uint32_t (*Answer)(const Item &);
  enum { Plain, Spilling, LargestGroup } Kind = Plain;
};

} // namespace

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

static constexpr Check Checks[] = {
    {"loads and stores", "copy", [](const Item &I) { return I.X; }},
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
    {"spills", "spills", spillAnswer, Check::Spilling},
    {"atomics", "atomics", atomicAnswer},
    {"doubles", "doubles",
     [](const Item &I) {
       return fold(bitsOf(double(I.X) * (I.X >> 12) + 0.5));
     }},
    {"image reads", "image_reads", imageAnswer},
    {"image writes", "image_writes", [](const Item &I) { return I.X; }},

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
    {"probe: one surface reaches all buffers", "flat_pointers",
     [](const Item &I) { return I.X & 1 ? I.X : 0; }},
    {"probe: the largest group fits", "barriers", barrierAnswer,
     Check::LargestGroup},
};

namespace {

class Tester {
public:
  explicit Tester(Gen7Device *Device) : Device(Device), In(NumItems) {
    // NOLINTNEXTLINE(bugprone-random-generator-seed): reports must compare.
    std::generate(In.begin(), In.end(), std::mt19937());
  }

  /// Describes the wrong values, if there are any.
  std::string run(const Check &C);

private:
  const Gen7Object *getObject(bool Spilling);
  Handle<Gen7Image> createImage() const;

  Gen7Device *Device;
  Words In;
  Handle<Gen7Object> Objects[2];
};

} // namespace

const Gen7Object *Tester::getObject(bool Spilling) {
  Job Request;
  Request.File = findTool("../share/gen7/self-test.cl");
  Request.Chip = gen7GetDeviceInfo(Device)->Chip;
  if (Spilling)
    Request.CompilerOptions = {"-gen7-max-grf=32", "-gen7-simd=16"};
  if (!Objects[Spilling])
    Objects[Spilling] = loadObject(Request);
  return Objects[Spilling].get();
}

/// Its rows are whole cache lines, so there are no gaps between them.
Handle<Gen7Image> Tester::createImage() const {
  Gen7ImageShape Shape = {Gen7Image2D, Gen7OrderRGBA,    Gen7ChannelUNorm8,
                          Width,       NumItems / Width, 1};
  return create<Gen7Image>(gen7CreateImage, Device, &Shape, nullptr);
}

static std::string compare(const Check &C, const Words &In, const Words &Out,
                           uint32_t GroupSize) {
  std::string First;
  unsigned Wrong = 0;
  for (uint32_t Id = 0; Id < NumItems; ++Id) {
    uint32_t Answer = C.Answer({In, Id, In[Id], GroupSize});
    if (Out[Id] != Answer && Wrong++ == 0)
      First = concat("work-item ", Id, std::hex, " made 0x", Out[Id], " of 0x",
                     In[Id], ", not 0x", Answer);
  }
  return Wrong ? concat(Wrong, " of ", NumItems, " are wrong; ", First) : "";
}

std::string Tester::run(const Check &C) {
  const Gen7Object *Object = getObject(C.Kind == Check::Spilling);
  auto Program = create<Gen7Program>(gen7LoadProgram, Device, Object);
  Gen7Launch Launch = {};
  check(gen7FindKernel(Object, C.Kernel, &Launch.Kernel));
  const Gen7KernelInfo &Kernel = *gen7GetKernelInfo(Object, Launch.Kernel);
  if (C.Kind == Check::Spilling && Kernel.SpillSends == 0)
    return "the kernel has no spills to check";

  constexpr size_t Bytes = NumItems * sizeof(uint32_t);
  auto Input = create<Gen7Buffer>(gen7CreateBuffer, Device, Bytes);
  auto Output = create<Gen7Buffer>(gen7CreateBuffer, Device, Bytes);
  Handle<Gen7Image> Image = createImage();
  Gen7Buffer *Pixels = gen7GetImageInfo(Image.get())->Buffer;
  const Gen7ArgumentInfo *Third = gen7GetArgumentInfo(Object, Launch.Kernel, 2);
  bool WritesImage =
      Third && parseImageAccess(Third->Access) == ImageAccess::WriteOnly;
  memcpy(MappedBuffer(Input.get()).data(), In.data(), Bytes);
  if (!WritesImage)
    memcpy(MappedBuffer(Pixels).data(), In.data(), Bytes);

  uint32_t GroupSize = Width;
  while (C.Kind == Check::LargestGroup &&
         2 * GroupSize <= gen7GetMaxGroupSize(Program.get(), Launch.Kernel))
    GroupSize *= 2;
  Gen7Argument Arguments[3] = {};
  Arguments[0].Buffer = Input.get();
  Arguments[1].Buffer = Output.get();
  Arguments[2].Image = Image.get();
  Launch.NumArguments = Kernel.NumArguments;
  Launch.Arguments = Arguments;
  Launch.Dimensions = 1;
  Launch.GlobalSize[0] = NumItems;
  Launch.LocalSize[0] = GroupSize;
  check(gen7Launch(Program.get(), &Launch, nullptr));

  Words Out(NumItems);
  memcpy(Out.data(), MappedBuffer(WritesImage ? Pixels : Output.get()).data(),
         Bytes);
  return compare(C, In, Out, GroupSize);
}

static void describeMachine(const Gen7DeviceInfo &Info) {
  utsname System = {};
  uname(&System);
  std::cout << "gen-run " GEN7_VERSION " on Linux " << System.release << "\n"
            << Info.Name << ", PCI id "
            << concat(std::hex, std::setfill('0'), std::setw(4), Info.PciId)
            << ", at " << Info.Node << "\n";
  // Such as the simulator, whose report must not pass for a GPU's.
  if (const char *Libraries = getenv("LD_PRELOAD"))
    std::cout << "preloaded: " << Libraries << "\n";
}

bool gen7::runSelfTest(Gen7Device *Device) {
  describeMachine(*gen7GetDeviceInfo(Device));
  Tester Bench(Device);
  std::vector<std::string> Failed;
  for (const Check &C : Checks) {
    std::cout << "  " << std::left << std::setw(44) << C.Title << std::flush;
    std::string Problem;
    bool MayGoOn = true;
    try {
      Problem = Bench.run(C);
    } catch (const RuntimeError &Error) {
      Problem = Error.what();
      MayGoOn = Error.Status == Gen7ErrorNoLocalMemory;
    }
    std::cout << (Problem.empty() ? "ok" : "FAILED: " + Problem) << "\n";
    if (!Problem.empty())
      Failed.emplace_back(C.Title);
    if (!MayGoOn) {
      std::cout << "  The rest are left out, to spare the machine.\n";
      break;
    }
  }
  if (Failed.empty())
    std::cout << "All " << std::size(Checks) << " checks passed.\n";
  else
    std::cout << "Failed: " << join(Failed, "; ") << "\n";
  return Failed.empty();
}
