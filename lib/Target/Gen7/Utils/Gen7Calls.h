//===- Gen7Calls.h - Kernels and their callees ------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A function that is not inlined is a callee, and has the attribute
/// "gen7-callee". From gen7-clone-callees on, each belongs to one kernel, which
/// the attribute names, and precedes its callers in the module. A kernel and
/// its callees are a family: they share a width, a binding table and a payload.
//===----------------------------------------------------------------------===//

#ifndef GEN7_UTILS_GEN7CALLS_H
#define GEN7_UTILS_GEN7CALLS_H

#include "llvm/IR/Instructions.h"

namespace llvm::Gen7 {

inline constexpr StringLiteral CalleeKey = "gen7-callee";

inline bool isCallee(const Function &F) { return F.hasFnAttribute(CalleeKey); }

/// Null unless \p I calls one.
Function *getCallee(const Instruction &I);

/// \p F itself, unless it is a callee that belongs to a kernel.
const Function &getKernel(const Function &F);

/// The functions that \p M defines and that are no callees.
SmallVector<Function *> getRoots(Module &M);

/// The callees that \p Root reaches, each before its callers, and then \p Root.
SmallVector<Function *> getFamily(const Function &Root);

/// The calls of \p F to callees.
SmallVector<CallInst *> getCalls(Function &F);

bool isBarrier(const Instruction &I);

} // namespace llvm::Gen7

#endif // GEN7_UTILS_GEN7CALLS_H
