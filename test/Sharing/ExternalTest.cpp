//===- ExternalTest.cpp - cl_khr_external_memory --------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Fixture.h"

using namespace gen7;
using namespace gen7::test;

using External = SharingDriver;

TEST_F(External, IsOffered) {
  std::string Names = queryText(clGetDeviceInfo, Device, CL_DEVICE_EXTENSIONS);
  EXPECT_NE(Names.find("cl_khr_external_memory_dma_buf"), Names.npos);
  EXPECT_EQ(query<cl_uint>(clGetDeviceInfo, Device,
                           CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR),
            cl_uint(CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR));
}

TEST_F(External, ReleasingABufferNeedsNoWait) {
  Foreign Other(Bytes(8192, 1));
  int Descriptor = Other.open();
  std::array<cl_mem_properties, 6> Properties = {
      CL_MEM_DEVICE_HANDLE_LIST_KHR,     cl_mem_properties(Device),
      CL_MEM_DEVICE_HANDLE_LIST_END_KHR, CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR,
      cl_mem_properties(Descriptor),     0};
  Owned Buffer = make(clCreateBufferWithProperties, Context, Properties.data(),
                      0, 100, nullptr);
  EXPECT_FALSE(isOpen(Descriptor));
  EXPECT_EQ(query<decltype(Properties)>(clGetMemObjectInfo, Buffer,
                                        CL_MEM_PROPERTIES),
            Properties);

  Owned Kernel = kernel("triple");
  setArguments(Kernel, Buffer);
  EXPECT_OK(acquire(Buffer));
  EXPECT_OK(launch(Kernel, 64));
  EXPECT_OK(release(Buffer));
  Bytes Wanted(8192, 1);
  std::fill_n(Wanted.begin(), 100, 3);
  EXPECT_EQ(Other.read(), Wanted);
}

TEST_F(External, AUserEventHoldsBackAReleaseButNotItsCaller) {
  Foreign Other(Bytes(4096));
  Owned Buffer = make(clCreateBufferWithProperties, Context,
                      external(Other.open()).data(), 0, 4096, nullptr);
  Owned Gate = make(clCreateUserEvent, Context);
  cl_event Waited = Gate, Released;
  cl_mem Memory = Buffer;
  EXPECT_OK(acquire(Buffer));
  EXPECT_OK(EXTENSION(clEnqueueReleaseExternalMemObjectsKHR)(
      Queue, 1, &Memory, 1, &Waited, &Released));
  Owned Event(Released);
  EXPECT_EQ(query<cl_uint>(clGetEventInfo, Event, CL_EVENT_COMMAND_TYPE),
            cl_uint(CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR));
  EXPECT_OK(clSetUserEventStatus(Gate, CL_COMPLETE));
  EXPECT_OK(clWaitForEvents(1, &Released));
}

TEST_F(External, AnImageLeavesItsPaddingAlone) {
  Bytes Wanted = noise(8192);
  Foreign Other(Wanted);
  cl_image_format Format = {CL_R, CL_UNORM_INT8};
  cl_image_desc Shape = flat(33, 10, 51);
  Owned Image =
      make(clCreateImageWithProperties, Context, external(Other.open()).data(),
           0, &Format, &Shape, nullptr);
  EXPECT_EQ(query<size_t>(clGetImageInfo, Image, CL_IMAGE_ROW_PITCH), 51u);
  EXPECT_OK(acquire(Image));
  EXPECT_OK(invert(Image));
  EXPECT_OK(release(Image));
  for (size_t I = 0; I < 510; ++I)
    Wanted[I] ^= I % 51 < 33 ? 255 : 0;
  EXPECT_EQ(Other.read(), Wanted);
}

TEST_F(External, Errors) {
  Foreign Other(Bytes(4096));
  int Good = Other.open();
  auto Buffer = [&](const std::vector<cl_mem_properties> &List,
                    cl_mem_flags Flags = 0, size_t Size = 4096) {
    return codeOf(clCreateBufferWithProperties, Context, List.data(), Flags,
                  Size, nullptr);
  };
  cl_mem_properties Key = CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR, Handle = Good,
                    Devices = CL_MEM_DEVICE_HANDLE_LIST_KHR;
  EXPECT_TRUE(refused(Buffer({Key, STDERR_FILENO, 0}), CL_INVALID_PROPERTY,
                      "descriptor 2 is not a dma-buf"));
  EXPECT_TRUE(refused(Buffer({Key, Handle, 0}, 0, 4097), CL_INVALID_BUFFER_SIZE,
                      "does not fit"));
  EXPECT_EQ(Buffer({Key, Handle + (1ull << 32), 0}), CL_INVALID_PROPERTY);
  EXPECT_EQ(Buffer({Key, Handle, Key, Handle, 0}), CL_INVALID_PROPERTY);
  EXPECT_EQ(Buffer({CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR, Handle, 0}),
            CL_INVALID_PROPERTY);
  EXPECT_EQ(Buffer({Devices, cl_mem_properties(Device), 0, 0}),
            CL_INVALID_PROPERTY);
  EXPECT_EQ(Buffer({Key, Handle, Devices, 8, 0, 0}), CL_INVALID_DEVICE);
  EXPECT_EQ(Buffer({Key, Handle, 0}, CL_MEM_ALLOC_HOST_PTR), CL_INVALID_VALUE);

  auto Image = [&](cl_image_desc Shape) {
    cl_image_format Format = {CL_RG, CL_UNORM_INT8};
    return codeOf(clCreateImageWithProperties, Context, external(Good).data(),
                  0, &Format, &Shape, nullptr);
  };
  EXPECT_TRUE(refused(Image(flat(64, 33)), CL_INVALID_IMAGE_SIZE, "not fit"));
  EXPECT_TRUE(
      refused(Image(flat(64, 4, 64)), CL_INVALID_IMAGE_DESCRIPTOR, "pitch"));
  // Only a call that succeeds takes the descriptor.
  EXPECT_EQ(close(Good), 0);

  EXPECT_EQ(acquire(upload({1})), CL_INVALID_MEM_OBJECT);
  auto Acquire = EXTENSION(clEnqueueAcquireExternalMemObjectsKHR);
  EXPECT_EQ(Acquire(Queue, 1, nullptr, NO_EVENTS), CL_INVALID_VALUE);
  EXPECT_OK(Acquire(Queue, 0, nullptr, NO_EVENTS));
}
