//===- Gen7Subtarget.cpp - A chip and a SIMD width ------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Gen7Subtarget.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

#define DEBUG_TYPE "gen7-subtarget"

#define GET_SUBTARGETINFO_TARGET_DESC
#define GET_SUBTARGETINFO_CTOR
#include "Gen7GenSubtargetInfo.inc"

Gen7Subtarget::Gen7Subtarget(const TargetMachine &TM, StringRef Features)
    : Gen7GenSubtargetInfo(TM.getTargetTriple(), TM.getTargetCPU(),
                           TM.getTargetCPU(), Features),
      InstrInfo(parseFeatures(TM.getTargetCPU(), Features)),
      Lowering(TM, *this) {}

Gen7Subtarget &Gen7Subtarget::parseFeatures(StringRef CPU, StringRef Features) {
  ParseSubtargetFeatures(CPU, CPU, Features);
  return *this;
}

/// Haswell allows 2 MB, but a scratch message reaches only 4096 registers.
unsigned Gen7Subtarget::getMaxScratchBytes() const {
  return HasLargeScratch ? 128 * 1024 : 12 * 1024;
}

/// There is no runtime library, but LLVM 23 assumes one for wide integers.
void Gen7Subtarget::initLibcallLoweringInfo(LibcallLoweringInfo &Info) const {
  using namespace RTLIB;
  for (Libcall Call : {SHL_I64, SRL_I64, SRA_I64, MUL_I64, MULO_I32, MULO_I64,
                       SHL_I128, SRL_I128, SRA_I128, MUL_I128, MULO_I128})
    Info.setLibcallImpl(Call, Unsupported);
}
