//===- Files.cpp - Whole files and temporary folders ----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Files.h"
#include "Text.h"
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>
#include <unistd.h>

using namespace gen7;
namespace fs = std::filesystem;

using File = std::unique_ptr<FILE, int (*)(FILE *)>;

[[noreturn]] static void failOn(const char *Action, const fs::path &Path) {
  int Cause = errno;
  throw std::system_error(Cause, std::generic_category(),
                          concat("cannot ", Action, " '", Path.string(), "'"));
}

std::string gen7::readFile(const fs::path &Path, size_t MaxBytes) {
  File Input(fopen(Path.c_str(), "rbe"), fclose);
  if (!Input)
    failOn("read", Path);
  std::error_code NoSize;
  bool TooLarge = fs::file_size(Path, NoSize) > MaxBytes && !NoSize;
  std::string Bytes;
  while (!TooLarge && !feof(Input.get())) {
    char Chunk[16384];
    Bytes.append(Chunk, fread(Chunk, 1, sizeof(Chunk), Input.get()));
    if (ferror(Input.get()))
      failOn("read", Path);
    TooLarge = Bytes.size() > MaxBytes;
  }
  if (TooLarge)
    throw std::runtime_error(concat("'", Path.string(),
                                    "' is larger than the limit of ", MaxBytes,
                                    " bytes"));
  return Bytes;
}

static bool tryWrite(const fs::path &Path, std::string_view Bytes) {
  File Output(fopen(Path.c_str(), "wbe"), fclose);
  return Output &&
         fwrite(Bytes.data(), 1, Bytes.size(), Output.get()) == Bytes.size() &&
         fclose(Output.release()) == 0;
}

void gen7::writeFile(const fs::path &Path, std::string_view Bytes) {
  if (!tryWrite(Path, Bytes))
    failOn("write", Path);
}

PendingFile::PendingFile(const fs::path &Path, std::string_view Bytes)
    : Target(Path) {
  std::error_code Ignored;
  fs::file_status Old = fs::status(Path, Ignored);
  if (fs::is_directory(Old)) {
    errno = EISDIR;
    failOn("write", Path);
  }
  if (fs::exists(Old) && access(Path.c_str(), W_OK) != 0)
    failOn("write", Path);
  if (fs::is_other(Old) ||
      (!fs::exists(Old) && fs::is_symlink(Path, Ignored))) {
    Unstaged = Bytes;
    return;
  }
  if (fs::exists(Old))
    Target = fs::canonical(Path);
  std::random_device Random;
  Staged = Target.parent_path() / concat(".gen7-", Random(), "-", Random());
  if (!tryWrite(Staged, Bytes)) {
    int Cause = errno;
    fs::remove(Staged, Ignored);
    errno = Cause;
    failOn("write", Path);
  }
  if (fs::exists(Old))
    fs::permissions(Staged, Old.permissions(), Ignored);
}

PendingFile::~PendingFile() {
  std::error_code Ignored;
  fs::remove(Staged, Ignored);
}

void PendingFile::commit() {
  if (Staged.empty())
    writeFile(Target, Unstaged);
  else if (rename(Staged.c_str(), Target.c_str()) != 0)
    failOn("write", Target);
}

TemporaryFolder::TemporaryFolder() {
  const char *Parent = getenv("TMPDIR");
  std::string Pattern =
      fs::absolute(Parent && *Parent ? Parent : "/tmp") / "gen7-XXXXXX";
  if (!mkdtemp(Pattern.data()))
    failOn("create", Pattern);
  Path = Pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code Ignored;
  fs::remove_all(Path, Ignored);
}
