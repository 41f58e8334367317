//===- Launch.h - Run a kernel ----------------------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_RUNTIME_LAUNCH_H
#define GEN7_RUNTIME_LAUNCH_H

#include "Dispatch.h"
#include <functional>

namespace gen7 {

/// Runs every group of \p Launch and, if \p Timed, returns the GPU's time in
/// nanoseconds.
uint64_t run(const Dispatch &Launch, bool Timed,
             const std::function<void(std::string_view)> &Print);

} // namespace gen7

#endif // GEN7_RUNTIME_LAUNCH_H
