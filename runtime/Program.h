//===- Program.h - An object in a device's memory ---------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_RUNTIME_PROGRAM_H
#define GEN7_RUNTIME_PROGRAM_H

#include "Memory.h"
#include "Object.h"

namespace gen7 {

struct Program {
  Program(std::shared_ptr<Device> Owner, std::shared_ptr<const Object> Source);

  uint32_t maxGroupSize(const Kernel &K) const;

  std::shared_ptr<Device> Owner;
  std::shared_ptr<const Object> Source;
  Buffer Code, Constants;
  std::vector<Relocation> ConstantRelocations;
};

} // namespace gen7

#endif // GEN7_RUNTIME_PROGRAM_H
