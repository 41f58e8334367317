//===- LaunchTest.cpp - Ranges, arguments and batches ---------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Fixture.h"

using namespace gen7;
using namespace gen7::test;

namespace {

struct Launch : testing::Test, Gpu {
  /// Runs `ids`, and checks that each work-item ran once and saw its own id.
  void expectIds(Sizes Global, const Sizes &Local = {}, Sizes Offset = {}) {
    constexpr size_t Guard = 32;
    size_t Count = std::accumulate(Global.begin(), Global.end(), size_t(1),
                                   std::multiplies<>());
    auto Out = zeros(Count + Guard);
    check(run("ids", {pass(Out)}, Global, Local, Offset));
    Global.resize(3, 1);
    Offset.resize(3, 0);
    std::vector<uint32_t> Wanted;
    for (size_t Z = Offset[2]; Z < Offset[2] + Global[2]; ++Z)
      for (size_t Y = Offset[1]; Y < Offset[1] + Global[1]; ++Y)
        for (size_t X = Offset[0]; X < Offset[0] + Global[0]; ++X)
          Wanted.push_back(1 + X + (Y << 12) + (Z << 22));
    Wanted.resize(Count + Guard);
    EXPECT_EQ(download<uint32_t>(Out, Count + Guard), Wanted);
  }

  std::vector<Gen7Argument> payloadArguments() {
    return {
        pass(Out),      passValue(Small), passValue(Wide),   passValue(Vector),
        passLocal(130), passLocal(4),     passSampler(0x25), {}};
  }

  Handle<Gen7Buffer> Out = zeros(16);
  const int8_t Small = -2;
  const uint64_t Wide = 0x1122334455667788;
  const int32_t Vector[4] = {7, 8, 9, 10};
};

TEST_F(Launch, Saxpy) {
  auto X = upload<float>({1, 2, 3, 4, 5}), Y = upload<float>({1, 1, 1, 1, 1});
  check(run("saxpy", {passValue(2.0f), pass(X), pass(Y)}, {3}, {}, {1}));
  EXPECT_EQ(download<float>(Y, 5), (std::vector<float>{1, 5, 7, 9, 1}));
}

TEST_F(Launch, GroupsWithAPartlyFilledThread) {
  for (size_t Size : {1, 7, 15, 16, 17, 33, 100})
    expectIds({3 * Size}, {Size});
}

TEST_F(Launch, ThreeDimensionsWithOffsets) {
  expectIds({12, 10}, {4, 5}, {100, 7});
  expectIds({6, 10, 14}, {3, 5, 7}, {1, 2, 3});
}

TEST_F(Launch, ChoosesALocalSize) {
  expectIds({1009});
  expectIds({30, 14, 3});
}

TEST_F(Launch, LargestGroup) {
  uint32_t Kernel = describe("ids", {}, {1}).Kernel;
  size_t Limit = gen7GetMaxGroupSize(Program.get(), Kernel);
  EXPECT_EQ(Limit, 2 * Info.MaxGroupSize);
  expectIds({2 * Limit}, {Limit});
  EXPECT_TRUE(failsWith(run("ids", {pass(Out)}, {Limit + 1}, {Limit + 1}),
                        Gen7ErrorInvalidGroupSize, "work-items in a group"));
}

TEST_F(Launch, SplittingKeepsIds) {
  for (const Sizes &Global :
       {Sizes{5000}, {4700, 2}, {70, 71}, {9, 13, 41}, {3, 2, 900}}) {
    long Before = countBatches();
    expectIds(Global, Sizes(Global.size(), 1));
    EXPECT_GT(countBatches() - Before, 1);
  }
}

TEST_F(Launch, ShortKernelWithoutLoopsIsNotSplit) {
  auto X = upload(std::vector<float>(5000, 3)), Y = zeros(5000);
  long Before = countBatches();
  check(run("saxpy", {passValue(2.0f), pass(X), pass(Y)}, {5000}, {1}));
  EXPECT_EQ(countBatches() - Before, 1);
  EXPECT_EQ(download<float>(Y, 5000), std::vector<float>(5000, 6));
}

// No rule of the simulator needs this, since no other process draws there.
TEST_F(Launch, WaitsForTheEndOfThePipeFirst) {
  constexpr uint32_t PipeControl = 0x7A000003, LoadRegisterMem = 0x14800001;
  constexpr uint32_t StallAndWrite = 1 << 20 | 1 << 14;
  expectIds({16});
  const std::vector<uint32_t> &Words = getLastBatch();
  EXPECT_EQ(Words.at(0), PipeControl);
  EXPECT_EQ(Words.at(1) & StallAndWrite, StallAndWrite);
  EXPECT_EQ(Words.at(5) == LoadRegisterMem && Words.at(7) == Words.at(2),
            Info.Chip == std::string("hsw"));
}

TEST_F(Launch, Payload) {
  check(run("payload", payloadArguments(), {48, 5}));
  std::vector<uint32_t> Seen = download<uint32_t>(Out, 13);
  EXPECT_EQ(Seen, (std::vector<uint32_t>{0xFE, 0x55667788, 0x11223344, 7, 8, 9,
                                         256, 512, 0x25, 0, 2, 3, 5}));
}

TEST_F(Launch, PointersAmongConstants) {
  check(run("chase", {pass(Out)}, {1}));
  EXPECT_EQ(download<uint32_t>(Out, 1)[0], 42u);
}

TEST_F(Launch, NullBuffer) {
  auto Y = upload<float>({3});
  check(run("saxpy", {passValue(2.0f), {}, pass(Y)}, {1}));
  EXPECT_EQ(download<float>(Y, 1)[0], 3);
}

TEST_F(Launch, AccessPastTheEndIsDropped) {
  auto Whole = zeros(96);
  auto Part = create<Gen7Buffer>(gen7CreateSubBuffer, Whole.get(), 128, 8);
  check(run("count", {pass(Part), passValue(5u)}, {16}));
  std::vector<uint32_t> Wanted(96);
  Wanted[32] = Wanted[33] = 5;
  EXPECT_EQ(download<uint32_t>(Whole, 96), Wanted);
}

TEST_F(Launch, TimeGrowsWithWork) {
  auto Time = [&](uint32_t Steps) {
    std::vector<Gen7Argument> Arguments = {pass(Out), passValue(Steps)};
    Gen7Launch Request = describe("count", Arguments, {16});
    uint64_t Nanoseconds = 0;
    check(gen7Launch(Program.get(), &Request, &Nanoseconds));
    return Nanoseconds;
  };
  EXPECT_GT(Time(10000), 5 * Time(100));
}

TEST_F(Launch, RefusesBadRanges) {
  auto Ids = [&](const Sizes &Global, const Sizes &Local = {},
                 const Sizes &Offset = {}) {
    return run("ids", {pass(Out)}, Global, Local, Offset);
  };
  long Before = countBatches();
  EXPECT_TRUE(failsWith(Ids({}), Gen7ErrorInvalidArgument, "1 to 3 dimens"));
  EXPECT_TRUE(failsWith(Ids({4, 0}), Gen7ErrorInvalidArgument, "be zero"));
  EXPECT_TRUE(failsWith(Ids({1ul << 32}), Gen7ErrorLimit, "4294967295"));
  EXPECT_TRUE(failsWith(Ids({2}, {}, {UINT32_MAX}), Gen7ErrorLimit, "offset"));
  EXPECT_TRUE(failsWith(Ids({10}, {4}), Gen7ErrorInvalidGroupSize,
                        "4x1x1 does not divide global size 10x1x1"));
  EXPECT_TRUE(
      failsWith(Ids({4, 4}, {4, 0}), Gen7ErrorInvalidGroupSize, "not divide"));
  EXPECT_TRUE(failsWith(Ids({4, 4}, {1ul << 32, 1ul << 32}),
                        Gen7ErrorInvalidGroupSize, "too large"));
  EXPECT_TRUE(failsWith(run("payload", payloadArguments(), {16}, {8}),
                        Gen7ErrorInvalidGroupSize,
                        "requires local size 16x1x1"));
  EXPECT_EQ(countBatches(), Before);
}

TEST_F(Launch, RefusesBadArguments) {
  auto With = [&](size_t Index, Gen7Argument Argument) {
    std::vector<Gen7Argument> Arguments = payloadArguments();
    Arguments[Index] = Argument;
    return run("payload", Arguments, {16});
  };
  EXPECT_TRUE(failsWith(run("ids", {}, {1}), Gen7ErrorInvalidArgument,
                        "takes 1 arguments, not 0"));
  EXPECT_TRUE(failsWith(With(2, passValue(1)), Gen7ErrorInvalidArgument,
                        "'wide' of kernel 'payload' needs a value of 8 bytes"));
  EXPECT_TRUE(failsWith(With(4, passLocal(0)), Gen7ErrorInvalidArgument,
                        "needs a size of local memory"));
  EXPECT_TRUE(failsWith(With(5, passLocal(65536 - 511)), Gen7ErrorLimit,
                        "only 65024 of 65536 are left"));
  EXPECT_EQ(With(5, passLocal(65536 - 512)), Gen7Success);
  EXPECT_TRUE(failsWith(With(6, passSampler(0x30)), Gen7ErrorInvalidArgument,
                        "not a valid sampler"));
  EXPECT_TRUE(failsWith(With(0, pass(Gpu().zeros(16))),
                        Gen7ErrorInvalidArgument, "another device handle"));
  EXPECT_TRUE(failsWith(run("keep_image", {{}}, {1}), Gen7ErrorInvalidArgument,
                        "needs an image"));
}

TEST_F(Launch, HandlesMayBeReleasedInAnyOrder) {
  std::vector<Gen7Argument> Arguments = {pass(Out)};
  Gen7Launch Request = describe("chase", Arguments, {1});
  Device.reset();
  Object.reset();
  check(gen7Launch(Program.get(), &Request, nullptr));
  Program.reset();
  EXPECT_EQ(download<uint32_t>(Out, 1)[0], 42u);
}

} // namespace
