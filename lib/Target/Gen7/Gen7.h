//===- Gen7.h - The passes of the Gen7 target -------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_GEN7_H
#define GEN7_GEN7_H

#include "llvm/IR/PassManager.h"

namespace llvm {

class FunctionPass;
class Gen7TargetMachine;
class Pass;
class PassBuilder;
class PassRegistry;
class ScheduleDAGInstrs;
struct MachineSchedContext;

enum class Gen7Necessity { Required, Optional };

inline PreservedAnalyses preservedUnless(bool Changed) {
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}

#define GEN7_MODULE_PASS(Name, Class, Description)                             \
  struct Gen7##Class##Pass : PassInfoMixin<Gen7##Class##Pass> {                \
    static StringRef name() { return Name; }                                   \
    static bool isRequired() { return true; }                                  \
    PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);              \
  };
#define GEN7_FUNCTION_PASS(Name, Class, Description, Necessity)                \
  struct Gen7##Class##Pass : PassInfoMixin<Gen7##Class##Pass> {                \
    static StringRef name() { return Name; }                                   \
    static bool isRequired() {                                                 \
      return Gen7Necessity::Necessity == Gen7Necessity::Required;              \
    }                                                                          \
    PreservedAnalyses run(Function &F, FunctionAnalysisManager &FAM);          \
  };
#define GEN7_TARGET_PASS(Name, Class, Description)                             \
  struct Gen7##Class##Pass : PassInfoMixin<Gen7##Class##Pass> {                \
    explicit Gen7##Class##Pass(Gen7TargetMachine &TM) : TM(TM) {}              \
    static StringRef name() { return Name; }                                   \
    static bool isRequired() { return true; }                                  \
    PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);              \
    Gen7TargetMachine &TM;                                                     \
  };
#define GEN7_MACHINE_PASS(Class)                                               \
  FunctionPass *createGen7##Class##Pass();                                     \
  void initializeGen7##Class##Pass(PassRegistry &);
#include "Gen7PassRegistry.def"

/// Wraps an IR pass for the legacy pass manager, which runs the code generator.
template <typename PassT> Pass *createGen7LegacyPass();
void initializeGen7LegacyPasses(PassRegistry &Registry);

/// Teaches \p Builder the names of the IR passes. Those that need a target
/// machine compile for \p Chip.
void registerGen7Passes(PassBuilder &Builder, StringRef Chip);

FunctionPass *createGen7ISelDag(Gen7TargetMachine &TM);
void initializeGen7DAGToDAGISelLegacyPass(PassRegistry &);

ScheduleDAGInstrs *createGen7Scheduler(MachineSchedContext &Context,
                                       bool AfterAllocation);

} // namespace llvm

#endif // GEN7_GEN7_H
