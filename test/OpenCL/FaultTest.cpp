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

TEST_F(Faults, LostResultsAreNeverHandedBack) {
  constexpr cl_int Lost = CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
  Owned Other = make(clCreateCommandQueue, Context, Device, 0);
  Owned Program = fromSource(R"(
      kernel void first(global const int *in, global int *out) { *out = *in; }
      kernel void second(global int *in, global int *out) { *out = *in + 1; })");
  EXPECT_OK(build(Program));
  Owned First = make(clCreateKernel, Program, "first"),
        Second = make(clCreateKernel, Program, "second");
  Owned In = upload({7}), Out = upload(Words(64)), Copy = upload({0}),
        Derived = upload({0});
  const cl_buffer_region Half = {128, 128};
  Owned View =
      make(clCreateSubBuffer, Out, 0, CL_BUFFER_CREATE_TYPE_REGION, &Half);
  setArguments(First, In, Out);
  setArguments(Second, Out, Derived);
  cl_uint Word = 9;
  auto Read = [&](cl_mem Buffer, size_t Offset = 0) {
    return clEnqueueReadBuffer(Other, Buffer, CL_TRUE, Offset, 4, &Word,
                               NO_EVENTS);
  };

  // Running it again before hearing of the failure is not redoing it.
  EXPECT_OK(launch(First, 1));
  EXPECT_EQ(download(In, Other), Words{7});
  EXPECT_OK(launch(First, 1));
  EXPECT_EQ(clFinish(Queue), CL_OUT_OF_RESOURCES);
  EXPECT_OK(clEnqueueCopyBuffer(Queue, Out, Copy, 0, 0, 4, NO_EVENTS));
  EXPECT_OK(launch(Second, 1));
  EXPECT_EQ(clFinish(Queue), CL_OUT_OF_RESOURCES);
  for (cl_mem Buffer :
       std::initializer_list<cl_mem>{Out, Out, View, Copy, Derived})
    EXPECT_EQ(Read(Buffer), Lost);
  cl_int Code = CL_SUCCESS;
  clEnqueueMapBuffer(Queue, Out, CL_TRUE, CL_MAP_READ, 0, 4, NO_EVENTS, &Code);
  EXPECT_EQ(Code, Lost);
  EXPECT_EQ(Word, 9u);

  EXPECT_OK(clEnqueueFillBuffer(Queue, View, &Word, 4, 0, 128, NO_EVENTS));
  EXPECT_OK(Read(Out, 128));
  EXPECT_EQ(Read(Out, 124), Lost);
  EXPECT_OK(launch(First, 1));
  EXPECT_OK(launch(Second, 1));
  EXPECT_EQ(download(Derived), Words{8});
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
