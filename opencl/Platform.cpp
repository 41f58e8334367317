//===- Platform.cpp - The platform and its one device ---------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Platform.h"
#include "Entry.h"
#include "HostSupport/Text.h"
#include "Queue.h"
#include "gen7/Extensions.h"
#include "gen7/ObjectFormat.h"
#include <algorithm>
#include <cstdio>
#include <set>

using namespace gen7;

static constexpr char Version[] = "OpenCL 1.2 Gen7 " GEN7_VERSION;

static std::string listExtensions() {
  std::set<std::string_view> Names(std::begin(LanguageExtensions),
                                   std::end(LanguageExtensions));
  Names.insert("cl_khr_icd");
  return join(Names, " ");
}

static cl_platform_id createPlatform() {
  Gen7Device *Gpu = nullptr;
  Gen7Status Status = gen7OpenDevice(&Gpu);
  if (Status == Gen7ErrorNoDevice)
    return nullptr;
  auto *Platform = new _cl_platform_id;
  // OpenCL has no way to say why a device that is there is not offered.
  if (Status == Gen7Success)
    Platform->Device = new _cl_device_id(Gpu);
  else
    fprintf(stderr, "gen7: %s\n", gen7GetErrorMessage());
  return Platform;
}

cl_platform_id gen7::getPlatform() {
  static _cl_platform_id *const Platform = createPlatform();
  return Platform;
}

_cl_device_id &gen7::findDevice(cl_device_type Type) {
  constexpr cl_device_type Ours = CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_DEFAULT;
  constexpr cl_device_type Known = Ours | CL_DEVICE_TYPE_CPU |
                                   CL_DEVICE_TYPE_ACCELERATOR |
                                   CL_DEVICE_TYPE_CUSTOM;
  require(Type == CL_DEVICE_TYPE_ALL || (Type != 0 && !(Type & ~Known)),
          CL_INVALID_DEVICE_TYPE);
  require((Type & Ours) && getPlatform() && getPlatform()->Device,
          CL_DEVICE_NOT_FOUND);
  return getDevice();
}

Gen7Device *_cl_device_id::gpu() {
  std::lock_guard Guard(Lock);
  if (Opener != getpid()) {
    check(gen7OpenDevice(&Gpu));
    Opener = getpid();
    Runner = nullptr;
  }
  return Gpu;
}

Scheduler &_cl_device_id::scheduler() {
  Gen7Device *Own = gpu();
  std::lock_guard Guard(Lock);
  if (!Runner)
    Runner = new Scheduler(Own);
  return *Runner;
}

void gen7::validateDevices(cl_uint Count, const cl_device_id *Devices) {
  require((Count == 0) == !Devices, CL_INVALID_VALUE);
  for (cl_uint I = 0; I < Count; ++I)
    validate(Devices[I]);
}

static void getPlatformIDs(cl_uint Capacity, cl_platform_id *Platforms,
                           cl_uint *Count) {
  require(Platforms ? Capacity != 0 : Count != nullptr, CL_INVALID_VALUE);
  if (Count)
    *Count = getPlatform() ? 1 : 0;
  require(getPlatform(), CL_PLATFORM_NOT_FOUND_KHR);
  if (Platforms)
    *Platforms = getPlatform();
}

static void validatePlatform(cl_platform_id Platform) {
  validate(Platform ? Platform : getPlatform());
}

static Info getPlatformInfo(cl_platform_id Platform, cl_platform_info Name) {
  validatePlatform(Platform);
  switch (Name) {
  case CL_PLATFORM_PROFILE:
    return "FULL_PROFILE";
  case CL_PLATFORM_VERSION:
    return Version;
  case CL_PLATFORM_NAME:
  case CL_PLATFORM_ICD_SUFFIX_KHR:
    return "Gen7";
  case CL_PLATFORM_VENDOR:
    return "The Gen7 project";
  case CL_PLATFORM_EXTENSIONS:
    return listExtensions();
  default:
    throw ApiError{CL_INVALID_VALUE};
  }
}

static void getDeviceIDs(cl_platform_id Platform, cl_device_type Type,
                         cl_uint Capacity, cl_device_id *Devices,
                         cl_uint *Count) {
  validatePlatform(Platform);
  require(Devices ? Capacity != 0 : Count != nullptr, CL_INVALID_VALUE);
  if (Count)
    *Count = 0;
  _cl_device_id &Device = findDevice(Type);
  if (Count)
    *Count = 1;
  if (Devices)
    *Devices = &Device;
}

static Info getDeviceInfo(cl_device_id Handle, cl_device_info Name) {
  const _cl_device_id &Device = validate(Handle);
  const Gen7DeviceInfo &Limits = Device.Limits;
  switch (Name) {
  // Identity.
  case CL_DEVICE_TYPE:
    return Info::of<cl_device_type>(CL_DEVICE_TYPE_GPU);
  case CL_DEVICE_PLATFORM:
    return Info::of<cl_platform_id>(getPlatform());
  case CL_DEVICE_NAME:
    return Limits.Name;
  case CL_DEVICE_VENDOR:
    return "Intel";
  case CL_DEVICE_VENDOR_ID:
    return Info::of<cl_uint>(0x8086);
  case CL_DRIVER_VERSION:
    return GEN7_VERSION;
  case CL_DEVICE_PROFILE:
    return "FULL_PROFILE";
  case CL_DEVICE_VERSION:
    return Version;
  case CL_DEVICE_OPENCL_C_VERSION:
    return "OpenCL C 1.2 ";
  case CL_DEVICE_EXTENSIONS:
    return listExtensions();
  case CL_DEVICE_BUILT_IN_KERNELS:
    return "";
  case CL_DEVICE_AVAILABLE:
  case CL_DEVICE_COMPILER_AVAILABLE:
  case CL_DEVICE_LINKER_AVAILABLE:
  case CL_DEVICE_ENDIAN_LITTLE:
  case CL_DEVICE_HOST_UNIFIED_MEMORY:
  case CL_DEVICE_IMAGE_SUPPORT:
  case CL_DEVICE_PREFERRED_INTEROP_USER_SYNC:
    return Info::of<cl_bool>(CL_TRUE);
  case CL_DEVICE_ERROR_CORRECTION_SUPPORT:
    return Info::of<cl_bool>(CL_FALSE);

  // Execution.
  case CL_DEVICE_MAX_COMPUTE_UNITS:
    return Info::of<cl_uint>(Limits.ExecutionUnits);
  case CL_DEVICE_MAX_CLOCK_FREQUENCY:
    return Info::of<cl_uint>(Limits.ClockMHz);
  case CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS:
    return Info::of<cl_uint>(3);
  case CL_DEVICE_MAX_WORK_ITEM_SIZES:
    return std::vector<size_t>(3, Device.maxGroupSize());
  case CL_DEVICE_MAX_WORK_GROUP_SIZE:
    return Info::of<size_t>(Device.maxGroupSize());
  case CL_DEVICE_MAX_PARAMETER_SIZE:
    return Info::of<size_t>(MaxArgumentBytes);
  case CL_DEVICE_EXECUTION_CAPABILITIES:
    return Info::of<cl_device_exec_capabilities>(CL_EXEC_KERNEL);
  case CL_DEVICE_QUEUE_PROPERTIES:
    return Info::of<cl_command_queue_properties>(CL_QUEUE_PROFILING_ENABLE);
  case CL_DEVICE_PROFILING_TIMER_RESOLUTION:
    return Info::of<size_t>(80);
  case CL_DEVICE_PRINTF_BUFFER_SIZE:
    return Info::of<size_t>(Limits.PrintfBytes);

  // Arithmetic. A work-item is one lane, so vectors gain nothing.
  case CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR:
  case CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT:
  case CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT:
  case CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG:
  case CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT:
  case CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE:
  case CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR:
  case CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT:
  case CL_DEVICE_NATIVE_VECTOR_WIDTH_INT:
  case CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG:
  case CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT:
  case CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE:
    return Info::of<cl_uint>(1);
  case CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF:
  case CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF:
    return Info::of<cl_uint>(0);
  case CL_DEVICE_HALF_FP_CONFIG:
    return Info::of<cl_device_fp_config>(0);
  case CL_DEVICE_SINGLE_FP_CONFIG:
    return Info::of<cl_device_fp_config>(CL_FP_INF_NAN |
                                         CL_FP_ROUND_TO_NEAREST |
                                         CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT);
  case CL_DEVICE_DOUBLE_FP_CONFIG:
    return Info::of<cl_device_fp_config>(
        CL_FP_DENORM | CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST |
        CL_FP_ROUND_TO_ZERO | CL_FP_ROUND_TO_INF | CL_FP_FMA);

  // Memory.
  case CL_DEVICE_ADDRESS_BITS:
    return Info::of<cl_uint>(32);
  case CL_DEVICE_GLOBAL_MEM_SIZE:
    return Info::of<cl_ulong>(Limits.MemoryBytes);
  case CL_DEVICE_MAX_MEM_ALLOC_SIZE:
    return Info::of<cl_ulong>(Limits.MaxBufferBytes);
  case CL_DEVICE_MEM_BASE_ADDR_ALIGN:
    return Info::of<cl_uint>(8 * Gen7BufferAlignment);
  case CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE:
    return Info::of<cl_uint>(Gen7BufferAlignment);
  case CL_DEVICE_GLOBAL_MEM_CACHE_TYPE:
    return Info::of<cl_device_mem_cache_type>(CL_READ_WRITE_CACHE);
  case CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE:
    return Info::of<cl_uint>(64);
  case CL_DEVICE_GLOBAL_MEM_CACHE_SIZE:
    return Info::of<cl_ulong>(Limits.CacheBytes);
  case CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE:
    return Info::of<cl_ulong>(
        std::min<cl_ulong>(Limits.MaxBufferBytes, MaxConstantBytes));
  case CL_DEVICE_MAX_CONSTANT_ARGS:
    return Info::of<cl_uint>(64);
  case CL_DEVICE_LOCAL_MEM_TYPE:
    return Info::of<cl_device_local_mem_type>(CL_LOCAL);
  case CL_DEVICE_LOCAL_MEM_SIZE:
    return Info::of<cl_ulong>(Limits.LocalBytes);

  // Images.
  case CL_DEVICE_MAX_READ_IMAGE_ARGS:
    return Info::of<cl_uint>(128);
  case CL_DEVICE_MAX_WRITE_IMAGE_ARGS:
    return Info::of<cl_uint>(32);
  case CL_DEVICE_MAX_SAMPLERS:
    return Info::of<cl_uint>(MaxSamplers);
  case CL_DEVICE_IMAGE2D_MAX_WIDTH:
  case CL_DEVICE_IMAGE2D_MAX_HEIGHT:
    return Info::of<size_t>(Limits.MaxImageSize);
  case CL_DEVICE_IMAGE3D_MAX_WIDTH:
  case CL_DEVICE_IMAGE3D_MAX_HEIGHT:
  case CL_DEVICE_IMAGE3D_MAX_DEPTH:
  case CL_DEVICE_IMAGE_MAX_ARRAY_SIZE:
    return Info::of<size_t>(Limits.MaxImageDepth);
  case CL_DEVICE_IMAGE_MAX_BUFFER_SIZE:
    return Info::of<size_t>(Limits.MaxImageBufferPixels);

  // The device cannot be partitioned.
  case CL_DEVICE_PARENT_DEVICE:
    return Info::of<cl_device_id>(nullptr);
  case CL_DEVICE_PARTITION_MAX_SUB_DEVICES:
    return Info::of<cl_uint>(0);
  case CL_DEVICE_PARTITION_PROPERTIES:
  case CL_DEVICE_PARTITION_TYPE:
    return Info::of<cl_device_partition_property>(0);
  case CL_DEVICE_PARTITION_AFFINITY_DOMAIN:
    return Info::of<cl_device_affinity_domain>(0);
  case CL_DEVICE_REFERENCE_COUNT:
    return Info::of<cl_uint>(1);
  default:
    throw ApiError{CL_INVALID_VALUE};
  }
}

static void createSubDevices(cl_device_id Device,
                             const cl_device_partition_property *, cl_uint,
                             cl_device_id *, cl_uint *) {
  validate(Device);
  throw ApiError{CL_INVALID_VALUE};
}

/// A root device lives for ever.
static void retainOrReleaseDevice(cl_device_id Device) { validate(Device); }

/// The compiler is a process of its own, which has ended.
static void unloadCompiler() {}
static void unloadPlatformCompiler(cl_platform_id Platform) {
  validate(Platform);
}

void gen7::addPlatformApi(cl_icd_dispatch &Table) {
  Table.clGetPlatformIDs = entry<getPlatformIDs>;
  Table.clGetPlatformInfo = entry<getPlatformInfo>;
  Table.clGetDeviceIDs = entry<getDeviceIDs>;
  Table.clGetDeviceInfo = entry<getDeviceInfo>;
  Table.clCreateSubDevices = entry<createSubDevices>;
  Table.clRetainDevice = Table.clReleaseDevice = entry<retainOrReleaseDevice>;
  Table.clUnloadCompiler = entry<unloadCompiler>;
  Table.clUnloadPlatformCompiler = entry<unloadPlatformCompiler>;
}
