//===- Gen7PrepareModule.cpp - Run the Prepare stage in llc ---------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7.h"
#include "Gen7Prepare.h"
#include "Gen7TargetMachine.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/InitializePasses.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-prepare-module"

namespace {
class Gen7PrepareModule : public ModulePass {
public:
  static char ID;
  Gen7PrepareModule() : ModulePass(ID) {}
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }
  bool runOnModule(Module &M) override;
};
} // namespace

/// LLVM only warns of an unknown CPU, and sends every unknown architecture to
/// this target.
static void checkTarget(const Gen7TargetMachine &TM, LLVMContext &Context) {
  if (!TM.getMCSubtargetInfo()->isCPUStringValid(TM.getTargetCPU()))
    Context.emitError("unknown chip '" + TM.getTargetCPU() +
                      "'; expected ivb, byt or hsw");
  const Triple &TT = TM.getRequestedTriple();
  if (TT.getArch() == Triple::UnknownArch &&
      !is_contained({"gen7", "unknown", ""}, TT.getArchName()))
    Context.emitError("unknown architecture '" + TT.getArchName() +
                      "'; expected gen7 or spir");
}

bool Gen7PrepareModule::runOnModule(Module &M) {
  auto &TM = getAnalysis<TargetPassConfig>().getTM<Gen7TargetMachine>();
  checkTarget(TM, M.getContext());
  // Only line tables are written.
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      I.dropDbgRecords();
  prepareGen7Module(M, TM);
  return true;
}

char Gen7PrepareModule::ID = 0;
INITIALIZE_PASS_BEGIN(Gen7PrepareModule, DEBUG_TYPE, "Gen7 prepare module",
                      false, false)
INITIALIZE_PASS_DEPENDENCY(TargetPassConfig)
INITIALIZE_PASS_END(Gen7PrepareModule, DEBUG_TYPE, "Gen7 prepare module", false,
                    false)

ModulePass *llvm::createGen7PrepareModulePass() {
  return new Gen7PrepareModule();
}
