//===- Gen7Metadata.h - The fields of the metadata --------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// One list of each record's fields, from which the JSON of the note and the
/// assembler's directives are both derived.
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7METADATA_H
#define LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7METADATA_H

#include "gen7/ObjectFormat.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/JSON.h"
#include <type_traits>

namespace gen7 {

llvm::json::Value toJSON(const KernelInfo &Kernel);
llvm::json::Value toJSON(const ObjectInfo &Object);
bool fromJSON(const llvm::json::Value &Value, KernelInfo &Kernel,
              llvm::json::Path Path);

} // namespace gen7

namespace llvm::Gen7 {

inline ArrayRef<const char *> getKindNames(gen7::ArgumentKind) {
  return gen7::ArgumentKindNames;
}
inline ArrayRef<const char *> getKindNames(gen7::PayloadKind) {
  return gen7::PayloadKindNames;
}
inline ArrayRef<const char *> getKindNames(gen7::SurfaceKind) {
  return gen7::SurfaceKindNames;
}
inline ArrayRef<const char *> getKindNames(gen7::SamplerKind) {
  return gen7::SamplerKindNames;
}

/// Sets \p Result and returns true if \p Name is one of its enumeration.
template <typename Kind> bool parseKind(StringRef Name, Kind &Result) {
  ArrayRef<const char *> Names = getKindNames(Kind());
  const auto *Found = find(Names, Name);
  if (Found != Names.end())
    Result = Kind(Found - Names.begin());
  return Found != Names.end();
}

/// Calls \p Visit with the key and the member of each field of \p R.
template <typename Record, typename Visitor>
void forEachField(Record &R, Visitor Visit) {
  using Type = std::remove_const_t<Record>;
  if constexpr (std::is_same_v<Type, gen7::Argument>) {
    Visit("kind", R.Kind);
    Visit("name", R.Name);
    Visit("type", R.Type);
    Visit("base_type", R.BaseType);
    Visit("qualifiers", R.Qualifiers);
    Visit("access", R.Access);
    Visit("size", R.Size);
  } else if constexpr (std::is_same_v<Type, gen7::PayloadSlot>) {
    Visit("kind", R.Kind);
    Visit("index", R.Index);
    Visit("part", R.Part);
    Visit("offset", R.Offset);
  } else if constexpr (std::is_same_v<Type, gen7::Surface>) {
    Visit("kind", R.Kind);
    Visit("index", R.Index);
  } else if constexpr (std::is_same_v<Type, gen7::Sampler>) {
    Visit("kind", R.Kind);
    Visit("value", R.Value);
  } else if constexpr (std::is_same_v<Type, gen7::KernelInfo>) {
    Visit("name", R.Name);
    Visit("simd", R.Simd);
    Visit("arguments", R.Arguments);
    Visit("payload", R.Payload);
    Visit("surfaces", R.Surfaces);
    Visit("samplers", R.Samplers);
    Visit("local_bytes", R.LocalBytes);
    Visit("private_bytes", R.PrivateBytes);
    Visit("scratch_bytes", R.ScratchBytes);
    Visit("uses_barrier", R.UsesBarrier);
    Visit("loop_free", R.LoopFree);
    Visit("required_group_size", R.RequiredGroupSize);
    Visit("attributes", R.Attributes);
    Visit("instructions", R.Instructions);
    Visit("sends", R.Sends);
    Visit("spill_sends", R.SpillSends);
  } else {
    Visit("version", R.Version);
    Visit("chip", R.Chip);
    Visit("kernels", R.Kernels);
  }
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
