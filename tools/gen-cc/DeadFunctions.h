//===- DeadFunctions.h - Make no IR that no kernel needs --------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_TOOLS_GEN_CC_DEADFUNCTIONS_H
#define GEN7_TOOLS_GEN_CC_DEADFUNCTIONS_H

#include <memory>

namespace clang {
class ASTConsumer;
} // namespace clang

namespace gencc {

/// Gives \p Generator the declarations once all are parsed. Of a whole program,
/// it leaves out the functions that no kernel reaches.
std::unique_ptr<clang::ASTConsumer>
skipDeadFunctions(std::unique_ptr<clang::ASTConsumer> Generator,
                  bool IsWholeProgram);

} // namespace gencc

#endif // GEN7_TOOLS_GEN_CC_DEADFUNCTIONS_H
