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
  /// Negative if a signal ended the program.
  int ExitStatus = 0;
  /// Standard output and standard error, and the signal if one ended it.
  std::string Output;
};

/// Runs \p Command, whose first word is a path, and waits for it. It reads the
/// file \p Input if there is one, and else our standard input.
ProcessResult runProcess(const std::vector<std::string> &Command,
                         const std::filesystem::path &Input = {});

/// Continues this process as \p Command.
[[noreturn]] void replaceProcess(const std::vector<std::string> &Command);

} // namespace gen7

#endif // GEN7_LIB_HOSTSUPPORT_PROCESS_H
