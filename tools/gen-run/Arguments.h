//===- Arguments.h - Give a kernel its arguments ----------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_TOOLS_GEN_RUN_ARGUMENTS_H
#define GEN7_TOOLS_GEN_RUN_ARGUMENTS_H

#include "HostSupport/Handles.h"
#include "Values.h"

namespace gen7 {

/// One argument, on the host and on the device.
class BoundArgument {
public:
  BoundArgument(Gen7Device *Device, const Gen7ArgumentInfo &Formal,
                const Assignment &Given);

  Gen7Argument get() const;
  bool isMemory() const { return Buffer || Image; }
  /// What a buffer or an image holds now.
  const Array &download();

private:
  void bindValue(const Gen7ArgumentInfo &Formal, const Assignment &Given);
  void bindImage(Gen7Device *Device, const Gen7ArgumentInfo &Formal,
                 const Assignment &Given);
  void transfer(bool ToDevice);

  std::optional<Array> Data;
  Handle<Gen7Buffer> Buffer;
  Handle<Gen7Image> Image;
  size_t Size = 0;
  uint32_t Sampler = 0;
};

class ArgumentList {
public:
  /// Each of \p Assignments is NAME=VALUE, and each argument needs one.
  ArgumentList(Gen7Device *Device, const Gen7Object *Object, uint32_t Kernel,
               const std::vector<std::string> &Assignments);

  std::vector<Gen7Argument> get() const;
  /// The buffer or image called \p Name.
  BoundArgument &findMemory(const std::string &Name);

private:
  size_t find(const std::string &Name) const;

  std::vector<std::string> Names;
  std::vector<BoundArgument> Arguments;
};

/// An argument without a name goes by its position.
std::string getArgumentName(const Gen7ArgumentInfo &Formal, uint32_t Position);

} // namespace gen7

#endif // GEN7_TOOLS_GEN_RUN_ARGUMENTS_H
