//===- Host.h - What a host does before it compiles -------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_TEST_EMBEDDING_HOST_H
#define GEN7_TEST_EMBEDDING_HOST_H

#include "gen7/Target.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"

inline void initializeTarget() {
  LLVMInitializeGen7TargetInfo();
  LLVMInitializeGen7Target();
  LLVMInitializeGen7TargetMC();
  LLVMInitializeGen7AsmPrinter();
}

inline std::unique_ptr<llvm::TargetMachine>
createMachine(llvm::StringRef Chip) {
  llvm::Triple Spir("spir");
  std::string Problem;
  return std::unique_ptr<llvm::TargetMachine>(
      llvm::TargetRegistry::lookupTarget("gen7", Spir, Problem)
          ->createTargetMachine(Spir, Chip, "", llvm::TargetOptions(),
                                std::nullopt));
}

#endif // GEN7_TEST_EMBEDDING_HOST_H
