//===- KernelTest.cpp - Arguments and launches ----------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Fixture.h"
#include "HostSupport/Text.h"
#include <algorithm>
#include <xmmintrin.h>

using namespace gen7;
using namespace gen7::test;

namespace {

struct Kernels : Driver {
  Owned<cl_kernel> compile(const std::string &Source,
                           const char *Options = "") const {
    Owned Program = fromSource(Source.c_str());
    EXPECT_OK(build(Program, Options)) << queryText(
        clGetProgramBuildInfo, Program, Device, CL_PROGRAM_BUILD_LOG);
    return make(clCreateKernel, Program, "k");
  }

  template <typename T> T limit(cl_device_info Name) const {
    return query<T>(clGetDeviceInfo, Device, Name);
  }
};

TEST_F(Kernels, ArgumentsAreChecked) {
  Owned Kernel = assembled("count");
  EXPECT_EQ(launch(Kernel, 1), CL_INVALID_KERNEL_ARGS);
  cl_ulong Wide = 0;
  EXPECT_EQ(clSetKernelArg(Kernel, 1, 8, &Wide), CL_INVALID_ARG_SIZE);
  EXPECT_EQ(clSetKernelArg(Kernel, 2, 4, &Wide), CL_INVALID_ARG_INDEX);
  setArguments(Kernel, upload({0}), 1u);
  EXPECT_EQ(launch(Kernel, 1), CL_INVALID_MEM_OBJECT);
}

TEST_F(Kernels, ArgumentsMayOverlap) {
  Owned Kernel = compile(R"(
    kernel void k(global uint *to, global uint *from, int at, int n) {
      for (int i = 0; i < n; ++i)
        to[at] += from[i];
    })");
  // Adds 40 ones to a one. If that is the last of them, it has grown to 40.
  auto Sum = [&](const Owned<cl_mem> &To, const Owned<cl_mem> &From, int At) {
    setArguments(Kernel, To, From, At, 40);
    EXPECT_OK(launch(Kernel, 1));
    return download(To)[At];
  };
  const Words Ones(96, 1);
  Owned Same = upload(Ones);
  EXPECT_EQ(Sum(upload(Ones), Same, 39), 41u);
  EXPECT_EQ(Sum(Same, Same, 39), 80u);

  Owned Whole = upload(Ones);
  cl_buffer_region Region = {128, 128};
  Owned Part =
      make(clCreateSubBuffer, Whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &Region);
  EXPECT_EQ(Sum(Part, Whole, 7), 80u);

  alignas(128) static cl_uint Host[96];
  std::fill_n(Host, 96, 1);
  auto Wrap = [&](cl_uint *Start) {
    return make(clCreateBuffer, Context, CL_MEM_USE_HOST_PTR, 256, Start);
  };
  EXPECT_EQ(Sum(Wrap(Host + 32), Wrap(Host), 7), 80u);
}

TEST_F(Kernels, ArgumentInfo) {
  Owned Kernel = compile(R"(typedef float4 colour;
    kernel __attribute__((reqd_work_group_size(2, 3, 4)))
    void k(global const colour *restrict in, write_only image2d_t out) {})",
                         "-cl-kernel-arg-info");
  EXPECT_EQ(queryText(clGetKernelArgInfo, Kernel, 0, CL_KERNEL_ARG_NAME), "in");
  EXPECT_EQ(queryText(clGetKernelArgInfo, Kernel, 0, CL_KERNEL_ARG_TYPE_NAME),
            "colour*");
  EXPECT_EQ(
      query<cl_bitfield>(clGetKernelArgInfo, Kernel, 0,
                         CL_KERNEL_ARG_TYPE_QUALIFIER),
      cl_bitfield(CL_KERNEL_ARG_TYPE_CONST | CL_KERNEL_ARG_TYPE_RESTRICT));
  EXPECT_EQ(query<cl_int>(clGetKernelArgInfo, Kernel, 1,
                          CL_KERNEL_ARG_ACCESS_QUALIFIER),
            CL_KERNEL_ARG_ACCESS_WRITE_ONLY);
  EXPECT_EQ(query<Triple>(clGetKernelWorkGroupInfo, Kernel, Device,
                          CL_KERNEL_COMPILE_WORK_GROUP_SIZE),
            (Triple{2, 3, 4}));
  EXPECT_EQ(queryText(clGetKernelInfo, Kernel, CL_KERNEL_ATTRIBUTES),
            "reqd_work_group_size(2,3,4)");
  EXPECT_EQ(clGetKernelArgInfo(compile("kernel void k(int a) {}"), 0,
                               CL_KERNEL_ARG_NAME, 0, nullptr, nullptr),
            CL_KERNEL_ARG_INFO_NOT_AVAILABLE);
}

TEST_F(Kernels, ReportedGroupAndLocalLimitsAreTrue) {
  auto Size = limit<size_t>(CL_DEVICE_MAX_WORK_GROUP_SIZE);
  auto Bytes = limit<cl_ulong>(CL_DEVICE_LOCAL_MEM_SIZE);
  for (const char *Width : {"-gen7-simd=8", "-gen7-simd=16"}) {
    Owned Kernel = compile(concat("#define N ", Bytes / 4, R"(
      kernel void k(global uint *data) {
        local uint all[N];
        all[N - 1 - get_local_id(0)] = data[get_global_id(0)];
        barrier(CLK_LOCAL_MEM_FENCE);
        data[get_global_id(0)] = all[N - get_local_size(0) + get_local_id(0)];
      })"),
                           Width);
    Words Wanted = countFrom(0u, 2 * Size);
    Owned Data = upload(Wanted);
    setArguments(Kernel, Data);
    size_t Global = 2 * Size;
    EXPECT_OK(clEnqueueNDRangeKernel(Queue, Kernel, 1, nullptr, &Global, &Size,
                                     NO_EVENTS));
    std::reverse(Wanted.begin(), Wanted.begin() + Size);
    std::reverse(Wanted.begin() + Size, Wanted.end());
    EXPECT_EQ(download(Data), Wanted);
  }
}

TEST_F(Kernels, ReportedParameterSizeIsTrue) {
  cl_uint Count = limit<size_t>(CL_DEVICE_MAX_PARAMETER_SIZE) / 4 - 1;
  std::string Parameters, Sum;
  for (cl_uint I = 0; I < Count; ++I) {
    Parameters += concat(", uint a", I);
    Sum += concat("+ a", I);
  }
  Owned Kernel = compile(concat("kernel void k(global uint *out", Parameters,
                                ") { out[get_global_id(0)] = ", Sum, "; }"));
  auto Size = query<size_t>(clGetKernelWorkGroupInfo, Kernel, Device,
                            CL_KERNEL_WORK_GROUP_SIZE);
  Owned Out = upload(Words(Size));
  setArguments(Kernel, Out);
  for (cl_uint I = 1; I <= Count; ++I)
    EXPECT_OK(clSetKernelArg(Kernel, I, 4, &I));
  EXPECT_OK(clEnqueueNDRangeKernel(Queue, Kernel, 1, nullptr, &Size, &Size,
                                   NO_EVENTS));
  EXPECT_EQ(download(Out), Words(Size, Count * (Count + 1) / 2));
}

TEST_F(Kernels, Printf) {
  Owned Kernel = compile(R"(kernel void k() {
    if (get_global_id(0) == 17)
      printf("%s %d %.2v2hlf %lu\n", "item", 17, (float2)(1, 2), 1UL << 40); })");
  testing::internal::CaptureStdout();
  EXPECT_OK(launch(Kernel, 32));
  EXPECT_OK(clFinish(Queue));
  EXPECT_EQ(testing::internal::GetCapturedStdout(),
            "item 17 1.00,2.00 1099511627776\n");
}

TEST_F(Kernels, PrintfDropsWhatDoesNotFit) {
  Owned Kernel = compile(R"(kernel void k() {
    for (int i = 0; i < 1000; ++i)
      printf("%v16lx\n", (ulong16)0); })");
  testing::internal::CaptureStdout();
  EXPECT_OK(launch(Kernel, 16));
  EXPECT_OK(clFinish(Queue));
  constexpr size_t RecordBytes = 12 + 128, LineBytes = 32;
  EXPECT_EQ(testing::internal::GetCapturedStdout().size(),
            limit<size_t>(CL_DEVICE_PRINTF_BUFFER_SIZE) / RecordBytes *
                LineBytes);
}

// As after linking with -ffast-math, and rounding upwards too.
TEST_F(Kernels, HostFloatingPointModeDoesNotMatter) {
  unsigned Saved = _mm_getcsr();
  _mm_setcsr(Saved | 0x8040 | _MM_ROUND_UP);
  Queue = make(clCreateCommandQueue, Context, Device, 0);
  Owned Kernel = assembled("saxpy");
  Owned X = upload({0x33000000}), Y = upload({0x3F800000});
  setArguments(Kernel, 1.0f, X, Y);
  EXPECT_OK(launch(Kernel, 1));
  EXPECT_EQ(download(Y), Words{0x3F800000});
  _mm_setcsr(Saved);
}

} // namespace
