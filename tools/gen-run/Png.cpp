//===- Png.cpp - PNG images -----------------------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A vector's lanes are grey, grey and alpha, RGB, or RGBA. A uchar is a
/// channel as it is, a float runs from 0 to 1, and a uint is four channels, red
/// lowest.
//===----------------------------------------------------------------------===//

#include "Array.h"
#include <algorithm>
#include <cmath>
#include <cstring>
#include <png.h>

using namespace gen7;

namespace {

struct PngImage : png_image {
  PngImage() : png_image() { version = PNG_IMAGE_VERSION; }
  ~PngImage() { png_image_free(this); }
  void check(int Succeeded) const {
    if (!Succeeded)
      refuse("bad PNG image: ", message);
  }
};

/// Reads samples as they are stored. PngImage would apply gamma and blend
/// alpha.
struct PngReader {
  PngReader() = default;
  PngReader(const PngReader &) = delete;
  ~PngReader() { png_destroy_read_struct(&Png, &Info, nullptr); }

  png_structp Png = png_create_read_struct(
      PNG_LIBPNG_VER_STRING, nullptr,
      [](png_structp, const char *Cause) { refuse("bad PNG image: ", Cause); },
      [](png_structp, const char *) {});
  png_infop Info = png_create_info_struct(Png);
};

} // namespace

static png_uint_32 getFormat(ElementType Type) {
  constexpr png_uint_32 Formats[] = {PNG_FORMAT_GRAY, PNG_FORMAT_GA,
                                     PNG_FORMAT_RGB, PNG_FORMAT_RGBA};
  if (Type.name() == "uint")
    return PNG_FORMAT_RGBA;
  std::string_view Scalar = Type.Scalar->Name;
  if ((Scalar != "uchar" && Scalar != "float") || Type.Lanes > 4)
    refuse("a PNG pixel is a uint, or 1 to 4 uchar or float channels, not ",
           Type.name());
  return Type.IsBgra ? PNG_FORMAT_BGRA : Formats[Type.Lanes - 1];
}

static void readBytes(png_structp Png, png_bytep To, size_t Size) {
  auto &Rest = *static_cast<std::string_view *>(png_get_io_ptr(Png));
  if (Size > Rest.size())
    png_error(Png, "the file is truncated");
  Rest.remove_prefix(Rest.copy(reinterpret_cast<char *>(To), Size));
}

static void requestFormat(png_structp Png, png_uint_32 Format, bool IsDeep) {
  // The weights are sRGB's, and apply to the samples as they are stored.
  constexpr png_fixed_point Red = 21268, Green = 71514;
  png_set_gamma_fixed(Png, PNG_FP_1, PNG_FP_1);
  png_set_expand(Png);
  (IsDeep ? png_set_expand_16 : png_set_scale_16)(Png);
  if (Format & PNG_FORMAT_FLAG_COLOR)
    png_set_gray_to_rgb(Png);
  else
    png_set_rgb_to_gray_fixed(Png, PNG_ERROR_ACTION_NONE, Red, Green);
  if (Format & PNG_FORMAT_FLAG_ALPHA)
    png_set_add_alpha(Png, UINT16_MAX, PNG_FILLER_AFTER);
  else
    png_set_strip_alpha(Png);
  if (Format & PNG_FORMAT_FLAG_BGR)
    png_set_bgr(Png);
}

Array gen7::decodePng(std::string_view File,
                      std::optional<ElementType> Wanted) {
  ElementType Type = Wanted.value_or(*ElementType::parse("uchar4"));
  bool IsFloat = Type.Scalar->Kind == 'f';
  PngReader Reader;
  png_set_read_fn(Reader.Png, &File, readBytes);
  png_read_info(Reader.Png, Reader.Info);
  requestFormat(Reader.Png, getFormat(Type), IsFloat);
  png_set_interlace_handling(Reader.Png);
  png_read_update_info(Reader.Png, Reader.Info);

  Array Data(Type, {png_get_image_width(Reader.Png, Reader.Info),
                    png_get_image_height(Reader.Png, Reader.Info)});
  size_t RowBytes = png_get_rowbytes(Reader.Png, Reader.Info);
  std::string Channels(RowBytes * Data.Sizes[1], '\0');
  auto *Bytes = reinterpret_cast<png_bytep>(Channels.data());
  std::vector<png_bytep> Rows(Data.Sizes[1]);
  for (size_t Y = 0; Y < Rows.size(); ++Y)
    Rows[Y] = Bytes + Y * RowBytes;
  png_read_image(Reader.Png, Rows.data());
  if (!IsFloat)
    return Array::unpack(Type, Data.Sizes, Channels);
  for (size_t I = 0; I < Data.numScalars(); ++I) {
    float Value = png_get_uint_16(Bytes + 2 * I) / float(UINT16_MAX);
    memcpy(Data.scalar(I), &Value, sizeof(Value));
  }
  return Data;
}

static std::string quantize(const Array &Data) {
  std::string Channels(Data.numScalars(), '\0');
  for (size_t I = 0; I < Channels.size(); ++I) {
    float Value;
    memcpy(&Value, Data.scalar(I), sizeof(Value));
    Channels[I] = Value > 0 ? std::lrint(std::min(Value, 1.0f) * 255) : 0;
  }
  return Channels;
}

std::string gen7::encodePng(const Array &Data) {
  PngImage Image;
  Image.format = getFormat(Data.Type);
  if (Data.Sizes.size() != 2)
    refuse("a PNG image needs a width and a height, as in zeros:640x480, but "
           "the shape is ",
           join(Data.Sizes, "x"));
  Image.width = Data.Sizes[0];
  Image.height = Data.Sizes[1];
  std::string Channels =
      Data.Type.Scalar->Kind == 'f' ? quantize(Data) : Data.pack();
  png_alloc_size_t Size = PNG_IMAGE_PNG_SIZE_MAX(Image);
  std::string File(Size, '\0');
  Image.check(png_image_write_to_memory(&Image, File.data(), &Size, 0,
                                        Channels.data(), 0, nullptr));
  File.resize(Size);
  return File;
}
