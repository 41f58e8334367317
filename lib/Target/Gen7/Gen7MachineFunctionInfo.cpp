//===- Gen7MachineFunctionInfo.cpp - State of one kernel ------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7MachineFunctionInfo.h"
#include "Gen7TargetMachine.h"
#include "Utils/Gen7Calls.h"
#include "Utils/Gen7KernelInfo.h"
#include "gen7/ObjectFields.h"
#include "llvm/CodeGen/MIRParser/MIParser.h"
#include "llvm/CodeGen/MIRYamlMapping.h"
#include "llvm/CodeGen/MachineFrameInfo.h"

using namespace llvm;

Gen7MachineFunctionInfo::Gen7MachineFunctionInfo(const Function &F)
    : Options(F) {
  // Only the MIR printer sees a kernel that still has arguments.
  if (Gen7::getKernel(F).arg_empty())
    Info = Gen7::getKernelInfo(F);
}

uint64_t Gen7::getScratchBytes(const MachineFunction &MF) {
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  uint64_t Bytes = 0;
  for (int Slot = 0; Slot < Frame.getObjectIndexEnd(); ++Slot)
    if (!Frame.isDeadObjectIndex(Slot))
      Bytes += Frame.getObjectSize(Slot);
  return Bytes;
}

unsigned Gen7::getScratchLimit(const MachineFunction &MF) {
  return MF.getInfo<Gen7MachineFunctionInfo>()->getOptions().UsesScratch
             ? MF.getSubtarget<Gen7Subtarget>().getMaxScratchBytes()
             : 0;
}

LLVM_YAML_IS_SEQUENCE_VECTOR(gen7::PayloadSlot)

namespace llvm::yaml {
template <> struct ScalarEnumerationTraits<gen7::PayloadKind> {
  static void enumeration(IO &Io, gen7::PayloadKind &Kind) {
    for (auto [Index, Name] : enumerate(gen7::PayloadKindNames))
      Io.enumCase(Kind, Name, gen7::PayloadKind(Index));
  }
};

template <> struct MappingTraits<gen7::PayloadSlot> {
  static void mapping(IO &Io, gen7::PayloadSlot &Slot) {
    gen7::forEachField(Slot, [&](const char *Key, auto &Field) {
      Io.mapOptional(Key, Field);
    });
  }
  // NOLINTNEXTLINE(readability-identifier-naming): YAML I/O looks for it.
  static const bool flow = true;
};
} // namespace llvm::yaml

namespace {
struct SerializedState final : yaml::MachineFunctionInfo, Gen7MachineState {
  explicit SerializedState(const Gen7MachineState &State = {})
      : Gen7MachineState(State) {}

  void mappingImpl(yaml::IO &Io) override {
    Io.mapOptional("payload", Payload);
    Io.mapOptional("incomingGRFs", IncomingGRFs, 1U);
    Io.mapOptional("spareGRFs", SpareGRFs);
    Io.mapOptional("scratchStart", ScratchStart, 0U);
    Io.mapOptional("maskedCounts", MaskedCounts);
  }
};
} // namespace

MachineFunctionInfo *Gen7TargetMachine::createMachineFunctionInfo(
    BumpPtrAllocator &Allocator, const Function &F,
    const TargetSubtargetInfo *) const {
  return new (Allocator.Allocate<Gen7MachineFunctionInfo>())
      Gen7MachineFunctionInfo(F);
}

yaml::MachineFunctionInfo *
Gen7TargetMachine::createDefaultFuncInfoYAML() const {
  return new SerializedState();
}

yaml::MachineFunctionInfo *
Gen7TargetMachine::convertFuncInfoToYAML(const MachineFunction &MF) const {
  return new SerializedState(*MF.getInfo<Gen7MachineFunctionInfo>());
}

bool Gen7TargetMachine::parseMachineFunctionInfo(
    const yaml::MachineFunctionInfo &Parsed, PerFunctionMIParsingState &PFS,
    SMDiagnostic &, SMRange &) const {
  Gen7MachineState &State = *PFS.MF.getInfo<Gen7MachineFunctionInfo>();
  State = static_cast<const SerializedState &>(Parsed);
  return false;
}
