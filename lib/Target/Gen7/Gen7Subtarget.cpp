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
