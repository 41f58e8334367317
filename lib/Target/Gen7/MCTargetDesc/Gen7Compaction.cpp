//===- Gen7Compaction.cpp - The 8-byte form -------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Moves bits between the two forms, as the tables of Gen7Compaction.td direct.
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7Compaction.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace llvm::Gen7;

namespace {

enum class CompactUse : uint8_t { Always, WithRegister, WithImmediate };

struct CompactField {
  uint8_t Position, Width, TableID;
  CompactUse Use;
};

struct CompactSlice {
  uint8_t Position, Shift, Low, Width;
  CompactUse Use;
};

struct CompactEntry {
  uint8_t TableID, Index;
  uint32_t Value;
};

#define GET_CompactFields_IMPL
#define GET_CompactSlices_IMPL
#define GET_CompactEntries_IMPL
#include "Gen7GenSearchableTables.inc"

/// The value that each field stands for, by the field's position.
using FieldValues = std::array<uint32_t, 64>;

} // namespace

static uint32_t extract(uint64_t Word, unsigned Low, unsigned Width) {
  return Word >> Low & maskTrailingOnes<uint32_t>(Width);
}

static bool applies(CompactUse Use, CompactUse Form) {
  return Use == CompactUse::Always || Use == Form;
}

/// Decided by the register files of the two sources.
static CompactUse getForm(const NativeBits &Native) {
  constexpr unsigned ImmediateFile = 3;
  bool HasImmediate = extract(Native[0], 37, 2) == ImmediateFile ||
                      extract(Native[0], 42, 2) == ImmediateFile;
  return HasImmediate ? CompactUse::WithImmediate : CompactUse::WithRegister;
}

/// Adds the slices that have exactly this \p Use.
static void expandSlices(uint64_t Compact, CompactUse Use, NativeBits &Native) {
  FieldValues Values;
  for (const CompactField &Field : CompactFields) {
    if (!applies(Field.Use, Use))
      continue;
    uint32_t Value = extract(Compact, Field.Position, Field.Width);
    Values[Field.Position] =
        Field.TableID ? lookupEntryByIndex(Field.TableID, Value)->Value : Value;
  }
  for (const CompactSlice &Slice : CompactSlices)
    if (Slice.Use == Use)
      Native[Slice.Low / 64] |=
          uint64_t(extract(Values[Slice.Position], Slice.Shift, Slice.Width))
          << Slice.Low % 64;
}

bool Gen7::isCompacted(uint64_t Low) { return extract(Low, 29, 1); }

NativeBits Gen7::expand(uint64_t Compact) {
  NativeBits Native = {};
  expandSlices(Compact, CompactUse::Always, Native);
  expandSlices(Compact, getForm(Native), Native);
  return Native;
}

std::optional<uint64_t> Gen7::compact(const NativeBits &Native) {
  CompactUse Form = getForm(Native);
  FieldValues Values = {};
  for (const CompactSlice &Slice : CompactSlices)
    if (applies(Slice.Use, Form))
      Values[Slice.Position] |=
          extract(Native[Slice.Low / 64], Slice.Low % 64, Slice.Width)
          << Slice.Shift;

  uint64_t Compact = 0;
  for (const CompactField &Field : CompactFields) {
    if (!applies(Field.Use, Form))
      continue;
    uint64_t Value = Values[Field.Position];
    if (Field.TableID) {
      const CompactEntry *Entry = lookupEntryByValue(Field.TableID, Value);
      if (!Entry)
        return std::nullopt;
      Value = Entry->Index;
    }
    Compact |= Value << Field.Position;
  }
  // This finds the bits that no field holds, and immediates that are too long.
  if (expand(Compact) != Native)
    return std::nullopt;
  return Compact;
}
