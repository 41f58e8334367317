//===- PlanarTest.cpp - cl_intel_planar_yuv -------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Fixture.h"
#include <algorithm>

using namespace gen7::test;

namespace {

struct Planar : SharingDriver {
  static constexpr cl_image_format Nv12 = {CL_NV12_INTEL, CL_UNORM_INT8};
  static constexpr cl_mem_flags Open =
      CL_MEM_HOST_NO_ACCESS | CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL;

  cl_mem createPlane(cl_mem Whole, size_t Index, cl_channel_order Order,
                     cl_int *Code) const {
    cl_image_format Format = {Order, CL_UNORM_INT8};
    cl_image_desc Shape = flat(0, 0);
    Shape.image_depth = Index;
    Shape.mem_object = Whole;
    return clCreateImage(Context, CL_MEM_READ_WRITE, &Format, &Shape, nullptr,
                         Code);
  }
  Owned<cl_mem> plane(cl_mem Whole, size_t Index) const {
    return make(std::mem_fn(&Planar::createPlane), this, Whole, Index,
                Index ? CL_RG : CL_R);
  }
};

} // namespace

TEST_F(Planar, PlanesShareTheImage) {
  constexpr size_t Width = 20, Height = 12, Pitch = 26;
  Bytes Host = noise(Pitch * Height * 3 / 2), Wanted = Host;
  cl_image_desc Shape = flat(Width, Height, Pitch);
  Owned Whole = make(clCreateImage, Context,
                     CL_MEM_NO_ACCESS_INTEL | Open | CL_MEM_USE_HOST_PTR, &Nv12,
                     &Shape, Host.data());
  EXPECT_EQ(query<cl_image_format>(clGetImageInfo, Whole, CL_IMAGE_FORMAT)
                .image_channel_order,
            cl_uint(CL_NV12_INTEL));
  EXPECT_EQ(sizeOf(Whole), (Triple{Width, Height, 1}));
  Owned Chroma = plane(Whole, 1);
  Triple Size = sizeOf(Chroma);
  EXPECT_EQ(Size, (Triple{Width / 2, Height / 2, 1}));

  EXPECT_OK(invert(plane(Whole, 1)));
  size_t MappedPitch = 0;
  void *Mapped =
      clEnqueueMapImage(Queue, Chroma, CL_TRUE, CL_MAP_READ, Origin.data(),
                        Size.data(), &MappedPitch, nullptr, NO_EVENTS, nullptr);
  EXPECT_EQ(Mapped, &Host[Pitch * Height]);
  EXPECT_EQ(MappedPitch, Pitch);
  Bytes Luma;
  for (size_t I = 0; I < Wanted.size(); ++I) {
    if (I % Pitch < Width && I / Pitch < Height)
      Luma.push_back(Wanted[I]);
    else if (I % Pitch < Width)
      Wanted[I] ^= 255;
  }
  EXPECT_EQ(Host, Wanted);
  EXPECT_OK(clEnqueueUnmapMemObject(Queue, Chroma, Mapped, NO_EVENTS));
  EXPECT_EQ(pixelsOf(plane(Whole, 0)), Luma);
}

TEST_F(Planar, IsListedOnlyAsAFormatThatKernelsCannotUse) {
  for (cl_mem_flags Flags : {CL_MEM_NO_ACCESS_INTEL, CL_MEM_READ_ONLY}) {
    std::vector<cl_image_format> Formats(200);
    EXPECT_OK(clGetSupportedImageFormats(Context, Flags, CL_MEM_OBJECT_IMAGE2D,
                                         200, Formats.data(), nullptr));
    EXPECT_EQ(std::count_if(Formats.begin(), Formats.end(),
                            [](cl_image_format F) {
                              return F.image_channel_order == CL_NV12_INTEL;
                            }),
              Flags == CL_MEM_NO_ACCESS_INTEL);
  }
}

TEST_F(Planar, Errors) {
  auto Create = [&](cl_mem_flags Flags, cl_image_desc Shape) {
    return codeOf(clCreateImage, Context, Flags, &Nv12, &Shape, nullptr);
  };
  EXPECT_EQ(Create(0, flat(8, 8)), CL_INVALID_VALUE);
  EXPECT_EQ(Create(Open, flat(6, 8)), CL_INVALID_IMAGE_DESCRIPTOR);
  EXPECT_EQ(Create(Open, flat(8, 16388)), CL_INVALID_IMAGE_SIZE);
  EXPECT_EQ(Create(Open | CL_MEM_COPY_HOST_PTR, flat(8, 8)),
            CL_INVALID_HOST_PTR);

  cl_image_desc Shape = flat(8, 8);
  Owned Whole = make(clCreateImage, Context, Open, &Nv12, &Shape, nullptr);
  Owned Closed =
      make(clCreateImage, Context, CL_MEM_HOST_NO_ACCESS | CL_MEM_READ_ONLY,
           &Nv12, &Shape, nullptr);
  auto Plane = [&](cl_mem Of, size_t Index, cl_channel_order Order) {
    return codeOf(std::mem_fn(&Planar::createPlane), this, Of, Index, Order);
  };
  EXPECT_EQ(Plane(Whole, 2, CL_RG), CL_INVALID_IMAGE_DESCRIPTOR);
  EXPECT_EQ(Plane(Whole, 1, CL_R), CL_INVALID_IMAGE_FORMAT_DESCRIPTOR);
  EXPECT_EQ(Plane(Closed, 0, CL_R), CL_INVALID_VALUE);
  EXPECT_TRUE(
      refused(clSetKernelArg(kernel("invert"), 0, sizeof(cl_mem), &Whole),
              CL_INVALID_ARG_VALUE, "planes of an NV12 image"));
  EXPECT_EQ(clEnqueueCopyImage(Queue, Whole, Closed, Origin.data(),
                               Origin.data(), sizeOf(Whole).data(), NO_EVENTS),
            CL_INVALID_OPERATION);
}
