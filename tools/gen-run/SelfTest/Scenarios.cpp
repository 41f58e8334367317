//===- Scenarios.cpp - The ways that the self-test runs a kernel ----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include "HostSupport/Tiles.h"
#include <cstring>

using namespace gen7;

static constexpr size_t Bytes = NumItems * sizeof(uint32_t);

static Outcome runOnce(Bench &B, const char *Kernel, uint32_t GroupSize,
                       Gen7Argument Third = {}) {
  Handle<Gen7Buffer> In = B.upload(B.In), Out = B.zeros();
  B.run({{Kernel, {pass(In), pass(Out), Third}, {NumItems, 1, 1}, GroupSize}});
  return {Bench::download(Out), GroupSize};
}

Outcome gen7::runPlainly(Bench &B, const char *Kernel) {
  return runOnce(B, Kernel, Width);
}

Outcome gen7::runNarrow(Bench &B, const char *Kernel) {
  B.choose(Bench::Narrow);
  return runPlainly(B, Kernel);
}

static Outcome spill(Bench &B, const char *Kernel, Bench::Variant Where) {
  B.choose(Where);
  if (B.describe(Kernel).SpillSends == 0)
    throw std::logic_error("the kernel has no spills to check");
  return runPlainly(B, Kernel);
}

Outcome gen7::runSpilling(Bench &B, const char *Kernel) {
  return spill(B, Kernel, Bench::Spilling);
}

Outcome gen7::runSpillingToBuffer(Bench &B, const char *Kernel) {
  return spill(B, Kernel, Bench::SpillingToBuffer);
}

Outcome gen7::runOnBufferImage(Bench &B, const char *Kernel) {
  Gen7ImageShape Shape = {Gen7Image1DBuffer, Gen7OrderR, Gen7ChannelUInt32,
                          NumItems,          1,          1};
  auto Image = create<Gen7Image>(gen7CreateImage, B.Device, &Shape,
                                 B.upload(B.In).get());
  return runOnce(B, Kernel, Width, pass(Image));
}

Outcome gen7::runLargestGroup(Bench &B, const char *Kernel) {
  uint32_t GroupSize = Width;
  while (2 * GroupSize <= B.maxGroupSize(Kernel))
    GroupSize *= 2;
  return runOnce(B, Kernel, GroupSize);
}

static Handle<Gen7Image> createImage(const Bench &B, bool Tiled) {
  Gen7ImageShape Shape = {Gen7Image2D, Gen7OrderRGBA,    Gen7ChannelUNorm8,
                          Width,       NumItems / Width, 1};
  return Tiled ? create<Gen7Image>(gen7CreateTiledImage, B.Device, &Shape)
               : create<Gen7Image>(gen7CreateImage, B.Device, &Shape, nullptr);
}

/// Exchanges the pixels of \p Image with \p Values.
static Words swapPixels(const Handle<Gen7Image> &Image, Words Values) {
  const Gen7ImageInfo &Info = *gen7GetImageInfo(Image.get());
  MappedBuffer Pixels(Info.Buffer);
  for (uint32_t Id = 0; Id < NumItems; ++Id) {
    size_t At = Id / Width * Info.RowPitch + Id % Width * Info.PixelBytes;
    if (Info.IsTiled)
      At = locateInTiles(At, Info.RowPitch, Info.IsSwizzled);
    std::swap(Values[Id], *reinterpret_cast<uint32_t *>(Pixels.data() + At));
  }
  return Values;
}

static Outcome readImage(Bench &B, const char *Kernel, bool Tiled) {
  Handle<Gen7Image> Image = createImage(B, Tiled);
  swapPixels(Image, B.In);
  return runOnce(B, Kernel, Width, pass(Image));
}

Outcome gen7::runOnImage(Bench &B, const char *Kernel) {
  return readImage(B, Kernel, /*Tiled=*/false);
}

Outcome gen7::runOnTiledImage(Bench &B, const char *Kernel) {
  return readImage(B, Kernel, /*Tiled=*/true);
}

Outcome gen7::runIntoImage(Bench &B, const char *Kernel) {
  Handle<Gen7Image> Image = createImage(B, /*Tiled=*/false);
  runOnce(B, Kernel, Width, pass(Image));
  return {swapPixels(Image, B.In)};
}

// Each image is read, and then written and read again, so a stale cache shows.
Outcome gen7::runImageChain(Bench &B, const char *Kernel) {
  Handle<Gen7Image> Images[] = {createImage(B, /*Tiled=*/true),
                                createImage(B, /*Tiled=*/true)};
  swapPixels(Images[0], B.In);
  std::vector<Call> Calls(ChainLength, {Kernel, {}});
  for (uint32_t Step = 0; Step < ChainLength; ++Step)
    Calls[Step].Arguments = {pass(Images[Step % 2]),
                             pass(Images[1 - Step % 2])};
  B.run(Calls);
  return {swapPixels(Images[0], B.In)};
}

Outcome gen7::runOneAfterAnother(Bench &B, const char *Kernel) {
  Handle<Gen7Buffer> Buffers[] = {B.upload(B.In), B.zeros()};
  std::vector<Call> Calls(ChainLength, {Kernel, {}});
  for (uint32_t Step = 0; Step < ChainLength; ++Step)
    Calls[Step].Arguments = {pass(Buffers[Step % 2]),
                             pass(Buffers[1 - Step % 2])};
  B.run(Calls);
  return {Bench::download(Buffers[0])};
}

static Handle<Gen7Buffer> slice(const Handle<Gen7Buffer> &Whole, size_t Offset,
                                size_t Size) {
  return create<Gen7Buffer>(gen7CreateSubBuffer, Whole.get(), Offset, Size);
}

// No stall parts these, so each must keep its own payload and surfaces.
Outcome gen7::runSideBySide(Bench &B, const char *Kernel) {
  constexpr size_t PartBytes = Bytes / ChainLength;
  Handle<Gen7Buffer> Whole = B.upload(B.In), Parts[ChainLength];
  uint32_t Numbers[ChainLength];
  std::vector<Call> Calls;
  for (uint32_t Step = 0; Step < ChainLength; ++Step) {
    Parts[Step] = slice(Whole, Step * PartBytes, PartBytes);
    Numbers[Step] = Step;
    Calls.push_back({Kernel,
                     {pass(Parts[Step]), pass(Numbers[Step])},
                     {NumItems / ChainLength, 1, 1}});
  }
  B.run(Calls);
  return {Bench::download(Whole)};
}

// A row has more groups than a first batch holds, so later batches start
// within a row, at a row and at a plane.
Outcome gen7::runSplit(Bench &B, const char *Kernel) {
  Handle<Gen7Buffer> In = B.upload(B.In), Out = B.zeros();
  B.run({{Kernel, {pass(In), pass(Out)}, {NumItems / 4, 2, 2}, 1}});
  return {Bench::download(Out)};
}

Outcome gen7::runOnWrappedMemory(Bench &B, const char *Kernel) {
  struct alignas(Gen7BufferAlignment) Host {
    uint32_t In[NumItems], Out[NumItems];
  };
  auto Memory = std::make_unique<Host>();
  memcpy(Memory->In, B.In.data(), Bytes);
  auto In = create<Gen7Buffer>(gen7WrapBuffer, B.Device, Memory->In, Bytes);
  auto Out = create<Gen7Buffer>(gen7WrapBuffer, B.Device, Memory->Out, Bytes);
  B.run({{Kernel, {pass(In), pass(Out)}}});
  return {Bench::download(Out)};
}

// Wherever Linux puts the two, the end of one lies past 1 GiB. Each is the
// input in turn.
Outcome gen7::runAboveOneGiB(Bench &B, const char *Kernel) {
  constexpr size_t Large = 520 << 20;
  if (B.Info.MemoryBytes < Large * 5 / 2)
    return {};
  Handle<Gen7Buffer> Ends[] = {slice(B.zeros(Large), Large - Bytes, Bytes),
                               slice(B.zeros(Large), Large - Bytes, Bytes)};
  memcpy(MappedBuffer(Ends[0].get()).data(), B.In.data(), Bytes);
  B.run({{Kernel, {pass(Ends[0]), pass(Ends[1])}}});
  memset(MappedBuffer(Ends[0].get()).data(), 0, Bytes);
  B.run({{Kernel, {pass(Ends[1]), pass(Ends[0])}}});
  return {Bench::download(Ends[0])};
}
