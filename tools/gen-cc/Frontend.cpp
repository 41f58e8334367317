//===- Frontend.cpp - OpenCL C to IR, with Clang --------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Clang only parses and emits IR here. All optimisation is the target's, which
/// first drops the functions that no kernel calls.
//===----------------------------------------------------------------------===//

#include "Frontend.h"
#include "clang/CodeGen/CodeGenAction.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace llvm;
using namespace gencc;

static constexpr char ClangHeaders[] = GEN7_CLANG_RESOURCE_DIR "/include";

/// The spir target would otherwise claim every extension that Clang knows.
static constexpr char Extensions[] = "-cl-ext=-all"
                                     ",+cl_khr_3d_image_writes"
                                     ",+cl_khr_byte_addressable_store"
                                     ",+cl_khr_fp64"
                                     ",+cl_khr_global_int32_base_atomics"
                                     ",+cl_khr_global_int32_extended_atomics"
                                     ",+cl_khr_local_int32_base_atomics"
                                     ",+cl_khr_local_int32_extended_atomics";

static std::vector<const char *> getArguments(const Options &Opts) {
  std::vector<const char *> Args = {
      "-triple", "spir", "-resource-dir", GEN7_CLANG_RESOURCE_DIR,
      "-nostdsysteminc", "-internal-isystem", ClangHeaders,
      "-finclude-default-header", "-fdeclare-opencl-builtins", Extensions,
      "-D__OPENCL_VERSION__=120", "-D__IMAGE_SUPPORT__=1", "-D__GEN7__=1",
      "-DFP_FAST_FMAF=1", "-DFP_FAST_FMA=1", "-cl-kernel-arg-info",
      "-ffp-contract=on", "-fno-builtin", "-disable-llvm-passes",
      "-disable-llvm-verifier", "-discard-value-names", "-ferror-limit", "19",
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
  if (Job.TrackLocations && !Opts.DebugInfo)
    Clang.getCodeGenOpts().setDebugInfo(codegenoptions::LocTrackingOnly);

  // Clang reads the bytes that we have, but under the file's name, so that
  // quoted includes are found beside it.
  StringRef Name = Job.Source.getBufferIdentifier();
  auto &Inputs = Clang.getFrontendOpts().Inputs;
  Inputs = {clang::FrontendInputFile(Name, Inputs.front().getKind())};
  Clang.getCodeGenOpts().MainFileName = sys::path::filename(Name);
  Clang.getPreprocessorOpts().addRemappedFile(
      Name, MemoryBuffer::getMemBuffer(Job.Source).release());

  Clang.createVirtualFileSystem();
  Clang.createDiagnostics(
      new clang::TextDiagnosticPrinter(Job.Log, Clang.getDiagnosticOpts()));
  Clang.setVerboseOutputStream(Job.Log);
  auto Included = std::make_shared<clang::DependencyCollector>();
  Clang.addDependencyCollector(Included);

  clang::EmitLLVMOnlyAction Action(&Context);
  if (!Clang.ExecuteAction(Action))
    return nullptr;
  for (const std::string &File : Included->getDependencies())
    if (!StringRef(File).starts_with(GEN7_CLANG_RESOURCE_DIR))
      Job.Dependencies.push_back(File);
  return Action.takeModule();
}
