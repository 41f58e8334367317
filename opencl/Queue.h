//===- Queue.h - Run commands in order, on a thread -------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_OPENCL_QUEUE_H
#define GEN7_OPENCL_QUEUE_H

#include "Entry.h"
#include "Event.h"
#include <functional>
#include <thread>
#include <unistd.h>

namespace gen7 {

struct Command {
  Ref<_cl_event> Event;
  std::vector<Ref<_cl_event>> Dependencies;
  /// Owns all that it needs. It may say how long the GPU took.
  std::function<void(std::optional<uint64_t> &Nanoseconds)> Work;
};

/// Returns whether all of \p Events succeeded.
bool waitForAll(const std::vector<Ref<_cl_event>> &Events);

} // namespace gen7

struct _cl_command_queue : gen7::ObjectOfType<CL_INVALID_COMMAND_QUEUE> {
  _cl_command_queue(_cl_context &Context,
                    cl_command_queue_properties Properties);
  ~_cl_command_queue();

  void push(gen7::Command Next);
  /// Throws the error of a command that has failed since the last call.
  void takeFailure();

  /// A child of fork has the queue, but not its thread.
  bool isInherited() const { return getpid() != Creator; }

  const gen7::Ref<_cl_context> Context;
  const cl_command_queue_properties Properties;

private:
  /// Outlives the queue, which the worker itself may destroy.
  struct Mailbox;
  static void serve(const std::shared_ptr<Mailbox> &Pending);
  void execute(gen7::Command &Next);

  std::shared_ptr<Mailbox> Pending;
  std::atomic<cl_int> FirstFailure = CL_SUCCESS;
  const pid_t Creator = getpid();
  std::thread Worker;
};

namespace gen7 {

/// The parameters that all clEnqueue functions share.
class Submission {
public:
  Submission(cl_command_queue Queue, cl_uint NumEvents,
             const cl_event *WaitList, cl_event *Result);

  /// Validates an object that the command uses.
  template <typename T> T &use(T *Handle) const {
    require(validate(Handle).Context.get() == Queue->Context.get(),
            CL_INVALID_CONTEXT);
    return *Handle;
  }

  bool isProfiled() const {
    return Queue->Properties & CL_QUEUE_PROFILING_ENABLE;
  }

  void submitTimed(cl_command_type Type, decltype(Command::Work) Work,
                   bool Blocking = false);
  void submit(
      cl_command_type Type, std::function<void()> Work = [] {},
      bool Blocking = false) {
    submitTimed(Type, [Work = std::move(Work)](auto &) { Work(); }, Blocking);
  }

private:
  Ref<_cl_command_queue> Queue;
  std::vector<Ref<_cl_event>> Dependencies;
  cl_event *Result;
};

template <auto F> struct Enqueue;

/// Gives F the parameters of a clEnqueue function.
template <typename R, typename... As, R (*F)(Submission &, As...)>
struct Enqueue<F> {
  static R call(cl_command_queue Queue, As... Arguments, cl_uint NumEvents,
                const cl_event *WaitList, cl_event *Result) {
    Submission S(Queue, NumEvents, WaitList, Result);
    return F(S, Arguments...);
  }
};

template <auto F> inline constexpr auto enqueueEntry = entry<Enqueue<F>::call>;

} // namespace gen7

#endif // GEN7_OPENCL_QUEUE_H
