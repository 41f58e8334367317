//===- Process.h - Run other programs, without a shell ----------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_LIB_HOSTSUPPORT_PROCESS_H
#define GEN7_LIB_HOSTSUPPORT_PROCESS_H

#include <filesystem>
#include <string>
#include <vector>

namespace gen7 {

struct ProcessResult {
  bool Succeeded = false;
  /// Standard output and standard error, and the signal if one ended it.
  std::string Output;
};

/// Runs \p Command, whose first word is a path, and waits for it.
ProcessResult runProcess(const std::vector<std::string> &Command);

/// Continues this process as \p Command.
[[noreturn]] void replaceProcess(const std::vector<std::string> &Command);

} // namespace gen7

#endif // GEN7_LIB_HOSTSUPPORT_PROCESS_H
