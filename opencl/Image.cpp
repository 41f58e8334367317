//===- Image.cpp - Create and describe images -----------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// OpenCL puts the layer of a 1D array in the second coordinate. The runtime
/// has every array's layer in the third, and so has every Region.
//===----------------------------------------------------------------------===//

#include "Memory.h"
#include "Queue.h"
#include <algorithm>
#include <cmath>
#include <limits>

using namespace gen7;

static bool isImageType(cl_mem_object_type Type) {
  return Type >= CL_MEM_OBJECT_IMAGE2D && Type <= CL_MEM_OBJECT_IMAGE1D_BUFFER;
}

static bool isArray(cl_mem_object_type Type) {
  return Type == CL_MEM_OBJECT_IMAGE1D_ARRAY ||
         Type == CL_MEM_OBJECT_IMAGE2D_ARRAY;
}

static bool hasHeight(cl_mem_object_type Type) {
  return Type == CL_MEM_OBJECT_IMAGE2D || Type == CL_MEM_OBJECT_IMAGE2D_ARRAY ||
         Type == CL_MEM_OBJECT_IMAGE3D;
}

bool gen7::hasSlices(cl_mem_object_type Type) {
  return isArray(Type) || Type == CL_MEM_OBJECT_IMAGE3D;
}

Region _cl_mem::imageRegion(const size_t *Start, const size_t *Pixels) const {
  require(isImage(), CL_INVALID_MEM_OBJECT);
  require(Start && Pixels, CL_INVALID_VALUE);
  const Gen7ImageShape &Shape = image().Shape;
  Region Part = {{Start[0], Start[1], Start[2]},
                 {Pixels[0], Pixels[1], Pixels[2]}};
  if (Shape.Type == CL_MEM_OBJECT_IMAGE1D_ARRAY) {
    std::swap(Part.Origin[1], Part.Origin[2]);
    std::swap(Part.Size[1], Part.Size[2]);
  }
  Box Whole = {Shape.Width, Shape.Height, Shape.Depth};
  for (int D = 0; D < 3; ++D)
    require(Part.Size[D] != 0 && Part.Origin[D] <= Whole[D] &&
                Part.Size[D] <= Whole[D] - Part.Origin[D],
            CL_INVALID_VALUE);
  Part.Origin[0] *= image().PixelBytes;
  Part.Size[0] *= image().PixelBytes;
  return Part;
}

/// Whether the specification allows the pair, be it supported or not.
static bool isValidFormat(const cl_image_format &Format) {
  cl_channel_type Type = Format.image_channel_data_type;
  if (Type < CL_SNORM_INT8 || Type > CL_FLOAT)
    return false;
  bool IsPacked = Type == CL_UNORM_SHORT_565 || Type == CL_UNORM_SHORT_555 ||
                  Type == CL_UNORM_INT_101010;
  switch (Format.image_channel_order) {
  case CL_R:
  case CL_Rx:
  case CL_A:
  case CL_RG:
  case CL_RGx:
  case CL_RA:
  case CL_RGBA:
    return !IsPacked;
  case CL_RGB:
  case CL_RGBx:
    return IsPacked;
  case CL_INTENSITY:
  case CL_LUMINANCE:
    return Type <= CL_UNORM_INT16 || Type >= CL_HALF_FLOAT;
  case CL_ARGB:
  case CL_BGRA:
    return Type == CL_UNORM_INT8 || Type == CL_SNORM_INT8 ||
           Type == CL_SIGNED_INT8 || Type == CL_UNSIGNED_INT8;
  default:
    return false;
  }
}

static Gen7ImageShape getShape(const cl_image_format *Format,
                               const cl_image_desc *Description) {
  require(Format && isValidFormat(*Format), CL_INVALID_IMAGE_FORMAT_DESCRIPTOR);
  require(Description, CL_INVALID_IMAGE_DESCRIPTOR);
  const cl_image_desc &D = *Description;
  cl_mem_object_type Type = D.image_type;
  require(isImageType(Type) && D.num_mip_levels == 0 && D.num_samples == 0 &&
              (Type == CL_MEM_OBJECT_IMAGE1D_BUFFER) == (D.buffer != nullptr),
          CL_INVALID_IMAGE_DESCRIPTOR);

  size_t Depth = isArray(Type)     ? D.image_array_size
                 : hasSlices(Type) ? D.image_depth
                                   : 1;
  Box Size = {D.image_width, hasHeight(Type) ? D.image_height : 1, Depth};
  for (size_t Side : Size)
    require(Side != 0 && Side <= UINT32_MAX, CL_INVALID_IMAGE_SIZE);
  require(gen7GetPixelBytes(Format->image_channel_order,
                            Format->image_channel_data_type),
          CL_IMAGE_FORMAT_NOT_SUPPORTED);
  return {Type,
          Format->image_channel_order,
          Format->image_channel_data_type,
          uint32_t(Size[0]),
          uint32_t(Size[1]),
          uint32_t(Size[2])};
}

static void initialize(_cl_mem &Memory, const cl_image_desc &Description,
                       void *Host) {
  const Gen7ImageInfo &Image = Memory.image();
  Box Size = {Image.Shape.Width * Image.PixelBytes, Image.Shape.Height,
              Image.Shape.Depth};
  size_t RowPitch = Description.image_row_pitch;
  size_t SlicePitch =
      hasSlices(Image.Shape.Type) ? Description.image_slice_pitch : 0;
  if (!Host) {
    require(RowPitch == 0 && SlicePitch == 0, CL_INVALID_IMAGE_DESCRIPTOR);
    Memory.HostLayout = Layout::withPitches(Size);
    return;
  }
  RowPitch = RowPitch ? RowPitch : Size[0];
  require(RowPitch >= Size[0] && RowPitch % Image.PixelBytes == 0 &&
              SlicePitch % RowPitch == 0 &&
              (SlicePitch == 0 || SlicePitch / RowPitch >= Size[1]),
          CL_INVALID_IMAGE_DESCRIPTOR);
  Memory.HostLayout = Layout::withPitches(Size, RowPitch, SlicePitch);
  copyBox(MappedBuffer(Memory.storage()).data(), Memory.layout(),
          static_cast<char *>(Host), Memory.HostLayout, Size);
  if (Memory.Flags & CL_MEM_USE_HOST_PTR) {
    Memory.HostMemory = static_cast<char *>(Host);
    Memory.IsMirrored = true;
  }
}

static bool hasValidSides(const Gen7ImageShape &Shape, bool IsOfBuffer) {
  const Gen7DeviceInfo &Limits = getDevice().Limits;
  size_t Side = IsOfBuffer ? Limits.MaxImageBufferPixels
                : Shape.Type == CL_MEM_OBJECT_IMAGE3D ? Limits.MaxImageDepth
                                                      : Limits.MaxImageSize;
  return Shape.Width <= Side && Shape.Height <= Side &&
         Shape.Depth <= Limits.MaxImageDepth;
}

static cl_mem createImage(cl_context Context, cl_mem_flags Flags,
                          const cl_image_format *Format,
                          const cl_image_desc *Description, void *Host) {
  validate(Context);
  validateMemoryFlags(Flags);
  auto Memory = make<_cl_mem>(*Context, Flags);
  Gen7ImageShape Shape = getShape(Format, Description);
  validateHostPointer(Flags, Host);

  Gen7Buffer *Shared = nullptr;
  if (Description->buffer) {
    _cl_mem &Owner = validate(Description->buffer, CL_INVALID_IMAGE_DESCRIPTOR);
    Memory->Size =
        Shape.Width * gen7GetPixelBytes(Shape.ChannelOrder, Shape.ChannelType);
    require(!Owner.isImage() && Owner.Context.get() == Context,
            CL_INVALID_IMAGE_DESCRIPTOR);
    require(Memory->Size <= Owner.Size, CL_INVALID_IMAGE_SIZE);
    Memory->inheritFrom(Owner, 0);
    Shared = Owner.storage();
  }

  Gen7Image *Image = nullptr;
  Gen7Status Status =
      Shared ? gen7CreateImage(getDevice().gpu(), &Shape, Shared, &Image)
             : gen7CreateTiledImage(getDevice().gpu(), &Shape, &Image);
  require(Status != Gen7ErrorLimit, hasValidSides(Shape, Shared)
                                        ? CL_MEM_OBJECT_ALLOCATION_FAILURE
                                        : CL_INVALID_IMAGE_SIZE);
  check(Status);
  Memory->Image.reset(Image);
  Memory->Size = Memory->image().SlicePitch * Shape.Depth;
  if (!Shared) {
    getDevice().scheduler().noteAllocation(Memory->Size);
    Memory->IsMirrored = Memory->image().IsTiled;
    initialize(*Memory, *Description, Host);
  }
  return Memory.share();
}

static cl_mem createImage2D(cl_context Context, cl_mem_flags Flags,
                            const cl_image_format *Format, size_t Width,
                            size_t Height, size_t RowPitch, void *Host) {
  cl_image_desc Description = {
      CL_MEM_OBJECT_IMAGE2D, Width, Height, 0, 0, RowPitch, 0, 0, 0, {}};
  return createImage(Context, Flags, Format, &Description, Host);
}

static cl_mem createImage3D(cl_context Context, cl_mem_flags Flags,
                            const cl_image_format *Format, size_t Width,
                            size_t Height, size_t Depth, size_t RowPitch,
                            size_t SlicePitch, void *Host) {
  cl_image_desc Description = {CL_MEM_OBJECT_IMAGE3D,
                               Width,
                               Height,
                               Depth,
                               0,
                               RowPitch,
                               SlicePitch,
                               0,
                               0,
                               {}};
  return createImage(Context, Flags, Format, &Description, Host);
}

static void getSupportedFormats(cl_context Context, cl_mem_flags Flags,
                                cl_mem_object_type Type, cl_uint Capacity,
                                cl_image_format *Formats, cl_uint *Count) {
  validate(Context);
  validateMemoryFlags(Flags);
  require(isImageType(Type) && (Capacity != 0 || !Formats), CL_INVALID_VALUE);
  std::vector<cl_image_format> All;
  for (cl_channel_order Order = CL_R; Order <= CL_RGBx; ++Order)
    for (cl_channel_type Channel = CL_SNORM_INT8; Channel <= CL_FLOAT;
         ++Channel)
      if (gen7GetPixelBytes(Order, Channel))
        All.push_back({Order, Channel});
  if (Formats)
    std::copy_n(All.begin(), std::min<size_t>(Capacity, All.size()), Formats);
  if (Count)
    *Count = All.size();
}

static Info getImageInfo(cl_mem Handle, cl_image_info Name) {
  const _cl_mem &Memory = validate(Handle);
  require(Memory.isImage(), CL_INVALID_MEM_OBJECT);
  const Gen7ImageShape &Shape = Memory.image().Shape;
  const Layout &Host = Memory.HostLayout;
  switch (Name) {
  case CL_IMAGE_FORMAT:
    return Info::of<cl_image_format>({Shape.ChannelOrder, Shape.ChannelType});
  case CL_IMAGE_ELEMENT_SIZE:
    return Info::of<size_t>(Memory.image().PixelBytes);
  case CL_IMAGE_ROW_PITCH:
    return Info::of<size_t>(Host.RowPitch);
  case CL_IMAGE_SLICE_PITCH:
    return Info::of<size_t>(hasSlices(Shape.Type) ? Host.SlicePitch : 0);
  case CL_IMAGE_WIDTH:
    return Info::of<size_t>(Shape.Width);
  case CL_IMAGE_HEIGHT:
    return Info::of<size_t>(hasHeight(Shape.Type) ? Shape.Height : 0);
  case CL_IMAGE_DEPTH:
    return Info::of<size_t>(Shape.Type == CL_MEM_OBJECT_IMAGE3D ? Shape.Depth
                                                                : 0);
  case CL_IMAGE_ARRAY_SIZE:
    return Info::of<size_t>(isArray(Shape.Type) ? Shape.Depth : 0);
  case CL_IMAGE_BUFFER:
    return Info::of<cl_mem>(Memory.Parent.get());
  case CL_IMAGE_NUM_MIP_LEVELS:
  case CL_IMAGE_NUM_SAMPLES:
    return Info::of<cl_uint>(0);
  default:
    throw ApiError{CL_INVALID_VALUE};
  }
}

template <typename T> static std::string bytesOf(T Value) {
  return {reinterpret_cast<char *>(&Value), sizeof(T)};
}

template <typename T> static std::string saturate(int64_t Value) {
  return bytesOf<T>(std::clamp<int64_t>(Value, std::numeric_limits<T>::min(),
                                        std::numeric_limits<T>::max()));
}

template <typename T> static std::string normalize(float Value) {
  return saturate<T>(std::isnan(Value)
                         ? 0
                         : std::lrint(std::clamp(Value, -2.0f, 2.0f) *
                                      std::numeric_limits<T>::max()));
}

/// Converts as write_image does (OpenCL 1.2, section 8.3).
static std::string encodeChannel(uint32_t Type, cl_uint Bits) {
  float Real;
  memcpy(&Real, &Bits, sizeof(Real));
  switch (Type) {
  case CL_SNORM_INT8:
    return normalize<int8_t>(Real);
  case CL_SNORM_INT16:
    return normalize<int16_t>(Real);
  case CL_UNORM_INT8:
    return normalize<uint8_t>(Real);
  case CL_UNORM_INT16:
    return normalize<uint16_t>(Real);
  case CL_SIGNED_INT8:
    return saturate<int8_t>(cl_int(Bits));
  case CL_SIGNED_INT16:
    return saturate<int16_t>(cl_int(Bits));
  case CL_UNSIGNED_INT8:
    return saturate<uint8_t>(Bits);
  case CL_UNSIGNED_INT16:
    return saturate<uint16_t>(Bits);
  case CL_HALF_FLOAT:
    return bytesOf(static_cast<_Float16>(Real));
  default:
    return bytesOf(Bits);
  }
}

std::string gen7::encodePixel(const Gen7ImageInfo &Image, cl_uint4 Color) {
  if (Image.Shape.ChannelOrder == CL_BGRA)
    std::swap(Color.s[0], Color.s[2]);
  std::string Pixel;
  for (int I = 0; Pixel.size() < Image.PixelBytes; ++I)
    Pixel += encodeChannel(Image.Shape.ChannelType, Color.s[I]);
  return Pixel;
}

void gen7::addImageApi(cl_icd_dispatch &Table) {
  Table.clCreateImage = entry<createImage>;
  Table.clCreateImage2D = entry<createImage2D>;
  Table.clCreateImage3D = entry<createImage3D>;
  Table.clGetSupportedImageFormats = entry<getSupportedFormats>;
  Table.clGetImageInfo = entry<getImageInfo>;
}
