//===- Assembler.cpp - Fuzz the assembler ---------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Text is either refused, or printed in a form that gives the same object.
//===----------------------------------------------------------------------===//

#include "Harness.h"
#include "llvm/ADT/STLExtras.h"

using namespace gen7;
using llvm::StringRef;

/// LLVM's own directives that read files, or ask for any amount of work.
static constexpr StringRef Unbounded[] = {
    ".inc",   ".rep",    ".irp",   ".macro", ".fill", ".zero",
    ".space", ".skip",   ".org",   ".dc",    ".ds",   ".p2align",
    ".align", ".balign", ".lcomm", ".file",  ".cv_"};

int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  StringRef Source(reinterpret_cast<const char *>(Data), Size);
  std::string Lower = Source.lower();
  if (any_of(Unbounded,
             [&](StringRef Name) { return StringRef(Lower).contains(Name); }))
    return -1;

  // An input can choose its chip with a directive.
  std::optional<std::string> Object = assemble("ivb", Source, Output::Object);
  if (!Object)
    return 0;
  std::optional<std::string> Text = assemble("ivb", Source, Output::Text);
  expect(Text.has_value(), "only an object can be made", Source);
  expect(assemble("ivb", *Text, Output::Object) == Object,
         "the printed text gives another object", *Text);
  return 0;
}
