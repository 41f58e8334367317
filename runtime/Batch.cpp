//===- Batch.cpp - Commands for the render engine -------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// Layouts are those of Mesa's gen7.xml and gen75.xml. The flushes around each
/// change of state are the ones that crocus_state.c makes.
//===----------------------------------------------------------------------===//

#include "Batch.h"
#include "gen7/ObjectFormat.h"
#include <algorithm>

using namespace gen7;

namespace {

enum Opcode : uint32_t {
  BatchBufferEnd = 0x05000000,
  LoadRegisterImm = 0x11000000,
  StoreRegisterMem = 0x12000000,
  LoadRegisterMem = 0x14800000,
  StateBaseAddress = 0x61010000,
  PipelineSelect = 0x69040000,
  MediaVfeState = 0x70000000,
  MediaCurbeLoad = 0x70010000,
  MediaInterfaceDescriptorLoad = 0x70020000,
  MediaStateFlush = 0x70040000,
  GpgpuWalker = 0x71050000,
  PipeControl = 0x7A000000,
};

enum PipeControlFlag : uint32_t {
  FlushDepthCache = 1 << 0,
  InvalidateStateCache = 1 << 2,
  InvalidateConstantCache = 1 << 3,
  InvalidateVertexCache = 1 << 4,
  FlushDataCache = 1 << 5,
  InvalidateTextureCache = 1 << 10,
  InvalidateInstructionCache = 1 << 11,
  FlushRenderCache = 1 << 12,
  WriteImmediate = 1 << 14,
  WriteTimestamp = 3 << 14,
  StallCommandStreamer = 1 << 20,
};

enum Register : uint32_t {
  StartInstance = 0x243C,
  StreamOutOffset = 0x5280,
  L3SqcReg1 = 0xB010,
  L3CntlReg2 = 0xB020,
  L3CntlReg3 = 0xB024,
  Scratch1 = 0xB038,
  RowChicken3 = 0xE49C,
};

} // namespace

/// The value of L3CNTLREG2.
static uint32_t encodeL3Control(const Chip &Family, bool WithLocal) {
  const L3Split &Split = WithLocal ? Family.WithLocal : Family.WithoutLocal;
  bool NarrowUrb = WithLocal && Family.LocalNarrowsUrb;
  return WithLocal | Split.Urb << 1 | NarrowUrb << 7 | Split.ReadOnly << 14 |
         Split.Data << 21;
}

uint32_t gen7::roundScratchBytes(const Chip &Family, uint32_t Bytes) {
  return Family.HasPowerOfTwoScratch ? 1 << std::max(log2Ceil(Bytes), 11u)
                                     : alignTo(Bytes, 1024);
}

void Batch::emit(uint32_t Opcode, std::initializer_list<Dword> Operands) {
  Words.append({Opcode | uint32_t(Operands.size() - 1)});
  Words.append(Operands);
}

void Batch::pipeControl(uint32_t Flags, Dword Address, uint32_t Value) {
  emit(PipeControl, {Flags, Address, Value, 0});
}

// Another process may still be drawing, and a stall alone does not wait for the
// end of the pipe. A write does, if Haswell also reads it back into a register
// that nothing needs (Mesa, crocus_emit_end_of_pipe_sync).
void Batch::flushToEndOfPipe() {
  pipeControl(FlushRenderCache | FlushDepthCache | FlushDataCache |
                  StallCommandStreamer | WriteImmediate,
              Marker, Finished);
  if (Part.Family.ReadsBackEndOfPipe)
    emit(LoadRegisterMem,
         {StartInstance, Dword::reading(*Marker.Base, Marker.Value)});
}

// An invalidation happens as soon as it is parsed, so it needs a stall of its
// own on both sides. Typed writes go through the render cache on Ivy Bridge,
// and the CURBE is fetched through the vertex cache.
void Batch::drain() {
  flushToEndOfPipe();
  pipeControl(InvalidateStateCache | InvalidateConstantCache |
              InvalidateVertexCache | InvalidateTextureCache |
              InvalidateInstructionCache);
  pipeControl(FlushDataCache | StallCommandStreamer);
}

// Haswell needs the flush first (Beignet, commit c8ce6819).
void Batch::separateWalkers() {
  flushToEndOfPipe();
  pipeControl(InvalidateConstantCache | InvalidateTextureCache);
}

// Beignet keeps textures out of Haswell's L3, which mended darktable for no
// known reason (commit 8a51c74d). Mesa does not.
static uint32_t getL3Credits(const Chip &Family) {
  constexpr uint32_t BeignetOnHaswell = 0x08800000;
  static const bool Uncached = getenv("GEN7_UNCACHED_TEXTURES");
  return Uncached && parseChip(Family.Name) == ChipKind::Haswell
             ? BeignetOnHaswell
             : Family.L3Credits;
}

void Batch::partitionL3(bool WithLocal) {
  drain();
  emit(LoadRegisterImm, {L3SqcReg1, getL3Credits(Part.Family)});
  emit(LoadRegisterImm, {L3CntlReg2, encodeL3Control(Part.Family, WithLocal)});
  emit(LoadRegisterImm, {L3CntlReg3, 0});
  if (!Part.Family.HasAtomicsSwitch)
    return;
  // The machine hangs if these two disagree, or if L3 has no data partition
  // (Mesa, commit fa043698d2f). The upper half of the second is a mask.
  constexpr uint32_t AtomicsOff = 1 << 6;
  emit(LoadRegisterImm, {Scratch1, 0});
  emit(LoadRegisterImm, {RowChicken3, AtomicsOff << 16});
}

// Mesa both loads and stores this register, and compute work does not use it.
void Batch::storeThroughRegister(uint32_t Value, Dword Address) {
  emit(LoadRegisterImm, {StreamOutOffset, Value});
  drain();
  emit(StoreRegisterMem, {StreamOutOffset, Address});
}

void Batch::storeTimestamp(Dword Address) {
  pipeControl(WriteTimestamp | StallCommandStreamer, Address);
}

void Batch::selectGpgpu() {
  constexpr uint32_t Gpgpu = 2;
  drain();
  Words.append({PipelineSelect | Gpgpu});
}

void Batch::setBaseAddresses(GemObject &State, uint32_t DynamicOffset) {
  constexpr uint32_t Modify = 1;
  uint32_t Cache = Part.Family.CacheControl;
  uint32_t Flags = Cache << 8 | Modify;
  // As in Beignet, a kernel is named by its address. Programs can then share a
  // batch with no change of base, which would need a stall.
  Dword General = Flags | Cache << 4, Indirect = Flags, Instructions = Flags;
  // A bound of 0 should mean none, but makes the sampler reject the border
  // colour's address (Mesa, crocus_update_surface_base_address).
  Dword NoBound = Modify, DynamicBound = 0xFFFFF000 | Modify;
  emit(StateBaseAddress,
       {General, Dword::reading(State, Flags),
        Dword::reading(State, DynamicOffset | Flags), Indirect, Instructions,
        NoBound, DynamicBound, NoBound, NoBound});
  drain();
}

void Batch::configureFrontEnd(GemObject *Scratch, uint32_t ScratchBytes,
                              uint32_t CurbeBytes) {
  constexpr uint32_t GpgpuMode = 1 << 2, BypassGateway = 1 << 6,
                     ResetGatewayTimer = 1 << 7;
  Dword ScratchSpace;
  if (Scratch)
    ScratchSpace = Dword::writing(*Scratch, Part.Family.HasPowerOfTwoScratch
                                                ? log2Ceil(ScratchBytes) - 11
                                                : ScratchBytes / 1024 - 1);
  emit(MediaVfeState, {ScratchSpace,
                       (Part.Threads - 1) << 16 | ResetGatewayTimer |
                           BypassGateway | GpgpuMode,
                       0, CurbeBytes / RegisterBytes, 0, 0, 0});
}

void Batch::loadCurbe(uint32_t Offset, uint32_t Bytes) {
  if (Bytes != 0)
    emit(MediaCurbeLoad, {0, Bytes, Offset});
}

void Batch::loadInterfaceDescriptor(uint32_t Offset) {
  constexpr uint32_t DescriptorBytes = 32;
  emit(MediaInterfaceDescriptorLoad, {0, DescriptorBytes, Offset});
}

void Batch::walk(uint32_t Simd, uint32_t GroupSize, const GroupRange &Groups) {
  uint32_t LastThread = (GroupSize - 1) / Simd;
  uint32_t LastThreadMask = (1u << (GroupSize - LastThread * Simd)) - 1;
  const auto &[Begin, End] = Groups;
  emit(GpgpuWalker, {0, (Simd / 16) << 30 | LastThread, Begin[0], End[0],
                     Begin[1], End[1], Begin[2], End[2], LastThreadMask, ~0u});
  emit(MediaStateFlush, {0});
}

void Batch::end() {
  Words.append({BatchBufferEnd});
  Words.align(8);
}
