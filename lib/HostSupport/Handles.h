//===- Handles.h - Own the runtime's handles --------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_LIB_HOSTSUPPORT_HANDLES_H
#define GEN7_LIB_HOSTSUPPORT_HANDLES_H

#include "gen7/Runtime.h"
#include <memory>
#include <stdexcept>

namespace gen7 {

/// A call to the runtime failed.
struct RuntimeError : std::runtime_error {
  explicit RuntimeError(Gen7Status Status)
      : std::runtime_error(gen7GetErrorMessage()), Status(Status) {}
  Gen7Status Status;
};

inline void check(Gen7Status Status) {
  if (Status != Gen7Success)
    throw RuntimeError(Status);
}

struct HandleReleaser {
  void operator()(Gen7Device *Device) const { gen7ReleaseDevice(Device); }
  void operator()(Gen7Object *Object) const { gen7ReleaseObject(Object); }
  void operator()(Gen7Program *Program) const { gen7ReleaseProgram(Program); }
  void operator()(Gen7Buffer *Buffer) const { gen7ReleaseBuffer(Buffer); }
  void operator()(Gen7Image *Image) const { gen7ReleaseImage(Image); }
  void operator()(Gen7Fence *Fence) const { gen7ReleaseFence(Fence); }
};

template <typename T> using Handle = std::unique_ptr<T, HandleReleaser>;

/// Calls a function whose last parameter receives a new handle.
template <typename T, typename Function, typename... Ts>
Handle<T> create(Function Create, Ts... Arguments) {
  T *Result = nullptr;
  check(Create(Arguments..., &Result));
  return Handle<T>(Result);
}

/// Lets the CPU use a buffer until the end of the scope.
class MappedBuffer {
public:
  explicit MappedBuffer(Gen7Buffer *Buffer) : Buffer(Buffer) {
    check(gen7MapBuffer(Buffer, &Memory));
  }
  MappedBuffer(const MappedBuffer &) = delete;
  ~MappedBuffer() { gen7UnmapBuffer(Buffer); }
  char *data() const { return static_cast<char *>(Memory); }

private:
  Gen7Buffer *Buffer;
  void *Memory = nullptr;
};

/// Lets the CPU read a buffer until the next launch that writes it.
inline const char *mapForReading(Gen7Buffer *Buffer) {
  const void *Memory = nullptr;
  check(gen7MapBufferForReading(Buffer, &Memory));
  return static_cast<const char *>(Memory);
}

} // namespace gen7

#endif // GEN7_LIB_HOSTSUPPORT_HANDLES_H
