//===- Accuracy.h - Of float division and square root -----------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_TOOLS_GEN_CC_ACCURACY_H
#define GEN7_TOOLS_GEN_CC_ACCURACY_H

#include "llvm/IR/Module.h"

namespace gencc {

/// Whether \p M is SPIR 1.2, and was not compiled to round correctly.
bool isInexactSPIR(const llvm::Module &M);

/// Gives both operations the accuracy that OpenCL asks of them, which SPIR and
/// SPIR-V leave unsaid.
void allowOpenCLAccuracy(llvm::Module &M);

/// Takes back what \p M allows them.
void requireCorrectRounding(llvm::Module &M);

} // namespace gencc

#endif // GEN7_TOOLS_GEN_CC_ACCURACY_H
