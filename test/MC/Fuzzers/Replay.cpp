//===- Replay.cpp - Run a fuzz target without libFuzzer -------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Harness.h"
#include "llvm/FuzzMutate/FuzzerCLI.h"

int main(int Argc, char **Argv) {
  return llvm::runFuzzerOnInputs(Argc, Argv, LLVMFuzzerTestOneInput);
}
