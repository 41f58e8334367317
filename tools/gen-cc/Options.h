//===- Options.h - The command line of gen-cc -------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_TOOLS_GEN_CC_OPTIONS_H
#define GEN7_TOOLS_GEN_CC_OPTIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/CodeGen.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/Regex.h"
#include <optional>
#include <string>
#include <vector>

namespace gencc {

struct Options {
  enum class Product {
    Help,
    Version,
    /// The inputs as one module, without the built-in functions.
    LinkedIR,
    PreparedIR,
    Code
  };

  bool reachesTarget() const {
    return Goal == Product::PreparedIR || Goal == Product::Code;
  }

  Product Goal = Product::Code;
  /// IR or code as text, rather than as bitcode or an object.
  bool Text = false;
  std::vector<std::string> Inputs;
  std::string Output;
  /// These two are empty unless asked for.
  std::string StatsFile, DependencyFile, LookupFile;

  /// If empty, IR may choose.
  std::string Chip;
  llvm::CodeGenOptLevel Level = llvm::CodeGenOptLevel::Default;
  /// For kernels in OpenCL C or SPIR-V. Those in IR say it themselves.
  bool NonUniformGroups = false;
  bool RoundsCorrectly = false;
  bool DebugInfo = false;
  bool Warnings = true;
  std::optional<llvm::Regex> PassedRemarks, MissedRemarks, AnalysisRemarks;
  std::vector<std::string> ClangArgs;
};

/// Parses \p Args, and gives LLVM those that are for it.
llvm::Expected<Options> parseOptions(llvm::ArrayRef<const char *> Args);

/// In bytes, as `ulimit -v` sets it.
std::optional<uint64_t> getAddressSpaceLimit();

void printHelp(llvm::raw_ostream &OS);

} // namespace gencc

#endif // GEN7_TOOLS_GEN_CC_OPTIONS_H
