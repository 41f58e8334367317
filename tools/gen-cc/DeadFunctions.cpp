//===- DeadFunctions.cpp - Make no IR that no kernel needs ----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Programs include whole libraries of functions that are not static. Clang
/// would make IR and source locations for all, only for the target to erase.
//===----------------------------------------------------------------------===//

#include "DeadFunctions.h"
#include "InlineFunctions.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclGroup.h"
#include "clang/AST/Expr.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "llvm/ADT/DenseSet.h"

using namespace clang;

namespace {
class DeadFunctionFilter : public MultiplexConsumer {
public:
  DeadFunctionFilter(std::unique_ptr<ASTConsumer> Generator,
                     bool IsWholeProgram)
      : MultiplexConsumer(std::move(Generator)),
        IsWholeProgram(IsWholeProgram) {}

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    Held.append(Group.begin(), Group.end());
    return true;
  }
  void HandleTranslationUnit(ASTContext &AST) override;

private:
  void reach(const FunctionDecl *F);
  void findReached();

  bool IsWholeProgram;
  SmallVector<Decl *, 0> Held;
  llvm::DenseSet<const Decl *> Reached;
  SmallVector<const Stmt *> Work;
};
} // namespace

static bool isKernel(const Decl *D) { return D->hasAttr<DeviceKernelAttr>(); }

/// These refer to a function by its symbol, which we do not follow.
static bool namesSymbol(const Decl *D) {
  return D->hasAttr<AliasAttr>() || D->hasAttr<AsmLabelAttr>();
}

void DeadFunctionFilter::reach(const FunctionDecl *F) {
  if (Reached.insert(F->getCanonicalDecl()).second)
    Work.push_back(F->getBody());
}

/// OpenCL C has no addresses of functions, so only bodies can name them.
void DeadFunctionFilter::findReached() {
  for (const Decl *D : Held)
    if (const auto *F = dyn_cast<FunctionDecl>(D); F && isKernel(F))
      reach(F);
  while (!Work.empty()) {
    const Stmt *S = Work.pop_back_val();
    if (!S)
      continue;
    llvm::append_range(Work, S->children());
    if (const auto *Name = dyn_cast<DeclRefExpr>(S))
      if (const auto *F = dyn_cast<FunctionDecl>(Name->getDecl()))
        reach(F);
  }
}

void DeadFunctionFilter::HandleTranslationUnit(ASTContext &AST) {
  for (Decl *D : Held)
    if (auto *F = dyn_cast<FunctionDecl>(D))
      gencc::settleInlineLinkage(*F);
  // The target warns of functions without any kernel, so it must see them.
  bool KeepAll = !IsWholeProgram || llvm::none_of(Held, isKernel) ||
                 llvm::any_of(Held, namesSymbol);
  if (!KeepAll)
    findReached();
  for (Decl *D : Held)
    if (KeepAll || !isa<FunctionDecl>(D) ||
        Reached.contains(D->getCanonicalDecl()))
      MultiplexConsumer::HandleTopLevelDecl(DeclGroupRef(D));
  MultiplexConsumer::HandleTranslationUnit(AST);
}

std::unique_ptr<ASTConsumer>
gencc::skipDeadFunctions(std::unique_ptr<ASTConsumer> Generator,
                         bool IsWholeProgram) {
  return std::make_unique<DeadFunctionFilter>(std::move(Generator),
                                              IsWholeProgram);
}
