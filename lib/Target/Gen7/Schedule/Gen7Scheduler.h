//===- Gen7Scheduler.h - The instruction scheduler --------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_SCHEDULE_GEN7SCHEDULER_H
#define GEN7_SCHEDULE_GEN7SCHEDULER_H

namespace llvm {

class ScheduleDAGInstrs;
struct MachineSchedContext;

ScheduleDAGInstrs *createGen7Scheduler(MachineSchedContext &Context,
                                       bool AfterAllocation);

} // namespace llvm

#endif // GEN7_SCHEDULE_GEN7SCHEDULER_H
