//===- Backend.h - IR or assembly to an object ------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_TOOLS_GEN_CC_BACKEND_H
#define GEN7_TOOLS_GEN_CC_BACKEND_H

#include "Options.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBufferRef.h"
#include "llvm/Target/TargetMachine.h"

namespace gencc {

using Bytes = llvm::SmallString<0>;

/// Also adds options, so it comes before they are parsed.
void registerTarget();

std::unique_ptr<llvm::TargetMachine> createTargetMachine(const Options &Opts);

/// Returns assembly or an object. Errors go to the module's context.
Bytes generateCode(llvm::Module &M, llvm::TargetMachine &TM, bool Text);

/// Returns an object, or nothing after writing errors to \p Log.
std::optional<Bytes> assemble(llvm::MemoryBufferRef Source,
                              const llvm::TargetMachine &TM,
                              llvm::raw_ostream &Log);

/// The table that --stats writes.
llvm::Expected<std::string> tabulateStatistics(llvm::StringRef Object);

} // namespace gencc

#endif // GEN7_TOOLS_GEN_CC_BACKEND_H
