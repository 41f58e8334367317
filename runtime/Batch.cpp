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
  L3SqcReg1 = 0xB010,
  L3CntlReg2 = 0xB020,
  L3CntlReg3 = 0xB024,
};

} // namespace

uint32_t gen7::encodeL3Control(const Chip &Family, bool WithLocal) {
  const L3Split &Split = WithLocal ? Family.WithLocal : Family.WithoutLocal;
  bool NarrowUrb = WithLocal && Family.LocalNarrowsUrb;
  return WithLocal | Split.Urb << 1 | NarrowUrb << 7 | Split.ReadOnly << 14 |
         Split.Data << 21;
}

uint32_t gen7::roundScratchBytes(const Chip &Family, uint32_t Bytes) {
  return Family.HasPowerOfTwoScratch ? 1 << std::max(log2Ceil(Bytes), 11u)
                                     : alignTo(Bytes, 1024);
}

void Batch::emit(uint32_t Opcode, const std::vector<Dword> &Operands) {
  Words.append({Opcode | uint32_t(Operands.size() - 1)});
  Words.append(Operands);
}

void Batch::pipeControl(uint32_t Flags, Dword Address) {
  emit(PipeControl, {Flags, Address, 0, 0});
}

// Another process may still be drawing, and a stall alone does not wait for the
// end of the pipe. A write does, if Haswell also reads it back into a register
// that nothing needs (Mesa, crocus_emit_end_of_pipe_sync).
void Batch::flushToEndOfPipe() {
  pipeControl(FlushRenderCache | FlushDepthCache | FlushDataCache |
                  StallCommandStreamer | WriteImmediate,
              Marker);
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

void Batch::partitionL3(bool WithLocal) {
  drain();
  emit(LoadRegisterImm, {L3SqcReg1, Part.Family.L3Credits});
  emit(LoadRegisterImm, {L3CntlReg2, encodeL3Control(Part.Family, WithLocal)});
  emit(LoadRegisterImm, {L3CntlReg3, 0});
}

void Batch::storeL3Control(GemObject &Target, uint32_t Offset) {
  drain();
  emit(StoreRegisterMem, {L3CntlReg2, Dword::writing(Target, Offset)});
}

void Batch::storeTimestamp(GemObject &Target, uint32_t Offset) {
  pipeControl(WriteTimestamp | StallCommandStreamer,
              Dword::writing(Target, Offset));
}

void Batch::selectGpgpu() {
  constexpr uint32_t Gpgpu = 2;
  drain();
  Words.append({PipelineSelect | Gpgpu});
}

void Batch::setBaseAddresses(GemObject &State, GemObject &Code) {
  constexpr uint32_t Modify = 1;
  uint32_t Cache = Part.Family.CacheControl;
  uint32_t Flags = Cache << 8 | Modify;
  Dword General = Flags | Cache << 4, Indirect = Flags;
  Dword SurfaceAndDynamic = Dword::reading(State, Flags);
  // A bound of 0 should mean none, but makes the sampler reject the border
  // colour's address (Mesa, crocus_update_surface_base_address).
  Dword NoBound = Modify, DynamicBound = 0xFFFFF000 | Modify;
  emit(StateBaseAddress,
       {General, SurfaceAndDynamic, SurfaceAndDynamic, Indirect,
        Dword::reading(Code, Flags), NoBound, DynamicBound, NoBound, NoBound});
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
