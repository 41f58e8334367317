//===- Npy.cpp - NumPy's array files --------------------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// A file is a magic string, a version, the length of a header, the header as
/// a Python dictionary, and the data. A vector's lanes are the last axis.
//===----------------------------------------------------------------------===//

#include "Array.h"
#include <algorithm>
#include <cstring>
#include <regex>

using namespace gen7;

static constexpr std::string_view Magic = "\x93NUMPY";
static constexpr size_t MaxHeaderBytes = 4096;

static std::string getDescription(const ScalarType &Scalar) {
  return concat(Scalar.Bytes == 1 ? '|' : '<', Scalar.Kind, Scalar.Bytes);
}

/// Removes the header from \p File.
static std::string takeHeader(std::string_view &File) {
  if (File.size() < Magic.size() + 6 || !startsWith(File, Magic))
    refuse("not a .npy file");
  int Version = static_cast<unsigned char>(File[Magic.size()]);
  if (Version < 1 || Version > 3)
    refuse("unknown .npy version ", Version);
  File.remove_prefix(Magic.size() + 2);
  size_t LengthBytes = Version == 1 ? 2 : 4;
  uint32_t Length = 0;
  memcpy(&Length, File.data(), LengthBytes);
  if (Length > std::min(MaxHeaderBytes, File.size() - LengthBytes))
    refuse("the .npy header is truncated or too long");
  std::string Header(File.substr(LengthBytes, Length));
  File.remove_prefix(LengthBytes + Length);
  return Header;
}

static std::string findField(const std::string &Header, const char *Key,
                             const char *Pattern) {
  std::smatch Match;
  if (!std::regex_search(Header, Match,
                         std::regex(concat("'", Key, "': *", Pattern))))
    refuse("the .npy header has no usable '", Key, "'");
  return Match[1];
}

static const ScalarType &parseDescription(const std::string &Text) {
  const ScalarType *Scalar =
      Text.size() == 3 ? findScalarType(Text[1], Text[2] - '0') : nullptr;
  if (!Scalar)
    refuse("dtype '", Text, "' is not an integer or a float of up to 8 bytes");
  return *Scalar;
}

static Shape parseAxes(std::string Text) {
  Text.erase(std::remove(Text.begin(), Text.end(), ' '), Text.end());
  Shape Sizes;
  for (const std::string &Axis : split(Text, ','))
    if (!Axis.empty())
      Sizes.insert(Sizes.begin(), strtoul(Axis.c_str(), nullptr, 10));
  return Sizes.empty() ? Shape{1} : Sizes;
}

/// In Fortran's order it is the last of \p Sizes that varies fastest.
static std::string transpose(std::string_view Data, const Shape &Sizes,
                             size_t ScalarBytes) {
  std::string Result;
  for (size_t I = 0; I < Data.size() / ScalarBytes; ++I) {
    size_t Rest = I, From = 0;
    for (size_t Size : Sizes) {
      From = From * Size + Rest % Size;
      Rest /= Size;
    }
    Result += Data.substr(From * ScalarBytes, ScalarBytes);
  }
  return Result;
}

static void swapBytes(Array &Data) {
  for (size_t I = 0; I < Data.numScalars(); ++I)
    std::reverse(Data.scalar(I), Data.scalar(I) + Data.Type.Scalar->Bytes);
}

Array gen7::decodeNpy(std::string_view File,
                      std::optional<ElementType> Wanted) {
  std::string Header = takeHeader(File);
  std::string Description = findField(Header, "descr", "'([^']*)'");
  const ScalarType &Scalar = parseDescription(Description);
  Shape Sizes = parseAxes(findField(Header, "shape", R"(\(([0-9, ]*)\))"));

  ElementType Type = Wanted.value_or(ElementType{&Scalar});
  if (Type.Scalar != &Scalar)
    refuse("the array holds ", Scalar.Name, ", but ", Type.Scalar->Name,
           " (dtype '", getDescription(*Type.Scalar), "') is needed");
  size_t Unclaimed = File.size();
  for (size_t Size : Sizes) {
    if (Size == 0)
      refuse("there are no elements");
    Unclaimed = Unclaimed % Size == 0 ? Unclaimed / Size : 0;
  }
  if (Unclaimed != Scalar.Bytes)
    refuse("the file's ", File.size(),
           " bytes of data do not match the shape in its header");

  std::string Transposed;
  if (findField(Header, "fortran_order", "(True|False)") == "True")
    File = Transposed = transpose(File, Sizes, Scalar.Bytes);

  if (Sizes.front() % Type.Lanes != 0)
    refuse("a last axis of ", Sizes.front(), " does not hold whole ",
           Type.name(), " vectors");
  if (Type.Lanes > 1 && Sizes.front() == Type.Lanes && Sizes.size() > 1)
    Sizes.erase(Sizes.begin());
  else
    Sizes.front() /= Type.Lanes;
  Array Data = Array::unpack(Type, Sizes, File);
  if (Description.front() == '>')
    swapBytes(Data);
  return Data;
}

std::string gen7::encodeNpy(const Array &Data) {
  Shape Axes(Data.Sizes.rbegin(), Data.Sizes.rend());
  if (Data.Type.Lanes > 1)
    Axes.push_back(Data.Type.Lanes);
  std::string Header = concat("{'descr': '", getDescription(*Data.Type.Scalar),
                              "', 'fortran_order': False, 'shape': (",
                              join(Axes, ", "), ",), }");
  // The data starts at a multiple of 64 bytes.
  Header.append(63 - (Magic.size() + 4 + Header.size()) % 64, ' ') += '\n';
  return concat(Magic, '\1', '\0', char(Header.size()),
                char(Header.size() >> 8), Header) +
         Data.pack();
}
