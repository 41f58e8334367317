//===- Runtime.cpp - The C API --------------------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Launch.h"
#include "Support.h"
#include <cstdio>

using namespace gen7;

struct Gen7Device {
  std::shared_ptr<Device> Shared;
};
struct Gen7Object {
  std::shared_ptr<const Object> Shared;
};
struct Gen7Program : Program {
  using Program::Program;
};

static thread_local char LastError[1024];

/// Runs \p Body, and lets no exception reach the caller.
template <typename Function> static Gen7Status guard(Function Body) {
  auto Report = [](Gen7Status Status, const char *Message) {
    snprintf(LastError, sizeof(LastError), "%s", Message);
    return Status;
  };
  try {
    Body();
    return Gen7Success;
  } catch (const Error &E) {
    return Report(E.Status, E.what());
  } catch (const std::bad_alloc &) {
    return Report(Gen7ErrorOutOfMemory, "out of memory");
  } catch (const std::exception &E) {
    return Report(Gen7ErrorSystem, E.what());
  }
}

template <typename... Ts> static void requireNonNull(Ts *...Pointers) {
  if ((!Pointers || ...))
    fail(Gen7ErrorInvalidArgument, "a required pointer is null");
}

static const Kernel *findKernel(const Object &Source, uint32_t Index) {
  return Index < Source.Kernels.size() ? &Source.Kernels[Index] : nullptr;
}

const char *gen7GetErrorMessage() { return LastError; }

Gen7Status gen7OpenDevice(Gen7Device **Result) {
  return guard([&] {
    requireNonNull(Result);
    *Result = new Gen7Device{std::make_shared<Device>()};
  });
}

const Gen7DeviceInfo *gen7GetDeviceInfo(const Gen7Device *Device) {
  return Device ? &Device->Shared->Info : nullptr;
}

void gen7ReleaseDevice(Gen7Device *Device) { delete Device; }

Gen7Status gen7ReadObject(const void *Bytes, size_t Size, Gen7Object **Result) {
  return guard([&] {
    requireNonNull(Bytes, Result);
    *Result = new Gen7Object{std::make_shared<Object>(
        std::string_view(static_cast<const char *>(Bytes), Size))};
  });
}

const Gen7ObjectInfo *gen7GetObjectInfo(const Gen7Object *Object) {
  return Object ? &Object->Shared->PublicInfo : nullptr;
}

const Gen7KernelInfo *gen7GetKernelInfo(const Gen7Object *Object,
                                        uint32_t Kernel) {
  const auto *K = Object ? findKernel(*Object->Shared, Kernel) : nullptr;
  return K ? &K->PublicInfo : nullptr;
}

const Gen7ArgumentInfo *gen7GetArgumentInfo(const Gen7Object *Object,
                                            uint32_t Kernel,
                                            uint32_t Argument) {
  const auto *K = Object ? findKernel(*Object->Shared, Kernel) : nullptr;
  return K && Argument < K->Arguments.size() ? &K->PublicArguments[Argument]
                                             : nullptr;
}

Gen7Status gen7FindKernel(const Gen7Object *Object, const char *Name,
                          uint32_t *Kernel) {
  return guard([&] {
    requireNonNull(Object, Name, Kernel);
    std::vector<std::string_view> Names;
    for (const auto &K : Object->Shared->Kernels) {
      if (K.Name == Name) {
        *Kernel = Names.size();
        return;
      }
      Names.push_back(K.Name);
    }
    fail(Gen7ErrorInvalidArgument, "there is no kernel '", Name,
         "'; the program has ", Names.empty() ? "none" : join(Names, ", "));
  });
}

void gen7ReleaseObject(Gen7Object *Object) { delete Object; }

Gen7Status gen7LoadProgram(Gen7Device *Device, const Gen7Object *Object,
                           Gen7Program **Result) {
  return guard([&] {
    requireNonNull(Device, Object, Result);
    *Result = new Gen7Program(Device->Shared, Object->Shared);
  });
}

uint32_t gen7GetMaxGroupSize(const Gen7Program *Program, uint32_t Kernel) {
  const auto *K = Program ? findKernel(*Program->Source, Kernel) : nullptr;
  return K ? Program->maxGroupSize(*K) : 0;
}

void gen7ReleaseProgram(Gen7Program *Program) { delete Program; }

Gen7Status gen7CreateBuffer(Gen7Device *Device, size_t Size,
                            Gen7Buffer **Result) {
  return guard([&] {
    requireNonNull(Device, Result);
    *Result = new Gen7Buffer{Buffer::create(*Device->Shared, Size)};
  });
}

Gen7Status gen7WrapBuffer(Gen7Device *Device, void *Memory, size_t Size,
                          Gen7Buffer **Result) {
  return guard([&] {
    requireNonNull(Device, Memory, Result);
    *Result = new Gen7Buffer{Buffer::wrap(*Device->Shared, Memory, Size)};
  });
}

Gen7Status gen7CreateSubBuffer(Gen7Buffer *Parent, size_t Offset, size_t Size,
                               Gen7Buffer **Result) {
  return guard([&] {
    requireNonNull(Parent, Result);
    *Result = new Gen7Buffer{Parent->slice(Offset, Size)};
  });
}

Gen7Status gen7MapBuffer(Gen7Buffer *Buffer, void **Memory) {
  return guard([&] {
    requireNonNull(Buffer, Memory);
    *Memory = Buffer->Storage->map() + Buffer->Offset;
  });
}

Gen7Status gen7UnmapBuffer(Gen7Buffer *Buffer) {
  return guard([&] {
    requireNonNull(Buffer);
    Buffer->Storage->unmap();
  });
}

void gen7ReleaseBuffer(Gen7Buffer *Buffer) { delete Buffer; }

size_t gen7GetPixelBytes(uint32_t ChannelOrder, uint32_t ChannelType) {
  std::optional<PixelFormat> Format =
      findPixelFormat(ChannelOrder, ChannelType);
  return Format ? Format->Bytes : 0;
}

Gen7Status gen7CreateImage(Gen7Device *Device, const Gen7ImageShape *Shape,
                           Gen7Buffer *Pixels, Gen7Image **Result) {
  return guard([&] {
    requireNonNull(Device, Shape, Result);
    *Result = new Gen7Image(*Device->Shared, *Shape, Pixels);
  });
}

const Gen7ImageInfo *gen7GetImageInfo(const Gen7Image *Image) {
  return Image ? &Image->PublicInfo : nullptr;
}

void gen7ReleaseImage(Gen7Image *Image) { delete Image; }

Gen7Status gen7CheckLaunch(const Gen7Program *Program,
                           const Gen7Launch *Launch) {
  return guard([&] {
    requireNonNull(Program, Launch);
    Dispatch Checked(*Program, *Launch);
  });
}

Gen7Status gen7Launch(const Gen7Program *Program, const Gen7Launch *Launch,
                      uint64_t *Nanoseconds) {
  return gen7LaunchWithPointers(Program, Launch, nullptr, 0, Nanoseconds);
}

Gen7Status gen7LaunchWithPointers(const Gen7Program *Program,
                                  const Gen7Launch *Launch,
                                  const Gen7Pointer *Pointers,
                                  size_t NumPointers, uint64_t *Nanoseconds) {
  return guard([&] {
    requireNonNull(Program, Launch);
    if (NumPointers != 0)
      requireNonNull(Pointers);
    uint64_t Time =
        run(Dispatch(*Program, *Launch, {Pointers, Pointers + NumPointers}),
            /*Timed=*/Nanoseconds != nullptr, [&](std::string_view Text) {
              if (Launch->Print)
                return Launch->Print(Launch->PrintContext, Text.data(),
                                     Text.size());
              fwrite(Text.data(), 1, Text.size(), stdout);
              fflush(stdout);
            });
    if (Nanoseconds)
      *Nanoseconds = Time;
  });
}
