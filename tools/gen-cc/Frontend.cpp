//===- Frontend.cpp - OpenCL C to IR, with Clang --------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Clang only parses and emits IR here. All optimisation is the target's.
//===----------------------------------------------------------------------===//

#include "Frontend.h"
#include "BeignetNames.h"
#include "DeadFunctions.h"
#include "IntelFunctions.h"
#include "Sources.h"
#include "gen7/Extensions.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace gencc;

/// The relocatable archive has Clang's headers with it.
static const std::string &getClangHeaders() {
  static const std::string Folder = [] {
    SmallString<128> Own(sys::path::parent_path(
        sys::path::parent_path(sys::fs::getMainExecutable("", nullptr))));
    sys::path::append(Own, "lib/gen7/include");
    return sys::fs::is_directory(Own) ? std::string(Own)
                                      : GEN7_CLANG_RESOURCE_DIR "/include";
  }();
  return Folder;
}

/// The spir target would otherwise claim every extension that Clang knows.
static const char *getExtensionsOption() {
  static const std::string Option =
      "-cl-ext=-all,+" + join(ArrayRef(gen7::LanguageExtensions), ",+") + ",+" +
      join(ArrayRef(gen7::LanguageFeatures), ",+");
  return Option.c_str();
}

static std::vector<const char *> getArguments(const Options &Opts) {
  std::vector<const char *> Args = {
      "-triple", "spir", "-resource-dir", GEN7_CLANG_RESOURCE_DIR,
      "-nostdsysteminc", "-internal-isystem", getClangHeaders().c_str(),
      "-finclude-default-header", "-fdeclare-opencl-builtins",
      getExtensionsOption(), "-D__OPENCL_VERSION__=300",
      "-D__IMAGE_SUPPORT__=1", "-D__GEN7__=1", "-DFP_FAST_FMAF=1",
      "-DFP_FAST_FMA=1", "-cl-kernel-arg-info", "-ffp-contract=on",
      "-fno-builtin", "-ferror-limit", "19",
      // Programs written for other drivers rely on both of these.
      "-fgnu89-inline", "-Wno-error=incompatible-pointer-types",
      Opts.Level == CodeGenOptLevel::None ? "-O0" : "-O2", "-x", "cl"};
  if (Opts.DebugInfo)
    append_values(Args, "-debug-info-kind=line-tables-only",
                  "-dwarf-version=4");
  for (const std::string &Arg : Opts.ClangArgs)
    Args.push_back(Arg.c_str());
  return Args;
}

/// Clang does not know every extension, and keeps some from OpenCL C 1.2.
static void addExtensions(clang::PreprocessorOptions &Preprocessor) {
  for (const char *Name : gen7::LanguageExtensions)
    Preprocessor.Macros.emplace(Preprocessor.Macros.begin(), Name,
                                /*isUndef=*/false);
  constexpr char Header[] = GEN7_CLANG_RESOURCE_DIR "/include/gen7-intel.h";
  Preprocessor.addRemappedFile(
      Header, MemoryBuffer::getMemBuffer(IntelFunctions).release());
  Preprocessor.Includes.emplace_back(Header);
}

/// Clang would pass a long * to an atomic function of int with only a warning.
static void refuseWideAtomics(const clang::Stmt *S, clang::ASTContext &AST) {
  if (!S || isa<clang::UnaryExprOrTypeTraitExpr>(S))
    return;
  for (const clang::Stmt *Child : S->children())
    refuseWideAtomics(Child, AST);
  const auto *Call = dyn_cast<clang::CallExpr>(S);
  const clang::FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  if (!Callee || !Callee->isImplicit() || Call->getNumArgs() == 0 ||
      !Callee->getName().starts_with("atom"))
    return;
  const clang::Type *Target = Call->getArg(0)
                                  ->IgnoreImpCasts()
                                  ->getType()
                                  ->getPointeeOrArrayElementType();
  if (const auto *Vector = Target->getAs<clang::VectorType>())
    Target = Vector->getElementType().getTypePtr();
  if (!Target->isArithmeticType() || AST.getTypeSize(Target) == 32)
    return;
  clang::DiagnosticsEngine &Diagnostics = AST.getDiagnostics();
  Diagnostics.Report(Call->getExprLoc(),
                     Diagnostics.getCustomDiagID(
                         clang::DiagnosticsEngine::Error,
                         "%0-bit atomic operation; Gen7 has only 32-bit ones"))
      << unsigned(AST.getTypeSize(Target));
}

/// In a last line that has no end, Clang finds each column by searching back.
/// A source made of joined strings may be one such line.
static std::unique_ptr<MemoryBuffer> endLongLine(MemoryBufferRef Source) {
  constexpr size_t Long = 1000;
  StringRef Text = Source.getBuffer();
  if (Text.size() < Long || Text.take_back(Long).contains('\n'))
    return MemoryBuffer::getMemBuffer(Source);
  return MemoryBuffer::getMemBufferCopy((Text + "\n").str(),
                                        Source.getBufferIdentifier());
}

namespace {
class WatchedFileSystem : public vfs::ProxyFileSystem {
public:
  explicit WatchedFileSystem(std::string &Lookups)
      : ProxyFileSystem(vfs::getRealFileSystem()), Lookups(Lookups) {}

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    return ProxyFileSystem::status(record(Path));
  }
  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    return ProxyFileSystem::openFileForRead(record(Path));
  }

private:
  std::string record(const Twine &Path) {
    std::string Text = Path.str();
    Lookups += Text + '\0';
    return Text;
  }

  std::string &Lookups;
};

/// Unlike Clang's own actions, this needs nothing of Clang's back end.
struct EmitCheckedIR : clang::ASTFrontendAction {
  EmitCheckedIR(LLVMContext &Context, bool IsWholeProgram)
      : Context(Context), IsWholeProgram(IsWholeProgram) {}

  std::unique_ptr<clang::ASTConsumer>
  CreateASTConsumer(clang::CompilerInstance &Clang, StringRef File) override {
    auto Consumer = clang::CreateLLVMCodeGen(Clang, File, Context);
    Generator = Consumer.get();
    return skipDeadFunctions(std::move(Consumer), IsWholeProgram);
  }

  void ExecuteAction() override {
    ASTFrontendAction::ExecuteAction();
    clang::ASTContext &AST = getCompilerInstance().getASTContext();
    for (const clang::Decl *D : AST.getTranslationUnitDecl()->decls())
      refuseWideAtomics(D->getBody(), AST);
    Result = Generator->ReleaseModule();
  }

  LLVMContext &Context;
  bool IsWholeProgram;
  clang::CodeGenerator *Generator = nullptr;
  std::unique_ptr<Module> Result;
};
} // namespace

std::unique_ptr<Module> gencc::compileOpenCL(const Options &Opts,
                                             const FrontendJob &Job,
                                             LLVMContext &Context) {
  clang::CompilerInstance Clang;
  {
    clang::DiagnosticOptions Defaults;
    clang::DiagnosticsEngine Diagnostics(
        clang::DiagnosticIDs::create(), Defaults,
        new clang::TextDiagnosticPrinter(Job.Log, Defaults));
    if (!clang::CompilerInvocation::CreateFromArgs(
            Clang.getInvocation(), getArguments(Opts), Diagnostics))
      return nullptr;
  }
  // The names of private arrays are those of their allocas.
  Clang.getCodeGenOpts().DiscardValueNames = !Opts.DebugInfo;
  if (Job.TrackLocations && !Opts.DebugInfo)
    Clang.getCodeGenOpts().setDebugInfo(codegenoptions::LocTrackingOnly);

  // Clang reads the bytes that we have, but under the file's name, so that
  // quoted includes are found beside it.
  StringRef Name = Job.Source.getBufferIdentifier();
  auto &Inputs = Clang.getFrontendOpts().Inputs;
  Inputs = {clang::FrontendInputFile(Name, Inputs.front().getKind())};
  Clang.getCodeGenOpts().MainFileName = sys::path::filename(Name);
  Clang.getPreprocessorOpts().addRemappedFile(
      Name, endLongLine(Job.Source).release());

  addExtensions(Clang.getPreprocessorOpts());

  Clang.createVirtualFileSystem(
      makeIntrusiveRefCnt<WatchedFileSystem>(Job.Lookups));
  Clang.createDiagnostics(
      new clang::TextDiagnosticPrinter(Job.Log, Clang.getDiagnosticOpts()));
  Clang.setVerboseOutputStream(Job.Log);
  Clang.setExternalSemaSource(makeIntrusiveRefCnt<BeignetNames>());
  auto Included = std::make_shared<clang::DependencyCollector>();
  Clang.addDependencyCollector(Included);

  EmitCheckedIR Action(Context,
                       Opts.reachesTarget() && Opts.Inputs.size() == 1);
  if (!Clang.ExecuteAction(Action))
    return nullptr;
  for (const std::string &File : Included->getDependencies())
    if (!StringRef(File).starts_with(getClangHeaders()))
      Job.Dependencies.push_back(File);
  std::unique_ptr<Module> M = std::move(Action.Result);
  if (M && Opts.DebugInfo)
    embedSources(Clang.getSourceManager(), *M);
  return M;
}
