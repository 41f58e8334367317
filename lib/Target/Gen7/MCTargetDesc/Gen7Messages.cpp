//===- Gen7Messages.cpp - Message descriptors -----------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/Gen7Messages.h"
#include "MCTargetDesc/Gen7MCTargetDesc.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::Gen7;

namespace {

struct Field {
  unsigned Low, Width;

  uint32_t operator()(uint32_t Value) const {
    assert(isUIntN(Width, Value) && "the value does not fit the descriptor");
    return Value << Low;
  }
  uint32_t of(uint32_t Descriptor) const {
    return Descriptor >> Low & maskTrailingOnes<uint32_t>(Width);
  }
};

// All messages.
constexpr Field PayloadLength{25, 4}, ReplyLength{20, 5}, HeaderPresent{19, 1};
constexpr Field SurfaceIndex{0, 8};
// The data port. The meaning of Control depends on the type.
constexpr Field PortType{14, 4}, Control{8, 6};
constexpr Field DisabledComponents{8, 4}, UntypedWidth{12, 2};
constexpr Field TypedHalf{12, 2};
constexpr Field AtomicOperation{8, 4}, AtomicSIMD8{12, 1}, AtomicReplies{13, 1};
constexpr Field ScatteredSIMD16{8, 1}, LogBytes{10, 2};
constexpr Field BlockSize{8, 3};
constexpr Field FenceCommits{13, 1};
constexpr Field IsScratch{18, 1}, ScratchWrites{17, 1}, ScratchPerDword{16, 1},
    ScratchSize{12, 2}, ScratchOffset{0, 12};
// The other shared functions.
constexpr Field SamplerWidth{17, 2}, SamplerType{12, 5}, SamplerIndex{8, 4};
constexpr Field GatewayType{0, 3}, GatewayNotifies{15, 2};
constexpr Field URBType{0, 3}, URBOffset{3, 11};
constexpr Field SpawnsThread{0, 1}, SpawnerKeepsURB{4, 1};

constexpr unsigned GatewayBarrier = 4;

/// How a data port message uses Control.
enum class Layout : uint8_t {
  Other,
  Block,
  Dword,
  Byte,
  Untyped,
  Typed,
  UntypedAtomic,
  TypedAtomic,
  Fence
};

enum class Access : uint8_t {
  BlockRead,
  UnalignedBlockRead,
  BlockWrite,
  DualBlockRead,
  DualBlockWrite,
  DwordRead,
  DwordWrite,
  ByteRead,
  ByteWrite,
  UntypedRead,
  UntypedWrite,
  UntypedAtomic,
  TypedRead,
  TypedWrite,
  TypedAtomic,
  Fence,
  MediaRead,
  MediaWrite,
  RenderTargetWrite,
  UntypedAtomic4x2,
  TypedAtomic4x2,
  CounterAtomic,
  CounterAtomic4x2,
};

constexpr int8_t No = -1;

/// A data port message's type code in each shared function that has it.
struct PortMessage {
  const char *Name;
  Layout Controls;
  int8_t Data, Data1, Render, ReadOnly;

  int getType(SharedFunction Function) const {
    switch (Function) {
    case SharedFunction::DataCache:
      return Data;
    case SharedFunction::DataCache1:
      return Data1;
    case SharedFunction::RenderCache:
      return Render;
    default:
      return ReadOnly;
    }
  }
};

/// In the order of Access.
constexpr PortMessage PortMessages[] = {
    {"block read", Layout::Block, 0, No, No, 0},
    {"unaligned block read", Layout::Block, 1, No, No, 1},
    {"block write", Layout::Block, 8, No, No, No},
    {"dual block read", Layout::Other, 2, No, No, 2},
    {"dual block write", Layout::Other, 10, No, No, No},
    {"dword scattered read", Layout::Dword, 3, No, No, 3},
    {"dword scattered write", Layout::Dword, 11, No, No, No},
    {"byte scattered read", Layout::Byte, 4, No, No, No},
    {"byte scattered write", Layout::Byte, 12, No, No, No},
    {"untyped read", Layout::Untyped, 5, 1, No, No},
    {"untyped write", Layout::Untyped, 13, 9, No, No},
    {"untyped atomic", Layout::UntypedAtomic, 6, 2, No, No},
    {"typed read", Layout::Typed, No, 5, 5, No},
    {"typed write", Layout::Typed, No, 13, 13, No},
    {"typed atomic", Layout::TypedAtomic, No, 6, 6, No},
    {"fence", Layout::Fence, 7, No, 7, No},
    {"media block read", Layout::Other, No, 4, 4, 4},
    {"media block write", Layout::Other, No, 10, 10, No},
    {"render target write", Layout::Other, No, No, 12, No},
    {"untyped atomic SIMD4x2", Layout::Other, No, 3, No, No},
    {"typed atomic SIMD4x2", Layout::Other, No, 7, No, No},
    {"counter atomic", Layout::Other, No, 11, No, No},
    {"counter atomic SIMD4x2", Layout::Other, No, 12, No, No}};
static_assert(std::size(PortMessages) == size_t(Access::CounterAtomic4x2) + 1);

} // namespace

unsigned Message::getPayloadRegisters() const {
  return PayloadLength.of(Descriptor);
}

unsigned Message::getReplyRegisters() const {
  return ReplyLength.of(Descriptor);
}

//===----------------------------------------------------------------------===//
// Builders
//===----------------------------------------------------------------------===//

static uint32_t lengths(unsigned Payload, unsigned Reply, bool Header = false) {
  return PayloadLength(Header + Payload) | ReplyLength(Reply) |
         HeaderPresent(Header);
}

/// Of a scattered access: addresses and \p Sent dwords go, \p Returned return.
static uint32_t laneLengths(unsigned Lanes, unsigned Sent, unsigned Returned) {
  assert((Lanes == 8 || Lanes == 16) && "messages are SIMD8 or SIMD16");
  return lengths((1 + Sent) * Lanes / 8, Returned * Lanes / 8);
}

static Message dataPort(SharedFunction Function, Access Kind, unsigned Surface,
                        uint32_t Rest) {
  int Type = PortMessages[size_t(Kind)].getType(Function);
  assert(Type != No && "the shared function has no such message");
  return {Function, PortType(Type) | SurfaceIndex(Surface) | Rest};
}

static SharedFunction getUntypedPort(const MCSubtargetInfo &STI) {
  return STI.hasFeature(FeatureDataPort1) ? SharedFunction::DataCache1
                                          : SharedFunction::DataCache;
}

static uint32_t untypedControl(unsigned Lanes, unsigned Dwords) {
  return DisabledComponents(0xf << Dwords & 0xf) |
         UntypedWidth(Lanes == 16 ? 1 : 2);
}

Message Message::untypedRead(const MCSubtargetInfo &STI, unsigned Surface,
                             unsigned Lanes, unsigned Dwords) {
  return dataPort(getUntypedPort(STI), Access::UntypedRead, Surface,
                  untypedControl(Lanes, Dwords) |
                      laneLengths(Lanes, 0, Dwords));
}

Message Message::untypedWrite(const MCSubtargetInfo &STI, unsigned Surface,
                              unsigned Lanes, unsigned Dwords) {
  return dataPort(getUntypedPort(STI), Access::UntypedWrite, Surface,
                  untypedControl(Lanes, Dwords) |
                      laneLengths(Lanes, Dwords, 0));
}

static unsigned getNumAtomicOperands(AtomicOp Op) {
  switch (Op) {
  case AtomicOp::Increment:
  case AtomicOp::Decrement:
  case AtomicOp::PreDecrement:
    return 0;
  case AtomicOp::CompareExchange:
    return 2;
  default:
    return 1;
  }
}

Message Message::untypedAtomic(const MCSubtargetInfo &STI, unsigned Surface,
                               unsigned Lanes, AtomicOp Op, bool WantsReply) {
  return dataPort(getUntypedPort(STI), Access::UntypedAtomic, Surface,
                  AtomicOperation(unsigned(Op)) | AtomicSIMD8(Lanes == 8) |
                      AtomicReplies(WantsReply) |
                      laneLengths(Lanes, getNumAtomicOperands(Op), WantsReply));
}

Message Message::byteRead(unsigned Surface, unsigned Lanes, unsigned Bytes) {
  return dataPort(SharedFunction::DataCache, Access::ByteRead, Surface,
                  ScatteredSIMD16(Lanes == 16) | LogBytes(Log2_32(Bytes)) |
                      laneLengths(Lanes, 0, 1));
}

Message Message::byteWrite(unsigned Surface, unsigned Lanes, unsigned Bytes) {
  return dataPort(SharedFunction::DataCache, Access::ByteWrite, Surface,
                  ScatteredSIMD16(Lanes == 16) | LogBytes(Log2_32(Bytes)) |
                      laneLengths(Lanes, 1, 0));
}

Message Message::unalignedBlockRead(SharedFunction Cache, unsigned Surface,
                                    unsigned Owords) {
  return dataPort(Cache, Access::UnalignedBlockRead, Surface,
                  BlockSize(Owords == 1 ? 0 : Log2_32(Owords) + 1) |
                      lengths(0, divideCeil(Owords, 2), /*Header=*/true));
}

static Message scratch(bool Writes, unsigned Offset, unsigned Registers) {
  return {SharedFunction::DataCache,
          IsScratch(1) | ScratchWrites(Writes) | ScratchSize(Registers - 1) |
              ScratchOffset(Offset) |
              lengths(Writes ? Registers : 0, Writes ? 0 : Registers,
                      /*Header=*/true)};
}

Message Message::scratchRead(unsigned Offset, unsigned Registers) {
  return scratch(/*Writes=*/false, Offset, Registers);
}

Message Message::scratchWrite(unsigned Offset, unsigned Registers) {
  return scratch(/*Writes=*/true, Offset, Registers);
}

Message Message::typedWrite(const MCSubtargetInfo &STI, unsigned Surface,
                            unsigned Group, unsigned Coordinates) {
  bool Port1 = STI.hasFeature(FeatureDataPort1);
  // The upper half is 2 on both chips; the lower is 1 on Haswell only.
  unsigned Half = Group % 16 ? 2 : Port1;
  return dataPort(
      Port1 ? SharedFunction::DataCache1 : SharedFunction::RenderCache,
      Access::TypedWrite, Surface,
      TypedHalf(Half) | lengths(Coordinates + 4, 0, /*Header=*/true));
}

Message Message::sampler(SamplerOp Op, unsigned Surface, unsigned Sampler,
                         unsigned Lanes, unsigned Parameters) {
  return {SharedFunction::Sampler,
          SamplerType(unsigned(Op)) | SamplerWidth(Lanes / 8) |
              SamplerIndex(Sampler) | SurfaceIndex(Surface) |
              lengths(Parameters * Lanes / 8, 4 * Lanes / 8)};
}

Message Message::fence() {
  return dataPort(SharedFunction::DataCache, Access::Fence, 0,
                  FenceCommits(1) | lengths(0, 1, /*Header=*/true));
}

Message Message::barrier() {
  return {SharedFunction::Gateway,
          GatewayType(GatewayBarrier) | GatewayNotifies(1) | lengths(1, 0)};
}

Message Message::endOfThread() {
  return {SharedFunction::ThreadSpawner,
          EndOfThreadBit | SpawnerKeepsURB(1) | lengths(1, 0)};
}

//===----------------------------------------------------------------------===//
// Explanations
//===----------------------------------------------------------------------===//

static void printCode(raw_ostream &OS, ArrayRef<const char *> Names,
                      unsigned Code) {
  if (Code < Names.size() && *Names[Code])
    OS << Names[Code];
  else
    OS << "reserved(" << Code << ')';
}

static void explainControl(raw_ostream &OS, Layout Controls, uint32_t Bits) {
  auto PrintComponents = [&] {
    for (unsigned Component = 0; Component < 4; ++Component)
      if (!(DisabledComponents.of(Bits) >> Component & 1))
        OS << "xyzw"[Component];
  };
  switch (Controls) {
  case Layout::Other:
    OS << " control " << format_hex(Control.of(Bits), 4);
    return;
  case Layout::Block:
    OS << ' ';
    printCode(OS, {"1 low", "1 high", "2", "4", "8"}, BlockSize.of(Bits));
    OS << (BlockSize.of(Bits) < 2 ? " oword" : " owords");
    return;
  case Layout::Byte:
    OS << ' ' << (8 << LogBytes.of(Bits)) << "-bit";
    [[fallthrough]];
  case Layout::Dword:
    OS << (ScatteredSIMD16.of(Bits) ? " SIMD16" : " SIMD8");
    return;
  case Layout::Untyped:
    OS << ' ';
    PrintComponents();
    OS << ' ';
    printCode(OS, {"SIMD4x2", "SIMD16", "SIMD8"}, UntypedWidth.of(Bits));
    return;
  case Layout::Typed:
    OS << ' ';
    PrintComponents();
    OS << (TypedHalf.of(Bits) == 2 ? " high" : "");
    return;
  case Layout::UntypedAtomic:
  case Layout::TypedAtomic:
    OS << ' ';
    printCode(OS,
              {"cmpwr8b", "and", "or", "xor", "mov", "inc", "dec", "add", "sub",
               "revsub", "imax", "imin", "umax", "umin", "cmpwr", "predec"},
              AtomicOperation.of(Bits));
    if (Controls == Layout::UntypedAtomic)
      OS << (AtomicSIMD8.of(Bits) ? " SIMD8" : " SIMD16");
    else
      OS << (AtomicSIMD8.of(Bits) ? " high" : "");
    return;
  case Layout::Fence:
    OS << (FenceCommits.of(Bits) ? " commit" : "");
    return;
  }
}

static void explainSurface(raw_ostream &OS, uint32_t Bits) {
  unsigned Surface = SurfaceIndex.of(Bits);
  if (Surface == LocalMemorySurface)
    OS << " local";
  else if (Surface == StatelessSurface)
    OS << " stateless";
  else
    OS << " surface " << Surface;
}

static void explainDataPort(raw_ostream &OS, SharedFunction Function,
                            uint32_t Bits) {
  if (Function == SharedFunction::DataCache && IsScratch.of(Bits)) {
    OS << "scratch " << (ScratchWrites.of(Bits) ? "write" : "read")
       << (ScratchPerDword.of(Bits) ? " dwords" : "") << " offset "
       << ScratchOffset.of(Bits);
    return;
  }
  for (const PortMessage &Entry : PortMessages) {
    if (Entry.getType(Function) != int(PortType.of(Bits)))
      continue;
    OS << Entry.Name;
    explainControl(OS, Entry.Controls, Bits);
    if (Entry.Controls != Layout::Fence)
      explainSurface(OS, Bits);
    return;
  }
  printCode(OS, {}, PortType.of(Bits));
}

static void explainSampler(raw_ostream &OS, uint32_t Bits) {
  // clang-format off
  static constexpr const char *Types[] = {
      "sample", "sample_b", "sample_l", "sample_c", "sample_d", "sample_b_c",
      "sample_l_c", "ld", "gather4", "lod", "resinfo", "sampleinfo", "", "", "",
      "", "gather4_c", "gather4_po", "gather4_po_c", "", "sample_d_c", "", "",
      "", "", "", "", "", "", "ld_mcs", "ld2dms", "ld2dss"};
  // clang-format on
  printCode(OS, Types, SamplerType.of(Bits));
  OS << ' ';
  printCode(OS, {"SIMD4x2", "SIMD8", "SIMD16", "SIMD32/64"},
            SamplerWidth.of(Bits));
  OS << " surface " << SurfaceIndex.of(Bits) << " sampler "
     << SamplerIndex.of(Bits);
}

void Message::explain(raw_ostream &OS) const {
  switch (Function) {
  case SharedFunction::Sampler:
    explainSampler(OS, Descriptor);
    break;
  case SharedFunction::SamplerCache:
  case SharedFunction::RenderCache:
  case SharedFunction::ConstantCache:
  case SharedFunction::DataCache:
  case SharedFunction::DataCache1:
    explainDataPort(OS, Function, Descriptor);
    break;
  case SharedFunction::Gateway:
    printCode(OS,
              {"open", "close", "forward", "get timestamp", "barrier",
               "update state", "mmio"},
              GatewayType.of(Descriptor));
    break;
  case SharedFunction::URB:
    printCode(OS,
              {"write hword", "write oword", "read hword", "read oword",
               "atomic mov", "atomic inc", "atomic add"},
              URBType.of(Descriptor));
    OS << " offset " << URBOffset.of(Descriptor);
    break;
  case SharedFunction::ThreadSpawner:
    OS << (SpawnsThread.of(Descriptor) ? "spawn thread" : "end thread");
    break;
  default:
    OS << "control " << format_hex(Descriptor & (HeaderPresent(1) - 1), 7);
    break;
  }
  if (HeaderPresent.of(Descriptor))
    OS << " header";
}
