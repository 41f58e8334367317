/*===- version-1-client.c - A program of the first release --------*- C -*-===*\
|* SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception                    *|
|*                                                                            *|
|* Calls every function of the first C API, on an object of the first format. *|
\*===----------------------------------------------------------------------===*/

#include <gen7/Runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(int Holds, const char *Condition) {
  if (Holds)
    return;
  fprintf(stderr, "failed: %s\n%s\n", Condition, gen7GetErrorMessage());
  exit(1);
}
#define REQUIRE(Condition) require(Condition, #Condition)
#define CHECK(Call) REQUIRE((Call) == 0)

/* A program that was built long ago has these numbers in it. */
#define AT(Type, Member, Offset)                                               \
  _Static_assert(offsetof(Type, Member) == (Offset), #Member " has moved")
_Static_assert(sizeof(Gen7Argument) == 40, "arguments form an array");
_Static_assert(sizeof(Gen7Launch) == 112, "the runtime reads all of it");
_Static_assert(sizeof(Gen7ImageShape) == 24, "the runtime reads all of it");
_Static_assert(Gen7ErrorSystem == 12 && Gen7ArgumentSampler == 5, "renumbered");
AT(Gen7Argument, Sampler, 32);
AT(Gen7Launch, GlobalOffset, 72);
AT(Gen7DeviceInfo, PrintfBytes, 76);
AT(Gen7ObjectInfo, NumKernels, 12);
AT(Gen7KernelInfo, SpillSends, 60);
AT(Gen7ArgumentInfo, Size, 44);
AT(Gen7ImageInfo, SlicePitch, 48);

static Gen7Object *Object;
static Gen7Program *Program;

static void load(Gen7Device *Device, const char *Path) {
  static char Bytes[1 << 16];
  FILE *File = fopen(Path, "rb");
  REQUIRE(File != NULL);
  CHECK(gen7ReadObject(Bytes, fread(Bytes, 1, sizeof(Bytes), File), &Object));
  fclose(File);
  CHECK(gen7LoadProgram(Device, Object, &Program));
  REQUIRE(gen7GetObjectInfo(Object)->Version == 1);
  CHECK(
      strcmp(gen7GetObjectInfo(Object)->Chip, gen7GetDeviceInfo(Device)->Chip));
  CHECK(strcmp(gen7GetKernelInfo(Object, 0)->Name, "saxpy"));
  REQUIRE(gen7GetArgumentInfo(Object, 0, 1)->Kind == Gen7ArgumentGlobal);
  REQUIRE(gen7GetMaxGroupSize(Program, 0) >= 512);
}

static void run(const char *Kernel, const Gen7Argument *Arguments,
                uint32_t Count, size_t Items) {
  Gen7Launch Launch = {0, Count, Arguments, 1, {Items}, {0}, {0}, NULL, NULL};
  CHECK(gen7FindKernel(Object, Kernel, &Launch.Kernel));
  CHECK(gen7CheckLaunch(Program, &Launch));
  CHECK(gen7Launch(Program, &Launch, NULL));
}

static void useBuffers(Gen7Device *Device) {
  static _Alignas(Gen7BufferAlignment) float X[16] = {1, 2, 3};
  const float A = 2;
  Gen7Argument Arguments[3] = {{.Value = &A, .Size = sizeof(A)}};
  Gen7Buffer *Whole;
  CHECK(gen7WrapBuffer(Device, X, sizeof(X), &Arguments[1].Buffer));
  CHECK(gen7CreateBuffer(Device, 256, &Whole));
  CHECK(gen7CreateSubBuffer(Whole, 128, 12, &Arguments[2].Buffer));
  run("saxpy", Arguments, 3, 3);
  run("chase", &(Gen7Argument){.Buffer = Whole}, 1, 1);

  void *Memory;
  CHECK(gen7MapBuffer(Whole, &Memory));
  REQUIRE(((uint32_t *)Memory)[0] == 42 && ((float *)Memory)[34] == 6);
  CHECK(gen7UnmapBuffer(Whole));
  gen7ReleaseBuffer(Whole);
  gen7ReleaseBuffer(Arguments[1].Buffer);
  gen7ReleaseBuffer(Arguments[2].Buffer);
}

static void useImage(Gen7Device *Device) {
  Gen7ImageShape Shape = {Gen7Image2D, Gen7OrderRG, Gen7ChannelHalf, 3, 2, 1};
  Gen7Argument Argument = {0};
  CHECK(gen7CreateImage(Device, &Shape, NULL, &Argument.Image));
  REQUIRE(gen7GetPixelBytes(Gen7OrderRG, Gen7ChannelHalf) == 4);
  REQUIRE(gen7GetImageInfo(Argument.Image)->RowPitch >= 12);
  run("keep_image", &Argument, 1, 1);
  gen7ReleaseImage(Argument.Image);
}

int main(int Argc, char **Argv) {
  REQUIRE(Argc == 2);
  Gen7Device *Device;
  CHECK(gen7OpenDevice(&Device));
  load(Device, Argv[1]);
  useBuffers(Device);
  useImage(Device);
  gen7ReleaseProgram(Program);
  gen7ReleaseObject(Object);
  gen7ReleaseDevice(Device);
  return 0;
}
