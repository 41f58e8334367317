//===- Bench.cpp - Run the kernels of self-test.cl ------------------------===//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//===----------------------------------------------------------------------===//

#include "Bench.h"
#include "../Run.h"
#include <algorithm>
#include <cstring>
#include <random>

using namespace gen7;

Bench::Bench(Gen7Device *Device)
    : Device(Device), Info(*gen7GetDeviceInfo(Device)), In(NumItems) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): reports must compare.
  std::generate(In.begin(), In.end(), std::mt19937());
}

void Bench::choose(Variant Wanted) {
  Chosen = &Builds[Wanted];
  if (Chosen->Program)
    return;
  Job Request;
  Request.File = findTool("../share/gen7/self-test.cl");
  Request.Chip = Info.Chip;
  if (Wanted == Narrow)
    Request.CompilerOptions = {"-DNARROW", "-gen7-simd=8"};
  else if (Wanted != Usual)
    Request.CompilerOptions = {"-DSPILLING", "-gen7-max-grf=32",
                               "-gen7-simd=16"};
  if (Wanted == SpillingToBuffer)
    Request.CompilerOptions.emplace_back("-gen7-spills=private");
  Chosen->Object = loadObject(Request);
  Chosen->Program =
      create<Gen7Program>(gen7LoadProgram, Device, Chosen->Object.get());
}

uint32_t Bench::find(const char *Kernel) const {
  uint32_t Index;
  check(gen7FindKernel(Chosen->Object.get(), Kernel, &Index));
  return Index;
}

const Gen7KernelInfo &Bench::describe(const char *Kernel) const {
  return *gen7GetKernelInfo(Chosen->Object.get(), find(Kernel));
}

uint32_t Bench::maxGroupSize(const char *Kernel) const {
  return gen7GetMaxGroupSize(Chosen->Program.get(), find(Kernel));
}

Handle<Gen7Buffer> Bench::zeros(size_t Bytes) const {
  return create<Gen7Buffer>(gen7CreateBuffer, Device, Bytes);
}

Handle<Gen7Buffer> Bench::upload(const Words &Values) const {
  size_t Bytes = Values.size() * sizeof(uint32_t);
  Handle<Gen7Buffer> Buffer = zeros(Bytes);
  memcpy(MappedBuffer(Buffer.get()).data(), Values.data(), Bytes);
  return Buffer;
}

Words Bench::download(const Handle<Gen7Buffer> &Buffer) {
  Words Values(NumItems);
  memcpy(Values.data(), mapForReading(Buffer.get()),
         NumItems * sizeof(uint32_t));
  return Values;
}

Handle<Gen7Fence> Bench::submit(const Call &Request) const {
  Gen7Launch Launch = {};
  Launch.Kernel = find(Request.Kernel);
  Launch.NumArguments = std::min<size_t>(describe(Request.Kernel).NumArguments,
                                         Request.Arguments.size());
  Launch.Arguments = Request.Arguments.data();
  Launch.Dimensions = 3;
  for (int D = 0; D < 3; ++D) {
    Launch.GlobalSize[D] = Request.Global[D];
    Launch.LocalSize[D] = D == 0 ? Request.GroupSize : 1;
  }
  Gen7Submission Submission = {
      sizeof(Submission), Chosen->Program.get(), &Launch, nullptr, 0,
      Request.Timed};
  return create<Gen7Fence>(gen7Submit, &Submission);
}

uint64_t Bench::run(const std::vector<Call> &Calls) const {
  std::vector<Handle<Gen7Fence>> Fences;
  Fences.reserve(Calls.size());
  for (const Call &Request : Calls)
    Fences.push_back(submit(Request));
  uint64_t Nanoseconds = 0;
  for (const Handle<Gen7Fence> &Fence : Fences) {
    check(gen7WaitFence(Fence.get(), UINT64_MAX));
    Nanoseconds += gen7GetFenceInfo(Fence.get())->Nanoseconds;
  }
  return Nanoseconds;
}
