//===- Gen7MCTargetDesc.cpp - Target descriptions -------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7MCTargetDesc.h"
#include "MCTargetDesc/Gen7Compaction.h"
#include "MCTargetDesc/Gen7HWInst.h"
#include "MCTargetDesc/Gen7InstPrinter.h"
#include "MCTargetDesc/Gen7TargetStreamer.h"
#include "TargetInfo/Gen7TargetInfo.h"
#include "gen7/LLVMReleases.h"
#include "gen7/Target.h"
#include "llvm/MC/MCAsmInfoELF.h"
#include "llvm/MC/MCInstrAnalysis.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

#define GET_INSTRINFO_MC_DESC
#define GET_INSTRINFO_NAMED_OPS
#include "Gen7GenInstrInfo.inc"

#define GET_REGINFO_MC_DESC
#include "Gen7GenRegisterInfo.inc"

#define GET_SUBTARGETINFO_MC_DESC
#include "Gen7GenSubtargetInfo.inc"

namespace {

class Gen7MCAsmInfo : public MCAsmInfoELF {
public:
  Gen7MCAsmInfo(const Triple &, const MCTargetOptions &Options)
      : MCAsmInfoELF(GEN7_SINCE_23(Options)) {
    CommentString = "//";
    CommentColumn = 96;
    MaxInstLength = Gen7::NativeBytes;
    SupportsDebugInformation = true;
  }

  /// There is no stack.
  MCSection *getStackSection(MCContext &, bool) const override {
    return nullptr;
  }
};

class Gen7MCInstrAnalysis : public MCInstrAnalysis {
public:
  using MCInstrAnalysis::MCInstrAnalysis;

  bool evaluateBranch(const MCInst &MI, uint64_t Address, uint64_t Size,
                      uint64_t &Target) const override {
    std::optional<Gen7::HWInst> I = Gen7::HWInst::fromMCInst(MI);
    if (!I || !I->hasJIP() || I->JIP.Label)
      return false;
    Target = Address + I->JIP.Distance;
    return true;
  }
};

} // namespace

static MCInstrInfo *createGen7MCInstrInfo() {
  auto *Info = new MCInstrInfo;
  InitGen7MCInstrInfo(Info);
  return Info;
}

static MCRegisterInfo *createGen7MCRegisterInfo(const Triple &) {
  auto *Info = new MCRegisterInfo;
  InitGen7MCRegisterInfo(Info, /*RA=*/0);
  return Info;
}

MCSubtargetInfo *llvm::createGen7MCSubtargetInfo(const Triple &TT,
                                                 StringRef CPU,
                                                 StringRef Features) {
  CPU = Gen7::getChipName(CPU);
  return createGen7MCSubtargetInfoImpl(TT, CPU, /*TuneCPU=*/CPU, Features);
}

static MCInstPrinter *createGen7InstPrinter(const Triple &, unsigned,
                                            const MCAsmInfo &MAI,
                                            const MCInstrInfo &MII,
                                            const MCRegisterInfo &MRI) {
  return new Gen7InstPrinter(MAI, MII, MRI);
}

static MCTargetStreamer *createGen7NullTargetStreamer(MCStreamer &S) {
  return new Gen7TargetStreamer(S);
}

extern "C" LLVM_EXTERNAL_VISIBILITY void LLVMInitializeGen7TargetMC() {
  Target &T = getTheGen7Target();
  RegisterMCAsmInfo<Gen7MCAsmInfo> AsmInfo(T);
  RegisterMCInstrAnalysis<Gen7MCInstrAnalysis> Analysis(T);
  TargetRegistry::RegisterMCInstrInfo(T, createGen7MCInstrInfo);
  TargetRegistry::RegisterMCRegInfo(T, createGen7MCRegisterInfo);
  TargetRegistry::RegisterMCSubtargetInfo(T, createGen7MCSubtargetInfo);
  TargetRegistry::RegisterMCInstPrinter(T, createGen7InstPrinter);
  TargetRegistry::RegisterMCCodeEmitter(T, createGen7MCCodeEmitter);
  TargetRegistry::RegisterMCAsmBackend(T, createGen7AsmBackend);
  TargetRegistry::RegisterAsmTargetStreamer(T, createGen7AsmTargetStreamer);
  TargetRegistry::RegisterObjectTargetStreamer(T,
                                               createGen7ObjectTargetStreamer);
  TargetRegistry::RegisterNullTargetStreamer(T, createGen7NullTargetStreamer);
  TargetRegistry::RegisterInstrPostProcess(T, createGen7InstrPostProcess);
}
