//===- ListForms.cpp - The forms in a file of machine code ----------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// list-forms DEVICE < CODE prints what gen-sim --forms would if every
/// instruction ran, without the chip's name.
//===----------------------------------------------------------------------===//

#include "ISA/Forms.h"
#include "SharedFunctions/MessageForms.h"
#include <iostream>
#include <set>

using namespace gen7::sim;

static bool readHalf(uint64_t &Half) {
  return bool(std::cin.read(reinterpret_cast<char *>(&Half), sizeof(Half)));
}

int main(int Count, char **Arguments) {
  const Device *Dev = std::find_if(
      std::begin(Devices), std::end(Devices), [&](const Device &D) {
        return Count == 2 && std::string_view(Arguments[1]) == D.Name;
      });
  if (Dev == std::end(Devices)) {
    std::cerr << "usage: list-forms DEVICE < CODE\n";
    return 2;
  }
  std::set<std::string> Forms;
  for (uint64_t Low, High = 0; readHalf(Low); High = 0) {
    // Zeros and nops are padding.
    if (Low == 0 || (!isCompacted(Low) && !readHalf(High)))
      continue;
    Instruction I = decode(Low, High, *Dev);
    if (I.Op != Opcode::Nop)
      for (const std::string &Form :
           I.isSend()
               ? formsOfMessage(SharedFunction(I.Function), I.Src[1].Bits)
               : formsOf(I))
        Forms.insert(Form);
  }
  for (const std::string &Form : Forms)
    std::cout << Form << "\n";
}
