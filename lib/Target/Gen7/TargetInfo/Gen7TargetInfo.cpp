//===- Gen7TargetInfo.cpp - The registry entry ----------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "TargetInfo/Gen7TargetInfo.h"
#include "gen7/Target.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

Target &llvm::getTheGen7Target() {
  static Target TheGen7Target;
  return TheGen7Target;
}

extern "C" LLVM_EXTERNAL_VISIBILITY void LLVMInitializeGen7TargetInfo() {
  // Triple cannot be extended from outside, so "gen7" is an unknown
  // architecture to it. Clang and opt reach the target through "spir" and
  // "spir64". LLVM has a target of its own for "spirv32" and "spirv64".
  TargetRegistry::RegisterTarget(getTheGen7Target(), "gen7", "Intel Gen7 GPUs",
                                 "Gen7", [](Triple::ArchType Arch) {
                                   return Arch == Triple::UnknownArch ||
                                          Arch == Triple::spir ||
                                          Arch == Triple::spir64;
                                 });
}
