//===- Process.cpp - Run other programs, without a shell ------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Process.h"
#include "Text.h"
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

using namespace gen7;

static std::vector<char *> makeArgv(const std::vector<std::string> &Command) {
  std::vector<char *> Argv;
  Argv.reserve(Command.size() + 1);
  for (const std::string &Word : Command)
    Argv.push_back(const_cast<char *>(Word.c_str()));
  Argv.push_back(nullptr);
  return Argv;
}

[[noreturn]] static void failToRun(int Cause, const std::string &Program) {
  throw std::system_error(Cause, std::generic_category(),
                          concat("cannot run '", Program, "'"));
}

static std::string readToEnd(int Descriptor) {
  std::string Text;
  char Chunk[4096];
  while (true) {
    ssize_t Size = TEMP_FAILURE_RETRY(read(Descriptor, Chunk, sizeof(Chunk)));
    if (Size <= 0)
      return Text;
    Text.append(Chunk, Size);
  }
}

ProcessResult gen7::runProcess(const std::vector<std::string> &Command,
                               const std::filesystem::path &Input) {
  std::vector<char *> Argv = makeArgv(Command);
  int Pipe[2];
  if (pipe2(Pipe, O_CLOEXEC) != 0)
    failToRun(errno, Command[0]);
  posix_spawn_file_actions_t Actions;
  posix_spawn_file_actions_init(&Actions);
  posix_spawn_file_actions_adddup2(&Actions, Pipe[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&Actions, Pipe[1], STDERR_FILENO);
  if (!Input.empty())
    posix_spawn_file_actions_addopen(&Actions, STDIN_FILENO, Input.c_str(),
                                     O_RDONLY, 0);
  pid_t Child;
  int Cause =
      posix_spawn(&Child, Argv[0], &Actions, nullptr, Argv.data(), environ);
  posix_spawn_file_actions_destroy(&Actions);
  close(Pipe[1]);
  ProcessResult Result;
  Result.Output = readToEnd(Pipe[0]);
  close(Pipe[0]);
  if (Cause != 0)
    failToRun(Cause, Command[0]);

  // A host that ignores SIGCHLD, or reaps children itself, takes the status
  // away. That counts as success here: callers still need the child's files.
  int Status = 0;
  TEMP_FAILURE_RETRY(waitpid(Child, &Status, 0));
  if (WIFSIGNALED(Status))
    Result.Output +=
        concat(Command[0], ": ", strsignal(WTERMSIG(Status)), "\n");
  Result.ExitStatus = WIFEXITED(Status) ? WEXITSTATUS(Status) : -1;
  return Result;
}

void gen7::replaceProcess(const std::vector<std::string> &Command) {
  std::vector<char *> Argv = makeArgv(Command);
  execv(Argv[0], Argv.data());
  failToRun(errno, Command[0]);
}
