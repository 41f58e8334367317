//===- Gen7Spellings.h - How assembly writes values -------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The names from Gen7HWEnums.td, which the printer and the parser share.
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7SPELLINGS_H
#define LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7SPELLINGS_H

#include "MCTargetDesc/Gen7HWEnums.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/StringTable.h"
#include <optional>
#include <tuple>

namespace llvm::Gen7 {

template <typename Enum> struct Spelling {
  Enum Value;
  StringLiteral Name;
};

// TableGen makes a name of each table's type, and LLVM 23 a function too.
using ArchRegSpelling = Spelling<ArchReg>;
using AtomicOpSpelling = Spelling<AtomicOp>;
using ConditionSpelling = Spelling<Condition>;
using DataTypeSpelling = Spelling<DataType>;
using MathFunctionSpelling = Spelling<MathFunction>;
using PredicationSpelling = Spelling<Predication>;
using SamplerOpSpelling = Spelling<SamplerOp>;
using SharedFunctionSpelling = Spelling<SharedFunction>;
using ThreadControlSpelling = Spelling<ThreadControl>;

namespace { // NOLINT(misc-anonymous-namespace-in-header)
#define GET_HWArchRegSpellings_IMPL
#define GET_HWAtomicOpSpellings_IMPL
#define GET_HWConditionSpellings_IMPL
#define GET_HWDataTypeSpellings_IMPL
#define GET_HWMathFunctionSpellings_IMPL
#define GET_HWPredicationSpellings_IMPL
#define GET_HWSamplerOpSpellings_IMPL
#define GET_HWSharedFunctionSpellings_IMPL
#define GET_HWThreadControlSpellings_IMPL
#include "Gen7GenSearchableTables.inc"
} // namespace

template <typename Enum> static ArrayRef<Spelling<Enum>> getSpellings() {
  constexpr std::tuple Tables{
      ArrayRef(HWArchRegSpellings),      ArrayRef(HWAtomicOpSpellings),
      ArrayRef(HWConditionSpellings),    ArrayRef(HWDataTypeSpellings),
      ArrayRef(HWMathFunctionSpellings), ArrayRef(HWPredicationSpellings),
      ArrayRef(HWSamplerOpSpellings),    ArrayRef(HWSharedFunctionSpellings),
      ArrayRef(HWThreadControlSpellings)};
  return std::get<ArrayRef<Spelling<Enum>>>(Tables);
}

/// Fails for a reserved code.
template <typename Enum> static std::optional<StringRef> getName(Enum Value) {
  for (const Spelling<Enum> &Entry : getSpellings<Enum>())
    if (Entry.Value == Value)
      return Entry.Name;
  return std::nullopt;
}

template <typename Enum> static std::optional<Enum> parseName(StringRef Name) {
  for (const Spelling<Enum> &Entry : getSpellings<Enum>())
    if (Entry.Name == Name)
      return Entry.Value;
  return std::nullopt;
}

/// The names of Align16's four channels.
inline constexpr StringLiteral ChannelNames = "xyzw";

} // namespace llvm::Gen7

#endif // LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7SPELLINGS_H
