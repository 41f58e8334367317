//===- EmptyLibrary.h - A kernel has no C library ---------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// This is no part of Gen7's interface.
//===----------------------------------------------------------------------===//

#ifndef GEN7_EMPTYLIBRARY_H
#define GEN7_EMPTYLIBRARY_H

#include "llvm/Analysis/TargetLibraryInfo.h"

namespace gen7 {

/// With it, no pass takes a function for the C function of that name.
inline llvm::TargetLibraryInfoImpl describeEmptyLibrary() {
  llvm::TargetLibraryInfoImpl Library(llvm::Triple("spir"));
  Library.disableAllFunctions();
  return Library;
}

} // namespace gen7

#endif // GEN7_EMPTYLIBRARY_H
