//===- Gen7Metadata.cpp - The metadata as JSON ----------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7Metadata.h"

using namespace llvm;
using namespace llvm::Gen7;

using GroupSize = std::array<uint32_t, 3>;

template <typename T> static json::Value encode(const T &Field) {
  if constexpr (std::is_integral_v<T>) {
    return Field;
  } else if constexpr (std::is_enum_v<T>) {
    return getKindNames(Field)[size_t(Field)];
  } else if constexpr (std::is_same_v<T, std::string>) {
    return json::isUTF8(Field) ? Field : json::fixUTF8(Field);
  } else if constexpr (IsList<T> || std::is_same_v<T, GroupSize>) {
    json::Array Elements;
    for (const auto &Element : Field)
      Elements.push_back(encode(Element));
    return Elements;
  } else {
    json::Object Members;
    forEachField(Field, [&](StringRef Key, const auto &Member) {
      Members[Key] = encode(Member);
    });
    return Members;
  }
}

static bool expected(StringLiteral What, json::Path Path) {
  Path.report(What);
  return false;
}

template <typename T>
static bool decode(const json::Value &Value, T &Field, json::Path Path) {
  if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
    return json::fromJSON(Value, Field, Path);
  } else if constexpr (std::is_integral_v<T>) {
    std::optional<uint64_t> Number = Value.getAsUINT64();
    if (!Number || !isUInt<32>(*Number))
      return expected("expected a 32-bit unsigned integer", Path);
    Field = *Number;
    return true;
  } else if constexpr (std::is_enum_v<T>) {
    return parseKind(Value.getAsString().value_or(""), Field) ||
           expected("expected the name of a kind", Path);
  } else if constexpr (IsList<T> || std::is_same_v<T, GroupSize>) {
    const json::Array *Elements = Value.getAsArray();
    if constexpr (IsList<T>)
      Field.resize(Elements ? Elements->size() : 0);
    if (!Elements || Elements->size() != Field.size())
      return expected("expected an array of the field's length", Path);
    for (size_t Index = 0; Index < Field.size(); ++Index)
      if (!decode((*Elements)[Index], Field[Index], Path.index(Index)))
        return false;
    return true;
  } else {
    const json::Object *Members = Value.getAsObject();
    bool Valid = Members || expected("expected an object", Path);
    forEachField(Field, [&](StringRef Key, auto &Member) {
      // A test need give only the fields that matter to it.
      if (const json::Value *Found = Valid ? Members->get(Key) : nullptr)
        Valid = decode(*Found, Member, Path.field(Key));
    });
    return Valid;
  }
}

json::Value gen7::toJSON(const KernelInfo &Kernel) { return encode(Kernel); }

json::Value gen7::toJSON(const ObjectInfo &Object) { return encode(Object); }

bool gen7::fromJSON(const json::Value &Value, KernelInfo &Kernel,
                    json::Path Path) {
  return decode(Value, Kernel, Path);
}
