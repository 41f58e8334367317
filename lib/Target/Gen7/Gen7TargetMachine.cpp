//===- Gen7TargetMachine.cpp - The target machine and its pipeline --------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7TargetMachine.h"
#include "Gen7.h"
#include "Gen7MachineFunctionInfo.h"
#include "Gen7Options.h"
#include "Gen7TargetTransformInfo.h"
#include "Schedule/Gen7Scheduler.h"
#include "TargetInfo/Gen7TargetInfo.h"
#include "Utils/Gen7AliasAnalysis.h"
#include "Utils/Gen7KernelInfo.h"
#include "gen7/Target.h"
#include "llvm/Analysis/ScopedNoAliasAA.h"
#include "llvm/Analysis/TypeBasedAliasAnalysis.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetLoweringObjectFileImpl.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/InitializePasses.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Transforms/IPO.h"
#include "llvm/Transforms/Scalar.h"
#include "llvm/Transforms/Scalar/Scalarizer.h"
#include "llvm/Transforms/Utils.h"
#include "llvm/Transforms/Vectorize/LoadStoreVectorizer.h"

using namespace llvm;

/// Clang refuses a target whose layout is not exactly that of its "spir".
static constexpr StringLiteral SpirLayout =
    "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-"
    "v512:512-v1024:1024-G1";

extern "C" LLVM_EXTERNAL_VISIBILITY void LLVMInitializeGen7Target() {
  RegisterTargetMachine<Gen7TargetMachine> Registration(getTheGen7Target());
  PassRegistry &Registry = *PassRegistry::getPassRegistry();
  // llc does this for itself, but another host need not.
  initializeCore(Registry);
  initializeAnalysis(Registry);
  initializeTransformUtils(Registry);
  initializeScalarOpts(Registry);
  initializeVectorization(Registry);
  initializeCodeGen(Registry);
#define GEN7_PASS(Kind, Name) initializeGen7##Name##Pass(Registry);
#include "Gen7Passes.def"
  initializeGen7DAGToDAGISelLegacyPass(Registry);
}

// Without a triple llc passes the host's, whose libraries and object format
// would then apply.
Gen7TargetMachine::Gen7TargetMachine(const Target &T, const Triple &TT,
                                     StringRef CPU, StringRef FS,
                                     const TargetOptions &Options,
                                     std::optional<Reloc::Model>,
                                     std::optional<CodeModel::Model>,
                                     CodeGenOptLevel OL, bool)
    : CodeGenTargetMachineImpl(
          T, SpirLayout, Triple("spir-unknown-unknown"),
          Gen7::getChipName(CPU.empty() ? Gen7::getFallbackChip() : CPU), FS,
          Options, Reloc::Static, CodeModel::Small, OL),
      RequestedTriple(TT),
      ObjectFile(std::make_unique<TargetLoweringObjectFileELF>()) {
  // An object has one section of code and one of constants.
  this->Options.FunctionSections = this->Options.DataSections = false;
  this->Options.EmitAddrsig = false;
  setRequiresStructuredCFG(true);
  initAsmInfo();
}

Gen7TargetMachine::~Gen7TargetMachine() = default;

const Gen7Subtarget *
Gen7TargetMachine::getSubtargetImpl(const Function &F) const {
  unsigned Forced = Gen7::getForcedWidth();
  bool Narrow = Forced ? Forced == 8
                       : getMCSubtargetInfo()->hasFeature(Gen7::FeatureSIMD8) ||
                             F.getFnAttribute("target-features")
                                 .getValueAsString()
                                 .contains("+simd8");
  std::unique_ptr<Gen7Subtarget> &ST = Narrow ? SIMD8 : SIMD16;
  if (!ST)
    ST = std::make_unique<Gen7Subtarget>(
        *this, TargetFS + (Narrow ? ",+simd8" : ",-simd8"));
  return ST.get();
}

TargetTransformInfo
Gen7TargetMachine::getTargetTransformInfo(const Function &F) const {
  return TargetTransformInfo(std::make_unique<Gen7TTIImpl>(*this, F));
}

MachineFunctionInfo *Gen7TargetMachine::createMachineFunctionInfo(
    BumpPtrAllocator &Allocator, const Function &F,
    const TargetSubtargetInfo *) const {
  return new (Allocator.Allocate<Gen7MachineFunctionInfo>())
      Gen7MachineFunctionInfo(Gen7::getKernelInfo(F));
}

ScheduleDAGInstrs *
Gen7TargetMachine::createMachineScheduler(MachineSchedContext *C) const {
  return createGen7Scheduler(*C, /*AfterAllocation=*/false);
}

ScheduleDAGInstrs *
Gen7TargetMachine::createPostMachineScheduler(MachineSchedContext *C) const {
  return createGen7Scheduler(*C, /*AfterAllocation=*/true);
}

namespace {
class Gen7PassConfig final : public TargetPassConfig {
public:
  Gen7PassConfig(Gen7TargetMachine &TM, PassManagerBase &PM);

  void addIRPasses() override;
  /// It would move instructions across changes of the mask.
  void addCodeGenPrepare() override {}
  bool addPreISel() override;
  bool addInstSelector() override;
  /// addPreRegAlloc has what applies, in the order that lowering needs.
  void addMachineSSAOptimization() override {}
  void addPreRegAlloc() override;
  /// Only greedy shares slots and knows sub-register liveness.
  void addFastRegAlloc() override { addOptimizedRegAlloc(); }
  FunctionPass *createTargetRegisterAllocator(bool) override {
    return createGreedyRegisterAllocator();
  }
  void addPostRegAlloc() override { addPass(createGen7SelectWidthPass()); }
  /// Blocks must keep their order and their number.
  void addMachineLateOptimization() override {
    addPass(&MachineLateInstrsCleanupID);
  }
  void addBlockPlacement() override {}
  void addPreSched2() override;
  void addPreEmitPass() override { addPass(createGen7StageSpillsPass()); }

private:
  bool isOptimizing() const { return getOptLevel() != CodeGenOptLevel::None; }
};
} // namespace

TargetPassConfig *Gen7TargetMachine::createPassConfig(PassManagerBase &PM) {
  return new Gen7PassConfig(*this, PM);
}

Gen7PassConfig::Gen7PassConfig(Gen7TargetMachine &TM, PassManagerBase &PM)
    : TargetPassConfig(TM, PM) {
  // These would move code from under its mask.
  for (char *ID : {&MachineLICMID, &PostRAMachineSinkingID})
    disablePass(ID);
  // These have nothing to do without calls, stacks or variable locations.
  for (char *ID : {&ShrinkWrapID, &FuncletLayoutID, &StackMapLivenessID,
                   &LiveDebugValuesID, &PatchableFunctionID})
    disablePass(ID);
  if (!Gen7::schedulesBeforeAllocation())
    disablePass(&MachineSchedulerID);
}

void Gen7PassConfig::addIRPasses() {
  addPass(createGen7PrepareModulePass());

  // Bring every access to the form of a plain load, store or atomic...
  addPass(createGen7ExpandMemIntrinsicsPass());
  addPass(createAtomicExpandLegacyPass());
  addPass(createScalarizeMaskedMemIntrinLegacyPass());
  addPass(createExpandReductionsPass());
  // ...and widen it while alias analysis can still see the arguments.
  if (isOptimizing()) {
    addPass(createTypeBasedAAWrapperPass());
    addPass(createScopedNoAliasAAWrapperPass());
    addPass(createExternalAAWrapperPass([](Pass &, Function &, AAResults &AA) {
      static Gen7AAResult Stateless;
      AA.addAAResult(Stateless);
    }));
    addPass(createLoadStoreVectorizerPass());
  }
  addPass(createGen7LowerKernelABIPass());
  addPass(createSROAPass());
  addPass(createGen7LowerMemoryPass());

  // Each element of a vector can then be uniform, or dead, by itself.
  addPass(createScalarizerPass());
  addPass(createInstSimplifyLegacyPass());
  if (isOptimizing()) {
    addPass(createEarlyCSEPass());
    addPass(createDeadCodeEliminationPass());
    addPass(createStraightLineStrengthReducePass());
    addPass(createGen7ShareAddressesPass());
    addPass(createEarlyCSEPass());
    addPass(createLICMPass());
    addPass(createGen7StepProductsPass());
    // What only a later block needs should not hold a register until then.
    addPass(createSinkingPass());
  }
  addPass(createDeadCodeEliminationPass());
}

bool Gen7PassConfig::addPreISel() {
  addPass(createGen7ChainSwitchesPass());
  addPass(createLowerSwitchPass());
  addPass(createFixIrreduciblePass());
  addPass(createGen7StructurizePass());
  if (isOptimizing())
    addPass(createGen7CombineAtomicsPass());
  addPass(createGen7WidenBooleansPass());
  // A kernel that Gen7SelectWidth sends round again starts from here.
  addPass(createBarrierNoopPass());
  return false;
}

bool Gen7PassConfig::addInstSelector() {
  TM->setFastISel(false);
  addPass(createGen7ISelDag(getTM<Gen7TargetMachine>()));
  return false;
}

void Gen7PassConfig::addPreRegAlloc() {
  addPass(createGen7FoldOperandsPass());
  addPass(&DeadMachineInstructionElimID);
  if (isOptimizing())
    addPass(&EarlyMachineLICMID);

  // From here on no masked instruction may leave its block.
  addPass(createGen7LowerControlFlowPass());
  addPass(createGen7FoldOperandsPass());
  addPass(createGen7ReuseFlagsPass());
  addPass(&DeadMachineInstructionElimID);
  addPass(createGen7FoldMergesPass());
  addPass(createGen7LayOutPayloadPass());
  addPass(createGen7ProtectSourcesPass());
}

void Gen7PassConfig::addPreSched2() {
  if (Gen7::schedulesAfterAllocation())
    addPass(&PostMachineSchedulerID);
}
