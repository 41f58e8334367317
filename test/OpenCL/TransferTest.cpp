//===- TransferTest.cpp - Large transfers, and tiled images ---------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Fixture.h"
#include <cstring>

using namespace gen7::test;

namespace {

struct Transfers : Driver {
  /// Whether \p Body submits a batch.
  template <typename Function> bool usesGpu(Function Body) {
    long Before = countBatches();
    EXPECT_OK(Body());
    EXPECT_OK(clFinish(Queue));
    return countBatches() != Before;
  }

  Owned<cl_mem> createImage(cl_mem_object_type Type, const Triple &Size,
                            Words Pixels) {
    const cl_image_format Format = {CL_R, CL_UNSIGNED_INT32};
    const cl_image_desc Shape = {Type, Size[0], Size[1], Size[2], Size[2],
                                 0,    0,       0,       0,       {}};
    return make(clCreateImage, Context, CL_MEM_COPY_HOST_PTR, &Format, &Shape,
                Pixels.data());
  }

  Words read(cl_mem Image, const Triple &Size) {
    Words Values(Size[0] * Size[1] * Size[2]);
    EXPECT_OK(clEnqueueReadImage(Queue, Image, CL_TRUE, Zero.data(),
                                 Size.data(), 0, 0, Values.data(), NO_EVENTS));
    return Values;
  }

  static constexpr Triple Zero = {};
};

TEST_F(Transfers, LargeCopiesAndFillsRunOnTheGpu) {
  constexpr size_t Count = 270000;
  const Words Source = countFrom(1u, Count);
  Owned From = upload(Source);
  struct Case {
    size_t Offset, Bytes, PatternBytes;
    bool CopiesOnGpu, FillsOnGpu;
  };
  for (Case C : {Case{32, 1048592, 16, true, true},
                 {4, 1048580, 2, true, true},
                 {8, 1048584, 8, true, false},
                 {1, 1048577, 1, false, false},
                 {0, 4096, 4, false, false}}) {
    Words Wanted(Count);
    auto *Bytes = reinterpret_cast<char *>(Wanted.data()) + C.Offset;
    Owned To = upload(Wanted);
    EXPECT_EQ(C.CopiesOnGpu, usesGpu([&] {
                return clEnqueueCopyBuffer(Queue, From, To, 16, C.Offset,
                                           C.Bytes, NO_EVENTS);
              }));
    memcpy(Bytes, &Source[4], C.Bytes);
    EXPECT_TRUE(download(To) == Wanted) << C.Offset;

    const char Pattern[] = "0123456789abcdef";
    EXPECT_EQ(C.FillsOnGpu, usesGpu([&] {
                return clEnqueueFillBuffer(Queue, To, Pattern, C.PatternBytes,
                                           C.Offset, C.Bytes, NO_EVENTS);
              }));
    for (size_t I = 0; I < C.Bytes; ++I)
      Bytes[I] = Pattern[I % C.PatternBytes];
    EXPECT_TRUE(download(To) == Wanted) << C.Offset;
  }
}

// On Bay Trail the write domain costs a flush of the whole buffer.
TEST_F(Transfers, ReadsTakeOnlyTheReadDomain) {
  Owned Buffer = upload({7});
  long Before = countWriteDomains();
  EXPECT_EQ(download(Buffer), Words{7});
  void *Mapped = clEnqueueMapBuffer(Queue, Buffer, CL_TRUE, CL_MAP_READ, 0, 4,
                                    NO_EVENTS, nullptr);
  EXPECT_OK(clEnqueueUnmapMemObject(Queue, Buffer, Mapped, NO_EVENTS));
  EXPECT_OK(clFinish(Queue));
  EXPECT_EQ(countWriteDomains(), Before);
}

TEST_F(Transfers, ATiledImageMapsWithThePitchItWasGiven) {
  constexpr size_t HostPitch = 1 << 16;
  const Triple Size = {128, 8, 1};
  Words Pixels = countFrom(0u, Size[1] * HostPitch / 4);
  const cl_image_format Format = {CL_R, CL_UNSIGNED_INT32};
  const cl_image_desc Shape = {
      CL_MEM_OBJECT_IMAGE2D, Size[0], Size[1], 0, 0, HostPitch, 0, 0, 0, {}};
  Owned Image = make(clCreateImage, Context, CL_MEM_COPY_HOST_PTR, &Format,
                     &Shape, Pixels.data());
  size_t Pitch = 0;
  auto *Mapped = static_cast<cl_uint *>(
      clEnqueueMapImage(Queue, Image, CL_TRUE, CL_MAP_READ, Zero.data(),
                        Size.data(), &Pitch, nullptr, NO_EVENTS, nullptr));
  EXPECT_EQ(Mapped[7 * Pitch / 4 + 127], Pixels[7 * HostPitch / 4 + 127]);
  EXPECT_OK(clEnqueueUnmapMemObject(Queue, Image, Mapped, NO_EVENTS));
}

// The sampler, the copying kernels and the CPU must agree on where a pixel is.
TEST_F(Transfers, TiledImagesAreTheSameToAll) {
  struct Case {
    cl_mem_object_type Type;
    const char *Options;
    Triple Size;
  };
  for (Case C :
       {Case{CL_MEM_OBJECT_IMAGE2D, "-DT=image2d_t -DP=p.xy", {70, 11, 1}},
        {CL_MEM_OBJECT_IMAGE3D, "-DT=image3d_t -DP=p", {301, 293, 4}},
        {CL_MEM_OBJECT_IMAGE2D_ARRAY,
         "-DT=image2d_array_t -DP=p",
         {136, 9, 3}}}) {
    auto [X, Y, Z] = C.Size;
    Words Wanted = countFrom(1u, X * Y * Z);
    Owned First = createImage(C.Type, C.Size, Wanted);
    Owned Second = createImage(C.Type, C.Size, Words(Wanted.size()));
    Owned Program = fromSource(R"(
        kernel void k(read_only T from, write_only T to) {
          int4 p = (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0);
          write_imageui(to, P, read_imageui(from, P) + p.x + 3 * p.y + 7 * p.z);
        })");
    EXPECT_OK(build(Program, C.Options));
    Owned Kernel = make(clCreateKernel, Program, "k");
    setArguments(Kernel, First, Second);
    EXPECT_OK(clEnqueueNDRangeKernel(Queue, Kernel, 3, nullptr, C.Size.data(),
                                     nullptr, NO_EVENTS));

    const Triple Corner = {1, 2, 0}, Part = {X - 2, Y - 3, Z};
    const cl_uint Colour[4] = {5};
    EXPECT_OK(clEnqueueFillImage(Queue, Second, Colour, Corner.data(),
                                 Part.data(), NO_EVENTS));
    EXPECT_OK(clEnqueueCopyImage(Queue, First, Second, Zero.data(),
                                 Corner.data(), Triple{X - 9, Y - 4, Z}.data(),
                                 NO_EVENTS));
    for (size_t I = 0; I < Wanted.size(); ++I) {
      size_t Column = I % X - Corner[0], Row = I / X % Y - Corner[1];
      if (Column < X - 9 && Row < Y - 4)
        Wanted[I] -= Corner[0] + Corner[1] * X;
      else if (Column < Part[0] && Row < Part[1])
        Wanted[I] = 5;
      else
        Wanted[I] += I % X + 3 * (I / X % Y) + 7 * (I / X / Y);
    }

    size_t Pitch = 0, SlicePitch = 0;
    auto *Mapped = static_cast<cl_uint *>(clEnqueueMapImage(
        Queue, Second, CL_TRUE, CL_MAP_WRITE, Corner.data(), Part.data(),
        &Pitch, &SlicePitch, NO_EVENTS, nullptr));
    EXPECT_EQ(Mapped[Pitch + 20]++, Wanted[6 * X + 21]++);
    EXPECT_OK(clEnqueueUnmapMemObject(Queue, Second, Mapped, NO_EVENTS));

    EXPECT_TRUE(read(Second, C.Size) == Wanted) << C.Options;
    Owned Buffer = upload(Words(Wanted.size()));
    EXPECT_OK(clEnqueueCopyImageToBuffer(Queue, Second, Buffer, Zero.data(),
                                         C.Size.data(), 0, NO_EVENTS));
    EXPECT_TRUE(download(Buffer) == Wanted) << C.Options;
  }
}

} // namespace
