//===- Frontend.h - OpenCL C to IR, with Clang ------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_TOOLS_GEN_CC_FRONTEND_H
#define GEN7_TOOLS_GEN_CC_FRONTEND_H

#include "Options.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace gencc {

struct FrontendJob {
  llvm::MemoryBufferRef Source;
  /// Give instructions their source locations, even without -g.
  bool TrackLocations;
  /// Where warnings and errors go.
  llvm::raw_ostream &Log;
  /// Gains the files that the source includes.
  std::vector<std::string> &Dependencies;
  /// Gains every path that is looked up, in vain or not, and a null after each.
  std::string &Lookups;
};

/// Returns unoptimised IR, or null after an error.
std::unique_ptr<llvm::Module> compileOpenCL(const Options &Opts,
                                            const FrontendJob &Job,
                                            llvm::LLVMContext &Context);

} // namespace gencc

#endif // GEN7_TOOLS_GEN_CC_FRONTEND_H
