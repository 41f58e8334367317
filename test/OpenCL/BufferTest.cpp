//===- BufferTest.cpp - Buffers, transfers and mappings -------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Fixture.h"

using namespace gen7::test;

namespace {

struct Buffers : Driver {
  cl_uint *map(cl_mem Buffer, cl_map_flags Flags, size_t Bytes) const {
    cl_int Code = CL_SUCCESS;
    void *Memory = clEnqueueMapBuffer(Queue, Buffer, CL_TRUE, Flags, 0, Bytes,
                                      NO_EVENTS, &Code);
    EXPECT_OK(Code);
    return static_cast<cl_uint *>(Memory);
  }

  void addToFirstTwo(const Owned<cl_mem> &Buffer, cl_uint Amount) const {
    Owned Kernel = assembled("count");
    setArguments(Kernel, Buffer, Amount);
    EXPECT_OK(launch(Kernel, 2));
  }

  Owned<cl_mem> slice(cl_mem Whole, cl_buffer_region Part) const {
    return make(clCreateSubBuffer, Whole, 0, CL_BUFFER_CREATE_TYPE_REGION,
                &Part);
  }
};

TEST_F(Buffers, MappingSeesKernelsAndKernelsSeeMapping) {
  alignas(128) static cl_uint Host[32];
  // The first is used in place; the GPU cannot use the second.
  for (cl_uint *Start : {Host, Host + 1, static_cast<cl_uint *>(nullptr)}) {
    Owned Buffer = make(clCreateBuffer, Context,
                        Start ? CL_MEM_USE_HOST_PTR : 0, 64, Start);
    cl_uint *Mapped = map(Buffer, CL_MAP_WRITE_INVALIDATE_REGION, 64);
    EXPECT_TRUE(!Start || Mapped == Start);
    std::iota(Mapped, Mapped + 16, 10);
    EXPECT_OK(clEnqueueUnmapMemObject(Queue, Buffer, Mapped, NO_EVENTS));
    addToFirstTwo(Buffer, 5);
    Mapped = map(Buffer, CL_MAP_READ, 12);
    EXPECT_EQ(Words(Mapped, Mapped + 3), (Words{15, 16, 12}));
    EXPECT_EQ(query<cl_uint>(clGetMemObjectInfo, Buffer, CL_MEM_MAP_COUNT), 1u);
    EXPECT_OK(clEnqueueUnmapMemObject(Queue, Buffer, Mapped, NO_EVENTS));
    EXPECT_EQ(clEnqueueUnmapMemObject(Queue, Buffer, Mapped, NO_EVENTS),
              CL_INVALID_VALUE);
    EXPECT_OK(clFinish(Queue));
  }
}

TEST_F(Buffers, AlignedHostMemoryIsNotCopied) {
  alignas(128) static cl_uint Host[16];
  Host[0] = 1;
  Owned Buffer = make(clCreateBuffer, Context, CL_MEM_USE_HOST_PTR, 64,
                      static_cast<void *>(Host));
  addToFirstTwo(Buffer, 5);
  EXPECT_OK(clFinish(Queue));
  EXPECT_EQ(Host[0], 6u);
}

TEST_F(Buffers, HostMemoryMayBeReadOnly) {
  static const cl_uint Table[] = {1, 2, 3};
  Owned Buffer =
      make(clCreateBuffer, Context, CL_MEM_READ_ONLY | CL_MEM_USE_HOST_PTR,
           sizeof(Table), const_cast<cl_uint *>(Table));
  void *Mapped = clEnqueueMapBuffer(Queue, Buffer, CL_TRUE, CL_MAP_READ, 0,
                                    sizeof(Table), NO_EVENTS, nullptr);
  EXPECT_EQ(Mapped, Table);
  EXPECT_OK(clEnqueueUnmapMemObject(Queue, Buffer, Mapped, NO_EVENTS));
}

TEST_F(Buffers, SubBuffers) {
  Owned Whole = upload(Words(64), CL_MEM_HOST_READ_ONLY);
  Owned Part = slice(Whole, {128, 8});
  addToFirstTwo(Part, 5);
  Words Wanted(64);
  Wanted[32] = Wanted[33] = 5;
  EXPECT_EQ(download(Whole), Wanted);
  EXPECT_EQ(clEnqueueWriteBuffer(Queue, Part, CL_TRUE, 0, 4, Wanted.data(),
                                 NO_EVENTS),
            CL_INVALID_OPERATION);
  EXPECT_EQ(clEnqueueCopyBuffer(Queue, Whole, Part, 124, 0, 8, NO_EVENTS),
            CL_MEM_COPY_OVERLAP);
  cl_buffer_region Misaligned = {4, 4};
  EXPECT_EQ(codeOf(clCreateSubBuffer, Whole, 0, CL_BUFFER_CREATE_TYPE_REGION,
                   &Misaligned),
            CL_MISALIGNED_SUB_BUFFER_OFFSET);
}

TEST_F(Buffers, Rectangles) {
  // Two slices of three rows of four words.
  Owned Buffer = upload(countFrom(0u, 24));
  const Triple Zero = {}, Inside = {4, 1, 0}, Size = {8, 2, 2};
  Words Host(8);
  EXPECT_OK(clEnqueueReadBufferRect(Queue, Buffer, CL_TRUE, Inside.data(),
                                    Zero.data(), Size.data(), 16, 48, 0, 0,
                                    Host.data(), NO_EVENTS));
  EXPECT_EQ(Host, (Words{5, 6, 9, 10, 17, 18, 21, 22}));

  Owned Other = upload(Words(12));
  EXPECT_OK(clEnqueueWriteBufferRect(Queue, Other, CL_FALSE, Zero.data(),
                                     Zero.data(), Size.data(), 12, 0, 0, 0,
                                     Host.data(), NO_EVENTS));
  EXPECT_EQ(download(Other), (Words{5, 6, 0, 9, 10, 0, 17, 18, 0, 21, 22, 0}));

  // Interleaved columns of one buffer do not overlap.
  auto CopyColumns = [&](size_t To, size_t Width) {
    const Triple Target = {To, 0, 0}, Columns = {Width, 4, 1};
    return clEnqueueCopyBufferRect(Queue, Other, Other, Zero.data(),
                                   Target.data(), Columns.data(), 12, 0, 12, 0,
                                   NO_EVENTS);
  };
  EXPECT_OK(CopyColumns(8, 4));
  EXPECT_EQ(download(Other),
            (Words{5, 6, 5, 9, 10, 9, 17, 18, 17, 21, 22, 21}));
  EXPECT_EQ(CopyColumns(4, 8), CL_MEM_COPY_OVERLAP);
  EXPECT_EQ(CopyColumns(12, 4), CL_INVALID_VALUE);
  EXPECT_EQ(CopyColumns(SIZE_MAX, 4), CL_INVALID_VALUE);
}

TEST_F(Buffers, Fill) {
  Owned Buffer = upload(Words(9));
  const cl_uint Pattern[] = {1, 2};
  EXPECT_OK(clEnqueueFillBuffer(Queue, Buffer, Pattern, 8, 8, 24, NO_EVENTS));
  EXPECT_EQ(download(Buffer), (Words{0, 0, 1, 2, 1, 2, 1, 2, 0}));
}

TEST_F(Buffers, DestructorsRunLastFirstAndAfterPendingWork) {
  using Order = std::vector<int>;
  Order Calls;
  Owned Buffer = upload({1, 2});
  EXPECT_OK(clSetMemObjectDestructorCallback(
      Buffer, [](cl_mem, void *To) { static_cast<Order *>(To)->push_back(1); },
      &Calls));
  EXPECT_OK(clSetMemObjectDestructorCallback(
      Buffer, [](cl_mem, void *To) { static_cast<Order *>(To)->push_back(2); },
      &Calls));
  Owned Gate = make(clCreateUserEvent, Context);
  cl_event Wait = Gate;
  EXPECT_OK(clEnqueueBarrierWithWaitList(Queue, 1, &Wait, nullptr));
  addToFirstTwo(Buffer, 1);
  Buffer.reset();
  EXPECT_EQ(Calls, Order());
  EXPECT_OK(clSetUserEventStatus(Gate, CL_COMPLETE));
  EXPECT_OK(clFinish(Queue));
  EXPECT_EQ(Calls, (Order{2, 1}));
}

TEST_F(Buffers, ReportedLimitIsTrue) {
  auto Limit =
      query<cl_ulong>(clGetDeviceInfo, Device, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
  EXPECT_OK(codeOf(clCreateBuffer, Context, 0, Limit, nullptr));
  EXPECT_EQ(codeOf(clCreateBuffer, Context, 0, Limit + 1, nullptr),
            CL_INVALID_BUFFER_SIZE);
}

TEST_F(Buffers, WritableMapsCannotOverlap) {
  Owned Buffer = upload(Words(32));
  std::vector<void *> Pointers;
  auto Map = [&](size_t Offset, size_t Bytes) {
    cl_int Code = CL_SUCCESS;
    if (void *Pointer = clEnqueueMapBuffer(Queue, Buffer, CL_TRUE, CL_MAP_WRITE,
                                           Offset, Bytes, NO_EVENTS, &Code))
      Pointers.push_back(Pointer);
    return Code;
  };
  EXPECT_OK(Map(0, 100));
  EXPECT_EQ(Map(99, 10), CL_INVALID_OPERATION);
  EXPECT_OK(Map(100, 10));
  for (void *Pointer : Pointers)
    EXPECT_OK(clEnqueueUnmapMemObject(Queue, Buffer, Pointer, NO_EVENTS));
}

TEST_F(Buffers, EmptyFillDoesNothing) {
  Owned Buffer = upload({1, 2});
  cl_uint Pattern = 9;
  EXPECT_OK(clEnqueueFillBuffer(Queue, Buffer, &Pattern, 4, 4, 0, NO_EVENTS));
  EXPECT_EQ(download(Buffer), Words({1, 2}));
}

TEST_F(Buffers, SlicesAreWholeRows) {
  Triple Origin = {}, Size = {4, 2, 2};
  EXPECT_EQ(clEnqueueCopyBufferRect(Queue, upload(Words(32)), upload(Words(32)),
                                    Origin.data(), Origin.data(), Size.data(),
                                    8, 17, 0, 0, NO_EVENTS),
            CL_INVALID_VALUE);
}

TEST_F(Buffers, FlagsAreThoseGiven) {
  EXPECT_EQ(query<cl_mem_flags>(clGetMemObjectInfo,
                                make(clCreateBuffer, Context, 0, 4, nullptr),
                                CL_MEM_FLAGS),
            0u);
}

} // namespace
