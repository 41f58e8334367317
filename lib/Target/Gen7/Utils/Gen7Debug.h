//===- Gen7Debug.h - Debug output and statistics ----------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Distributions build LLVM without assertions, which takes away LLVM_DEBUG,
/// STATISTIC and their flags. Our passes keep them in every build.
//===----------------------------------------------------------------------===//

#ifndef GEN7_UTILS_GEN7DEBUG_H
#define GEN7_UTILS_GEN7DEBUG_H

#include "llvm/ADT/Statistic.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/raw_ostream.h"

#ifdef NDEBUG
#undef isCurrentDebugType
#undef setCurrentDebugTypes
namespace llvm {
// The library has these either way.
LLVM_ABI bool isCurrentDebugType(const char *Type, int Level);
LLVM_ABI void setCurrentDebugTypes(const char **Types, unsigned Count);
} // namespace llvm

#undef DEBUG_WITH_TYPE
#define DEBUG_WITH_TYPE(TYPE, ...)                                             \
  do {                                                                         \
    if (::llvm::DebugFlag && ::llvm::isCurrentDebugType(TYPE, 1)) {            \
      __VA_ARGS__;                                                             \
    }                                                                          \
  } while (false)

#undef STATISTIC
#define STATISTIC ALWAYS_ENABLED_STATISTIC
#endif

namespace llvm::Gen7 {
/// Supplies -debug-only, and makes -stats print, if LLVM does not.
void registerDebugOptions();
} // namespace llvm::Gen7

#endif // GEN7_UTILS_GEN7DEBUG_H
