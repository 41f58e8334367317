//===- InlineFunctions.cpp - Inline functions across units ----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// C99 and GNU C give opposite meanings to "inline" and "extern inline", and
/// OpenCL programs are written for either, often with no external definition at
/// all. So both forms are weak definitions. Only C99's other way to ask for the
/// external one, a declaration without "inline", gives a strong one.
//===----------------------------------------------------------------------===//

#include "InlineFunctions.h"
#include "clang/AST/Attr.h"
#include "clang/AST/Decl.h"

using namespace clang;

void gencc::settleInlineLinkage(FunctionDecl &F) {
  auto HasBody = [](const FunctionDecl *D) {
    return D->doesThisDeclarationHaveABody();
  };
  // GNU C lets an ordinary definition follow an extern inline one.
  if (!HasBody(&F) || !F.getMostRecentDecl()->isInlined() ||
      !F.isExternallyVisible() || llvm::count_if(F.redecls(), HasBody) != 1)
    return;
  bool IsExternal = false, IsExternInline = false;
  for (FunctionDecl *D : F.redecls()) {
    IsExternal |= !D->isInlineSpecified();
    IsExternInline |=
        D->isInlineSpecified() && D->getStorageClass() == SC_Extern;
    D->setInlineSpecified(false);
  }
  if (!IsExternal || IsExternInline)
    for (FunctionDecl *D : F.redecls())
      D->addAttr(WeakAttr::CreateImplicit(F.getASTContext()));
}
