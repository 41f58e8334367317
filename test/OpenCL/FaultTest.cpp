//===- FaultTest.cpp - What an application learns of a fault --------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Each test runs alone, under the fault that CMakeLists.txt injects.
//===----------------------------------------------------------------------===//

#include "Fixture.h"

using namespace gen7::test;

namespace {

struct Faults : Driver {
  Faults() {
    auto Notify = [](const char *Text, const void *, size_t, void *Self) {
      static_cast<Faults *>(Self)->Reported = Text;
    };
    Context = make(clCreateContext, nullptr, 1, &Device, +Notify, this);
    Queue = make(clCreateCommandQueue, Context, Device, 0);
  }

  void expectFailure(cl_kernel Kernel, cl_int Code, const char *Cause) {
    EXPECT_OK(launch(Kernel, 1));
    EXPECT_EQ(clFinish(Queue), Code);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, Cause, Reported);
  }

  void expectOneFailure(cl_int Code, const char *Cause) {
    Owned Out = upload({0});
    Owned Kernel = assembled("count");
    setArguments(Kernel, Out, 3u);
    expectFailure(Kernel, Code, Cause);
    EXPECT_OK(launch(Kernel, 1));
    EXPECT_EQ(download(Out), Words{3});
  }

  std::string Reported;
};

TEST_F(Faults, Reset) {
  expectOneFailure(CL_OUT_OF_RESOURCES, "the GPU was reset");
}

TEST_F(Faults, FullAperture) {
  expectOneFailure(CL_MEM_OBJECT_ALLOCATION_FAILURE,
                   "do not fit in the GPU's address space");
}

TEST_F(Faults, LostDevice) {
  Owned Out = upload({0});
  Owned Kernel = assembled("count");
  setArguments(Kernel, Out, 3u);
  expectFailure(Kernel, CL_OUT_OF_RESOURCES, "the GPU is lost");
}

TEST_F(Faults, ParserRefusal) {
  Owned Program =
      fromSource("kernel void k(volatile local int *p) { *p = 1; }");
  EXPECT_OK(build(Program));
  Owned Kernel = make(clCreateKernel, Program, "k");
  EXPECT_OK(clSetKernelArg(Kernel, 0, 4, nullptr));
  expectFailure(Kernel, CL_OUT_OF_RESOURCES, "command parser");
}

TEST_F(Faults, OutOfMemory) {
  Owned Earlier = upload({7});
  EXPECT_EQ(codeOf(clCreateBuffer, Context, 0, 4, nullptr),
            CL_MEM_OBJECT_ALLOCATION_FAILURE);
  EXPECT_EQ(download(Earlier), Words{7});
}

} // namespace
