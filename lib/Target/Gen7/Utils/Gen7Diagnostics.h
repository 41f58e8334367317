//===- Gen7Diagnostics.h - Errors that name their kernel --------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_UTILS_GEN7DIAGNOSTICS_H
#define GEN7_UTILS_GEN7DIAGNOSTICS_H

namespace llvm {

class Function;
class Instruction;
class Module;
class Twine;

/// Reports "kernel 'NAME' <Problem>" through the context, at \p Where if that
/// has a source location, and otherwise at the kernel.
void reportKernelError(const Function &Kernel, const Twine &Problem,
                       const Instruction *Where = nullptr);

/// The same, for the kernel that holds \p Where.
void reportKernelError(const Instruction &Where, const Twine &Problem);

/// Tells whether a module is the cause of an error, in a context that other
/// modules may have had errors in. The module remembers, since a pass that
/// reports one drops what is at fault and goes on.
class Gen7ErrorWatch {
public:
  explicit Gen7ErrorWatch(Module &M);
  /// Ends the watch. Returns whether the module has ever had an error.
  bool finish();

private:
  Module &M;
  bool HadErrors;
};

/// Names metadata that a module has once it has had an error, and once code has
/// been made of it.
inline constexpr char Gen7FailedKey[] = "gen7.failed";
inline constexpr char Gen7EmittedKey[] = "gen7.emitted";

} // namespace llvm

#endif // GEN7_UTILS_GEN7DIAGNOSTICS_H
