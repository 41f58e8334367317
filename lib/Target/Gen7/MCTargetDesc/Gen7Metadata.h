//===- Gen7Metadata.h - The fields of the metadata --------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The JSON of the note and the names of the assembler's directives, both
/// derived from gen7::forEachField.
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7METADATA_H
#define LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7METADATA_H

#include "gen7/ObjectFields.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/JSON.h"

namespace gen7 {

llvm::json::Value toJSON(const KernelInfo &Kernel);
llvm::json::Value toJSON(const ObjectInfo &Object);
bool fromJSON(const llvm::json::Value &Value, KernelInfo &Kernel,
              llvm::json::Path Path);

} // namespace gen7

namespace llvm::Gen7 {

using gen7::forEachField;

template <typename Kind> ArrayRef<const char *> getKindNames(Kind) {
  return gen7::getNameTable(Kind());
}

/// Sets \p Result and returns true if \p Name is one of its enumeration.
template <typename Kind> bool parseKind(StringRef Name, Kind &Result) {
  auto Found = gen7::findName<Kind>(gen7::getNameTable(Kind()), Name);
  if (Found)
    Result = *Found;
  return Found.has_value();
}

template <typename T> inline constexpr bool IsList = false;
template <typename T> inline constexpr bool IsList<std::vector<T>> = true;

/// The directive for a field of a kernel, without its dot. Each element of a
/// list has its own, so their name is singular.
template <typename T> StringRef getDirectiveName(StringRef Key, const T &) {
  if (IsList<T>)
    Key.consume_back("s");
  return Key;
}

} // namespace llvm::Gen7

#endif // LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7METADATA_H
