//===- DeadFunctions.h - Make no IR that no kernel needs --------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_TOOLS_GEN_CC_DEADFUNCTIONS_H
#define GEN7_TOOLS_GEN_CC_DEADFUNCTIONS_H

#include <memory>

namespace clang {
class ASTConsumer;
} // namespace clang

namespace gencc {

/// Gives \p Generator all declarations but the functions that no kernel
/// reaches. The source must be the whole program.
std::unique_ptr<clang::ASTConsumer>
skipDeadFunctions(std::unique_ptr<clang::ASTConsumer> Generator);

} // namespace gencc

#endif // GEN7_TOOLS_GEN_CC_DEADFUNCTIONS_H
