//===- Event.h - The progress of a command ----------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_OPENCL_EVENT_H
#define GEN7_OPENCL_EVENT_H

#include "Context.h"
#include <condition_variable>
#include <optional>

struct _cl_event : gen7::ObjectOfType<CL_INVALID_EVENT> {
  using Callback = void (*)(cl_event, cl_int, void *);

  /// A user event has no \p Queue.
  _cl_event(_cl_context &Context, _cl_command_queue *Queue,
            cl_command_type Type);
  ~_cl_event();

  cl_int status();
  /// Moves on to \p NewStatus, and returns false if the event had already
  /// ended. \p Duration replaces the host's measure of how long it ran.
  bool advance(cl_int NewStatus, std::optional<uint64_t> Duration = {});
  /// Returns CL_COMPLETE or an error.
  cl_int wait();
  void addCallback(cl_int Trigger, Callback Function, void *UserData);
  /// When the event reached \p Stage. Valid once it is complete.
  cl_ulong timeOf(cl_int Stage) const { return Times[Stage]; }

  const gen7::Ref<_cl_context> Context;
  gen7::Ref<_cl_command_queue> Queue;
  const cl_command_type Type;

private:
  struct Listener {
    cl_int Trigger;
    Callback Function;
    void *UserData;
  };
  void callListeners(std::unique_lock<std::mutex> &Guard);

  std::mutex Lock;
  std::condition_variable Ended;
  cl_int Status;
  cl_ulong Times[CL_QUEUED + 1] = {};
  std::vector<Listener> Listeners;
};

#endif // GEN7_OPENCL_EVENT_H
