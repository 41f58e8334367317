//===- Gen7Plugin.cpp - Register the target on loading --------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// LLVM's stock tools call nothing in a library that they load, so the target
/// registers itself from a static constructor.
//===----------------------------------------------------------------------===//

#include "gen7/Target.h"

namespace {
struct Registration {
  Registration() {
    LLVMInitializeGen7TargetInfo();
    LLVMInitializeGen7Target();
    LLVMInitializeGen7TargetMC();
    LLVMInitializeGen7AsmPrinter();
    LLVMInitializeGen7AsmParser();
    LLVMInitializeGen7Disassembler();
  }
} Register;
} // namespace
