//===- Program.h - An object in a device's memory ---------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_RUNTIME_PROGRAM_H
#define GEN7_RUNTIME_PROGRAM_H

#include "Device.h"
#include "Object.h"
#include "Pace.h"

namespace gen7 {

struct Program {
  Program(std::shared_ptr<Device> Owner, std::shared_ptr<const Object> Source);

  uint32_t maxGroupSize(const Kernel &K) const;

  // These two are for the thread that is submitting.

  /// What each batch must list, so that Linux fills in the program's pointers.
  std::vector<RelocatedObject> getRelocatedObjects() const;
  /// Notes where the variables' pointers point after a batch, which may have
  /// changed them. They then follow their targets if Linux moves those. This
  /// waits for the batch only if the variables have pointers.
  void followPointers() const;

  std::shared_ptr<Device> Owner;
  std::shared_ptr<const Object> Source;
  Buffer Code, Constants;
  /// Without storage unless the object has version 2.
  Buffer Variables;
  mutable PaceTable Paces;

private:
  std::vector<Relocation> ConstantRelocations;
  mutable std::vector<Relocation> VariableRelocations;
};

} // namespace gen7

#endif // GEN7_RUNTIME_PROGRAM_H
