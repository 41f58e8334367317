//===- Gen7Prepare.h - From any module to whole kernels ---------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_PREPARE_GEN7PREPARE_H
#define GEN7_PREPARE_GEN7PREPARE_H

#include "llvm/IR/PassManager.h"
#include "llvm/Support/Error.h"

namespace llvm {

class TargetMachine;

/// Fails if the triple or the data layout of \p M is that of another target.
LLVM_ATTRIBUTE_VISIBILITY_DEFAULT Error checkGen7Triple(const Module &M);

/// Leaves only kernels defined in \p M, with the built-in functions linked and
/// every call inlined, and optimises them at the level of \p TM. The calls that
/// remain are to inline assembly, to the functions of Gen7Functions.def and to
/// intrinsics that instruction selection knows.
///
/// Returns false after reporting an error through the module's context. The
/// module is then still valid, and lacks the kernels at fault.
LLVM_ATTRIBUTE_VISIBILITY_DEFAULT bool prepareGen7Module(Module &M,
                                                         TargetMachine &TM);

class Gen7PreparePass : public PassInfoMixin<Gen7PreparePass> {
public:
  explicit Gen7PreparePass(TargetMachine &TM) : TM(TM) {}
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &);
  static bool isRequired() { return true; }

private:
  TargetMachine &TM;
};

} // namespace llvm

#endif // GEN7_PREPARE_GEN7PREPARE_H
