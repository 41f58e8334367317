//===- InlineFunctions.h - Inline functions across units --------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_TOOLS_GEN_CC_INLINEFUNCTIONS_H
#define GEN7_TOOLS_GEN_CC_INLINEFUNCTIONS_H

namespace clang {
class FunctionDecl;
} // namespace clang

namespace gencc {

/// If \p F is the definition of an inline function, gives it the linkage that
/// lets it stand in several units. The whole unit must have been parsed.
void settleInlineLinkage(clang::FunctionDecl &F);

} // namespace gencc

#endif // GEN7_TOOLS_GEN_CC_INLINEFUNCTIONS_H
