//===- Gen7MessageLayout.h - The fields of a descriptor ---------*- C++ -*-===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// What the code that builds a descriptor shares with the code that explains
/// one. Layouts are those of Mesa's elk_eu.h.
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7MESSAGELAYOUT_H
#define LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7MESSAGELAYOUT_H

#include "MCTargetDesc/Gen7Messages.h"
#include "llvm/Support/MathExtras.h"
#include <iterator>

namespace llvm::Gen7 {

namespace Descriptors {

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
inline constexpr Field PayloadLength{25, 4}, ReplyLength{20, 5},
    HeaderPresent{19, 1};
inline constexpr Field SurfaceIndex{0, 8};
// The data port. The meaning of Control depends on the type.
inline constexpr Field PortType{14, 4}, Control{8, 6};
inline constexpr Field DisabledComponents{8, 4}, UntypedWidth{12, 2};
inline constexpr Field TypedHalf{12, 2};
inline constexpr Field AtomicOperation{8, 4}, AtomicSIMD8{12, 1},
    AtomicReplies{13, 1};
inline constexpr Field ScatteredSIMD16{8, 1}, LogBytes{10, 2};
inline constexpr Field BlockSize{8, 3};
inline constexpr Field FenceCommits{13, 1};
inline constexpr Field IsScratch{18, 1}, ScratchWrites{17, 1},
    ScratchPerDword{16, 1}, ScratchSize{12, 2}, ScratchOffset{0, 12};
// The other shared functions.
inline constexpr Field SamplerWidth{17, 2}, SamplerType{12, 5},
    SamplerIndex{8, 4};
inline constexpr Field GatewayType{0, 3}, GatewayNotifies{15, 2};
inline constexpr Field URBType{0, 3}, URBOffset{3, 11};
inline constexpr Field SpawnsThread{0, 1}, SpawnerKeepsURB{4, 1};

inline constexpr unsigned GatewayBarrier = 4;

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

inline constexpr int8_t No = -1;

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
inline constexpr PortMessage PortMessages[] = {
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

} // namespace Descriptors

} // namespace llvm::Gen7

#endif // LLVM_LIB_TARGET_GEN7_MCTARGETDESC_GEN7MESSAGELAYOUT_H
