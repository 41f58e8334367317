//===- Sampler.cpp - ld, sample, sample_l and resinfo ---------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Filtering and the reply's layout follow SNB PRM vol. 4 part 1, chapter 2.
/// The order of the parameters, which differs on Gen7, is Mesa's
/// (elk_lower_logical_sends.cpp).

#include "SharedFunctions/Message.h"
#include "StateForms.h"

#include <cmath>

namespace gen7::sim {
namespace {

enum MessageType : uint8_t { Sample = 0, SampleLevel = 2, Load = 7, Size = 10 };

enum SimdMode : uint8_t { Simd4x2Mode, Simd8Mode, Simd16Mode };
constexpr unsigned MaxMessageRegisters = 11;

enum MipFilterMode : uint8_t { MipNone = 0, MipNearest = 1, MipLinear = 3 };

enum AddressMode : uint8_t {
  Wrap,
  Mirror,
  Clamp,
  CubeMode,
  Border,
  MirrorOnce
};

/// SAMPLER_STATE.
struct SamplerState {
  bool MinLinear, MagLinear, Unnormalized;
  MipFilterMode MipFilter;
  float LevelBias, MinLevel, MaxLevel;
  AddressMode Modes[3];
  uint32_t BorderOffset;
};

using Color = std::array<double, 4>;

class Sampler {
public:
  explicit Sampler(const Message &M);

  void run();

private:
  const uint8_t *dynamicState(uint32_t Offset, unsigned Bytes,
                              const char *What);
  void readSamplerState();
  uint32_t parameter(unsigned Index, unsigned Lane, bool Used = true);
  Texel fetch(Surface::Position P, unsigned Level, unsigned Lane);
  Texel borderColor();
  Texel fetchWrapped(Surface::Position P, unsigned Level, unsigned Lane);
  Texel filter(const float *Coordinates, unsigned Level, bool Linear,
               unsigned Lane);
  Texel sample(unsigned Lane);
  Texel loadTexel(unsigned Lane);
  Texel describeSize(unsigned Lane);
  Texel selectChannels(const Texel &From);

  const Message &M;
  Thread &T;
  Surface &S;
  const unsigned Type, Mode;
  /// Two lanes, each with its parameters in half a register.
  const bool Simd4x2;
  const unsigned Lanes;
  unsigned Parameters;
  unsigned Channels = 0xf;
  Surface::Position Offsets = {};
  SamplerState State = {};
};

Sampler::Sampler(const Message &M)
    : M(M), T(M.T), S(M.surface()), Type(field(M.Descriptor, 16, 12)),
      Mode(field(M.Descriptor, 18, 17)), Simd4x2(Mode == Simd4x2Mode),
      Lanes(Simd4x2             ? 2
            : Mode == Simd8Mode ? 8
                                : 16) {
  if (Mode > Simd16Mode ||
      (Type != Sample && Type != SampleLevel && Type != Load && Type != Size) ||
      (Simd4x2 && Type != Load))
    T.fail(Rule::Unsupported,
           format("sampler message %u in SIMD mode %u", Type, Mode));
  unsigned Body = M.length() - M.hasHeader();
  if (M.length() > MaxMessageRegisters || !Body || (Lanes == 16 && Body % 2))
    T.fail(Rule::Message, "a sampler message has whole parameters, in at most "
                          "11 registers");
  Parameters = Simd4x2 ? 4 : Body * 8 / Lanes;

  if (M.hasHeader()) {
    uint32_t Control = M.header(SamplerControlDword,
                                "the sampler's offsets and channels", 0xffff);
    Channels = ~field(Control, 15, 12) & 0xf;
    for (unsigned Axis = 0; Axis != S.dimensions(); ++Axis)
      Offsets[Axis] = signExtend(Control >> (8 - Axis * 4), 4);
  }
  // Only SIMD16 closes the gaps that masked channels leave.
  M.requireLengths("sampler message", Body,
                   Simd4x2      ? 1
                   : Lanes == 8 ? 4
                                : 2 * __builtin_popcount(Channels));
}

const uint8_t *Sampler::dynamicState(uint32_t Offset, unsigned Bytes,
                                     const char *What) {
  uint64_t Address = uint64_t(T.L.Bases.Dynamic) + Offset;
  const uint8_t *Found = T.L.Memory.findState(Address, Bytes);
  if (!Found)
    T.fail(Rule::StrayAccess, AddressSpace::describeStray(Address, What));
  return Found;
}

void Sampler::readSamplerState() {
  uint32_t Table =
      M.hasHeader() ? M.header(SamplerStateDword, "the sampler's address", ~31u)
                    : T.L.SamplerTable;
  auto Words = load<std::array<uint32_t, 4>>(dynamicState(
      Table + field(M.Descriptor, 11, 8) * 16, 16, "the sampler state"));
  noteStateForms(T.L.Env, StateKind::Sampler, Words.data());
  if (bit(Words[0], 31))
    T.fail(Rule::Surface, "the sampler is disabled");
  // Without gradients, anisotropic filtering is linear.
  State.MinLinear = field(Words[0], 16, 14);
  State.MagLinear = field(Words[0], 19, 17);
  State.MipFilter = MipFilterMode(field(Words[0], 21, 20));
  State.LevelBias = signExtend(field(Words[0], 13, 1), 13) / 256.0f;
  State.MaxLevel = field(Words[1], 19, 8) / 256.0f;
  State.MinLevel = field(Words[1], 31, 20) / 256.0f;
  State.BorderOffset = Words[2] & ~31u;
  State.Unnormalized = bit(Words[3], 10);
  for (unsigned Axis = 0; Axis != 3; ++Axis)
    State.Modes[Axis] = AddressMode(Words[3] >> (6 - Axis * 3) & 7);
  if (Type == Sample && State.MipFilter != MipNone && S.Levels > 1)
    T.fail(Rule::Unsupported, "a level of detail from neighbouring lanes");
}

/// Parameters that the message leaves off are zero.
uint32_t Sampler::parameter(unsigned Index, unsigned Lane, bool Used) {
  if (Index >= Parameters || !Used)
    return 0;
  unsigned Dword = Simd4x2 ? Lane * 4 + Index : Index * Lanes + Lane;
  return T.definedDword(M.body() + Dword * 4, "a coordinate", Lane);
}

Texel Sampler::fetch(Surface::Position P, unsigned Level, unsigned Lane) {
  if (T.L.suffers(Fault::BadTexel))
    P[0] = (P[0] + 1) % S.extent(Level)[0];
  const Format &F = S.format(T);
  uint64_t Address = S.texelAddress(P, Level);
  if (T.L.Timed)
    M.Cost.touch(Address, F.bytes());
  M.log(Address, F.bytes(), Access::Read, Lane);
  const uint8_t *From = S.Window.reach(T, Address, F.bytes(), false, Lane);
  return From ? F.decode(From) : Texel();
}

Texel Sampler::borderColor() {
  const Format &F = S.format(T);
  // Beignet, intel_gpgpu_set_base_address_gen7.
  if (!T.L.Bases.DynamicBound)
    T.report(Rule::Surface, "with a dynamic state upper bound of 0, the border "
                            "colour pointer is rejected");
  if (!F.isInteger())
    return F.keepChannels(
        load<Texel>(dynamicState(State.BorderOffset, 16, "the border colour")));

  // Beignet, llvm_sampler_fix.cpp.
  if (!T.L.Dev.isHaswell())
    T.report(Rule::Surface, "Ivy Bridge has no border for integer formats");
  // Haswell's is 16 dwords on; gen75.xml gives its layout for each size.
  const uint8_t *From =
      dynamicState(State.BorderOffset + 64, 16, "the border colour");
  constexpr uint8_t Bytes[3][4] = {{0, 1, 2, 3}, {0, 2, 8, 10}, {0, 4, 8, 12}};
  unsigned Bits = std::max<unsigned>(8, F.FieldBits[0] & ~7);
  Texel Result = {};
  for (unsigned Channel = 0; Channel != 4; ++Channel) {
    std::memcpy(&Result[Channel], From + Bytes[Bits / 16][Channel], Bits / 8);
    if (F.Kind == Format::Sint)
      Result[Channel] = signExtend(Result[Channel], Bits);
  }
  return F.keepChannels(Result);
}

Texel Sampler::fetchWrapped(Surface::Position P, unsigned Level,
                            unsigned Lane) {
  Surface::Position Extent = S.extent(Level);
  for (unsigned Axis = 0; Axis != S.dimensions(); ++Axis) {
    int32_t &At = P[Axis], Count = Extent[Axis];
    if (At >= 0 && At < Count)
      continue;
    int32_t Reflected = At < 0 ? ~At : At;
    switch (State.Modes[Axis]) {
    case Wrap:
      At = (At % Count + Count) % Count;
      break;
    case Mirror:
      Reflected %= 2 * Count;
      At = Reflected < Count ? Reflected : 2 * Count - 1 - Reflected;
      break;
    case Border:
      return borderColor();
    case MirrorOnce:
      At = std::min(Reflected, Count - 1);
      break;
    default:
      At = std::clamp(At, 0, Count - 1);
    }
  }
  return fetch(P, Level, Lane);
}

void accumulate(Color &Sum, const Texel &Term, double Weight) {
  for (unsigned Channel = 0; Channel != 4; ++Channel)
    Sum[Channel] += bitCast<float>(Term[Channel]) * Weight;
}

Texel toTexel(const Color &Sum) {
  Texel Result;
  for (unsigned Channel = 0; Channel != 4; ++Channel)
    Result[Channel] = bitCast<uint32_t>(float(Sum[Channel]));
  return Result;
}

Texel Sampler::filter(const float *Coordinates, unsigned Level, bool Linear,
                      unsigned Lane) {
  auto Bounded = [](double Number) {
    return std::isnan(Number) ? 0 : std::clamp(Number, -0x1p29, 0x1p29);
  };
  unsigned Axes = S.dimensions();
  Surface::Position Extent = S.extent(Level), Corner = {};
  if (S.IsArray)
    Corner[2] = std::clamp<int32_t>(std::lrint(Bounded(Coordinates[Axes])), 0,
                                    Extent[2] - 1);

  double Weights[3] = {};
  for (unsigned Axis = 0; Axis != Axes; ++Axis) {
    float At = Coordinates[Axis];
    // The conversion to fixed point loses these (Beignet, ocl_image.cl).
    if (At < 0 && At > -0x1p-20f)
      At = 0;
    double Scaled = Bounded(State.Unnormalized ? At : At * Extent[Axis]);
    // Linear weights have eight bits.
    if (Linear)
      Scaled = std::nearbyint((Scaled - 0.5) * 256) / 256;
    Corner[Axis] = int32_t(std::floor(Scaled)) + Offsets[Axis];
    Weights[Axis] = Scaled - std::floor(Scaled);
  }
  if (!Linear)
    return fetchWrapped(Corner, Level, Lane);

  Color Sum = {};
  for (unsigned Neighbour = 0; Neighbour != 1u << Axes; ++Neighbour) {
    Surface::Position P = Corner;
    double Weight = 1;
    for (unsigned Axis = 0; Axis != Axes; ++Axis) {
      P[Axis] += bit(Neighbour, Axis);
      Weight *= bit(Neighbour, Axis) ? Weights[Axis] : 1 - Weights[Axis];
    }
    if (Weight != 0)
      accumulate(Sum, fetchWrapped(P, Level, Lane), Weight);
  }
  return toTexel(Sum);
}

Texel Sampler::sample(unsigned Lane) {
  if (S.Kind == Surface::Buffer)
    T.fail(Rule::Surface, "a buffer can be read only with ld");
  unsigned First = Type == SampleLevel;
  float Coordinates[3];
  for (unsigned Axis = 0; Axis != 3; ++Axis)
    Coordinates[Axis] = bitCast<float>(
        parameter(First + Axis, Lane, Axis < S.dimensions() + S.IsArray));

  float Level = bitCast<float>(parameter(0, Lane, First)) + State.LevelBias;
  Level = std::fmax(State.MinLevel, std::fmin(Level, State.MaxLevel));
  bool Linear = Level > 0 ? State.MinLinear : State.MagLinear;
  if (Linear && S.format(T).isInteger()) {
    T.report(Rule::Surface, "integer formats cannot be filtered");
    Linear = false;
  }
  Level = State.MipFilter == MipNone ? 0 : std::fmin(Level, S.Levels - 1);
  if (State.MipFilter != MipLinear || Level == std::floor(Level))
    return filter(Coordinates, std::ceil(Level - 0.5f), Linear, Lane);

  Color Sum = {};
  unsigned Lower = Level;
  accumulate(Sum, filter(Coordinates, Lower, Linear, Lane), Lower + 1 - Level);
  accumulate(Sum, filter(Coordinates, Lower + 1, Linear, Lane), Level - Lower);
  return toTexel(Sum);
}

Texel Sampler::loadTexel(unsigned Lane) {
  unsigned Needed = S.dimensions() + S.IsArray;
  Surface::Position P = S.position(
      parameter(0, Lane), parameter(Simd4x2 ? 1 : 2, Lane, Needed > 1),
      parameter(Simd4x2 ? 2 : 3, Lane, Needed > 2));
  for (unsigned Axis = 0; Axis != 3; ++Axis)
    P[Axis] = uint32_t(P[Axis]) + Offsets[Axis];
  unsigned Level = parameter(Simd4x2 ? 3 : 1, Lane, S.Kind != Surface::Buffer);
  if (S.contains(P, Level))
    return fetch(P, Level, Lane);
  return S.format(T).keepChannels({});
}

Texel Sampler::describeSize(unsigned Lane) {
  if (S.Kind == Surface::Buffer)
    return {S.Width, 0, 0, 0};
  unsigned Level = parameter(0, Lane);
  if (Level >= S.Levels)
    return {0, 0, 0, S.Levels};
  Surface::Position Extent = S.extent(Level);
  uint32_t Layers = S.IsArray || S.Kind == Surface::Image3D ? Extent[2] : 0;
  if (S.Kind == Surface::Image1D)
    return {uint32_t(Extent[0]), Layers, 0, S.Levels};
  return {uint32_t(Extent[0]), uint32_t(Extent[1]), Layers, S.Levels};
}

Texel Sampler::selectChannels(const Texel &From) {
  Texel Result;
  for (unsigned Channel = 0; Channel != 4; ++Channel) {
    unsigned Select = S.Select[Channel];
    Result[Channel] = Select >= Surface::SelectRed
                          ? From[Select - Surface::SelectRed]
                      : Select == Surface::SelectZero ? 0
                      : S.format(T).isInteger()       ? 1
                                                      : bitCast<uint32_t>(1.0f);
  }
  return Result;
}

void Sampler::run() {
  uint32_t Mask = Simd4x2 ? bool(M.Mask & 0xf) | bool(M.Mask & 0xf0) << 1
                          : M.Mask & lowBits(Lanes);
  if (!Mask)
    return;
  if (Type == Sample || Type == SampleLevel)
    readSamplerState();
  M.Cost.begin(Traffic::Sampler, /*IsWrite=*/false);

  Texel Results[16] = {};
  for (unsigned Lane : SetBits(S.Kind == Surface::Null ? 0 : Mask))
    Results[Lane] = Type == Size   ? describeSize(Lane)
                    : Type == Load ? selectChannels(loadTexel(Lane))
                                   : selectChannels(sample(Lane));

  unsigned Packed = 0;
  for (unsigned Channel : SetBits(Channels)) {
    for (unsigned Lane : SetBits(Mask)) {
      unsigned Dword = Simd4x2      ? Lane * 4 + Channel
                       : Lanes == 8 ? Channel * 8 + Lane
                                    : Packed * 16 + Lane;
      T.setDword(M.Reply + Dword * 4, Results[Lane][Channel]);
    }
    ++Packed;
  }
}

} // namespace

void executeSampler(const Message &M) { Sampler(M).run(); }

} // namespace gen7::sim
