//===- SubmitTest.cpp - Launches that are not waited for ------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Fixture.h"
#include <algorithm>

using namespace gen7;
using namespace gen7::test;

namespace {

struct Submit : testing::Test, Gpu {
  /// The commands between the walkers of the last batch that stall.
  static long countStallsBetweenWalkers() {
    constexpr uint32_t Walker = 0x71050009, PipeControl = 0x7A000003;
    const std::vector<uint32_t> &Words = getLastBatch();
    long Stalls = 0, Pending = 0;
    for (auto At = std::find(Words.begin(), Words.end(), Walker);
         At != Words.end(); ++At) {
      Pending += *At == PipeControl && At[1] >> 20 & 1;
      if (*At == Walker)
        Stalls += std::exchange(Pending, 0);
    }
    return Stalls;
  }

  Handle<Gen7Fence> addTo(const Handle<Gen7Buffer> &Y,
                          const Handle<Gen7Buffer> &X,
                          bool Timed = false) const {
    return submit("saxpy", {passValue(1.0f), pass(X), pass(Y)}, {1}, Timed);
  }
  Handle<Gen7Buffer> one() const { return upload<float>({1}); }
};

TEST_F(Submit, NothingStartsBeforeAFlushOrAWait) {
  auto X = one(), Y = one();
  long Before = countBatches();
  auto First = addTo(Y, X), Second = addTo(Y, X);
  EXPECT_EQ(gen7WaitFence(First.get(), 0), Gen7NotReady);
  EXPECT_EQ(countBatches(), Before);
  check(gen7Flush(Device.get()));
  EXPECT_EQ(countBatches(), Before + 1);
  EXPECT_EQ(gen7WaitFence(Second.get(), UINT64_MAX), Gen7Success);
  EXPECT_EQ(gen7WaitFence(First.get(), 0), Gen7Success);
  EXPECT_EQ(download<float>(Y, 1)[0], 3);
}

TEST_F(Submit, AMapWaitsOnlyForWhatUsesItsBuffer) {
  auto X = one(), Y = one(), Other = one();
  long Before = countBatches();
  addTo(Y, X);
  download<float>(Other, 1);
  EXPECT_EQ(countBatches(), Before);
  EXPECT_EQ(*reinterpret_cast<const float *>(mapForReading(Y.get())), 2);
  addTo(Y, X);
  check(gen7Flush(Device.get()));
  EXPECT_EQ(download<float>(Y, 1)[0], 3);
}

TEST_F(Submit, OnlyDependentLaunchesAreParted) {
  auto A = one(), B = one(), C = one(), D = one();
  addTo(B, A);
  addTo(D, C);
  check(gen7Flush(Device.get()));
  EXPECT_EQ(countStallsBetweenWalkers(), 0);
  addTo(B, A);
  addTo(D, C);
  addTo(D, B);
  check(gen7Flush(Device.get()));
  EXPECT_EQ(countStallsBetweenWalkers(), 1);
  EXPECT_EQ(download<float>(D, 1)[0], 6);
}

TEST_F(Submit, WrappedMemoryIsOneWhateverItsHandles) {
  alignas(Gen7BufferAlignment) static float Values[16];
  Values[0] = 0;
  auto X = one();
  auto First = create<Gen7Buffer>(gen7WrapBuffer, Device.get(), Values, 64);
  auto Second = create<Gen7Buffer>(gen7WrapBuffer, Device.get(), Values, 64);
  addTo(First, X);
  addTo(Second, one());
  Second.reset();
  EXPECT_EQ(countStallsBetweenWalkers(), 1);
  EXPECT_EQ(Values[0], 2);
}

TEST_F(Submit, EachLaunchHasItsOwnTime) {
  auto A = zeros(1), B = zeros(1);
  auto Count = [&](const Handle<Gen7Buffer> &Out, uint32_t Steps, bool Timed) {
    return submit("count", {pass(Out), passValue(Steps)}, {1}, Timed);
  };
  auto Alone = Count(A, 100, true);
  check(gen7WaitFence(Alone.get(), UINT64_MAX));
  long Before = countBatches();
  Count(B, 10000, false);
  auto Short = Count(A, 100, true), Long = Count(B, 10000, true);
  check(gen7WaitFence(Long.get(), UINT64_MAX));
  EXPECT_EQ(countBatches(), Before + 1);
  auto TimeOf = [](const auto &Fence) {
    return double(gen7GetFenceInfo(Fence.get())->Nanoseconds);
  };
  EXPECT_NEAR(TimeOf(Short), TimeOf(Alone), 160);
  EXPECT_GT(TimeOf(Long), 20 * TimeOf(Short));
}

TEST_F(Submit, HandlesMayGoWhileTheGpuWorks) {
  auto Y = one();
  auto Fence = addTo(Y, one());
  Program.reset();
  Object.reset();
  Device.reset();
  Fence.reset();
  EXPECT_EQ(download<float>(Y, 1)[0], 2);
}

TEST_F(Submit, TheStructureCanGrow) {
  auto Out = zeros(1);
  std::vector<Gen7Argument> Arguments = {pass(Out)};
  Gen7Launch Launch = describe("chase", Arguments, {1});
  struct {
    Gen7Submission Known;
    uint64_t Later;
  } Request = {{sizeof(Request), Program.get(), &Launch, nullptr, 0, 0}, 0};
  EXPECT_EQ(gen7Submit(&Request.Known, nullptr), Gen7Success);
  EXPECT_EQ(download<uint32_t>(Out, 1)[0], 42u);
  Request.Later = 1;
  EXPECT_TRUE(failsWith(gen7Submit(&Request.Known, nullptr),
                        Gen7ErrorInvalidArgument, "too old"));
  Request.Known.StructSize = 0;
  EXPECT_TRUE(failsWith(gen7Submit(&Request.Known, nullptr),
                        Gen7ErrorInvalidArgument, "StructSize is 0"));
}

// Beyond the first thousand they share objects, some of which are busy.
TEST_F(Submit, PooledBuffersStayApart) {
  std::vector<Handle<Gen7Buffer>> Buffers;
  for (int I = 0; I < 1300; ++I) {
    Buffers.push_back(upload<float>({float(I)}));
    if (I > 1000)
      addTo(Buffers.back(), one());
    if (I % 50 == 0)
      check(gen7Flush(Device.get()));
  }
  for (int I = 1299; I >= 0; --I)
    ASSERT_EQ(download<float>(Buffers[I], 1)[0], I + (I > 1000));
  Buffers.resize(1200);
  EXPECT_EQ(download<uint32_t>(zeros(32), 32), std::vector<uint32_t>(32));
}

} // namespace
