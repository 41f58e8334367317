//===- ExternalMemory.cpp - Memory that other APIs own --------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "ExternalMemory.h"
#include <climits>
#include <drm_fourcc.h>
#include <future>

using namespace gen7;

void gen7::readMemoryProperties(_cl_mem &Memory,
                                const cl_mem_properties *List) {
  if (!List)
    return;
  bool HasDevices = false;
  const cl_mem_properties *Next = List;
  while (cl_mem_properties Key = *Next++) {
    if (Key == CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR && !Memory.DmaBuf) {
      auto Descriptor = int64_t(*Next++);
      Memory.DmaBuf =
          Descriptor >= 0 && Descriptor <= INT_MAX ? Descriptor : -1;
      continue;
    }
    require(Key == CL_MEM_DEVICE_HANDLE_LIST_KHR && !HasDevices &&
                *Next != CL_MEM_DEVICE_HANDLE_LIST_END_KHR,
            CL_INVALID_PROPERTY);
    HasDevices = true;
    while (cl_mem_properties Device = *Next++)
      validate(reinterpret_cast<cl_device_id>(Device));
  }
  require(Memory.DmaBuf || !HasDevices, CL_INVALID_PROPERTY);
  require(!Memory.DmaBuf ||
              !(Memory.Flags & (CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR |
                                CL_MEM_COPY_HOST_PTR)),
          CL_INVALID_VALUE);
  Memory.Properties.assign(List, Next);
}

/// Turns the runtime's two complaints about a request into the codes given.
static void checkImport(const _cl_mem &Memory, Gen7Status Status,
                        cl_int Invalid, cl_int TooLarge) {
  if (Status == Gen7ErrorInvalidArgument || Status == Gen7ErrorLimit)
    Memory.Context->refuse(Status == Gen7ErrorLimit ? TooLarge : Invalid,
                           gen7GetErrorMessage());
  check(Status);
}

/// A \p Size of 0 is all of it.
static Handle<Gen7Buffer> importBytes(const _cl_mem &Memory, size_t Size,
                                      cl_int TooLarge) {
  Gen7Buffer *Bytes = nullptr;
  checkImport(Memory,
              gen7ImportBuffer(getDevice().gpu(), *Memory.DmaBuf, /*Offset=*/0,
                               Size, &Bytes),
              CL_INVALID_PROPERTY, TooLarge);
  return Handle<Gen7Buffer>(Bytes);
}

void gen7::importBuffer(_cl_mem &Memory) {
  Memory.Buffer = importBytes(Memory, Memory.Size, CL_INVALID_BUFFER_SIZE);
  close(*Memory.DmaBuf);
}

void gen7::importPlane(_cl_mem &Memory, const Gen7ImageShape &Shape,
                       const Gen7Plane &Plane, cl_int Misfit) {
  Gen7Image *Image = nullptr;
  checkImport(Memory,
              gen7ImportImage(getDevice().gpu(), &Shape, &Plane, &Image),
              Misfit, Memory.DmaBuf ? CL_INVALID_IMAGE_SIZE : Misfit);
  Memory.Image.reset(Image);
  const Gen7ImageInfo &Found = Memory.image();
  Memory.Size = Found.SlicePitch;
  Memory.IsMirrored = Found.IsTiled;
  Memory.HostLayout = {0, Found.RowPitch, Found.SlicePitch};
  // Commands keep a frame alive after its owner has let go of it.
  getDevice().scheduler().noteAllocation(Memory.Size);
}

// The extension has no way to give a tiling, so it is the one that Linux knows.
void gen7::importImage(_cl_mem &Memory, const Gen7ImageShape &Shape,
                       const cl_image_desc &Description) {
  require(!Description.mem_object, CL_INVALID_IMAGE_DESCRIPTOR);
  // A bad descriptor has a code of its own.
  Handle<Gen7Buffer> Whole = importBytes(Memory, 0, CL_INVALID_IMAGE_SIZE);
  importPlane(Memory, Shape,
              {*Memory.DmaBuf, DRM_FORMAT_MOD_INVALID, /*Offset=*/0,
               Description.image_row_pitch},
              CL_INVALID_IMAGE_DESCRIPTOR);
  close(*Memory.DmaBuf);
}

MemoryList gen7::listShared(const Submission &S, cl_uint Count,
                            const cl_mem *Objects,
                            bool (*IsShared)(const _cl_mem &)) {
  require((Count == 0) == !Objects, CL_INVALID_VALUE);
  MemoryList List(Objects, Objects + Count);
  for (cl_mem Memory : List)
    require(IsShared(S.use(Memory)), CL_INVALID_MEM_OBJECT);
  return List;
}

// What a failed command lost is the other API's to replace.
void gen7::noteAcquired(Submission &S, const MemoryList &Objects) {
  for (cl_mem Memory : Objects)
    S.Next.access(*Memory, Access::WritesAll, 0, Memory->Size);
}

void gen7::noteReleased(Submission &S, const MemoryList &Objects) {
  for (cl_mem Memory : Objects)
    S.Next.access(*Memory, Access::Reads, 0, Memory->Size);
}

void gen7::submitRelease(Submission &S, cl_command_type Type) {
  // A command that is cancelled drops the promise, which ends the wait too.
  auto Flushed = std::make_shared<std::promise<void>>();
  std::future<void> Done = Flushed->get_future();
  S.Next.OnGpu = [Flushed = std::move(Flushed)](bool) {
    check(gen7Flush(getDevice().gpu()));
    Flushed->set_value();
    return Handle<Gen7Fence>();
  };
  S.submit(Type);
  if (getDevice().scheduler().hasten(S.event()))
    Done.wait();
}

static bool isExternal(const _cl_mem &Memory) {
  return Memory.DmaBuf.has_value();
}

static void acquire(Submission &S, cl_uint Count, const cl_mem *Objects) {
  noteAcquired(S, listShared(S, Count, Objects, isExternal));
  S.submit(CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR);
}

static void giveBack(Submission &S, cl_uint Count, const cl_mem *Objects) {
  noteReleased(S, listShared(S, Count, Objects, isExternal));
  submitRelease(S, CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR);
}

ExtensionFunctions gen7::getExternalMemoryFunctions() {
  return {{"clEnqueueAcquireExternalMemObjectsKHR", enqueueEntry<acquire>},
          {"clEnqueueReleaseExternalMemObjectsKHR", enqueueEntry<giveBack>}};
}
