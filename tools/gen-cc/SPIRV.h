//===- SPIRV.h - SPIR-V to IR -----------------------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_TOOLS_GEN_CC_SPIRV_H
#define GEN7_TOOLS_GEN_CC_SPIRV_H

#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBuffer.h"

namespace gencc {

bool isSPIRV(llvm::StringRef Contents);

/// Has Khronos' translator make bitcode of \p Input.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
translateSPIRV(llvm::MemoryBufferRef Input);

} // namespace gencc

#endif // GEN7_TOOLS_GEN_CC_SPIRV_H
