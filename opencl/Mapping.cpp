//===- Mapping.cpp - Map memory for the application -----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The application gets the very memory that the GPU uses, unless it has
/// insisted on memory of its own that the GPU cannot use.
//===----------------------------------------------------------------------===//

#include "Memory.h"
#include "Queue.h"
#include <algorithm>

using namespace gen7;

static char *mapStorage(const _cl_mem &Memory) {
  void *Storage;
  check(gen7MapBuffer(Memory.storage(), &Storage));
  return static_cast<char *>(Storage);
}

static void mirror(const _cl_mem &Memory, const Region &Part, bool ToHost) {
  MappedBuffer Storage(Memory.storage());
  Layout Device = Memory.layout().movedTo(Part.Origin),
         Host = Memory.HostLayout.movedTo(Part.Origin);
  if (!ToHost)
    return copyBox(Storage.data(), Device, Memory.HostMemory, Host, Part.Size);
  // Memory that nothing changes may be read-only.
  for (size_t Row = 0; Row < countRows(Part.Size); ++Row) {
    char *To = Memory.HostMemory + Host.startOfRow(Part.Size, Row);
    const char *From = Storage.data() + Device.startOfRow(Part.Size, Row);
    if (memcmp(To, From, Part.Size[0]) != 0)
      memcpy(To, From, Part.Size[0]);
  }
}

static bool overlap(const Region &A, const Region &B) {
  for (size_t D = 0; D < A.Size.size(); ++D)
    if (A.Origin[D] >= B.Origin[D] + B.Size[D] ||
        B.Origin[D] >= A.Origin[D] + A.Size[D])
      return false;
  return true;
}

static bool isMappedForWriting(_cl_mem &Memory, const Region &Part) {
  std::lock_guard Guard(Memory.Lock);
  return std::any_of(
      Memory.Mappings.begin(), Memory.Mappings.end(),
      [&](const Mapping &M) { return M.Writable && overlap(M.Part, Part); });
}

static void *map(Submission &S, cl_command_type Type,
                 const Ref<_cl_mem> &Memory, const Region &Part,
                 cl_map_flags Flags, bool Blocking) {
  bool Discards = Flags == CL_MAP_WRITE_INVALIDATE_REGION;
  require(Discards || !(Flags & ~(CL_MAP_READ | CL_MAP_WRITE)),
          CL_INVALID_VALUE);
  bool Writable = Flags != CL_MAP_READ;
  Memory->requireHostAccess(Flags & CL_MAP_READ, Flags & ~CL_MAP_READ);
  require(!Writable || !isMappedForWriting(*Memory, Part),
          CL_INVALID_OPERATION);

  char *Base = Memory->HostMemory ? Memory->HostMemory : mapStorage(*Memory);
  char *Pointer = Base + Memory->mappedLayout().offsetOf(Part.Origin);
  auto Work = [=] {
    if (!Memory->IsMirrored)
      mapStorage(*Memory);
    else if (!Discards)
      mirror(*Memory, Part, /*ToHost=*/true);
  };
  S.submit(Type, Work, Blocking);
  std::lock_guard Guard(Memory->Lock);
  Memory->Mappings.push_back({Pointer, Part, Writable});
  return Pointer;
}

static void *mapBuffer(Submission &S, cl_mem Buffer, cl_bool Blocking,
                       cl_map_flags Flags, size_t Offset, size_t Bytes) {
  Region Part = S.use(Buffer).bufferRegion(Offset, Bytes);
  return map(S, CL_COMMAND_MAP_BUFFER, *Buffer, Part, Flags, Blocking);
}

static void *mapImage(Submission &S, cl_mem Image, cl_bool Blocking,
                      cl_map_flags Flags, const size_t *Origin,
                      const size_t *Pixels, size_t *RowPitch,
                      size_t *SlicePitch) {
  Region Part = S.use(Image).imageRegion(Origin, Pixels);
  bool HasSlices = hasSlices(Image->image().Shape.Type);
  require(RowPitch && (SlicePitch || !HasSlices), CL_INVALID_VALUE);
  *RowPitch = Image->mappedLayout().RowPitch;
  if (SlicePitch)
    *SlicePitch = HasSlices ? Image->mappedLayout().SlicePitch : 0;
  return map(S, CL_COMMAND_MAP_IMAGE, *Image, Part, Flags, Blocking);
}

static Mapping takeMapping(_cl_mem &Memory, const void *Pointer) {
  std::lock_guard Guard(Memory.Lock);
  auto Found =
      std::find_if(Memory.Mappings.begin(), Memory.Mappings.end(),
                   [&](const Mapping &M) { return M.Pointer == Pointer; });
  require(Found != Memory.Mappings.end(), CL_INVALID_VALUE);
  Mapping Taken = *Found;
  Memory.Mappings.erase(Found);
  return Taken;
}

static void unmap(Submission &S, cl_mem Handle, void *Pointer) {
  Ref<_cl_mem> Memory = S.use(Handle);
  Mapping Old = takeMapping(*Memory, Pointer);
  S.submit(CL_COMMAND_UNMAP_MEM_OBJECT, [=] {
    if (!Memory->IsMirrored)
      check(gen7UnmapBuffer(Memory->storage()));
    else if (Old.Writable)
      mirror(*Memory, Old.Part, /*ToHost=*/false);
  });
}

void gen7::addMappingApi(cl_icd_dispatch &Table) {
  Table.clEnqueueMapBuffer = enqueueEntry<mapBuffer>;
  Table.clEnqueueMapImage = enqueueEntry<mapImage>;
  Table.clEnqueueUnmapMemObject = enqueueEntry<unmap>;
}
