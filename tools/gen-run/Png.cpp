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

Array gen7::decodePng(std::string_view File,
                      std::optional<ElementType> Wanted) {
  ElementType Type = Wanted.value_or(*ElementType::parse("uchar4"));
  PngImage Image;
  Image.check(
      png_image_begin_read_from_memory(&Image, File.data(), File.size()));
  Image.format = getFormat(Type);
  Image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  Array Data(Type, {Image.width, Image.height});
  std::string Channels(PNG_IMAGE_SIZE(Image), '\0');
  Image.check(
      png_image_finish_read(&Image, nullptr, Channels.data(), 0, nullptr));
  if (Type.Scalar->Kind != 'f')
    return Array::unpack(Type, Data.Sizes, Channels);
  for (size_t I = 0; I < Channels.size(); ++I) {
    float Value = static_cast<unsigned char>(Channels[I]) / 255.0f;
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
