//===- Gen7PassPlugin.cpp - The Prepare stage as a pass for opt -----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// opt -load-pass-plugin=libLLVMGen7.so -passes='gen7-prepare<O0>'. Without a
/// parameter the level is -O2.
//===----------------------------------------------------------------------===//

#include "Gen7Prepare.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace {
/// Owns a target machine, since opt makes one only for a module with a triple.
struct StandalonePreparePass : PassInfoMixin<StandalonePreparePass> {
  explicit StandalonePreparePass(CodeGenOptLevel Level) : Level(Level) {}
  static bool isRequired() { return true; }

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM) {
    Triple Spir("spir");
    std::string Error;
    const Target *Gen7 = TargetRegistry::lookupTarget("gen7", Spir, Error);
    if (!Gen7)
      reportFatalInternalError(Twine(Error));
    std::unique_ptr<TargetMachine> TM(Gen7->createTargetMachine(
        Spir, "", "", TargetOptions(), std::nullopt, std::nullopt, Level));
    return Gen7PreparePass(*TM).run(M, MAM);
  }

  CodeGenOptLevel Level;
};
} // namespace

static bool parsePass(StringRef Name, ModulePassManager &Passes,
                      ArrayRef<PassBuilder::PipelineElement>) {
  if (Name == "gen7-prepare")
    Passes.addPass(StandalonePreparePass(CodeGenOptLevel::Default));
  else if (Name == "gen7-prepare<O0>")
    Passes.addPass(StandalonePreparePass(CodeGenOptLevel::None));
  else
    return false;
  return true;
}

extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Gen7", LLVM_VERSION_STRING,
          [](PassBuilder &Builder) {
            Builder.registerPipelineParsingCallback(parsePass);
          }};
}
