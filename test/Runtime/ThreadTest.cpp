//===- ThreadTest.cpp - Many threads, many times --------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Fixture.h"
#include "HostSupport/Text.h"

using namespace gen7;
using namespace gen7::test;

namespace {

TEST(Threads, TenThousandLaunchesLeakNothing) {
  Gpu G;
  auto LaunchFromEach = [&](uint32_t Times) {
    runOnEightThreads([&](unsigned Thread) {
      auto Out = G.zeros(20);
      for (uint32_t I = 0; I < Times; ++I)
        check(G.run("count", {pass(Out), passValue(Thread + 1)}, {20}));
      EXPECT_EQ(download<uint32_t>(Out, 20),
                std::vector<uint32_t>(20, Times * (Thread + 1)));
    });
  };
  LaunchFromEach(10);
  Resources Before = Resources::now();
  LaunchFromEach(1250);
  Before.expectUnchanged();
}

TEST(Threads, OpeningAndClosingLeaksNothing) {
  auto Cycle = [](unsigned) {
    Gpu G;
    auto Out = G.zeros(1);
    check(G.run("chase", {pass(Out)}, {1}));
    EXPECT_EQ(download<uint32_t>(Out, 1)[0], 42u);
  };
  runOnEightThreads(Cycle);
  Resources Before = Resources::now();
  for (int I = 0; I < 10; ++I)
    runOnEightThreads(Cycle);
  Before.expectUnchanged();
}

TEST(Threads, EachHasItsOwnMessage) {
  Gpu G;
  runOnEightThreads([&](unsigned Thread) {
    std::string Name = concat("missing", Thread);
    uint32_t Kernel;
    for (int I = 0; I < 100; ++I)
      EXPECT_TRUE(
          failsWith(gen7FindKernel(G.Object.get(), Name.c_str(), &Kernel),
                    Gen7ErrorInvalidArgument, Name));
  });
}

} // namespace
