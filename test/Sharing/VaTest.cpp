//===- VaTest.cpp - cl_intel_va_api_media_sharing -------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Intel's VA driver lays the surfaces out, and we see them through its maps.
//===----------------------------------------------------------------------===//

#include "Fixture.h"
#include <CL/cl_va_api_media_sharing_intel.h>
#include <algorithm>
#include <fstream>
#include <va/va_drm.h>

using namespace gen7::test;

namespace {

/// With its padding, and filled with noise.
struct Surface {
  Surface(VADisplay Display, unsigned Width, unsigned Height,
          int Format = VA_FOURCC_NV12, bool Fill = true)
      : Display(Display) {
    VASurfaceAttrib Wanted = {VASurfaceAttribPixelFormat,
                              VA_SURFACE_ATTRIB_SETTABLE,
                              {VAGenericValueTypeInteger, {Format}}};
    unsigned Kind =
        Format == VA_FOURCC_P010 ? VA_RT_FORMAT_YUV420_10 : VA_RT_FORMAT_YUV420;
    EXPECT_OK(
        vaCreateSurfaces(Display, Kind, Width, Height, &Id, 1, &Wanted, 1));
    EXPECT_OK(vaDeriveImage(Display, Id, &Image));
    if (Fill)
      visit([&](uint8_t *Start) {
        std::copy_n(noise(Image.data_size).data(), Image.data_size, Start);
      });
  }
  Surface(const Surface &) = delete;
  ~Surface() {
    EXPECT_OK(vaDestroyImage(Display, Image.image_id));
    EXPECT_OK(vaDestroySurfaces(Display, &Id, 1));
  }

  void visit(const std::function<void(uint8_t *)> &Visit) const {
    void *Start = nullptr;
    ASSERT_EQ(vaMapBuffer(Display, Image.buf, &Start), VA_STATUS_SUCCESS);
    Visit(static_cast<uint8_t *>(Start));
    EXPECT_OK(vaUnmapBuffer(Display, Image.buf));
  }

  Bytes read() const {
    Bytes All;
    visit([&](uint8_t *Start) { All.assign(Start, Start + Image.data_size); });
    return All;
  }

  /// Of the bytes of a plane's pixels, in order.
  std::vector<size_t> offsetsOf(unsigned Plane) const {
    size_t Unit = Image.format.fourcc == VA_FOURCC_P010 ? 2 : 1;
    size_t Width = Plane ? (Image.width + 1) / 2 * 2 : Image.width;
    size_t Height = Plane ? (Image.height + 1) / 2 : Image.height;
    std::vector<size_t> Offsets;
    for (size_t Y = 0; Y < Height; ++Y)
      for (size_t X = 0; X < Width * Unit; ++X)
        Offsets.push_back(Image.offsets[Plane] + Y * Image.pitches[Plane] + X);
    return Offsets;
  }

  VADisplay Display;
  VASurfaceID Id = VA_INVALID_ID;
  VAImage Image = {};
};

struct Va : SharingDriver {
  Va() {
    int Major, Minor;
    vaSetInfoCallback(Display, nullptr, nullptr);
    EXPECT_OK(vaInitialize(Display, &Major, &Minor));
    cl_context_properties Properties[] = {CL_CONTEXT_VA_API_DISPLAY_INTEL,
                                          cl_context_properties(Display), 0};
    useContext(Properties);
  }
  ~Va() override {
    EXPECT_OK(vaTerminate(Display));
    close(Node);
  }

  Owned<cl_mem> share(Surface &Of, cl_uint Plane) const {
    return make(Create, Context, CL_MEM_READ_WRITE, &Of.Id, Plane);
  }
  cl_int take(cl_mem Plane) const {
    return Acquire(Queue, 1, &Plane, NO_EVENTS);
  }
  cl_int give(cl_mem Plane) const {
    return Release(Queue, 1, &Plane, NO_EVENTS);
  }

  const int Node = open("/dev/dri/renderD128", O_RDWR);
  VADisplay Display = vaGetDisplayDRM(Node);
  const clCreateFromVA_APIMediaSurfaceINTEL_fn Create =
      EXTENSION(clCreateFromVA_APIMediaSurfaceINTEL);
  const clEnqueueAcquireVA_APIMediaSurfacesINTEL_fn
      Acquire = EXTENSION(clEnqueueAcquireVA_APIMediaSurfacesINTEL),
      Release = EXTENSION(clEnqueueReleaseVA_APIMediaSurfacesINTEL);
};

using ManyFrames = Va;

} // namespace

TEST_F(Va, KernelsChangeOnePlaneAndNothingElse) {
  for (int Format : {VA_FOURCC_NV12, VA_FOURCC_P010}) {
    for (cl_uint Plane : {0, 1}) {
      Surface From(Display, 151, 67, Format), To(Display, 151, 67, Format);
      Bytes Wanted = From.read();
      for (size_t At : From.offsetsOf(Plane))
        Wanted[At] ^= 255;
      Owned In = share(From, Plane), Out = share(To, Plane);
      EXPECT_OK(take(In));
      EXPECT_OK(take(Out));
      EXPECT_OK(invert(In, Out));
      EXPECT_OK(invert(In));
      EXPECT_OK(give(In));
      EXPECT_OK(give(Out));
      EXPECT_EQ(From.read(), Wanted);
      EXPECT_EQ(To.read(), Wanted);
    }
  }
}

// The larger is copied and filled by the GPU, and the smaller by the CPU.
TEST_F(Va, TransfersFollowTheTiles) {
  for (auto [Width, Height] : {std::pair(150u, 70u), {1104, 952}}) {
    Surface Frame(Display, Width, Height);
    Bytes Wanted = Frame.read(), Pixels;
    for (size_t At : Frame.offsetsOf(0))
      Pixels.push_back(std::exchange(Wanted[At], 255));
    Owned Luma = share(Frame, 0);
    Owned Copy = make(clCreateBuffer, Context, 0, Pixels.size(), nullptr);
    Triple Size = sizeOf(Luma);
    const float White[4] = {1};
    EXPECT_OK(take(Luma));
    EXPECT_TRUE(pixelsOf(Luma) == Pixels);
    EXPECT_OK(clEnqueueCopyImageToBuffer(Queue, Luma, Copy, Origin.data(),
                                         Size.data(), 0, NO_EVENTS));
    EXPECT_EQ(memcmp(download(Copy).data(), Pixels.data(), Pixels.size()), 0);
    EXPECT_OK(clEnqueueFillImage(Queue, Luma, White, Origin.data(), Size.data(),
                                 NO_EVENTS));
    EXPECT_OK(give(Luma));
    EXPECT_TRUE(Frame.read() == Wanted);
  }
}

TEST_F(Va, MapsAPlane) {
  Surface Frame(Display, 150, 70);
  Bytes Wanted = Frame.read();
  Owned Chroma = share(Frame, 1);
  Triple Start = {70, 33, 0}, Size = {2, 2, 1};
  size_t Pitch = 0;
  EXPECT_OK(take(Chroma));
  auto *Mapped = static_cast<uint8_t *>(clEnqueueMapImage(
      Queue, Chroma, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, Start.data(),
      Size.data(), &Pitch, nullptr, NO_EVENTS, nullptr));
  ++Mapped[Pitch + 3];
  EXPECT_OK(clEnqueueUnmapMemObject(Queue, Chroma, Mapped, NO_EVENTS));
  EXPECT_OK(give(Chroma));
  ++Wanted[Frame.offsetsOf(1)[34 * 150 + 143]];
  EXPECT_EQ(Frame.read(), Wanted);
}

TEST_F(Va, Queries) {
  auto Find = EXTENSION(clGetDeviceIDsFromVA_APIMediaAdapterINTEL);
  auto Platform =
      query<cl_platform_id>(clGetDeviceInfo, Device, CL_DEVICE_PLATFORM);
  cl_device_id Found = nullptr;
  EXPECT_OK(Find(Platform, CL_VA_API_DISPLAY_INTEL, Display,
                 CL_PREFERRED_DEVICES_FOR_VA_API_INTEL, 1, &Found, nullptr));
  EXPECT_EQ(Found, Device);
  EXPECT_EQ(Find(Platform, CL_VA_API_DISPLAY_INTEL, nullptr,
                 CL_ALL_DEVICES_FOR_VA_API_INTEL, 1, &Found, nullptr),
            CL_DEVICE_NOT_FOUND);

  Surface Frame(Display, 64, 32);
  Owned Chroma = share(Frame, 1);
  EXPECT_EQ(sizeOf(Chroma), (Triple{32, 16, 1}));
  EXPECT_EQ(query<VASurfaceID *>(clGetMemObjectInfo, Chroma,
                                 CL_MEM_VA_API_MEDIA_SURFACE_INTEL),
            &Frame.Id);
  EXPECT_EQ(query<cl_uint>(clGetImageInfo, Chroma, CL_IMAGE_VA_API_PLANE_INTEL),
            1u);
  EXPECT_EQ(clGetMemObjectInfo(upload({1}), CL_MEM_VA_API_MEDIA_SURFACE_INTEL,
                               0, nullptr, nullptr),
            CL_INVALID_VA_API_MEDIA_SURFACE_INTEL);
}

TEST_F(Va, Errors) {
  Surface Frame(Display, 64, 32), Three(Display, 64, 32, VA_FOURCC_YV12);
  VASurfaceID Unknown = 12345;
  EXPECT_TRUE(refused(codeOf(Create, Context, 0, &Unknown, 0),
                      CL_INVALID_VA_API_MEDIA_SURFACE_INTEL, "surface 12345"));
  EXPECT_TRUE(refused(codeOf(Create, Context, 0, &Three.Id, 0),
                      CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, "is YV12"));
  EXPECT_EQ(codeOf(Create, Context, 0, &Frame.Id, 2), CL_INVALID_VALUE);
  EXPECT_EQ(codeOf(Create, Context, CL_MEM_USE_HOST_PTR, &Frame.Id, 0),
            CL_INVALID_VALUE);

  Owned Luma = share(Frame, 0);
  EXPECT_EQ(invert(Luma), CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL);
  EXPECT_EQ(give(Luma), CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL);
  EXPECT_OK(take(Luma));
  EXPECT_EQ(take(Luma), CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL);
  EXPECT_OK(give(Luma));
  EXPECT_EQ(take(upload({1})), CL_INVALID_MEM_OBJECT);

  useContext(nullptr);
  EXPECT_TRUE(refused(codeOf(Create, Context, 0, &Frame.Id, 0),
                      CL_INVALID_VA_API_MEDIA_SURFACE_INTEL, "context has no"));
  EXPECT_EQ(take(Luma), CL_INVALID_CONTEXT);
  std::array<char, 1024> NoDisplay = {};
  cl_context_properties Properties[] = {CL_CONTEXT_VA_API_DISPLAY_INTEL,
                                        cl_context_properties(&NoDisplay), 0};
  EXPECT_EQ(codeOf(clCreateContext, Properties, 1, &Device, nullptr, nullptr),
            CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL);
}

/// Of the files that hold shared pages.
static long countMappings() {
  std::ifstream Maps("/proc/self/maps");
  long Count = 0;
  for (std::string Line; std::getline(Maps, Line);)
    Count += Line.find("(deleted)") != Line.npos;
  return Count;
}

// Each frame is a new surface, so whatever is kept of one adds up.
TEST_F(ManyFrames, LeaveNothingBehind) {
  Owned Kernel = kernel("invert");
  auto Process = [&](int Frames) {
    for (int I = 0; I < Frames; ++I) {
      Surface Frame(Display, 64, 32, VA_FOURCC_NV12, /*Fill=*/false);
      Owned Luma = share(Frame, 0), Chroma = share(Frame, 1);
      cl_mem Both[] = {Luma, Chroma};
      size_t One[] = {1, 1};
      setArguments(Kernel, Luma, Chroma);
      EXPECT_OK(Acquire(Queue, 2, Both, NO_EVENTS));
      if (I % 10 == 0)
        EXPECT_OK(clEnqueueNDRangeKernel(Queue, Kernel, 2, nullptr, One,
                                         nullptr, NO_EVENTS));
      EXPECT_OK(Release(Queue, 2, Both, NO_EVENTS));
    }
    EXPECT_OK(clFinish(Queue));
  };
  Process(100);
  Resources Before = Resources::now();
  long Mappings = countMappings();
  Process(10000);
  Before.expectUnchanged();
  EXPECT_EQ(countMappings(), Mappings);
}
