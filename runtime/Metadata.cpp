//===- Metadata.cpp - Read and check an object's note ---------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The rest of the runtime indexes by these values and writes them into
/// hardware state, so whatever it relies on is checked here.
//===----------------------------------------------------------------------===//

#include "Object.h"
#include "Support.h"
#include <nlohmann/json.hpp>
#include <set>

using namespace gen7;
using Json = nlohmann::json;

template <typename... Ts>
static void require(bool Holds, const Ts &...Problem) {
  if (!Holds)
    fail(Gen7ErrorInvalidObject, "damaged object: ", Problem...);
}

namespace {

/// The members of a JSON object. One that is absent keeps its default.
class Fields {
public:
  explicit Fields(const Json &Value) : Value(Value) {
    require(Value.is_object(), "the metadata has ", Value.type_name(),
            " where an object belongs");
  }

  template <typename T> void read(const char *Key, T &Out) const {
    if (auto Member = Value.find(Key); Member != Value.end())
      convert(Key, *Member, Out);
  }

  template <typename Enum, size_t N>
  void readKind(const char *const (&Names)[N], Enum &Out) const {
    std::string Name;
    read("kind", Name);
    size_t Index = std::find(Names, Names + N, Name) - Names;
    require(Index < N, "unknown kind '", Name, "' in the metadata");
    Out = static_cast<Enum>(Index);
  }

private:
  static void convert(const char *Key, const Json &From, uint32_t &Out) {
    require(From.is_number_unsigned() && From.get<uint64_t>() <= UINT32_MAX,
            "'", Key, "' is not a 32-bit number");
    Out = From.get<uint32_t>();
  }
  static void convert(const char *Key, const Json &From, bool &Out) {
    require(From.is_boolean(), "'", Key, "' is not true or false");
    Out = From.get<bool>();
  }
  static void convert(const char *Key, const Json &From, std::string &Out) {
    require(From.is_string(), "'", Key, "' is not a string");
    Out = From.get<std::string>();
  }
  static void convert(const char *Key, const Json &From,
                      std::array<uint32_t, 3> &Out) {
    require(From.is_array() && From.size() == Out.size(), "'", Key,
            "' is not three numbers");
    for (size_t I = 0; I < Out.size(); ++I)
      convert(Key, From[I], Out[I]);
  }
  template <typename T>
  static void convert(const char *Key, const Json &From, std::vector<T> &Out) {
    require(From.is_array(), "'", Key, "' is not a list");
    for (const Json &Element : From)
      Fields(Element).readAll(Out.emplace_back());
  }

  void readAll(Argument &Out) const {
    readKind(ArgumentKindNames, Out.Kind);
    read("name", Out.Name);
    read("type", Out.Type);
    read("base_type", Out.BaseType);
    read("qualifiers", Out.Qualifiers);
    read("access", Out.Access);
    read("size", Out.Size);
  }
  void readAll(PayloadSlot &Out) const {
    readKind(PayloadKindNames, Out.Kind);
    read("index", Out.Index);
    read("part", Out.Part);
    read("offset", Out.Offset);
  }
  void readAll(Surface &Out) const {
    readKind(SurfaceKindNames, Out.Kind);
    read("index", Out.Index);
  }
  void readAll(Sampler &Out) const {
    readKind(SamplerKindNames, Out.Kind);
    read("value", Out.Value);
  }
  void readAll(KernelInfo &Out) const {
    read("name", Out.Name);
    read("simd", Out.Simd);
    read("arguments", Out.Arguments);
    read("payload", Out.Payload);
    read("surfaces", Out.Surfaces);
    read("samplers", Out.Samplers);
    read("local_bytes", Out.LocalBytes);
    read("private_bytes", Out.PrivateBytes);
    read("scratch_bytes", Out.ScratchBytes);
    read("uses_barrier", Out.UsesBarrier);
    read("loop_free", Out.LoopFree);
    read("required_group_size", Out.RequiredGroupSize);
    read("attributes", Out.Attributes);
    read("instructions", Out.Instructions);
    read("sends", Out.Sends);
    read("spill_sends", Out.SpillSends);
  }

  const Json &Value;
};

} // namespace

ObjectInfo gen7::parseMetadata(std::string_view Text) {
  Json Root = Json::parse(Text, nullptr, /*allow_exceptions=*/false);
  require(!Root.is_discarded(), "the metadata is not JSON");
  Fields Members(Root);

  ObjectInfo Info;
  Info.Version = 0;
  Members.read("version", Info.Version);
  require(Info.Version != 0, "the metadata has no version");
  if (Info.Version > FormatVersion)
    fail(Gen7ErrorInvalidObject, "the object has format version ", Info.Version,
         ", but this runtime reads up to version ", FormatVersion);
  Members.read("chip", Info.Chip);
  Members.read("kernels", Info.Kernels);

  std::set<std::string_view> Names;
  for (const KernelInfo &K : Info.Kernels) {
    require(Names.insert(K.Name).second, "two kernels are named '", K.Name,
            "'");
    std::string Problem = findInconsistency(K);
    require(Problem.empty(), "kernel '", K.Name, "' ", Problem);
  }
  return Info;
}
