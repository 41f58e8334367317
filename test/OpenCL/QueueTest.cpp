//===- QueueTest.cpp - Many commands, and many buffers --------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Fixture.h"
#include <algorithm>
#include <future>

using namespace gen7::test;

namespace {

struct Queues : Driver {
  Owned<cl_kernel> Count = assembled("count");
};

TEST_F(Queues, AThousandLaunchesShareAFewBatches) {
  Owned Out = upload({0});
  long Before = countBatches();
  for (cl_uint I = 0; I < 1000; ++I) {
    setArguments(Count, Out, 1 + I % 7);
    EXPECT_OK(launch(Count, 1));
  }
  EXPECT_EQ(download(Out), Words{3997});
  EXPECT_LE(countBatches() - Before, 20);
}

TEST_F(Queues, FlushedWorkComesBeforeLaterWorkOnAnotherQueue) {
  Owned Other = make(clCreateCommandQueue, Context, Device, 0);
  Owned Out = upload({0});
  setArguments(Count, Out, 1u);
  for (cl_uint I = 1; I <= 50; ++I) {
    EXPECT_OK(launch(Count, 1));
    EXPECT_OK(clFlush(Queue));
    ASSERT_EQ(download(Out, Other), Words{I});
  }
}

TEST_F(Queues, WorkStartsWithoutAFlush) {
  Owned Out = upload({0});
  setArguments(Count, Out, 1u);
  cl_event Event = nullptr;
  EXPECT_OK(launch(Count, 1, &Event));
  static std::promise<Words> Read;
  Read = {};
  std::future<Words> Result = Read.get_future();
  std::function<Words()> Download = [&] { return download(Out); };
  // This also shows that a blocking call in a callback ends.
  auto Notify = [](cl_event, cl_int, void *Call) {
    Read.set_value((*static_cast<std::function<Words()> *>(Call))());
  };
  EXPECT_OK(clSetEventCallback(Owned(Event), CL_COMPLETE, Notify, &Download));
  EXPECT_EQ(Result.get(), Words{1});
}

TEST_F(Queues, ProfiledLaunchesDoNotOverlap) {
  Queue =
      make(clCreateCommandQueue, Context, Device, CL_QUEUE_PROFILING_ENABLE);
  std::vector<Owned<cl_event>> Events;
  for (cl_uint Steps : {5000, 50, 5000}) {
    Owned Out = upload({0});
    setArguments(Count, Out, Steps);
    cl_event Event = nullptr;
    EXPECT_OK(launch(Count, 1, &Event));
    Events.emplace_back(Event);
  }
  EXPECT_OK(clFinish(Queue));
  std::vector<cl_ulong> Times;
  for (cl_event Event : Events)
    for (cl_profiling_info Stage :
         {CL_PROFILING_COMMAND_START, CL_PROFILING_COMMAND_END})
      Times.push_back(query<cl_ulong>(clGetEventProfilingInfo, Event, Stage));
  EXPECT_TRUE(std::is_sorted(Times.begin(), Times.end()));
  EXPECT_GT(Times[1] - Times[0], 10 * (Times[3] - Times[2]));
  EXPECT_GT(Times[5] - Times[4], 10 * (Times[3] - Times[2]));
}

TEST_F(Queues, ImagesInAChainSeeEachOthersWrites) {
  Owned Program = fromSource(R"(
      kernel void k(read_only image2d_t from, write_only image2d_t to) {
        write_imageui(to, (int2)0, read_imageui(from, (int2)0) + 1);
      })");
  EXPECT_OK(build(Program));
  Owned Step = make(clCreateKernel, Program, "k");
  const cl_image_format Format = {CL_R, CL_UNSIGNED_INT32};
  const cl_image_desc Shape = {
      CL_MEM_OBJECT_IMAGE2D, 1, 1, 0, 0, 0, 0, 0, 0, {}};
  Owned<cl_mem> Images[] = {
      make(clCreateImage, Context, 0, &Format, &Shape, nullptr),
      make(clCreateImage, Context, 0, &Format, &Shape, nullptr)};
  for (int I = 0; I < 10; ++I) {
    setArguments(Step, Images[I % 2], Images[1 - I % 2]);
    EXPECT_OK(launch(Step, 1));
  }
  const Triple Origin = {}, One = {1, 1, 1};
  cl_uint Pixel = 0;
  EXPECT_OK(clEnqueueReadImage(Queue, Images[0], CL_TRUE, Origin.data(),
                               One.data(), 0, 0, &Pixel, NO_EVENTS));
  EXPECT_EQ(Pixel, 10u);
}

// These would run out of mappings, or take hours, at a quadratic cost.
using Scale = Queues;

TEST_F(Scale, AQueueThatIsNeverFinishedStaysBounded) {
  static std::atomic<long> Alive;
  long Most = 0;
  for (cl_uint I = 0; I < 60000; ++I) {
    Owned Out = upload({I});
    Most = std::max(Most, ++Alive);
    EXPECT_OK(clSetMemObjectDestructorCallback(
        Out, [](cl_mem, void *) { --Alive; }, nullptr));
    setArguments(Count, Out, 1u);
    ASSERT_EQ(launch(Count, 1), CL_SUCCESS);
  }
  EXPECT_OK(clFinish(Queue));
  EXPECT_LE(Most, 5000);
  EXPECT_EQ(Alive, 0);
}

TEST_F(Scale, HalfAMillionBuffers) {
  std::vector<Owned<cl_mem>> Buffers;
  Buffers.reserve(500000);
  for (cl_uint I = 0; I < 500000; ++I)
    Buffers.push_back(upload(Words(1 + I % 64, I)));
  for (cl_uint I = 0; I < Buffers.size(); I += 4999) {
    setArguments(Count, Buffers[I], 1u);
    EXPECT_OK(launch(Count, 1 + I % 64));
    ASSERT_EQ(download(Buffers[I]), Words(1 + I % 64, I + 1));
  }
}

TEST_F(Scale, OpenMapsAndCallbacks) {
  constexpr size_t Many = 200000;
  Owned Buffer = upload(Words(Many));
  std::vector<void *> Pointers(Many);
  for (size_t I = 0; I < Many; ++I)
    Pointers[I] = clEnqueueMapBuffer(Queue, Buffer, CL_FALSE, CL_MAP_WRITE,
                                     4 * I, 4, NO_EVENTS, nullptr);
  EXPECT_EQ(query<cl_uint>(clGetMemObjectInfo, Buffer, CL_MEM_MAP_COUNT), Many);
  for (void *Pointer : Pointers)
    ASSERT_EQ(clEnqueueUnmapMemObject(Queue, Buffer, Pointer, NO_EVENTS),
              CL_SUCCESS);
  EXPECT_OK(clFinish(Queue));

  Owned Gate = make(clCreateUserEvent, Context);
  size_t Calls = 0;
  auto Notify = [](cl_event, cl_int, void *Sum) {
    ++*static_cast<size_t *>(Sum);
  };
  for (size_t I = 0; I < Many; ++I)
    EXPECT_OK(clSetEventCallback(Gate, CL_COMPLETE, Notify, &Calls));
  EXPECT_OK(clSetUserEventStatus(Gate, CL_COMPLETE));
  EXPECT_EQ(Calls, Many);
}

} // namespace
