//===- Fixture.h - What the tests of sharing have in common -----*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_TEST_SHARING_FIXTURE_H
#define GEN7_TEST_SHARING_FIXTURE_H

#include "HostSupport/Handles.h"
#include "HostSupport/OpenCLNames.h"
#include "OpenCL/Fixture.h"
#include <fcntl.h>
#include <unistd.h>

/// An extension's function.
#define EXTENSION(Name)                                                        \
  reinterpret_cast<decltype(&(Name))>(                                         \
      clGetExtensionFunctionAddressForPlatform(                                \
          query<cl_platform_id>(clGetDeviceInfo, Device, CL_DEVICE_PLATFORM),  \
          #Name))

namespace gen7::test {

using Bytes = std::vector<uint8_t>;

/// No two bytes that a wrong tiling would exchange are likely to be equal.
inline Bytes noise(size_t Size) {
  Bytes Values(Size);
  for (size_t I = 0; I < Size; ++I)
    Values[I] = uint32_t(I * I + I) * 0x9E3779B1u >> 24;
  return Values;
}

inline bool isOpen(int Descriptor) { return fcntl(Descriptor, F_GETFD) >= 0; }

/// A buffer of a device handle of its own, as another API would have.
struct Foreign {
  explicit Foreign(const Bytes &Contents)
      : Size(Contents.size()),
        Buffer(create<Gen7Buffer>(gen7CreateExportableBuffer, Device.get(),
                                  Size)) {
    std::copy(Contents.begin(), Contents.end(),
              MappedBuffer(Buffer.get()).data());
  }

  int open() const {
    int Descriptor = -1;
    size_t Offset = 1;
    check(gen7ExportBuffer(Buffer.get(), &Descriptor, &Offset));
    EXPECT_EQ(Offset, 0u);
    return Descriptor;
  }

  Bytes read() const {
    const char *Start = mapForReading(Buffer.get());
    return {Start, Start + Size};
  }

  const size_t Size;
  const Handle<Gen7Device> Device = create<Gen7Device>(gen7OpenDevice);
  const Handle<Gen7Buffer> Buffer;
};

struct SharingDriver : Driver {
  SharingDriver() { useContext(nullptr); }

  void useContext(const cl_context_properties *Properties) {
    auto Remember = [](const char *Text, const void *, size_t, void *To) {
      *static_cast<std::string *>(To) = Text;
    };
    Context = make(clCreateContext, Properties, 1, &Device, +Remember,
                   static_cast<void *>(&Complaint));
    Queue = make(clCreateCommandQueue, Context, Device, 0);
  }

  /// Whether a call gave \p Wanted, and the context's callback got \p Text.
  testing::AssertionResult refused(cl_int Code, cl_int Wanted,
                                   std::string_view Text) const {
    return testing::AssertionResult(Code == Wanted &&
                                    Complaint.find(Text) != Complaint.npos)
           << Code << ": " << Complaint;
  }

  Owned<cl_kernel> kernel(const char *Name) const {
    Owned Program = fromSource(R"(
      kernel void invert(read_only image2d_t in, write_only image2d_t out) {
        int2 at = (int2)(get_global_id(0), get_global_id(1));
        write_imagef(out, at, 1 - read_imagef(in, at));
      }
      kernel void invert_in_place(read_write image2d_t both) {
        int2 at = (int2)(get_global_id(0), get_global_id(1));
        write_imagef(both, at, 1 - read_imagef(both, at));
      }
      kernel void triple(global uint *words) { words[get_global_id(0)] *= 3; }
    )");
    EXPECT_OK(build(Program, "-cl-std=CL3.0"));
    return make(clCreateKernel, Program, Name);
  }

  static Triple sizeOf(cl_mem Image) {
    return {query<size_t>(clGetImageInfo, Image, CL_IMAGE_WIDTH),
            query<size_t>(clGetImageInfo, Image, CL_IMAGE_HEIGHT), 1};
  }

  /// With one image, in place.
  cl_int invert(cl_mem In, cl_mem Out = nullptr) const {
    Owned Kernel = kernel(Out ? "invert" : "invert_in_place");
    cl_mem Images[] = {In, Out};
    for (cl_uint I = 0; I < 2 && Images[I]; ++I)
      EXPECT_OK(clSetKernelArg(Kernel, I, sizeof(cl_mem),
                               static_cast<const void *>(&Images[I])));
    return clEnqueueNDRangeKernel(Queue, Kernel, 2, nullptr, sizeOf(In).data(),
                                  nullptr, NO_EVENTS);
  }

  Bytes pixelsOf(cl_mem Image) const {
    Triple Size = sizeOf(Image);
    Bytes Pixels(Size[0] * Size[1] *
                 query<size_t>(clGetImageInfo, Image, CL_IMAGE_ELEMENT_SIZE));
    EXPECT_OK(clEnqueueReadImage(Queue, Image, CL_TRUE, Origin.data(),
                                 Size.data(), 0, 0, Pixels.data(), NO_EVENTS));
    return Pixels;
  }

  using MemoryProperties = std::array<cl_mem_properties, 3>;
  static MemoryProperties external(int Descriptor) {
    return {CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR,
            cl_mem_properties(Descriptor), 0};
  }
  cl_int acquire(cl_mem Memory) const {
    return EXTENSION(clEnqueueAcquireExternalMemObjectsKHR)(Queue, 1, &Memory,
                                                            NO_EVENTS);
  }
  cl_int release(cl_mem Memory) const {
    return EXTENSION(clEnqueueReleaseExternalMemObjectsKHR)(Queue, 1, &Memory,
                                                            NO_EVENTS);
  }

  static cl_image_desc flat(size_t Width, size_t Height, size_t Pitch = 0) {
    return {CL_MEM_OBJECT_IMAGE2D, Width, Height, 0, 0, Pitch, 0, 0, 0, {}};
  }

  const Triple Origin = {};
  std::string Complaint;
};

} // namespace gen7::test

#endif // GEN7_TEST_SHARING_FIXTURE_H
