//===- Locations.h - Source locations for errors alone ----------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef GEN7_TOOLS_GEN_CC_LOCATIONS_H
#define GEN7_TOOLS_GEN_CC_LOCATIONS_H

#include "llvm/IR/Module.h"

namespace gencc {

/// Drops the locations in \p M that no error of the target would name.
void thinLocations(llvm::Module &M);

} // namespace gencc

#endif // GEN7_TOOLS_GEN_CC_LOCATIONS_H
