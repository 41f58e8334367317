//===- FaultTest.cpp - What the runtime does when Linux says no -----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Each test needs the gen-sim option that CMakeLists.txt gives it.
//===----------------------------------------------------------------------===//

#include "Fixture.h"

using namespace gen7;
using namespace gen7::test;

namespace {

struct Fault : testing::Test {
  Fault() {
    // The simulator keeps descriptors of its own from its first use on.
    Gen7Device *Device = nullptr;
    gen7OpenDevice(&Device);
    gen7ReleaseDevice(Device);
    Before = Resources::now();
  }
  ~Fault() override { Before.expectUnchanged(/*HeapSlack=*/INT32_MAX); }

  Resources Before = {};
};

/// The second of three launches fails. The first one's results must stay, and
/// the third must work.
void expectOneLaunchFails(Gen7Status Status, const char *Message) {
  Gpu G;
  auto Early = G.zeros(1), Late = G.zeros(1);
  check(G.run("count", {pass(Early), passValue(3u)}, {1}));
  EXPECT_TRUE(failsWith(G.run("count", {pass(Late), passValue(4u)}, {1}),
                        Status, Message));
  check(G.run("count", {pass(Late), passValue(5u)}, {1}));
  EXPECT_EQ(download<uint32_t>(Early, 1)[0], 3u);
  EXPECT_EQ(download<uint32_t>(Late, 1)[0], 5u);
}

TEST_F(Fault, NoPermission) {
  Gen7Device *Device = nullptr;
  EXPECT_TRUE(failsWith(gen7OpenDevice(&Device), Gen7ErrorPermission,
                        "no permission to open /dev/dri/renderD128"));
  EXPECT_EQ(Device, nullptr);
}

TEST_F(Fault, Interrupt) {
  Gpu G;
  auto Out = G.zeros(1);
  check(G.run("count", {pass(Out), passValue(3u)}, {1}));
  EXPECT_EQ(download<uint32_t>(Out, 1)[0], 3u);
}

// One of the allocations fails, wherever it is made.
TEST_F(Fault, OutOfMemory) {
  int Failures = 0;
  auto Retry = [&](auto Step) {
    try {
      return Step();
    } catch (const RuntimeError &Problem) {
      ++Failures;
      EXPECT_TRUE(failsWith(Problem.Status, Gen7ErrorOutOfMemory,
                            "cannot allocate GPU memory: out of memory"));
      return Step();
    }
  };
  Gpu G = Retry([] { return Gpu(); });
  auto Out = Retry([&] { return G.upload<uint32_t>({10}); });
  Retry([&] { check(G.run("count", {pass(Out), passValue(3u)}, {1})); });
  EXPECT_EQ(download<uint32_t>(Out, 1)[0], 13u);
  EXPECT_EQ(Failures, 1);
}

TEST_F(Fault, FullAperture) {
  expectOneLaunchFails(Gen7ErrorApertureFull,
                       "the buffers do not fit in the GPU's address space");
}

TEST_F(Fault, Reset) {
  expectOneLaunchFails(Gen7ErrorReset, "the GPU was reset");
}

TEST_F(Fault, LostDevice) {
  Gpu G;
  auto Out = G.zeros(1);
  check(G.run("count", {pass(Out), passValue(3u)}, {1}));
  MappedBuffer Earlier(Out.get());
  auto Other = G.zeros(1);
  EXPECT_TRUE(failsWith(G.run("count", {pass(Other), passValue(4u)}, {1}),
                        Gen7ErrorDeviceLost, "the GPU is lost"));
  Gen7Buffer *Buffer = nullptr;
  EXPECT_TRUE(failsWith(gen7CreateBuffer(G.Device.get(), 4, &Buffer),
                        Gen7ErrorDeviceLost, "the GPU is lost"));
  EXPECT_EQ(Earlier.data()[0], 3);
}

TEST_F(Fault, ParserRefusal) {
  Gpu G;
  auto Out = G.zeros(16);
  const int32_t Vector[4] = {};
  EXPECT_TRUE(failsWith(G.run("payload",
                              {pass(Out),
                               passValue('a'),
                               passValue(1ul),
                               passValue(Vector),
                               passLocal(4),
                               passLocal(4),
                               passSampler(0),
                               {}},
                              {16}),
                        Gen7ErrorNoLocalMemory, "refused the L3 cache set-up"));
  check(G.run("count", {pass(Out), passValue(3u)}, {1}));
  EXPECT_EQ(download<uint32_t>(Out, 1)[0], 3u);
}

// No split helps when a single group takes too long.
TEST_F(Fault, Hang) {
  Gpu G;
  auto Out = G.zeros(1);
  EXPECT_TRUE(failsWith(G.run("count", {pass(Out), passValue(100000u)}, {1}),
                        Gen7ErrorReset, "the kernel hung"));
  auto Later = G.zeros(1);
  check(G.run("count", {pass(Later), passValue(3u)}, {1}));
  EXPECT_EQ(download<uint32_t>(Later, 1)[0], 3u);
}

TEST_F(Fault, HangInASharedBatch) {
  Gpu G;
  auto Out = G.zeros(1), Other = G.zeros(1);
  auto Count = [&](const Handle<Gen7Buffer> &Sum, uint32_t Steps) {
    return G.submit("count", {pass(Sum), passValue(Steps)}, {1});
  };
  auto Before = Count(Out, 3), Hanging = Count(Out, 100000),
       After = Count(Out, 3);
  check(gen7Flush(G.Device.get()));
  auto InNextBatch = Count(Other, 5);
  EXPECT_EQ(gen7WaitFence(InNextBatch.get(), UINT64_MAX), Gen7Success);
  EXPECT_EQ(gen7WaitFence(Before.get(), 0), Gen7Success);
  for (Gen7Fence *Lost : {Hanging.get(), After.get()})
    EXPECT_TRUE(
        failsWith(gen7WaitFence(Lost, 0), Gen7ErrorReset, "(kernel 'count')"));
}

TEST_F(Fault, ForeignReset) {
  Gpu G;
  auto Out = G.zeros(1), Later = G.zeros(1);
  EXPECT_TRUE(failsWith(G.run("count", {pass(Out), passValue(3u)}, {1}),
                        Gen7ErrorReset, "another program hung it"));
  check(G.run("count", {pass(Later), passValue(3u)}, {1}));
}

// Together they take longer than the hang check allows a batch, and quick
// launches of the same kernel come first.
TEST_F(Fault, ManyLaunches) {
  constexpr uint32_t Steps = 300000;
  Gpu G;
  auto Out = G.zeros(1);
  std::vector<Handle<Gen7Fence>> Fences;
  Fences.reserve(216);
  for (int I = 0; I < 216; ++I)
    Fences.push_back(
        G.submit("count", {pass(Out), passValue(I < 200 ? 1 : Steps)}, {1}));
  for (const Handle<Gen7Fence> &Fence : Fences)
    check(gen7WaitFence(Fence.get(), UINT64_MAX));
  EXPECT_EQ(download<uint32_t>(Out, 1)[0], 200 + 16 * Steps);
}

// The launch as a whole takes longer than the hang check allows a batch.
TEST_F(Fault, LongLaunch) {
  constexpr uint64_t HangCheckNanoseconds = 100'000'000;
  constexpr uint32_t Groups = 300, Steps = 10000;
  Gpu G;
  auto Out = G.zeros(Groups);
  std::vector<Gen7Argument> Arguments = {pass(Out), passValue(Steps)};
  Gen7Launch Launch = G.describe("count_alone", Arguments, {Groups}, {1});
  uint64_t Nanoseconds = 0;
  check(gen7Launch(G.Program.get(), &Launch, &Nanoseconds));
  EXPECT_GT(Nanoseconds, HangCheckNanoseconds);
  EXPECT_EQ(download<uint32_t>(Out, Groups), std::vector(Groups, Steps));
}

} // namespace
