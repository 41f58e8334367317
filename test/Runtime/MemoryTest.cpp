//===- MemoryTest.cpp - Buffers and images --------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Fixture.h"
#include <sys/wait.h>
#include <unistd.h>

using namespace gen7;
using namespace gen7::test;

namespace {

struct Memory : testing::Test, Gpu {
  Gen7Status tryImage(uint32_t Type, uint32_t Width, uint32_t Height,
                      uint32_t Depth, Gen7Buffer *Pixels = nullptr) {
    Gen7ImageShape Shape = {Type,  Gen7OrderRGBA, Gen7ChannelFloat,
                            Width, Height,        Depth};
    Gen7Image *Image = nullptr;
    Gen7Status Status = gen7CreateImage(Device.get(), &Shape, Pixels, &Image);
    gen7ReleaseImage(Image);
    return Status;
  }
};

TEST_F(Memory, WrappedMemoryIsUsedInPlace) {
  alignas(Gen7BufferAlignment) static uint32_t Values[64] = {};
  Values[32] = 10;
  auto Buffer =
      create<Gen7Buffer>(gen7WrapBuffer, Device.get(), Values + 32, 64);
  check(run("count", {pass(Buffer), passValue(3u)}, {2}));
  MappedBuffer Mapped(Buffer.get());
  EXPECT_EQ(Mapped.data(), reinterpret_cast<char *>(Values + 32));
  EXPECT_EQ(Values[32], 13u);
  EXPECT_EQ(Values[33], 3u);
}

TEST_F(Memory, WrappedMemoryAtAddressZeroIsReported) {
  alignas(4096) static uint32_t Page[64] = {};
  auto Buffer = create<Gen7Buffer>(gen7WrapBuffer, Device.get(), Page, 256);
  EXPECT_EQ(run("chase", {pass(Buffer)}, {1}), Gen7Success);
  pretendWrappedAtZero(true);
  EXPECT_TRUE(failsWith(run("chase", {pass(Buffer)}, {1}), Gen7ErrorSystem,
                        "put argument 0 at GPU address 0"));
  // This kernel never learns the address.
  EXPECT_EQ(run("count", {pass(Buffer), passValue(3u)}, {1}), Gen7Success);
  pretendWrappedAtZero(false);
}

TEST_F(Memory, StaysReadableOnceLinuxHasBannedUs) {
  auto Buffer = upload(countFrom(0u, 4));
  pretendBanned(true);
  EXPECT_TRUE(failsWith(run("count", {pass(Buffer), passValue(3u)}, {1}),
                        Gen7ErrorDeviceLost, "has hung so often"));
  pretendBanned(false);
  EXPECT_EQ(download<uint32_t>(Buffer, 4), countFrom(0u, 4));
}

TEST_F(Memory, ChildOfForkCanOnlyReleaseIt) {
  auto Buffer = upload(countFrom(5u, 1));
  pid_t Child = fork();
  if (Child == 0) {
    bool Refused = failsWith(run("count", {pass(Buffer), passValue(3u)}, {1}),
                             Gen7ErrorInvalidArgument, "before a fork");
    Buffer.reset();
    _exit(Refused ? 0 : 1);
  }
  int Status = -1;
  waitpid(Child, &Status, 0);
  EXPECT_EQ(Status, 0);
  check(run("count", {pass(Buffer), passValue(3u)}, {1}));
  EXPECT_EQ(download<uint32_t>(Buffer, 1)[0], 8u);
}

// Python's subprocess module does this.
TEST_F(Memory, ChildOfVforkClosesOnlyItsOwnDescriptors) {
  // NOLINTBEGIN(clang-analyzer-*,bugprone-unsafe-functions)
  pid_t Child = vfork();
  if (Child == 0) {
    for (int Descriptor = 3; Descriptor < 32; ++Descriptor)
      close(Descriptor);
    _exit(0);
  }
  // NOLINTEND(clang-analyzer-*,bugprone-unsafe-functions)
  waitpid(Child, nullptr, 0);
  EXPECT_EQ(download<uint32_t>(upload(countFrom(5u, 2)), 2), countFrom(5u, 2));
}

TEST_F(Memory, SubBufferOutlivesItsParent) {
  auto Whole = upload(countFrom(0u, 64));
  auto Part = create<Gen7Buffer>(gen7CreateSubBuffer, Whole.get(), 128, 16);
  Whole.reset();
  EXPECT_EQ(download<uint32_t>(Part, 4), countFrom(32u, 4));
}

TEST_F(Memory, RefusesBadBuffers) {
  Gen7Buffer *Buffer = nullptr;
  EXPECT_TRUE(failsWith(gen7CreateBuffer(Device.get(), 0, &Buffer),
                        Gen7ErrorInvalidArgument, "cannot be empty"));
  for (size_t Size : {Info.MaxBufferBytes + 1, SIZE_MAX})
    EXPECT_TRUE(failsWith(gen7CreateBuffer(Device.get(), Size, &Buffer),
                          Gen7ErrorLimit, "exceeds the limit"));
  alignas(Gen7BufferAlignment) char Bytes[8];
  EXPECT_TRUE(failsWith(gen7WrapBuffer(Device.get(), Bytes + 4, 4, &Buffer),
                        Gen7ErrorInvalidArgument, "aligned to 128"));
  EXPECT_TRUE(failsWith(gen7WrapBuffer(Device.get(), Bytes, 8, &Buffer),
                        Gen7ErrorInvalidArgument, "multiple of 64"));
  auto Whole = zeros(64);
  EXPECT_TRUE(failsWith(gen7CreateSubBuffer(Whole.get(), 4, 4, &Buffer),
                        Gen7ErrorInvalidArgument, "multiple of 128"));
  EXPECT_TRUE(
      failsWith(gen7CreateSubBuffer(Whole.get(), 128, SIZE_MAX, &Buffer),
                Gen7ErrorInvalidArgument, "has no part"));
  EXPECT_TRUE(failsWith(gen7CreateBuffer(nullptr, 4, &Buffer),
                        Gen7ErrorInvalidArgument, "null"));
  EXPECT_EQ(Buffer, nullptr);
}

TEST_F(Memory, RefusesBadImages) {
  EXPECT_TRUE(failsWith(tryImage(Gen7Image2D, 4, 0, 1),
                        Gen7ErrorInvalidArgument, "cannot be empty"));
  EXPECT_TRUE(failsWith(tryImage(Gen7Image2D, 16385, 1, 1), Gen7ErrorLimit,
                        "limit of 16384x16384x1"));
  EXPECT_TRUE(failsWith(tryImage(Gen7Image3D, 2048, 2048, 2048), Gen7ErrorLimit,
                        "an image of 137438953472 bytes"));
  EXPECT_TRUE(failsWith(tryImage(0, 1, 1, 1), Gen7ErrorInvalidArgument,
                        "unknown image type"));
  auto Pixels = zeros(16);
  EXPECT_EQ(tryImage(Gen7Image1DBuffer, 4, 1, 1, Pixels.get()), Gen7Success);
  EXPECT_TRUE(failsWith(tryImage(Gen7Image1DBuffer, 5, 1, 1, Pixels.get()),
                        Gen7ErrorInvalidArgument, "has no part of 80 bytes"));
  EXPECT_TRUE(failsWith(tryImage(Gen7Image2D, 1, 1, 1, Pixels.get()),
                        Gen7ErrorInvalidArgument, "only a 1D buffer image"));
}

TEST_F(Memory, ImageMustHaveTheKernelsType) {
  Gen7ImageShape Shape = {Gen7Image3D, Gen7OrderR, Gen7ChannelUInt8, 2, 2, 2};
  auto Image =
      create<Gen7Image>(gen7CreateImage, Device.get(), &Shape, nullptr);
  EXPECT_TRUE(failsWith(run("keep_image", {pass(Image)}, {1}),
                        Gen7ErrorInvalidArgument,
                        "needs an image2d_t, not an image3d_t"));
}

} // namespace
