//===- Values.cpp - The values that a command line can give ---------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Values.h"
#include "HostSupport/Files.h"
#include <algorithm>
#include <charconv>
#include <map>

using namespace gen7;

template <typename T>
static const T &lookUp(const std::map<std::string, T> &Table,
                       const std::string &Name, const char *What) {
  if (auto Found = Table.find(Name); Found != Table.end())
    return Found->second;
  std::vector<std::string> Names;
  Names.reserve(Table.size());
  for (const auto &Entry : Table)
    Names.push_back(Entry.first);
  refuse("'", Name, "' is not ", What, "; expected one of ", join(Names, ", "));
}

Assignment::Assignment(const std::string &Text) {
  size_t Equals = Text.find('=');
  if (Equals == 0 || Equals == Text.npos)
    refuse("expected NAME=VALUE, not '", Text, "'");
  size_t Colon = std::min(Text.find(':'), Equals);
  Name = Text.substr(0, Colon);
  if (Colon < Equals)
    Type = Text.substr(Colon + 1, Equals - Colon - 1);
  Value = Text.substr(Equals + 1);
}

PixelType::PixelType(const std::string &Name) {
  static const std::map<std::string, std::pair<uint32_t, size_t>> Orders = {
      {"r", {Gen7OrderR, 1}},
      {"rg", {Gen7OrderRG, 2}},
      {"rgba", {Gen7OrderRGBA, 4}},
      {"bgra", {Gen7OrderBGRA, 4}}};
  static const std::map<std::string, std::pair<uint32_t, const char *>>
      Channels = {{"unorm8", {Gen7ChannelUNorm8, "uchar"}},
                  {"unorm16", {Gen7ChannelUNorm16, "ushort"}},
                  {"snorm8", {Gen7ChannelSNorm8, "char"}},
                  {"snorm16", {Gen7ChannelSNorm16, "short"}},
                  {"uint8", {Gen7ChannelUInt8, "uchar"}},
                  {"uint16", {Gen7ChannelUInt16, "ushort"}},
                  {"uint32", {Gen7ChannelUInt32, "uint"}},
                  {"int8", {Gen7ChannelInt8, "char"}},
                  {"int16", {Gen7ChannelInt16, "short"}},
                  {"int32", {Gen7ChannelInt32, "int"}},
                  {"half", {Gen7ChannelHalf, "half"}},
                  {"float", {Gen7ChannelFloat, "float"}}};
  std::vector<std::string> Parts = split(Name, '_');
  if (Parts.size() != 2)
    refuse("'", Name,
           "' is not a pixel format, such as rgba_unorm8 or r_float");
  const char *Scalar;
  std::tie(Channel, Scalar) = lookUp(Channels, Parts[1], "a channel type");
  Element = parseElementType(Scalar);
  std::tie(Order, Element.Lanes) = lookUp(Orders, Parts[0], "a channel order");
  Element.IsBgra = Order == Gen7OrderBGRA;
}

size_t gen7::parseSize(const std::string &Text) {
  size_t Size = 0;
  const char *End = Text.data() + Text.size();
  auto Result = std::from_chars(Text.data(), End, Size);
  if (Result.ec == std::errc::result_out_of_range)
    refuse("size ", Text, " is too large");
  if (Result.ec != std::errc() || Result.ptr != End)
    refuse("'", Text, "' is not a size");
  return Size;
}

Shape gen7::parseShape(std::string Text) {
  std::replace(Text.begin(), Text.end(), 'x', ',');
  Shape Sizes;
  for (const std::string &Piece : split(Text, ','))
    Sizes.push_back(parseSize(Piece));
  if (Sizes.size() > 3)
    refuse("expected 1 to 3 sizes, not ", Sizes.size());
  return Sizes;
}

ElementType gen7::parseElementType(const std::string &Name) {
  std::optional<ElementType> Type = ElementType::parse(Name);
  if (!Type)
    refuse("'", Name,
           "' is not a scalar or vector type, such as int or float4");
  return *Type;
}

static Array parseList(const std::string &Text, ElementType Type) {
  std::vector<std::string> Numbers = split(Text, ',');
  if (Numbers.size() % Type.Lanes != 0)
    refuse("a ", Type.name(), " takes ", Type.Lanes,
           " numbers, but the list has ", Numbers.size());
  Array Data(Type, {Numbers.size() / Type.Lanes});
  for (size_t I = 0; I < Numbers.size(); ++I)
    Type.Scalar->Parse(Numbers[I], Data.scalar(I));
  return Data;
}

static Array parseElement(const std::string &Text, ElementType Type) {
  if (Text.find(',') != Text.npos)
    return parseList(Text, Type);
  return parseList(join(std::vector(Type.Lanes, Text), ","), Type);
}

static std::string getExtension(const std::string &Path) {
  std::string Extension = std::filesystem::path(Path).extension();
  for (char &C : Extension)
    C = tolower(static_cast<unsigned char>(C));
  return Extension;
}

static Array decodeRaw(std::string_view File, ElementType Type) {
  if (File.size() % Type.bytes() != 0)
    refuse(File.size(), " bytes are not a whole number of ", Type.name(),
           " elements of ", Type.bytes(), " bytes");
  Array Data(Type, {File.size() / Type.bytes()});
  Data.Bytes = File;
  return Data;
}

static Array loadFile(const std::string &Path,
                      std::optional<ElementType> Type) {
  std::string File = readFile(Path);
  std::string Extension = getExtension(Path);
  try {
    if (Extension == ".npy")
      return decodeNpy(File, Type);
    if (Extension == ".png")
      return decodePng(File, Type);
    return decodeRaw(File, Type.value_or(ElementType()));
  } catch (const std::runtime_error &Problem) {
    refuse(Path, ": ", Problem.what());
  }
}

std::string gen7::encodeFile(const Array &Data, const std::string &Path) {
  std::string Extension = getExtension(Path);
  if (Extension == ".npy")
    return encodeNpy(Data);
  return Extension == ".png" ? encodePng(Data) : Data.Bytes;
}

ElementType gen7::requireType(std::optional<ElementType> Type) {
  if (!Type)
    refuse("give the type of its elements, as in NAME:int=VALUE");
  return *Type;
}

Array gen7::parseArray(const std::string &Text,
                       std::optional<ElementType> Wanted) {
  if (startsWith(Text, "@"))
    return loadFile(Text.substr(1), Wanted);
  ElementType Type = requireType(Wanted);
  std::vector<std::string> Parts = split(Text, ':');
  if (Parts.size() == 1)
    return parseList(Text, Type);

  if (Parts[0] == "zeros" && Parts.size() == 2)
    return {Type, parseShape(Parts[1])};
  if (Parts[0] == "range" && Parts.size() == 2) {
    Array Data(Type, parseShape(Parts[1]));
    for (size_t I = 0; I < Data.numScalars(); ++I)
      Type.Scalar->Store(I, Data.scalar(I));
    return Data;
  }
  if (Parts[0] == "fill" && Parts.size() == 3) {
    std::string Pattern = parseElement(Parts[2], Type).Bytes;
    Array Data(Type, parseShape(Parts[1]));
    for (size_t At = 0; At < Data.Bytes.size(); At += Pattern.size())
      Pattern.copy(&Data.Bytes[At], Data.Bytes.size() - At);
    return Data;
  }
  refuse("expected zeros:SHAPE, range:SHAPE, fill:SHAPE:VALUE, @FILE or a list "
         "of numbers, not '",
         Text, "'");
}

Array gen7::parseValue(const std::string &Text,
                       std::optional<ElementType> Type) {
  if (Type && Text.find_first_of("@:") == Text.npos)
    return parseElement(Text, *Type);
  return parseArray(Text, Type);
}

uint32_t gen7::parseSampler(const std::string &Text) {
  constexpr uint32_t Filter = Gen7SamplerNearest | Gen7SamplerLinear;
  constexpr uint32_t Address = Gen7SamplerRepeat | Gen7SamplerMirroredRepeat;
  // Each word's bits, and the field that they are in.
  static const std::map<std::string, std::pair<uint32_t, uint32_t>> Words = {
      {"normalized", {Gen7SamplerNormalized, Gen7SamplerNormalized}},
      {"nearest", {Gen7SamplerNearest, Filter}},
      {"linear", {Gen7SamplerLinear, Filter}},
      {"clamp_to_edge", {Gen7SamplerClampToEdge, Address}},
      {"clamp", {Gen7SamplerClamp, Address}},
      {"repeat", {Gen7SamplerRepeat, Address}},
      {"mirrored_repeat", {Gen7SamplerMirroredRepeat, Address}}};
  uint32_t Sampler = 0;
  for (const std::string &Word : split(Text, ',')) {
    auto [Bits, Field] = lookUp(Words, Word, "a sampler property");
    if (Sampler & Field)
      refuse("'", Word, "' conflicts with an earlier sampler property");
    Sampler |= Bits;
  }
  if ((Sampler & Address) >= Gen7SamplerRepeat &&
      !(Sampler & Gen7SamplerNormalized))
    refuse("a sampler that repeats must also be 'normalized'");
  return Sampler & Filter ? Sampler : Sampler | Gen7SamplerNearest;
}
