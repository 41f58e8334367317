//===- ProgramTest.cpp - Variables, traps and held pointers ---------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Fixture.h"

using namespace gen7;
using namespace gen7::test;

namespace {

/// The simulator moves every buffer between batches.
struct Programs : testing::Test, Gpu {
  explicit Programs(const char *File = "Variables.ll") : Gpu(File) {}

  int ask(const char *Kernel) {
    auto Out = zeros(1);
    check(run(Kernel, {pass(Out)}, {1}));
    return download<int>(Out, 1)[0];
  }

  Gen7Status runWith(const char *Kernel, const Gen7Argument &Argument,
                     const std::vector<Gen7Pointer> &Pointers) {
    std::vector<Gen7Argument> Arguments = {Argument};
    Gen7Launch Launch = describe(Kernel, Arguments, {3});
    return gen7LaunchWithPointers(Program.get(), &Launch, Pointers.data(),
                                  Pointers.size(), nullptr);
  }

  struct Pair {
    uint64_t In = 0;
    int64_t Factor = 3;
    uint64_t Out = 0;
  };
};

TEST_F(Programs, VariablesLastFromLaunchToLaunch) {
  EXPECT_EQ(gen7GetObjectInfo(Object.get())->Version, 2U);
  EXPECT_EQ(gen7GetObjectInfo(Object.get())->VariableBytes, 40U);
  EXPECT_EQ(ask("get"), 5);
  check(run("add", {}, {100}));
  check(run("add", {}, {20}));
  EXPECT_EQ(ask("get"), 125);
}

TEST_F(Programs, EachLoadHasItsOwnVariables) {
  check(run("add", {}, {100}));
  auto First =
      std::exchange(Program, create<Gen7Program>(gen7LoadProgram, Device.get(),
                                                 Object.get()));
  EXPECT_EQ(ask("get"), 5);
  Program = std::move(First);
  EXPECT_EQ(ask("get"), 105);
}

TEST_F(Programs, StoredPointersFollowTheVariables) {
  check(run("advance", {}, {1}));
  EXPECT_EQ(ask("look"), 50);
  check(run("advance", {}, {1}));
  EXPECT_EQ(ask("look"), 70);
}

TEST_F(Programs, FailedAssertion) {
  auto Out = zeros(4);
  EXPECT_TRUE(failsWith(run("asserts", {pass(Out), passValue(2)}, {4}),
                        Gen7ErrorTrap,
                        "k.cpp:7: work-item 2 of kernel 'asserts' failed the "
                        "assertion 'id != n'"));
  EXPECT_EQ(download<int>(Out, 4), (std::vector{1, 1, 0, 1}));
  check(run("asserts", {pass(Out), passValue(9)}, {4}));
  EXPECT_EQ(download<int>(Out, 4), std::vector(4, 1));
}

TEST_F(Programs, TrapBetweenBarriersEndsItsGroup) {
  // From the middle of a thread, and from the start of one.
  for (int First : {70, 80, 95}) {
    auto Out = zeros(96);
    EXPECT_TRUE(failsWith(
        run("between_barriers", {pass(Out), passValue(First)}, {96}, {48}),
        Gen7ErrorTrap, "of kernel 'between_barriers' trapped"));
    std::vector<int> Wanted(48, 1);
    Wanted.resize(96);
    EXPECT_EQ(download<int>(Out, 96), Wanted);
  }
  auto Out = zeros(96);
  check(run("between_barriers", {pass(Out), passValue(96)}, {96}, {48}));
  EXPECT_EQ(download<int>(Out, 96), std::vector(96, 1));
}

TEST_F(Programs, TrapStopsTheLaterBatches) {
  auto Out = zeros(1);
  long Before = countBatches();
  EXPECT_TRUE(
      failsWith(run("asserts", {pass(Out), passValue(0)}, {1 << 30}, {1}),
                Gen7ErrorTrap, "work-item 0 "));
  EXPECT_LE(countBatches() - Before, 2);
}

TEST_F(Programs, PointersInAValue) {
  auto In = upload<int>({1, 2, 3, 4}), Out = zeros(3);
  check(runWith("in_value", passValue(Pair()),
                {{nullptr, 0, offsetof(Pair, In), In.get(), 4},
                 {nullptr, 0, offsetof(Pair, Out), Out.get(), 0}}));
  EXPECT_EQ(download<int>(Out, 3), (std::vector{6, 9, 12}));
}

struct SyclPrograms : Programs {
  SyclPrograms() : Programs(GEN7_SYCL_BITCODE) {}
};

TEST_F(SyclPrograms, CapturedPointers) {
  auto In = upload<int>({1, 2, 3}), Out = zeros(3);
  check(runWith("_ZTS5Scale", passValue(Pair()),
                {{nullptr, 0, offsetof(Pair, In), In.get(), 0},
                 {nullptr, 0, offsetof(Pair, Out), Out.get(), 0}}));
  EXPECT_EQ(download<int>(Out, 3), (std::vector{3, 6, 9}));
}

TEST_F(Programs, PointersInABuffer) {
  auto In = upload<int>({1, 2, 3}), Out = zeros(3);
  auto Holder = upload<Pair>({Pair()});
  check(runWith("in_buffer", pass(Holder),
                {{Holder.get(), 0, offsetof(Pair, In), In.get(), 0},
                 {Holder.get(), 0, offsetof(Pair, Out), Out.get(), 0}}));
  EXPECT_EQ(download<int>(Out, 3), (std::vector{3, 6, 9}));
}

TEST_F(Programs, MisplacedPointers) {
  auto In = zeros(4);
  const std::pair<Gen7Pointer, const char *> Cases[] = {
      {{nullptr, 0, 0, nullptr, 0}, "has no target"},
      {{nullptr, 0, 0, In.get(), 17}, "points 17 bytes into a buffer of 16"},
      {{nullptr, 1, 0, In.get(), 0}, "takes no value there"},
      {{nullptr, 0, 2, In.get(), 0}, "no aligned dword"},
      {{nullptr, 0, 24, In.get(), 0}, "of the 24 bytes"},
      {{In.get(), 0, 16, In.get(), 0}, "of the 16 bytes"}};
  for (const auto &[Pointer, Text] : Cases)
    EXPECT_TRUE(failsWith(runWith("in_value", passValue(Pair()), {Pointer}),
                          Gen7ErrorInvalidArgument, Text));
}

} // namespace
