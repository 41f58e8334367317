//===- Gen7Diagnostics.h - Errors that name their kernel --------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_UTILS_GEN7DIAGNOSTICS_H
#define GEN7_UTILS_GEN7DIAGNOSTICS_H

namespace llvm {

class Function;
class Instruction;
class Twine;

/// Reports "kernel 'NAME' <Problem>" through the context, at \p Where if that
/// has a source location, and otherwise at the kernel.
void reportKernelError(const Function &Kernel, const Twine &Problem,
                       const Instruction *Where = nullptr);

/// The same, for the kernel that holds \p Where.
void reportKernelError(const Instruction &Where, const Twine &Problem);

} // namespace llvm

#endif // GEN7_UTILS_GEN7DIAGNOSTICS_H
