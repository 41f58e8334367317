//===- Gen7TargetMachine.h - The Gen7 target machine ------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_GEN7TARGETMACHINE_H
#define GEN7_GEN7TARGETMACHINE_H

#include "Gen7Subtarget.h"
#include "llvm/CodeGen/CodeGenTargetMachineImpl.h"

namespace llvm {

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
  std::unique_ptr<TargetLoweringObjectFile> ObjectFile;
  mutable std::unique_ptr<Gen7Subtarget> SIMD8, SIMD16;
};

} // namespace llvm

#endif // GEN7_GEN7TARGETMACHINE_H
