//===- Queue.cpp - Run commands in order, on a thread ---------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A command's event keeps its queue alive, so a queue is destroyed only when
/// the application has released it and nothing is left to do.
//===----------------------------------------------------------------------===//

#include "Queue.h"
#include <cfenv>
#include <deque>

using namespace gen7;

bool gen7::waitForAll(const std::vector<Ref<_cl_event>> &Events) {
  bool Succeeded = true;
  for (const Ref<_cl_event> &Event : Events)
    Succeeded &= Event->wait() == CL_COMPLETE;
  return Succeeded;
}

struct _cl_command_queue::Mailbox {
  std::mutex Lock;
  std::condition_variable Changed;
  std::deque<Command> Commands;
  bool Closed = false;
};

_cl_command_queue::_cl_command_queue(_cl_context &Context,
                                     cl_command_queue_properties Properties)
    : Context(Context), Properties(Properties),
      Pending(std::make_shared<Mailbox>()), Worker(serve, Pending) {}

_cl_command_queue::~_cl_command_queue() {
  if (isInherited()) {
    Worker.detach();
    return;
  }
  {
    std::lock_guard Guard(Pending->Lock);
    Pending->Closed = true;
  }
  Pending->Changed.notify_one();
  if (Worker.get_id() == std::this_thread::get_id())
    Worker.detach();
  else
    Worker.join();
}

void _cl_command_queue::push(Command Next) {
  std::lock_guard Guard(Pending->Lock);
  Pending->Commands.push_back(std::move(Next));
  Pending->Changed.notify_one();
}

void _cl_command_queue::serve(const std::shared_ptr<Mailbox> &Pending) {
  // A thread inherits the application's rounding and denormal modes.
  std::fesetenv(FE_DFL_ENV);
  while (true) {
    std::unique_lock Guard(Pending->Lock);
    Pending->Changed.wait(
        Guard, [&] { return Pending->Closed || !Pending->Commands.empty(); });
    if (Pending->Closed)
      return;
    Command Next = std::move(Pending->Commands.front());
    Pending->Commands.pop_front();
    Guard.unlock();
    Next.Event->Queue->execute(Next);
  }
}

void _cl_command_queue::execute(Command &Next) {
  cl_int Status = CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
  std::optional<uint64_t> Duration;
  if (waitForAll(Next.Dependencies)) {
    Next.Event->advance(CL_SUBMITTED);
    Next.Event->advance(CL_RUNNING);
    try {
      Next.Work(Duration);
      Status = CL_COMPLETE;
    } catch (...) {
      Failure Problem = describeException();
      Status = Problem.Code;
      cl_int None = CL_SUCCESS;
      FirstFailure.compare_exchange_strong(None, Status);
      Context->report(Problem.Message);
    }
  }
  // Whoever sees the event end may expect the command's memory to be free.
  Next.Work = nullptr;
  Next.Dependencies.clear();
  Next.Event->advance(Status, Duration);
}

void _cl_command_queue::takeFailure() {
  cl_int Code = FirstFailure.exchange(CL_SUCCESS);
  require(Code == CL_SUCCESS, Code);
}

Submission::Submission(cl_command_queue Handle, cl_uint NumEvents,
                       const cl_event *WaitList, cl_event *Result)
    : Queue(validate(Handle)), Result(Result) {
  require(!Queue->isInherited(), CL_INVALID_COMMAND_QUEUE);
  require((NumEvents == 0) == !WaitList, CL_INVALID_EVENT_WAIT_LIST);
  for (cl_uint I = 0; I < NumEvents; ++I)
    Dependencies.emplace_back(
        use(&validate(WaitList[I], CL_INVALID_EVENT_WAIT_LIST)));
}

void Submission::submitTimed(cl_command_type Type, decltype(Command::Work) Work,
                             bool Blocking) {
  auto Event = make<_cl_event>(*Queue->Context, Queue.get(), Type);
  Queue->push({Event, std::move(Dependencies), std::move(Work)});
  if (Blocking) {
    cl_int Status = Event->wait();
    // Most applications never look at a kernel's event, and would take the
    // results of one that failed for good ones.
    Queue->takeFailure();
    require(Status == CL_COMPLETE, Status);
  }
  if (Result)
    *Result = Event.share();
}

static cl_command_queue createQueue(cl_context Context, cl_device_id Device,
                                    cl_command_queue_properties Properties) {
  validate(Context);
  validate(Device);
  require(!(Properties & ~(CL_QUEUE_PROFILING_ENABLE |
                           CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)),
          CL_INVALID_VALUE);
  require(!(Properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE),
          CL_INVALID_QUEUE_PROPERTIES);
  return make<_cl_command_queue>(*Context, Properties).share();
}

/// From OpenCL 2.0, but called by programs that never check the version.
static cl_command_queue
createQueueWithProperties(cl_context Context, cl_device_id Device,
                          const cl_queue_properties *List) {
  bool IsEmpty = !List || List[0] == 0;
  require(IsEmpty || (List[0] == CL_QUEUE_PROPERTIES && List[2] == 0),
          CL_INVALID_VALUE);
  return createQueue(Context, Device, IsEmpty ? 0 : List[1]);
}

static Info getQueueInfo(cl_command_queue Handle, cl_command_queue_info Name) {
  const _cl_command_queue &Queue = validate(Handle);
  switch (Name) {
  case CL_QUEUE_CONTEXT:
    return Info::of<cl_context>(Queue.Context.get());
  case CL_QUEUE_DEVICE:
    return Info::of<cl_device_id>(&getDevice());
  case CL_QUEUE_REFERENCE_COUNT:
    return Info::of<cl_uint>(Queue.UserReferences);
  case CL_QUEUE_PROPERTIES:
    return Info::of<cl_command_queue_properties>(Queue.Properties);
  default:
    throw ApiError{CL_INVALID_VALUE};
  }
}

/// Commands start as soon as they can.
static void flush(cl_command_queue Queue) { validate(Queue); }

static void finish(cl_command_queue Queue) {
  Submission(Queue, 0, nullptr, nullptr)
      .submit(CL_COMMAND_MARKER, [] {}, /*Blocking=*/true);
}

static void enqueueMarker(Submission &S) { S.submit(CL_COMMAND_MARKER); }
static void enqueueBarrier(Submission &S) { S.submit(CL_COMMAND_BARRIER); }

// The forms of OpenCL 1.1.

static void enqueuePlainMarker(cl_command_queue Queue, cl_event *Result) {
  Submission S(Queue, 0, nullptr, Result);
  require(Result, CL_INVALID_VALUE);
  enqueueMarker(S);
}

static void enqueuePlainBarrier(cl_command_queue Queue) {
  Submission(Queue, 0, nullptr, nullptr).submit(CL_COMMAND_BARRIER);
}

static void enqueueWaitForEvents(cl_command_queue Queue, cl_uint Count,
                                 const cl_event *Events) {
  validate(Queue);
  require(Count != 0 && Events, CL_INVALID_VALUE);
  for (cl_uint I = 0; I < Count; ++I)
    validate(Events[I]);
  Submission(Queue, Count, Events, nullptr).submit(CL_COMMAND_BARRIER);
}

void gen7::addQueueApi(cl_icd_dispatch &Table) {
  Table.clCreateCommandQueue = entry<createQueue>;
  Table.clCreateCommandQueueWithProperties = entry<createQueueWithProperties>;
  Table.clRetainCommandQueue = entry<retain<_cl_command_queue>>;
  Table.clReleaseCommandQueue = entry<release<_cl_command_queue>>;
  Table.clGetCommandQueueInfo = entry<getQueueInfo>;
  Table.clFlush = entry<flush>;
  Table.clFinish = entry<finish>;
  Table.clEnqueueMarkerWithWaitList = enqueueEntry<enqueueMarker>;
  Table.clEnqueueBarrierWithWaitList = enqueueEntry<enqueueBarrier>;
  Table.clEnqueueMarker = entry<enqueuePlainMarker>;
  Table.clEnqueueBarrier = entry<enqueuePlainBarrier>;
  Table.clEnqueueWaitForEvents = entry<enqueueWaitForEvents>;
}
