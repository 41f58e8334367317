//===- Program.cpp - An object in a device's memory -----------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Program.h"
#include "Support.h"
#include <algorithm>

using namespace gen7;

static Buffer upload(const Device &Owner, const std::string &Bytes,
                     size_t Padding, size_t Alignment) {
  Buffer Result = Buffer::create(Owner, Bytes.size() + Padding, Alignment);
  std::copy(Bytes.begin(), Bytes.end(), Result.Storage->map() + Result.Offset);
  return Result;
}

Program::Program(std::shared_ptr<Device> Target,
                 std::shared_ptr<const Object> From)
    : Owner(std::move(Target)), Source(std::move(From)) {
  const Chip &Family = Owner->model().Family;
  if (Source->Chip != Family.Name)
    fail(Gen7ErrorInvalidObject, "the object was compiled for ", Source->Chip,
         ", but the GPU is ", Owner->Info.Name,
         "; compile it with -mcpu=", Family.Name);
  for (const Kernel &K : Source->Kernels)
    if (K.ScratchBytes > Family.MaxScratchBytes)
      fail(Gen7ErrorInvalidObject, "kernel '", K.Name, "' needs ",
           K.ScratchBytes, " bytes of scratch space; the limit is ",
           Family.MaxScratchBytes);

  // The EU fetches 128 bytes beyond the last instruction (Ivy Bridge manual,
  // volume 4 part 3, section 3.9), and a block read takes up to as many.
  constexpr size_t Overrun = 128;
  Code = upload(*Owner, Source->Code, Overrun, Gen7BufferAlignment);
  Constants = upload(*Owner, Source->Constants, Overrun, ConstantsAlignment);
  uint32_t Base = Constants.Offset;
  for (const ConstantPointer &P : Source->ConstantPointers)
    ConstantRelocations.push_back({Base + P.Offset, Constants.Storage.get(),
                                   Base + P.Target, /*Written=*/false});
}

uint32_t Program::maxGroupSize(const Kernel &K) const {
  const Model &Part = Owner->model();
  uint32_t PayloadsThatFit =
      Part.CurbeRegisters / std::max(K.PayloadRegisters, 1u);
  return std::min(Part.MaxGroupThreads, PayloadsThatFit) * K.Simd;
}
