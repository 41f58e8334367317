//===- Gen7TargetMachine.h - The Gen7 target machine ------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_GEN7TARGETMACHINE_H
#define GEN7_GEN7TARGETMACHINE_H

#include "Gen7Subtarget.h"
#include "llvm/CodeGen/CodeGenTargetMachineImpl.h"

namespace llvm {

namespace Gen7 {
/// That of Clang's "spir", which every module has after the Prepare stage.
inline constexpr StringLiteral NativeLayout =
    "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-"
    "v512:512-v1024:1024-G1";

/// What a module for \p TT has if it names no layout.
std::string getDefaultLayout(const Triple &TT);
} // namespace Gen7

class Gen7TargetMachine final : public CodeGenTargetMachineImpl {
public:
  Gen7TargetMachine(const Target &T, const Triple &TT, StringRef CPU,
                    StringRef FS, const TargetOptions &Options,
                    std::optional<Reloc::Model> RM,
                    std::optional<CodeModel::Model> CM, CodeGenOptLevel OL,
                    bool JIT);
  ~Gen7TargetMachine() override;

  /// The triple that the host asked for, which the target does not follow.
  const Triple &getRequestedTriple() const { return RequestedTriple; }

  /// If the host named no chip, takes the "target-cpu" of the kernels of \p M.
  void adoptChip(const Module &M);

  /// A copy for another thread. Its pipeline starts after
  /// gen7-compile-in-parallel.
  std::unique_ptr<Gen7TargetMachine> createWorker() const;
  bool isWorker() const { return IsWorker; }
  /// Of the pipeline that is being built.
  bool emitsObject() const { return EmitsObject; }

  bool
  addPassesToEmitFile(PassManagerBase &PM, raw_pwrite_stream &Out,
                      raw_pwrite_stream *DwoOut, CodeGenFileType FileType,
                      bool DisableVerify = true,
                      MachineModuleInfoWrapperPass *MMIWP = nullptr) override;
  const Gen7Subtarget *getSubtargetImpl(const Function &F) const override;
  TargetTransformInfo getTargetTransformInfo(const Function &F) const override;
  TargetPassConfig *createPassConfig(PassManagerBase &PM) override;
  /// Adds the passes from selection to allocation, whatever -start-after and
  /// its kin say.
  void addAllocationPasses(PassManagerBase &PM);
  void registerPassBuilderCallbacks(PassBuilder &Builder) override;
  TargetLoweringObjectFile *getObjFileLowering() const override {
    return ObjectFile.get();
  }
  ScheduleDAGInstrs *
  createMachineScheduler(MachineSchedContext *C) const override;
  ScheduleDAGInstrs *
  createPostMachineScheduler(MachineSchedContext *C) const override;

  // Gen7MachineFunctionInfo.cpp
  MachineFunctionInfo *
  createMachineFunctionInfo(BumpPtrAllocator &Allocator, const Function &F,
                            const TargetSubtargetInfo *STI) const override;
  yaml::MachineFunctionInfo *createDefaultFuncInfoYAML() const override;
  yaml::MachineFunctionInfo *
  convertFuncInfoToYAML(const MachineFunction &MF) const override;
  bool parseMachineFunctionInfo(const yaml::MachineFunctionInfo &Parsed,
                                PerFunctionMIParsingState &PFS, SMDiagnostic &,
                                SMRange &) const override;

  bool targetSchedulesPostRAScheduling() const override { return true; }
  /// Global and constant memory are one; Gen7LowerMemory sees to the others.
  bool isNoopAddrSpaceCast(unsigned, unsigned) const override { return true; }

private:
  Triple RequestedTriple;
  bool IsWorker = false, EmitsObject = false;
  std::unique_ptr<TargetLoweringObjectFile> ObjectFile;
  bool HostNamedChip;
  /// If this machine has another layout than ours, the one that does its work,
  /// and the passes that the host gave for it.
  std::unique_ptr<TargetMachine> Native;
  std::vector<std::unique_ptr<Pass>> UnusedPasses;
  /// By chip and width.
  mutable StringMap<std::unique_ptr<Gen7Subtarget>> Subtargets;
};

} // namespace llvm

#endif // GEN7_GEN7TARGETMACHINE_H
