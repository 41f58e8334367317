//===- Fixture.h - What the runtime's tests share ---------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_TEST_RUNTIME_FIXTURE_H
#define GEN7_TEST_RUNTIME_FIXTURE_H

#include "HostSupport/Handles.h"
#include "TestSupport.h"
#include <cstring>

namespace gen7::test {

using Sizes = std::vector<size_t>;

inline Gen7Argument pass(const Handle<Gen7Buffer> &Buffer) {
  return {nullptr, 0, Buffer.get(), nullptr, 0};
}
inline Gen7Argument pass(const Handle<Gen7Image> &Image) {
  return {nullptr, 0, nullptr, Image.get(), 0};
}
/// \p Value must outlive the launch.
template <typename T> Gen7Argument passValue(const T &Value) {
  return {&Value, sizeof(Value), nullptr, nullptr, 0};
}
inline Gen7Argument passLocal(size_t Bytes) {
  return {nullptr, Bytes, nullptr, nullptr, 0};
}
inline Gen7Argument passSampler(uint32_t Bits) {
  return {nullptr, 0, nullptr, nullptr, Bits};
}

template <typename T>
std::vector<T> download(const Handle<Gen7Buffer> &Buffer, size_t Count) {
  std::vector<T> Values(Count);
  memcpy(Values.data(), MappedBuffer(Buffer.get()).data(), Count * sizeof(T));
  return Values;
}

/// Whether a call returned \p Wanted, with a message that contains \p Text.
inline testing::AssertionResult failsWith(Gen7Status Status, Gen7Status Wanted,
                                          std::string_view Text) {
  std::string_view Message = gen7GetErrorMessage();
  if (Status == Wanted && Message.find(Text) != Message.npos)
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << "status " << Status << ": " << Message;
}

/// An open device, with the kernels of one file of Inputs.
class Gpu {
public:
  explicit Gpu(const std::string &File = "Assembly.s")
      : Device(create<Gen7Device>(gen7OpenDevice)),
        Info(*gen7GetDeviceInfo(Device.get())) {
    const std::string &Bytes = buildInput(File, Info.Chip);
    Object = create<Gen7Object>(gen7ReadObject, Bytes.data(), Bytes.size());
    Program = create<Gen7Program>(gen7LoadProgram, Device.get(), Object.get());
  }

  Handle<Gen7Buffer> zeros(size_t Dwords) const {
    return create<Gen7Buffer>(gen7CreateBuffer, Device.get(), 4 * Dwords);
  }

  template <typename T>
  Handle<Gen7Buffer> upload(const std::vector<T> &Values) const {
    size_t Bytes = Values.size() * sizeof(T);
    auto Buffer = create<Gen7Buffer>(gen7CreateBuffer, Device.get(), Bytes);
    memcpy(MappedBuffer(Buffer.get()).data(), Values.data(), Bytes);
    return Buffer;
  }

  Gen7Launch describe(const char *Kernel,
                      const std::vector<Gen7Argument> &Arguments,
                      const Sizes &Global, const Sizes &Local = {},
                      const Sizes &Offset = {}) const {
    Gen7Launch Launch = {};
    check(gen7FindKernel(Object.get(), Kernel, &Launch.Kernel));
    Launch.NumArguments = Arguments.size();
    Launch.Arguments = Arguments.data();
    Launch.Dimensions = Global.size();
    std::copy(Global.begin(), Global.end(), Launch.GlobalSize);
    std::copy(Local.begin(), Local.end(), Launch.LocalSize);
    std::copy(Offset.begin(), Offset.end(), Launch.GlobalOffset);
    return Launch;
  }

  Gen7Status run(const char *Kernel, const std::vector<Gen7Argument> &Arguments,
                 const Sizes &Global, const Sizes &Local = {},
                 const Sizes &Offset = {}) const {
    Gen7Launch Launch = describe(Kernel, Arguments, Global, Local, Offset);
    return gen7Launch(Program.get(), &Launch, nullptr);
  }

  Handle<Gen7Fence> submit(const char *Kernel,
                           const std::vector<Gen7Argument> &Arguments,
                           const Sizes &Global, bool Timed = false) const {
    Gen7Launch Launch = describe(Kernel, Arguments, Global);
    Gen7Submission Request = {
        sizeof(Request), Program.get(), &Launch, nullptr, 0, Timed};
    return create<Gen7Fence>(gen7Submit, &Request);
  }

  Handle<Gen7Device> Device;
  const Gen7DeviceInfo &Info;
  Handle<Gen7Object> Object;
  Handle<Gen7Program> Program;
};

} // namespace gen7::test

#endif // GEN7_TEST_RUNTIME_FIXTURE_H
