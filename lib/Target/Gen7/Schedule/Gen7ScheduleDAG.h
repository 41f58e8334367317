//===- Gen7ScheduleDAG.h - The layout of LLVM's scheduler -------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// ScheduleDAG has one more member when assertions are on, and Debian's LLVM is
/// built without them. Include this before any other scheduler header.
//===----------------------------------------------------------------------===//

#ifndef GEN7_SCHEDULE_GEN7SCHEDULEDAG_H
#define GEN7_SCHEDULE_GEN7SCHEDULEDAG_H

#include "llvm/CodeGen/MachineInstr.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/ErrorHandling.h"

#if defined(NDEBUG) || LLVM_ENABLE_ABI_BREAKING_CHECKS
#include "llvm/CodeGen/ScheduleDAG.h"
#else
#define NDEBUG
#include "llvm/CodeGen/ScheduleDAG.h"
#undef NDEBUG
#include <cassert>
#endif

#include "llvm/CodeGen/MachineScheduler.h"

#endif // GEN7_SCHEDULE_GEN7SCHEDULEDAG_H
