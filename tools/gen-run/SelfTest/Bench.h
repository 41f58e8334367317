//===- Bench.h - Run the kernels of self-test.cl ----------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_TOOLS_GEN_RUN_SELFTEST_BENCH_H
#define GEN7_TOOLS_GEN_RUN_SELFTEST_BENCH_H

#include "HostSupport/Handles.h"
#include <array>
#include <vector>

namespace gen7 {

using Words = std::vector<uint32_t>;

/// More threads than the largest GPU runs at once.
inline constexpr uint32_t NumItems = 8192;
/// Both a group's size and an image's width.
inline constexpr uint32_t Width = 64;

inline Gen7Argument pass(const Handle<Gen7Buffer> &Buffer) {
  return {nullptr, 0, Buffer.get(), nullptr, 0};
}
inline Gen7Argument pass(const Handle<Gen7Image> &Image) {
  return {nullptr, 0, nullptr, Image.get(), 0};
}
/// \p Value must outlive the submission.
inline Gen7Argument pass(const uint32_t &Value) {
  return {&Value, sizeof(Value), nullptr, nullptr, 0};
}

struct Call {
  const char *Kernel;
  /// Those that the kernel does not take are left off.
  std::vector<Gen7Argument> Arguments;
  std::array<size_t, 3> Global = {NumItems, 1, 1};
  size_t GroupSize = Width;
  bool Timed = false;
};

class Bench {
public:
  enum Variant { Usual, Narrow, Spilling, SpillingToBuffer, NumVariants };

  explicit Bench(Gen7Device *Device);

  /// Says how the kernels that follow are compiled.
  void choose(Variant Wanted);
  const Gen7KernelInfo &describe(const char *Kernel) const;
  uint32_t maxGroupSize(const char *Kernel) const;

  Handle<Gen7Buffer> zeros(size_t Bytes = NumItems * sizeof(uint32_t)) const;
  Handle<Gen7Buffer> upload(const Words &Values) const;
  static Words download(const Handle<Gen7Buffer> &Buffer);

  Handle<Gen7Fence> submit(const Call &Request) const;
  /// Puts the calls in one batch if they fit, and waits. Returns the time of
  /// those that are timed, in nanoseconds.
  uint64_t run(const std::vector<Call> &Calls) const;

  Gen7Device *const Device;
  const Gen7DeviceInfo &Info;
  /// A random word for each work-item.
  Words In;

private:
  struct Build {
    Handle<Gen7Object> Object;
    Handle<Gen7Program> Program;
  };

  uint32_t find(const char *Kernel) const;

  Build Builds[NumVariants], *Chosen = nullptr;
};

} // namespace gen7

#endif // GEN7_TOOLS_GEN_RUN_SELFTEST_BENCH_H
