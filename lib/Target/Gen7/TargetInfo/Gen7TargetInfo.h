//===- Gen7TargetInfo.h - The registry entry --------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_TARGETINFO_GEN7TARGETINFO_H
#define LLVM_LIB_TARGET_GEN7_TARGETINFO_GEN7TARGETINFO_H

namespace llvm {

class Target;

Target &getTheGen7Target();

} // namespace llvm

#endif // LLVM_LIB_TARGET_GEN7_TARGETINFO_GEN7TARGETINFO_H
