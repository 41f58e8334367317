//===- MessageForms.cpp - The forms that a message has --------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "SharedFunctions/MessageForms.h"
#include "SharedFunctions/Port.h"

namespace gen7::sim {

std::vector<std::string> formsOfMessage(SharedFunction Target,
                                        uint32_t Descriptor) {
  std::string Name = format("message %u%s", unsigned(Target),
                            bit(Descriptor, 19) ? " with header" : "");
  if (Target == SharedFunction::Sampler)
    return {Name + format(": type %u, SIMD mode %u", field(Descriptor, 16, 12),
                          field(Descriptor, 18, 17))};
  if (Target == SharedFunction::Gateway ||
      Target == SharedFunction::ThreadSpawner)
    return {Name + format(": 0x%x", field(Descriptor, 18, 0))};
  if (bit(Descriptor, 18))
    return {Name + format(": scratch %s of %u in %s mode",
                          bit(Descriptor, 17) ? "write" : "read",
                          field(Descriptor, 13, 12) + 1,
                          bit(Descriptor, 16) ? "dword" : "oword")};

  // Bits 13:12 hold the width and the reply of a surface message, and bits 11:8
  // its channels or its operation. Other messages have their size there.
  Name += format(": type %u", field(Descriptor, 17, 14));
  unsigned Index = field(Descriptor, 7, 0);
  return {Name + format(", mode %u%s", field(Descriptor, 13, 12),
                        Index == LocalIndex       ? ", local"
                        : Index == StatelessIndex ? ", stateless"
                                                  : ""),
          Name + format(", control 0x%x", field(Descriptor, 11, 8))};
}

} // namespace gen7::sim
