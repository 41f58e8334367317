//===- Process.cpp - Run other programs -----------------------------------===//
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

namespace {

/// How to start a program.
struct Spawner {
  Spawner() {
    posix_spawn_file_actions_init(&Actions);
    posix_spawnattr_init(&Attributes);
  }
  Spawner(const Spawner &) = delete;
  ~Spawner() {
    posix_spawn_file_actions_destroy(&Actions);
    posix_spawnattr_destroy(&Attributes);
  }

  /// 0 makes a new one.
  void joinGroup(pid_t Leader) {
    posix_spawnattr_setpgroup(&Attributes, Leader);
    posix_spawnattr_setflags(&Attributes, POSIX_SPAWN_SETPGROUP);
  }
  /// Returns 0 or an errno value.
  int start(const std::vector<std::string> &Command, pid_t &Child) {
    std::vector<char *> Argv = makeArgv(Command);
    return posix_spawn(&Child, Argv[0], &Actions, &Attributes, Argv.data(),
                       environ);
  }

  posix_spawn_file_actions_t Actions;
  posix_spawnattr_t Attributes;
};

} // namespace

static ProcessResult runWith(Spawner &Setup,
                             const std::vector<std::string> &Command,
                             const std::filesystem::path &Input) {
  int Pipe[2];
  if (pipe2(Pipe, O_CLOEXEC) != 0)
    failToRun(errno, Command[0]);
  posix_spawn_file_actions_adddup2(&Setup.Actions, Pipe[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&Setup.Actions, Pipe[1], STDERR_FILENO);
  if (!Input.empty())
    posix_spawn_file_actions_addopen(&Setup.Actions, STDIN_FILENO,
                                     Input.c_str(), O_RDONLY, 0);
  pid_t Child;
  int Cause = Setup.start(Command, Child);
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

ProcessResult gen7::runProcess(const std::vector<std::string> &Command,
                               const std::filesystem::path &Input) {
  Spawner Setup;
  return runWith(Setup, Command, Input);
}

Workshop::Workshop() {
  // The first removal can meet a file that is just being written. The signals
  // are those that a service manager sends to all of our processes at once.
  constexpr const char *Script =
      R"(trap '' HUP INT TERM; read -r line; command -p rm -rf -- "$1" ||)"
      R"( command -p rm -rf -- "$1"; kill -s KILL 0)";
  const std::vector<std::string> Command = {"/bin/sh", "-c", Script,
                                            "gen7-janitor", path()};
  int Pipe[2];
  if (pipe2(Pipe, O_CLOEXEC) != 0)
    failToRun(errno, Command[0]);
  Spawner Setup;
  Setup.joinGroup(0);
  posix_spawn_file_actions_adddup2(&Setup.Actions, Pipe[0], STDIN_FILENO);
  int Cause = Setup.start(Command, Janitor);
  close(Pipe[0]);
  Lifeline = Pipe[1];
  if (Cause != 0) {
    close(Lifeline);
    failToRun(Cause, Command[0]);
  }
}

// A child of fork may hold the pipe open, so closing it would not be enough.
Workshop::~Workshop() {
  kill(Janitor, SIGKILL);
  TEMP_FAILURE_RETRY(waitpid(Janitor, nullptr, 0));
  close(Lifeline);
}

ProcessResult Workshop::run(const std::vector<std::string> &Command,
                            const std::filesystem::path &Input) const {
  Spawner Setup;
  Setup.joinGroup(Janitor);
  return runWith(Setup, Command, Input);
}

void gen7::replaceProcess(const std::vector<std::string> &Command) {
  std::vector<char *> Argv = makeArgv(Command);
  execv(Argv[0], Argv.data());
  failToRun(errno, Command[0]);
}
