//===- Gen7Debug.cpp - Debug output and statistics ------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Debug.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/ManagedStatic.h"

using namespace llvm;

namespace {
/// Lives until llvm_shutdown, when LLVM would print the statistics.
struct DebugOptions {
  cl::list<std::string> Types{
      "debug-only",
      cl::desc("Print the debug output of these gen7-* passes"),
      cl::value_desc("pass"),
      cl::CommaSeparated,
      cl::Hidden,
      cl::callback([this](const std::string &) { enableTypes(); })};

  void enableTypes() {
    SmallVector<const char *> Names;
    for (const std::string &Type : Types)
      Names.push_back(Type.c_str());
    setCurrentDebugTypes(Names.data(), Names.size());
    DebugFlag = true;
  }

  ~DebugOptions() {
    if (GetStatistics().empty() || !Stats || !Stats->getNumOccurrences())
      return;
    PrintStatistics(*CreateInfoOutputFile());
    // Or LLVM would go on to say that it has none.
    Stats->reset();
  }

  cl::Option *Stats = cl::getRegisteredOptions().lookup("stats");
};
} // namespace

void Gen7::registerDebugOptions() {
  static ManagedStatic<DebugOptions> Options;
  if (cl::getRegisteredOptions().contains("debug-only"))
    return;
  // What is made first is destroyed last.
  GetStatistics();
  *Options;
}
