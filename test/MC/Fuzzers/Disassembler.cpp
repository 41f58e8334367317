//===- Disassembler.cpp - Fuzz the disassembler ---------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// What is decoded as valid must assemble, and print in the same way again.
//===----------------------------------------------------------------------===//

#include "Harness.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ObjectFile.h"

using namespace gen7;
using namespace llvm;

static StringRef getCode(StringRef Object) {
  auto File =
      cantFail(object::ObjectFile::createELFObjectFile({Object, "object"}));
  for (const object::SectionRef &Section : File->sections())
    if (Section.isText())
      return cantFail(Section.getContents());
  return {};
}

int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  for (StringRef Chip : {"ivb", "hsw"}) {
    disassemble(Chip, {Data, Size}, /*Labels=*/true);
    std::string Text = disassemble(Chip, {Data, Size}, /*Labels=*/false);
    if (Text.empty())
      continue;
    std::optional<std::string> Object = assemble(Chip, Text, Output::Object);
    expect(Object.has_value(), "the text does not assemble", Text);
    expect(disassemble(Chip, arrayRefFromStringRef(getCode(*Object)),
                       /*Labels=*/false) == Text,
           "the text assembles to something else", Text);
  }
  return 0;
}
