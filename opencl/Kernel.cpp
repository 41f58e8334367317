//===- Kernel.cpp - Kernels, their arguments and their launches -----------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Memory.h"
#include "Program.h"
#include "Queue.h"
#include "gen7/ArgumentTraits.h"
#include <algorithm>

using namespace gen7;

namespace {

struct ArgumentValue {
  bool IsSet = false;
  std::string Bytes;
  size_t Size = 0;
  /// Not a reference: releasing a buffer frees it, whatever kernel last used
  /// it.
  cl_mem Memory = nullptr;
  uint32_t Sampler = 0;
};

} // namespace

struct _cl_kernel : ObjectOfType<CL_INVALID_KERNEL> {
  _cl_kernel(_cl_program &Program, std::shared_ptr<const Executable> From,
             uint32_t Index)
      : Context(Program.Context), Program(Program), Loaded(std::move(From)),
        Index(Index), Facts(*gen7GetKernelInfo(Loaded->Object.get(), Index)),
        Arguments(Facts.NumArguments) {
    ++Program.NumKernels;
  }
  ~_cl_kernel() { --Program->NumKernels; }

  const Gen7ArgumentInfo &formal(cl_uint Position) const {
    require(Position < Facts.NumArguments, CL_INVALID_ARG_INDEX);
    return *gen7GetArgumentInfo(Loaded->Object.get(), Index, Position);
  }

  size_t maxGroupSize() const {
    return std::min<size_t>(gen7GetMaxGroupSize(Loaded->Code.get(), Index),
                            getDevice().maxGroupSize());
  }

  std::vector<ArgumentValue> copyArguments() {
    std::lock_guard Guard(Lock);
    return Arguments;
  }

  const Ref<_cl_context> Context;
  const Ref<_cl_program> Program;
  const std::shared_ptr<const Executable> Loaded;
  const uint32_t Index;
  const Gen7KernelInfo &Facts;

  std::mutex Lock;
  std::vector<ArgumentValue> Arguments;
};

static cl_kernel createKernel(cl_program Program, const char *Name) {
  std::shared_ptr<const Executable> Loaded = validate(Program).getExecutable();
  require(Name, CL_INVALID_VALUE);
  uint32_t Index;
  require(gen7FindKernel(Loaded->Object.get(), Name, &Index) == Gen7Success,
          CL_INVALID_KERNEL_NAME);
  return make<_cl_kernel>(*Program, Loaded, Index).share();
}

static void createAllKernels(cl_program Program, cl_uint Capacity,
                             cl_kernel *Kernels, cl_uint *Count) {
  std::shared_ptr<const Executable> Loaded = validate(Program).getExecutable();
  uint32_t Total = gen7GetObjectInfo(Loaded->Object.get())->NumKernels;
  require(!Kernels || Capacity >= Total, CL_INVALID_VALUE);
  for (uint32_t I = 0; Kernels && I < Total; ++I)
    Kernels[I] = make<_cl_kernel>(*Program, Loaded, I).share();
  if (Count)
    *Count = Total;
}

template <typename T> static T *readHandle(size_t Size, const void *Value) {
  require(Size == sizeof(void *), CL_INVALID_ARG_SIZE);
  return Value ? *static_cast<T *const *>(Value) : nullptr;
}

static void checkImageArgument(const Gen7ArgumentInfo &Formal,
                               const _cl_mem &Memory) {
  require(Memory.isImage(), CL_INVALID_MEM_OBJECT);
  bool Writes = parseImageAccess(Formal.Access) == ImageAccess::WriteOnly;
  require(!(Memory.Flags & (Writes ? CL_MEM_READ_ONLY : CL_MEM_WRITE_ONLY)),
          CL_INVALID_ARG_VALUE);
}

static void setArgument(cl_kernel Handle, cl_uint Position, size_t Size,
                        const void *Value) {
  _cl_kernel &Kernel = validate(Handle);
  const Gen7ArgumentInfo &Formal = Kernel.formal(Position);
  ArgumentValue New;
  New.IsSet = true;
  New.Size = Size;
  switch (Formal.Kind) {
  case Gen7ArgumentValue:
    require(Value, CL_INVALID_ARG_VALUE);
    require(Size == Formal.Size, CL_INVALID_ARG_SIZE);
    New.Bytes.assign(static_cast<const char *>(Value), Size);
    break;
  case Gen7ArgumentGlobal:
  case Gen7ArgumentConstant:
    New.Memory = readHandle<_cl_mem>(Size, Value);
    require(!New.Memory || !validate(New.Memory).isImage(),
            CL_INVALID_MEM_OBJECT);
    break;
  case Gen7ArgumentLocal:
    require(!Value, CL_INVALID_ARG_VALUE);
    require(Size != 0, CL_INVALID_ARG_SIZE);
    break;
  case Gen7ArgumentImage:
    require(Value, CL_INVALID_ARG_VALUE);
    New.Memory = readHandle<_cl_mem>(Size, Value);
    checkImageArgument(Formal, validate(New.Memory));
    break;
  case Gen7ArgumentSampler:
    require(Value, CL_INVALID_ARG_VALUE);
    New.Sampler = validate(readHandle<_cl_sampler>(Size, Value)).bits();
    break;
  }
  std::lock_guard Guard(Kernel.Lock);
  Kernel.Arguments[Position] = std::move(New);
}

static Info getKernelInfo(cl_kernel Handle, cl_kernel_info Name) {
  const _cl_kernel &Kernel = validate(Handle);
  switch (Name) {
  case CL_KERNEL_FUNCTION_NAME:
    return Kernel.Facts.Name;
  case CL_KERNEL_NUM_ARGS:
    return Info::of<cl_uint>(Kernel.Facts.NumArguments);
  case CL_KERNEL_REFERENCE_COUNT:
    return Info::of<cl_uint>(Kernel.UserReferences);
  case CL_KERNEL_CONTEXT:
    return Info::of<cl_context>(Kernel.Context.get());
  case CL_KERNEL_PROGRAM:
    return Info::of<cl_program>(Kernel.Program.get());
  case CL_KERNEL_ATTRIBUTES:
    return Kernel.Facts.Attributes;
  default:
    throw ApiError{CL_INVALID_VALUE};
  }
}

static Info getArgumentInfo(cl_kernel Handle, cl_uint Position,
                            cl_kernel_arg_info Name) {
  const Gen7ArgumentInfo &Formal = validate(Handle).formal(Position);
  require(!Handle->Program->HidesArgumentInfo,
          CL_KERNEL_ARG_INFO_NOT_AVAILABLE);
  switch (Name) {
  case CL_KERNEL_ARG_ADDRESS_QUALIFIER: {
    // In the order of Gen7ArgumentKind.
    constexpr cl_kernel_arg_address_qualifier Spaces[] = {
        CL_KERNEL_ARG_ADDRESS_PRIVATE,  CL_KERNEL_ARG_ADDRESS_GLOBAL,
        CL_KERNEL_ARG_ADDRESS_CONSTANT, CL_KERNEL_ARG_ADDRESS_LOCAL,
        CL_KERNEL_ARG_ADDRESS_GLOBAL,   CL_KERNEL_ARG_ADDRESS_PRIVATE};
    return Info::of<cl_kernel_arg_address_qualifier>(Spaces[Formal.Kind]);
  }
  case CL_KERNEL_ARG_ACCESS_QUALIFIER:
    if (Formal.Kind != Gen7ArgumentImage)
      return Info::of<cl_kernel_arg_access_qualifier>(
          CL_KERNEL_ARG_ACCESS_NONE);
    return Info::of<cl_kernel_arg_access_qualifier>(
        parseImageAccess(Formal.Access) == ImageAccess::WriteOnly
            ? CL_KERNEL_ARG_ACCESS_WRITE_ONLY
            : CL_KERNEL_ARG_ACCESS_READ_ONLY);
  case CL_KERNEL_ARG_TYPE_NAME:
    return Formal.Type;
  case CL_KERNEL_ARG_TYPE_QUALIFIER: {
    auto Flag = [&](Qualifier Wanted, cl_kernel_arg_type_qualifier Bit) {
      return hasQualifier(Formal.Qualifiers, Wanted) ? Bit : 0;
    };
    return Info::of<cl_kernel_arg_type_qualifier>(
        Flag(Qualifier::Const, CL_KERNEL_ARG_TYPE_CONST) |
        Flag(Qualifier::Restrict, CL_KERNEL_ARG_TYPE_RESTRICT) |
        Flag(Qualifier::Volatile, CL_KERNEL_ARG_TYPE_VOLATILE));
  }
  case CL_KERNEL_ARG_NAME:
    require(*Formal.Name, CL_KERNEL_ARG_INFO_NOT_AVAILABLE);
    return Formal.Name;
  default:
    throw ApiError{CL_INVALID_VALUE};
  }
}

static cl_ulong measureLocalMemory(_cl_kernel &Kernel) {
  cl_ulong Total = Kernel.Facts.LocalBytes;
  std::vector<ArgumentValue> Arguments = Kernel.copyArguments();
  for (size_t I = 0; I < Arguments.size(); ++I)
    if (Kernel.formal(I).Kind == Gen7ArgumentLocal)
      Total += -Total % Gen7BufferAlignment + Arguments[I].Size;
  return Total;
}

static Info getWorkGroupInfo(cl_kernel Handle, cl_device_id Device,
                             cl_kernel_work_group_info Name) {
  _cl_kernel &Kernel = validate(Handle);
  if (Device)
    validate(Device);
  const Gen7KernelInfo &Facts = Kernel.Facts;
  switch (Name) {
  case CL_KERNEL_WORK_GROUP_SIZE:
    return Info::of<size_t>(Kernel.maxGroupSize());
  case CL_KERNEL_COMPILE_WORK_GROUP_SIZE:
    return std::vector<size_t>(Facts.RequiredGroupSize,
                               Facts.RequiredGroupSize + 3);
  case CL_KERNEL_LOCAL_MEM_SIZE:
    return Info::of<cl_ulong>(measureLocalMemory(Kernel));
  case CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE:
    return Info::of<size_t>(Facts.Simd);
  case CL_KERNEL_PRIVATE_MEM_SIZE:
    return Info::of<cl_ulong>(Facts.PrivateBytes +
                              Facts.ScratchBytes / Facts.Simd);
  default:
    throw ApiError{CL_INVALID_VALUE};
  }
}

namespace {

/// A launch, with all that it needs once the application has moved on.
struct PendingLaunch {
  PendingLaunch(const Submission &S, _cl_kernel &Kernel)
      : Loaded(Kernel.Loaded), Values(Kernel.copyArguments()) {
    for (const ArgumentValue &Value : Values) {
      require(Value.IsSet, CL_INVALID_KERNEL_ARGS);
      Gen7Argument &Actual = Arguments.emplace_back(Gen7Argument{
          Value.Bytes.data(), Value.Size, nullptr, nullptr, Value.Sampler});
      if (!Value.Memory)
        continue;
      Memory.emplace_back(S.use(Value.Memory));
      Actual.Buffer = Value.Memory->Buffer.get();
      Actual.Image = Value.Memory->Image.get();
    }
    Launch.Kernel = Kernel.Index;
    Launch.NumArguments = Arguments.size();
    Launch.Arguments = Arguments.data();
  }

  std::shared_ptr<const Executable> Loaded;
  std::vector<ArgumentValue> Values;
  std::vector<Ref<_cl_mem>> Memory;
  std::vector<Gen7Argument> Arguments;
  Gen7Launch Launch = {};
};

} // namespace

static void setRange(Gen7Launch &Launch, const _cl_kernel &Kernel,
                     cl_uint Dimensions, const size_t *Offset,
                     const size_t *Global, const size_t *Local) {
  require(Dimensions >= 1 && Dimensions <= 3, CL_INVALID_WORK_DIMENSION);
  require(Global, CL_INVALID_GLOBAL_WORK_SIZE);
  require(Local || Kernel.Facts.RequiredGroupSize[0] == 0,
          CL_INVALID_WORK_GROUP_SIZE);
  Launch.Dimensions = Dimensions;
  size_t GroupSize = 1;
  for (cl_uint D = 0; D < Dimensions; ++D) {
    require(Global[D] != 0 && Global[D] <= UINT32_MAX,
            CL_INVALID_GLOBAL_WORK_SIZE);
    Launch.GlobalSize[D] = Global[D];
    Launch.GlobalOffset[D] = Offset ? Offset[D] : 0;
    require(Launch.GlobalOffset[D] <= UINT32_MAX - Global[D],
            CL_INVALID_GLOBAL_OFFSET);
    if (!Local)
      continue;
    require(Local[D] <= getDevice().maxGroupSize(), CL_INVALID_WORK_ITEM_SIZE);
    Launch.LocalSize[D] = Local[D];
    GroupSize *= Local[D];
  }
  require(GroupSize != 0 && GroupSize <= Kernel.maxGroupSize(),
          CL_INVALID_WORK_GROUP_SIZE);
}

static void noteAccesses(Command &Launch, const _cl_kernel &Kernel,
                         const std::vector<ArgumentValue> &Values) {
  Launch.By.Kernel = Kernel.Facts.Name;
  for (size_t I = 0; I < Values.size(); ++I) {
    _cl_mem *Memory = Values[I].Memory;
    if (!Memory)
      continue;
    const Gen7ArgumentInfo &Formal = Kernel.formal(I);
    std::optional<ImageAccess> Declared = parseImageAccess(Formal.Access);
    bool OnlyReads = Formal.Kind == Gen7ArgumentConstant ||
                     Declared == ImageAccess::ReadOnly ||
                     hasQualifier(Formal.Qualifiers, Qualifier::Const) ||
                     Memory->Flags & CL_MEM_READ_ONLY;
    bool OnlyWrites =
        Declared == ImageAccess::WriteOnly || Memory->Flags & CL_MEM_WRITE_ONLY;
    Launch.access(*Memory,
                  OnlyReads    ? Access::Reads
                  : OnlyWrites ? Access::WritesSome
                               : Access::Updates,
                  0, Memory->Size);
  }
}

static void launch(Submission &S, cl_command_type Type, cl_kernel Kernel,
                   cl_uint Dimensions, const size_t *Offset,
                   const size_t *Global, const size_t *Local) {
  auto Pending = std::make_shared<PendingLaunch>(S, S.use(Kernel));
  setRange(Pending->Launch, *Kernel, Dimensions, Offset, Global, Local);
  Gen7Status Status =
      gen7CheckLaunch(Pending->Loaded->Code.get(), &Pending->Launch);
  require(Status != Gen7ErrorInvalidArgument, CL_INVALID_KERNEL_ARGS);
  check(Status);
  noteAccesses(S.Next, *Kernel, Pending->Values);
  S.Next.OnGpu = [Pending = std::move(Pending)](bool Timed) {
    return Pending->Loaded->submit(Pending->Launch, Timed);
  };
  S.submit(Type);
}

static void enqueueRange(Submission &S, cl_kernel Kernel, cl_uint Dimensions,
                         const size_t *Offset, const size_t *Global,
                         const size_t *Local) {
  launch(S, CL_COMMAND_NDRANGE_KERNEL, Kernel, Dimensions, Offset, Global,
         Local);
}

static void enqueueTask(Submission &S, cl_kernel Kernel) {
  const size_t One = 1;
  launch(S, CL_COMMAND_TASK, Kernel, 1, nullptr, &One, &One);
}

void gen7::addKernelApi(cl_icd_dispatch &Table) {
  Table.clCreateKernel = entry<createKernel>;
  Table.clCreateKernelsInProgram = entry<createAllKernels>;
  Table.clRetainKernel = entry<retain<_cl_kernel>>;
  Table.clReleaseKernel = entry<release<_cl_kernel>>;
  Table.clSetKernelArg = entry<setArgument>;
  Table.clGetKernelInfo = entry<getKernelInfo>;
  Table.clGetKernelArgInfo = entry<getArgumentInfo>;
  Table.clGetKernelWorkGroupInfo = entry<getWorkGroupInfo>;
  Table.clEnqueueNDRangeKernel = enqueueEntry<enqueueRange>;
  Table.clEnqueueTask = enqueueEntry<enqueueTask>;
}
