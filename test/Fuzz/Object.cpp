//===- Object.cpp - Fuzz the object loader --------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "runtime/Object.h"
#include "runtime/Support.h"

using namespace gen7;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  std::string_view Bytes(reinterpret_cast<const char *>(Data), Size);
  try {
    // Few changes to the length of the JSON leave the ELF file around it whole.
    if (startsWith(Bytes, "{")) {
      parseMetadata(Bytes);
      return 0;
    }
    Object Loaded(Bytes);
    for (const Kernel &K : Loaded.Kernels)
      if (K.CodeOffset + K.PublicInfo.CodeBytes > Loaded.Code.size() ||
          K.PayloadRegisters > MaxPayloadRegisters)
        abort();
    for (const ConstantPointer &P : Loaded.ConstantPointers)
      if (P.Offset + uint64_t(4) >
          (isInVariables(P.Offset) ? VariablesPlace + Loaded.Variables.size()
                                   : Loaded.Constants.size()))
        abort();
    for (uint32_t Offset : Loaded.PointerVariables)
      if (Offset + uint64_t(4) > Loaded.Variables.size())
        abort();
  } catch (const Error &Refusal) {
    if (Refusal.Status != Gen7ErrorInvalidObject)
      abort();
  }
  return 0;
}
