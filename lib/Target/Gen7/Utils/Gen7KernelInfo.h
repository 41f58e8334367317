//===- Gen7KernelInfo.h - A kernel's metadata, between passes ---*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Several passes each decide a part of what the object says about a kernel.
/// It travels in a function attribute, so that the pipeline can be stopped and
/// resumed anywhere.
//===----------------------------------------------------------------------===//

#ifndef GEN7_UTILS_GEN7KERNELINFO_H
#define GEN7_UTILS_GEN7KERNELINFO_H

#include "gen7/ObjectFormat.h"
#include "llvm/IR/IRBuilder.h"

namespace llvm::Gen7 {

gen7::KernelInfo getKernelInfo(const Function &F);
void setKernelInfo(Function &F, const gen7::KernelInfo &Info);

/// What the signature and metadata of \p F say. Reports arguments that no
/// host can pass.
gen7::KernelInfo describeKernel(const Function &F);

/// Builds a call that yields a uniform payload slot.
Value *createPayloadCall(IRBuilderBase &B, gen7::PayloadKind Kind,
                         unsigned Index = 0, unsigned Part = 0);

/// The payload slot that \p V reads, if any. Its offset is not set.
std::optional<gen7::PayloadSlot> getPayloadSlot(const Value &V);

/// Moves the name, attributes, metadata and body of \p F to a new function
/// without arguments, which follows it in the module.
Function *moveKernel(Function &F);

/// Stops code generation for \p F: machine passes, the printer included, skip
/// a function that is available externally.
inline void abandonKernel(Function &F) {
  F.setLinkage(GlobalValue::AvailableExternallyLinkage);
}

} // namespace llvm::Gen7

#endif // GEN7_UTILS_GEN7KERNELINFO_H
