//===- Gen7PassBuilder.cpp - The IR passes by name ------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A pass that needs a target machine takes its level as a parameter, as in
/// opt -passes='gen7-prepare<O0>'. Without one the level is -O2.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Gen7TargetMachine.h"
#include "TargetInfo/Gen7TargetInfo.h"
#include "gen7/Passes.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"

using namespace llvm;

namespace {
/// The host's target machine may be of another level, or absent.
template <typename PassT>
class WithOwnMachine : public PassInfoMixin<WithOwnMachine<PassT>> {
public:
  WithOwnMachine(StringRef Chip, CodeGenOptLevel Level)
      : TM(std::make_unique<Gen7TargetMachine>(
            getTheGen7Target(), Triple("spir"), Chip, "", TargetOptions(),
            std::nullopt, std::nullopt, Level, /*JIT=*/false)) {}

  static StringRef name() { return PassT::name(); }
  static bool isRequired() { return true; }
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM) {
    return PassT(*TM).run(M, MAM);
  }

private:
  std::unique_ptr<Gen7TargetMachine> TM;
};
} // namespace

template <typename PassT>
static bool parseTargetPass(StringRef Text, StringRef Name, StringRef Chip,
                            ModulePassManager &Passes) {
  if (!Text.consume_front(Name))
    return false;
  std::optional<CodeGenOptLevel> Level;
  if (Text.empty())
    Level = CodeGenOptLevel::Default;
  else if (Text.consume_front("<O") && Text.consume_back(">") &&
           Text.size() == 1)
    Level = CodeGenOpt::parseLevel(Text.front());
  if (Level)
    Passes.addPass(WithOwnMachine<PassT>(Chip, *Level));
  return Level.has_value();
}

static bool parseModulePass(StringRef Text, StringRef Chip,
                            ModulePassManager &Passes) {
#define GEN7_MODULE_PASS(Name, Class, Description)                             \
  if (Text == (Name)) {                                                        \
    Passes.addPass(Gen7##Class##Pass());                                       \
    return true;                                                               \
  }
#define GEN7_TARGET_PASS(Name, Class, Description)                             \
  if (parseTargetPass<Gen7##Class##Pass>(Text, Name, Chip, Passes))            \
    return true;
#include "Gen7PassRegistry.def"
  return parseTargetPass<Gen7PrepareModulePass>(Text, "gen7-prepare", Chip,
                                                Passes);
}

static bool parseFunctionPass(StringRef Text, FunctionPassManager &Passes) {
#define GEN7_FUNCTION_PASS(Name, Class, Description, Necessity)                \
  if (Text == (Name)) {                                                        \
    Passes.addPass(Gen7##Class##Pass());                                       \
    return true;                                                               \
  }
#include "Gen7PassRegistry.def"
  return false;
}

void llvm::registerGen7Passes(PassBuilder &Builder, StringRef Chip) {
  using Inner = ArrayRef<PassBuilder::PipelineElement>;
  Builder.registerPipelineParsingCallback(
      [](StringRef Text, FunctionPassManager &Passes, Inner Nested) {
        return Nested.empty() && parseFunctionPass(Text, Passes);
      });
  Builder.registerPipelineParsingCallback(
      [Chip = Chip.str()](StringRef Text, ModulePassManager &Passes,
                          Inner Nested) {
        // As LLVM's own do, a function pass may stand among module passes.
        FunctionPassManager OnFunctions;
        if (!Nested.empty() || !parseFunctionPass(Text, OnFunctions))
          return Nested.empty() && parseModulePass(Text, Chip, Passes);
        Passes.addPass(
            createModuleToFunctionPassAdaptor(std::move(OnFunctions)));
        return true;
      });

  // For -print-after and its kin.
  if (PassInstrumentationCallbacks *Callbacks =
          Builder.getPassInstrumentationCallbacks()) {
#define GEN7_MODULE_PASS(Name, ...) Callbacks->addClassToPassName(Name, Name);
#define GEN7_FUNCTION_PASS GEN7_MODULE_PASS
#define GEN7_TARGET_PASS GEN7_MODULE_PASS
#include "Gen7PassRegistry.def"
  }
}

void gen7::registerPasses(PassBuilder &Builder) {
  registerGen7Passes(Builder, /*Chip=*/"");
}

extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Gen7", LLVM_VERSION_STRING,
          gen7::registerPasses};
}
