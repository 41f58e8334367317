//===- Passes.h - The target's IR passes, for a host ------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_PASSES_H
#define GEN7_PASSES_H

#include "llvm/Support/Error.h"

namespace llvm {
class Module;
class PassBuilder;
class TargetMachine;
} // namespace llvm

namespace gen7 {

/// Lets \p Builder parse the gen7-* passes. One that was made with a Gen7
/// target machine can already.
LLVM_ATTRIBUTE_VISIBILITY_DEFAULT void
registerPasses(llvm::PassBuilder &Builder);

/// Fails if the triple or the data layout of \p M is that of another target.
LLVM_ATTRIBUTE_VISIBILITY_DEFAULT llvm::Error
checkTriple(const llvm::Module &M);

/// Runs gen7-prepare at the level of \p TM, which must be a Gen7 target
/// machine. That leaves whole, optimised kernels, with the built-in functions
/// inlined. Code generation does this itself.
///
/// Errors go to the module's context. The module is then still valid, and lacks
/// the kernels at fault, but no object can be made of it.
LLVM_ATTRIBUTE_VISIBILITY_DEFAULT void prepareModule(llvm::Module &M,
                                                     llvm::TargetMachine &TM);

} // namespace gen7

#endif // GEN7_PASSES_H
