//===- Process.h - Run other programs ---------------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_LIB_HOSTSUPPORT_PROCESS_H
#define GEN7_LIB_HOSTSUPPORT_PROCESS_H

#include "Files.h"
#include <string>
#include <sys/types.h>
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

/// A temporary folder, and a place to run programs that work in it. Neither
/// outlives this process, whatever signal ends it. A library cannot handle the
/// application's signals, so a small process waits for ours to end.
class Workshop : public TemporaryFolder {
public:
  Workshop();
  ~Workshop();

  /// As runProcess.
  ProcessResult run(const std::vector<std::string> &Command,
                    const std::filesystem::path &Input = {}) const;

private:
  /// It leads a process group, which the programs join.
  pid_t Janitor = 0;
  /// The janitor sets to work when this pipe closes.
  int Lifeline = -1;
};

/// Continues this process as \p Command.
[[noreturn]] void replaceProcess(const std::vector<std::string> &Command);

} // namespace gen7

#endif // GEN7_LIB_HOSTSUPPORT_PROCESS_H
