//===- Printf.cpp - Fuzz the printf buffer --------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "runtime/Printf.h"

/// The input is both the records and the constants, which lie at address 0.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  std::string_view Bytes(reinterpret_cast<const char *>(Data), Size);
  gen7::formatPrintfRecords(Bytes, Bytes, 0);
  return 0;
}
