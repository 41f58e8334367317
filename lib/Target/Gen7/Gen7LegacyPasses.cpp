//===- Gen7LegacyPasses.cpp - The IR passes in the code generator ---------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The IR passes are written for the new pass manager, and llc runs the legacy
/// one. Each gets a wrapper of the same name.
//===----------------------------------------------------------------------===//

#include "Gen7.h"
#include "Gen7AnalysisManagers.h"
#include "Gen7TargetMachine.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/InitializePasses.h"

using namespace llvm;

namespace {
/// One set of analysis managers for all the wrappers of a pipeline.
class Gen7Analyses : public ImmutablePass {
public:
  static char ID;
  Gen7Analyses() : ImmutablePass(ID) {}

  /// Nothing tells the managers what other passes change, so they start empty.
  Gen7AnalysisManagers &get(LLVMContext &Context, TargetMachine &TM) {
    if (!Managers)
      Managers.emplace(Context, TM);
    return *Managers;
  }
  bool doFinalization(Module &) override {
    Managers.reset();
    return false;
  }

private:
  std::optional<Gen7AnalysisManagers> Managers;
};

template <typename Base, typename PassT> class Wrapper : public Base {
public:
  static inline char ID = 0;
  Wrapper() : Base(ID) {}
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<Gen7Analyses>();
    AU.addRequired<MachineModuleInfoWrapperPass>();
    AU.addRequired<TargetPassConfig>();
  }

protected:
  Gen7TargetMachine &getMachine() const {
    return this->template getAnalysis<TargetPassConfig>()
        .template getTM<Gen7TargetMachine>();
  }
  Gen7AnalysisManagers &getManagers(LLVMContext &Context) const {
    return this->template getAnalysis<Gen7Analyses>().get(Context,
                                                          getMachine());
  }

  /// MIR from before selection brings an empty machine function, which was set
  /// up for the attributes that \p F had then.
  void forgetMachineFunction(Function &F) const {
    MachineModuleInfo &MMI =
        this->template getAnalysis<MachineModuleInfoWrapperPass>().getMMI();
    if (const MachineFunction *MF = MMI.getMachineFunction(F);
        MF && MF->empty())
      MMI.deleteMachineFunctionFor(F);
  }
};

template <typename PassT>
class FunctionWrapper final : public Wrapper<FunctionPass, PassT> {
  bool runOnFunction(Function &F) override {
    if (!PassT::isRequired() && this->skipFunction(F))
      return false;
    this->forgetMachineFunction(F);
    FunctionAnalysisManager &FAM = this->getManagers(F.getContext()).FAM;
    bool Changed = !PassT().run(F, FAM).areAllPreserved();
    FAM.clear();
    return Changed;
  }
};

template <typename PassT>
class ModuleWrapper final : public Wrapper<ModulePass, PassT> {
  PassT create() const {
    if constexpr (std::is_default_constructible_v<PassT>)
      return PassT();
    else
      return PassT(this->getMachine());
  }
  bool runOnModule(Module &M) override {
    for (Function &F : M)
      this->forgetMachineFunction(F);
    ModuleAnalysisManager &MAM = this->getManagers(M.getContext()).MAM;
    bool Changed = !create().run(M, MAM).areAllPreserved();
    MAM.clear();
    return Changed;
  }
};
} // namespace

char Gen7Analyses::ID = 0;

// NOLINTBEGIN(bugprone-macro-parentheses): this is a definition.
#define GEN7_WRAP(Class, Kind)                                                 \
  template <> Pass *llvm::createGen7LegacyPass<Gen7##Class##Pass>() {          \
    return new Kind##Wrapper<Gen7##Class##Pass>();                             \
  }
// NOLINTEND(bugprone-macro-parentheses)
#define GEN7_MODULE_PASS(Name, Class, ...) GEN7_WRAP(Class, Module)
#define GEN7_TARGET_PASS(Name, Class, ...) GEN7_WRAP(Class, Module)
#define GEN7_FUNCTION_PASS(Name, Class, ...) GEN7_WRAP(Class, Function)
#include "Gen7PassRegistry.def"

template <typename LegacyT>
static void initialize(PassRegistry &Registry, StringRef Name,
                       StringRef Description) {
  static once_flag Once;
  llvm::call_once(Once, [&] {
    static PassInfo Info(Description, Name, &LegacyT::ID,
                         callDefaultCtor<LegacyT>, /*isCFGOnly=*/false,
                         /*is_analysis=*/false);
    Registry.registerPass(Info);
  });
}

void llvm::initializeGen7LegacyPasses(PassRegistry &Registry) {
  initialize<Gen7Analyses>(Registry, "gen7-analyses", "Gen7 analysis managers");
#define GEN7_MODULE_PASS(Name, Class, Description)                             \
  initialize<ModuleWrapper<Gen7##Class##Pass>>(Registry, Name, Description);
#define GEN7_TARGET_PASS GEN7_MODULE_PASS
#define GEN7_FUNCTION_PASS(Name, Class, Description, Necessity)                \
  initialize<FunctionWrapper<Gen7##Class##Pass>>(Registry, Name, Description);
#include "Gen7PassRegistry.def"
}
