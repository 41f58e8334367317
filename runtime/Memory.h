//===- Memory.h - Buffers and images ----------------------------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#ifndef GEN7_RUNTIME_MEMORY_H
#define GEN7_RUNTIME_MEMORY_H

#include "Device.h"

namespace gen7 {

/// A range of a GEM object.
struct Buffer {
  static Buffer create(const Device &Owner, size_t Size,
                       size_t Alignment = Gen7BufferAlignment);
  static Buffer wrap(const Device &Owner, void *Memory, size_t Size);
  Buffer slice(size_t Start, size_t Bytes) const;
  bool overlaps(const Buffer &Other) const;

  std::shared_ptr<GemObject> Storage;
  size_t Offset = 0;
  size_t Size = 0;
};

struct PixelFormat {
  /// The value for a surface state.
  uint32_t Encoding;
  uint32_t Bytes;
};

std::optional<PixelFormat> findPixelFormat(uint32_t Order, uint32_t Type);

/// Images are not tiled, so the CPU can use their pixels in place.
struct Image {
  Image(const Device &Owner, const Gen7ImageShape &Shape, const Buffer *Shared);

  bool isArray() const {
    return Shape.Type == Gen7Image1DArray || Shape.Type == Gen7Image2DArray;
  }

  Gen7ImageShape Shape;
  PixelFormat Format = {};
  size_t RowPitch = 0, SlicePitch = 0;
  Buffer Pixels;
};

} // namespace gen7

struct Gen7Buffer : gen7::Buffer {};

struct Gen7Image : gen7::Image {
  using Image::Image;

  Gen7Buffer PublicPixels = {Pixels};
  Gen7ImageInfo PublicInfo = {Shape, &PublicPixels, Format.Bytes, RowPitch,
                              SlicePitch};
};

#endif // GEN7_RUNTIME_MEMORY_H
