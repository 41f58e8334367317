//===- Mapping.cpp - Map memory for the application -----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
/// \file
/// The application gets the very memory that the GPU uses, unless it has
/// insisted on memory of its own that the GPU cannot use, or an image is tiled.
//===----------------------------------------------------------------------===//

#include "Memory.h"
#include "Queue.h"
#include <algorithm>

using namespace gen7;

/// Where the application sees the object's first byte.
static char *findBase(_cl_mem &Memory) {
  if (Memory.HostMemory)
    return Memory.HostMemory;
  if (!Memory.IsMirrored)
    return static_cast<char *>(gen7GetBufferAddress(Memory.storage()));
  std::lock_guard Guard(Memory.Lock);
  // Not cleared, so that only the parts that are mapped take memory.
  if (!Memory.Untiled)
    Memory.Untiled.reset(
        new char[Memory.HostLayout.SlicePitch * Memory.image().Shape.Depth]);
  return Memory.Untiled.get();
}

static void mirror(_cl_mem &Memory, const Region &Part, bool ToHost) {
  char *Mirror = findBase(Memory);
  Layout Device = Memory.layout().movedTo(Part.Origin),
         Host = Memory.HostLayout.movedTo(Part.Origin);
  if (!ToHost)
    return copyBox(MappedBuffer(Memory.storage()).data(), Device, Mirror, Host,
                   Part.Size);
  const char *Storage = mapForReading(Memory.storage());
  forEachRun(Host, Device, Part.Size,
             [&](size_t To, size_t From, size_t Bytes) {
               // The application's memory may be read-only if nothing changes
               // it.
               if (!Memory.HostMemory ||
                   memcmp(Mirror + To, Storage + From, Bytes) != 0)
                 memcpy(Mirror + To, Storage + From, Bytes);
             });
}

/// The start and the end of each run of bytes in \p Part.
static std::vector<std::pair<size_t, size_t>> listRuns(const _cl_mem &Memory,
                                                       const Region &Part) {
  Layout Place = Memory.mappedLayout().movedTo(Part.Origin);
  std::vector<std::pair<size_t, size_t>> Runs;
  forEachRun(Place, Place, Part.Size, [&](size_t Start, size_t, size_t Bytes) {
    if (Runs.empty() || Runs.back().second != Start)
      Runs.emplace_back(Start, Start);
    Runs.back().second += Bytes;
  });
  return Runs;
}

static void addMapping(_cl_mem &Memory, const void *Pointer,
                       const Mapping &New) {
  std::lock_guard Guard(Memory.Lock);
  if (New.Writable) {
    auto Runs = listRuns(Memory, New.Part);
    std::map<size_t, size_t> &Taken = Memory.Open.Writable;
    for (auto [Start, End] : Runs) {
      auto After = Taken.lower_bound(End);
      require(After == Taken.begin() || std::prev(After)->second <= Start,
              CL_INVALID_OPERATION);
    }
    Taken.insert(Runs.begin(), Runs.end());
  }
  Memory.Open.ByPointer.emplace(Pointer, New);
}

/// Of several at one address, takes the oldest or the newest.
static Mapping takeMapping(_cl_mem &Memory, const void *Pointer, bool Newest) {
  std::lock_guard Guard(Memory.Lock);
  auto [First, End] = Memory.Open.ByPointer.equal_range(Pointer);
  require(First != End, CL_INVALID_VALUE);
  Mapping Taken =
      Memory.Open.ByPointer.extract(Newest ? std::prev(End) : First).mapped();
  if (Taken.Writable)
    for (auto [Start, Stop] : listRuns(Memory, Taken.Part))
      Memory.Open.Writable.erase(Start);
  return Taken;
}

static void *map(Submission &S, cl_command_type Type,
                 const Ref<_cl_mem> &Memory, const Region &Part,
                 cl_map_flags Flags, bool Blocking) {
  bool Discards = Flags == CL_MAP_WRITE_INVALIDATE_REGION;
  require(Discards || !(Flags & ~(CL_MAP_READ | CL_MAP_WRITE)),
          CL_INVALID_VALUE);
  bool Writable = Flags != CL_MAP_READ;
  Memory->requireHostAccess(Flags & CL_MAP_READ, Flags & ~CL_MAP_READ);

  Access Span =
      Memory->spanOf(Memory->layout().movedTo(Part.Origin), Part.Size);
  S.Next.access(*Memory, Discards ? Span.Kind : Access::Reads, Span.Begin,
                Span.End);
  auto Work = [=] {
    void *Storage;
    if (Memory->IsMirrored && !Discards)
      mirror(*Memory, Part, /*ToHost=*/true);
    else if (!Writable)
      mapForReading(Memory->storage());
    else if (!Memory->IsMirrored)
      check(gen7MapBuffer(Memory->storage(), &Storage));
  };
  char *Pointer =
      findBase(*Memory) + Memory->mappedLayout().offsetOf(Part.Origin);
  addMapping(*Memory, Pointer, {Part, Writable});
  try {
    S.submit(Type, Work, Blocking);
  } catch (...) {
    takeMapping(*Memory, Pointer, /*Newest=*/true);
    throw;
  }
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

static void unmap(Submission &S, cl_mem Handle, void *Pointer) {
  Ref<_cl_mem> Memory = S.use(Handle);
  Mapping Old = takeMapping(*Memory, Pointer, /*Newest=*/false);
  if (!Old.Writable)
    return S.submit(CL_COMMAND_UNMAP_MEM_OBJECT);
  S.submit(CL_COMMAND_UNMAP_MEM_OBJECT, [=] {
    if (Memory->IsMirrored)
      mirror(*Memory, Old.Part, /*ToHost=*/false);
    else
      check(gen7UnmapBuffer(Memory->storage()));
  });
}

void gen7::addMappingApi(cl_icd_dispatch &Table) {
  Table.clEnqueueMapBuffer = enqueueEntry<mapBuffer>;
  Table.clEnqueueMapImage = enqueueEntry<mapImage>;
  Table.clEnqueueUnmapMemObject = enqueueEntry<unmap>;
}
