//===- Gen7TargetMachine.cpp - The target machine -------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7TargetMachine.h"
#include "Gen7.h"
#include "Gen7Options.h"
#include "Gen7TargetTransformInfo.h"
#include "TargetInfo/Gen7TargetInfo.h"
#include "Utils/Gen7Debug.h"
#include "gen7/Chips.h"
#include "gen7/Target.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/TargetLoweringObjectFileImpl.h"
#include "llvm/InitializePasses.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

/// Clang refuses a target whose layout is not exactly its own, and llc replaces
/// a module's by the target's.
std::string Gen7::getDefaultLayout(const Triple &TT) {
  if (TT.getArch() == Triple::spir64)
    return ("e" + NativeLayout.substr(strlen("e-p:32:32"))).str();
  return TT.isSPIRV() ? TT.computeDataLayout() : NativeLayout.str();
}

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
#define GEN7_MACHINE_PASS(Class) initializeGen7##Class##Pass(Registry);
#include "Gen7PassRegistry.def"
  initializeGen7LegacyPasses(Registry);
  initializeGen7DAGToDAGISelLegacyPass(Registry);
  Gen7::registerDebugOptions();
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
          T, Gen7::getDefaultLayout(TT), Triple("spir-unknown-unknown"),
          Gen7::getChipName(CPU.empty() ? Gen7::getFallbackChip() : CPU), FS,
          Options, Reloc::Static, CodeModel::Small, OL),
      RequestedTriple(TT),
      ObjectFile(std::make_unique<TargetLoweringObjectFileELF>()),
      HostNamedChip(!CPU.empty() || !Gen7::getFallbackChip().empty()) {
  // An object has one section of code and one of constants.
  this->Options.FunctionSections = this->Options.DataSections = false;
  this->Options.EmitAddrsig = this->Options.EnableGlobalISel = false;
  this->Options.BBSections = BasicBlockSection::None;
  this->Options.BBAddrMap = this->Options.EnableMachineFunctionSplitter = false;
  setRequiresStructuredCFG(true);
  initAsmInfo();
}

Gen7TargetMachine::~Gen7TargetMachine() = default;

bool Gen7TargetMachine::addPassesToEmitFile(
    PassManagerBase &PM, raw_pwrite_stream &Out, raw_pwrite_stream *DwoOut,
    CodeGenFileType FileType, bool DisableVerify,
    MachineModuleInfoWrapperPass *MMIWP) {
  EmitsObject = FileType == CodeGenFileType::ObjectFile;
  // LLVM requires a machine function's module to have the machine's layout.
  if (isCompatibleDataLayout(DataLayout(Gen7::NativeLayout)))
    return CodeGenTargetMachineImpl::addPassesToEmitFile(
        PM, Out, DwoOut, FileType, DisableVerify, MMIWP);
  if (!Native)
    Native = std::make_unique<Gen7TargetMachine>(
        getTarget(), Triple("spir"), HostNamedChip ? TargetCPU : "", TargetFS,
        Options, RM, CMModel, OptLevel, /*JIT=*/false);
  UnusedPasses.emplace_back(MMIWP);
  return Native->addPassesToEmitFile(PM, Out, DwoOut, FileType, DisableVerify);
}

void Gen7TargetMachine::adoptChip(const Module &M) {
  if (HostNamedChip)
    return;
  TargetCPU = Gen7::getChipName("");
  for (const Function &F : M)
    if (StringRef Chip = F.getFnAttribute("target-cpu").getValueAsString();
        gen7::parseChip(Chip) && !F.isDeclaration()) {
      TargetCPU = Chip;
      return;
    }
}

std::unique_ptr<Gen7TargetMachine> Gen7TargetMachine::createWorker() const {
  auto Worker = std::make_unique<Gen7TargetMachine>(
      getTarget(), RequestedTriple, TargetCPU, TargetFS, Options, std::nullopt,
      std::nullopt, getOptLevel(), /*JIT=*/false);
  Worker->IsWorker = true;
  return Worker;
}

const Gen7Subtarget *
Gen7TargetMachine::getSubtargetImpl(const Function &F) const {
  unsigned Width = Gen7KernelOptions(F).Width;
  bool Narrow = Width ? Width == 8 : STI->hasFeature(Gen7::FeatureSIMD8);
  std::unique_ptr<Gen7Subtarget> &ST =
      Subtargets[TargetCPU + (Narrow ? "8" : "16")];
  if (!ST)
    ST = std::make_unique<Gen7Subtarget>(
        *this, TargetFS + (Narrow ? ",+simd8" : ",-simd8"));
  return ST.get();
}

TargetTransformInfo
Gen7TargetMachine::getTargetTransformInfo(const Function &F) const {
  return TargetTransformInfo(std::make_unique<Gen7TTIImpl>(*this, F));
}

ScheduleDAGInstrs *
Gen7TargetMachine::createMachineScheduler(MachineSchedContext *C) const {
  return createGen7Scheduler(*C, /*AfterAllocation=*/false);
}

ScheduleDAGInstrs *
Gen7TargetMachine::createPostMachineScheduler(MachineSchedContext *C) const {
  return createGen7Scheduler(*C, /*AfterAllocation=*/true);
}

void Gen7TargetMachine::registerPassBuilderCallbacks(PassBuilder &Builder) {
  registerGen7Passes(Builder, getTargetCPU());
}
