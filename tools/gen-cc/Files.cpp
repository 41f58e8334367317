//===- Files.cpp - The files that gen-cc writes ---------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Files.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
namespace fs = sys::fs;

Error gencc::checkOutputs(const Options &Opts, ArrayRef<std::string> Inputs) {
  StringSet<> Seen;
  for (StringRef Path :
       {Opts.Output, Opts.StatsFile, Opts.DependencyFile, Opts.LookupFile}) {
    if (Path.empty() || Path == "-" ||
        (fs::exists(Path) && !fs::is_regular_file(Path)))
      continue;
    auto Refuse = [](StringRef File, const char *Problem) {
      return createFileError(File, createStringError(Problem));
    };
    for (const std::string &Input : Inputs)
      if (fs::equivalent(Input, Path))
        return Refuse(Input, "an output would overwrite this input");
    if (fs::exists(Path) && !fs::can_write(Path))
      return Refuse(Path, "the file is read-only");
    SmallString<128> Plain(Path);
    if (std::error_code Code = fs::make_absolute(Plain))
      return createFileError(Path, Code);
    sys::path::remove_dots(Plain);
    if (!Seen.insert(Plain).second)
      return Refuse(Path, "two outputs have this name");
  }
  return Error::success();
}

Error gencc::writeFile(StringRef Path, StringRef Contents) {
  // A stream that is left with an error ends the program.
  auto Write = [&](raw_ostream &Stream) {
    auto &OS = static_cast<raw_fd_ostream &>(Stream);
    (OS << Contents).flush();
    std::error_code Code = OS.error();
    OS.clear_error();
    return Code ? createFileError(Path, Code) : Error::success();
  };
  // Replacing a device, a pipe or a link such as /dev/stdout would destroy it.
  if (!fs::is_symlink_file(Path) &&
      (!fs::exists(Path) || fs::is_regular_file(Path)))
    return writeToOutput(Path, Write);
  std::error_code Code;
  raw_fd_ostream OS(Path, Code);
  return Code ? createFileError(Path, Code) : Write(OS);
}

std::string gencc::formatDependencies(StringRef Target,
                                      ArrayRef<std::string> Files) {
  std::string Rule;
  auto Append = [&](StringRef Path) {
    for (char C : Path) {
      if (C == ' ' || C == '#' || C == '$')
        Rule += C == '$' ? '$' : '\\';
      Rule += C;
    }
  };
  Append(Target);
  Rule += ':';
  for (const std::string &File : Files) {
    Rule += " \\\n  ";
    Append(File);
  }
  return Rule + '\n';
}
