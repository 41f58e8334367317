//===- EventTest.cpp - Queues, events, threads and faults -----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Fixture.h"
#include <algorithm>
#include <future>

using namespace gen7::test;

namespace {

struct Events : Driver {
  Events() { setArguments(Kernel, Out, 1u); }

  Owned<cl_event> launchAfter(cl_command_queue On, cl_event Before) {
    cl_event After = nullptr;
    EXPECT_OK(clEnqueueTask(On, Kernel, Before ? 1 : 0,
                            Before ? &Before : nullptr, &After));
    return Owned(After);
  }

  static cl_int statusOf(cl_event Event) {
    return query<cl_int>(clGetEventInfo, Event,
                         CL_EVENT_COMMAND_EXECUTION_STATUS);
  }
  static cl_int wait(cl_event Event) { return clWaitForEvents(1, &Event); }

  Owned<cl_mem> Out = upload({0});
  Owned<cl_kernel> Kernel = assembled("count");
  Owned<cl_event> Gate = make(clCreateUserEvent, Context);
};

TEST_F(Events, UserEventHoldsBackOnlyItsQueues) {
  Owned Second = make(clCreateCommandQueue, Context, Device, 0);
  Owned Third = make(clCreateCommandQueue, Context, Device, 0);
  Owned First = launchAfter(Queue, Gate);
  // A launch keeps the arguments that it was enqueued with.
  setArguments(Kernel, Out, 10u);
  Owned Last = launchAfter(Second, First);
  EXPECT_EQ(download(Out, Third), Words{0});
  EXPECT_EQ(statusOf(Last), CL_QUEUED);
  EXPECT_OK(clSetUserEventStatus(Gate, CL_COMPLETE));
  EXPECT_EQ(clSetUserEventStatus(Gate, CL_COMPLETE), CL_INVALID_OPERATION);
  EXPECT_OK(wait(Last));
  EXPECT_EQ(download(Out, Third), Words{11});
}

TEST_F(Events, FailureEndsTheCommandsThatWaitForIt) {
  Owned Doomed = launchAfter(Queue, Gate);
  EXPECT_OK(clSetUserEventStatus(Gate, -1));
  EXPECT_EQ(wait(Doomed), CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
  EXPECT_LT(statusOf(Doomed), 0);
  EXPECT_EQ(download(Out), Words{0});
}

TEST_F(Events, CallbacksComeInOrder) {
  struct Log {
    std::vector<cl_int> Seen;
    std::promise<void> Done;
  };
  static Log Calls;
  Calls = Log();
  std::future<void> Done = Calls.Done.get_future();
  auto Record = [](cl_event, cl_int Status, void *) {
    Calls.Seen.push_back(Status);
    if (Status == CL_COMPLETE)
      Calls.Done.set_value();
  };
  Owned Event = launchAfter(Queue, Gate);
  for (cl_int Status : {CL_COMPLETE, CL_SUBMITTED, CL_RUNNING})
    EXPECT_OK(clSetEventCallback(Event, Status, Record, nullptr));
  // Releasing these cancels nothing.
  Event.reset();
  Queue.reset();
  EXPECT_OK(clSetUserEventStatus(Gate, CL_COMPLETE));
  Done.wait();
  EXPECT_EQ(Calls.Seen,
            (std::vector<cl_int>{CL_SUBMITTED, CL_RUNNING, CL_COMPLETE}));
}

TEST_F(Events, Profiling) {
  Owned Timed =
      make(clCreateCommandQueue, Context, Device, CL_QUEUE_PROFILING_ENABLE);
  Owned Event = launchAfter(Timed, nullptr), Plain = launchAfter(Queue, Event);
  EXPECT_OK(wait(Plain));
  std::vector<cl_ulong> Times;
  for (cl_profiling_info Stage :
       {CL_PROFILING_COMMAND_QUEUED, CL_PROFILING_COMMAND_SUBMIT,
        CL_PROFILING_COMMAND_START, CL_PROFILING_COMMAND_END})
    Times.push_back(query<cl_ulong>(clGetEventProfilingInfo, Event, Stage));
  EXPECT_TRUE(std::is_sorted(Times.begin(), Times.end()));
  EXPECT_GT(Times[3], Times[2]);
  EXPECT_EQ(clGetEventProfilingInfo(Plain, CL_PROFILING_COMMAND_END, 0, nullptr,
                                    nullptr),
            CL_PROFILING_INFO_NOT_AVAILABLE);
}

TEST_F(Events, EightThreadsLeakNothing) {
  auto Work = [&](cl_uint Times) {
    runOnEightThreads([&](unsigned Thread) {
      Owned Own = make(clCreateCommandQueue, Context, Device, 0);
      Owned Counter = assembled("count");
      Owned Sum = upload({0});
      setArguments(Counter, Sum, Thread + 1);
      // Each launch waits for the last, which is on the other queue.
      Owned<cl_event> Last;
      for (cl_uint I = 0; I < Times; ++I) {
        cl_event Before = Last, After = nullptr;
        EXPECT_OK(clEnqueueTask(I % 2 ? Own : Queue, Counter, I ? 1 : 0,
                                I ? &Before : nullptr, &After));
        Last.reset(After);
      }
      EXPECT_EQ(download(Sum, Own), Words{Times * (Thread + 1)});
      EXPECT_OK(clFinish(Queue));
    });
  };
  Work(100);
  Resources Before = Resources::now();
  for (int Round = 0; Round < 5; ++Round)
    Work(250);
  // malloc's caches count as used. One block lost by each launch is 320 KB.
  Before.expectUnchanged(128 << 10);
}

} // namespace
