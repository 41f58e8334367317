//===- Files.h - The files that gen-cc writes -------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_TOOLS_GEN_CC_FILES_H
#define GEN7_TOOLS_GEN_CC_FILES_H

#include "Options.h"

namespace gencc {

/// Fails if an output would replace one of \p Inputs, another output or a file
/// that is read-only.
llvm::Error checkOutputs(const Options &Opts,
                         llvm::ArrayRef<std::string> Inputs);

/// Replaces a regular file in one step, and writes through anything else.
llvm::Error writeFile(llvm::StringRef Path, llvm::StringRef Contents);

/// A rule for make, with the escapes that Clang uses.
std::string formatDependencies(llvm::StringRef Target,
                               llvm::ArrayRef<std::string> Files);

} // namespace gencc

#endif // GEN7_TOOLS_GEN_CC_FILES_H
