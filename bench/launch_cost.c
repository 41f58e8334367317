// Prints the microseconds of CPU time, and the ioctls, of one small launch.
// The arguments are the number of launches and how many share a clFinish. Time
// inside ioctl is the simulator's, and is left out. See launch_cost.py.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static _Atomic long Ioctls, SimulatorNanoseconds;

static long readClock(clockid_t Clock) {
  struct timespec Now;
  clock_gettime(Clock, &Now);
  return Now.tv_sec * 1000000000 + Now.tv_nsec;
}

int ioctl(int Descriptor, unsigned long Request, ...) {
  static int (*_Atomic Next)(int, unsigned long, ...);
  if (!Next)
    Next = dlsym(RTLD_NEXT, "ioctl");
  va_list Rest;
  va_start(Rest, Request);
  long Start = readClock(CLOCK_THREAD_CPUTIME_ID);
  int Result = Next(Descriptor, Request, va_arg(Rest, void *));
  SimulatorNanoseconds += readClock(CLOCK_THREAD_CPUTIME_ID) - Start;
  ++Ioctls;
  va_end(Rest);
  return Result;
}

static void check(cl_int Code) {
  if (Code != CL_SUCCESS) {
    fprintf(stderr, "error: OpenCL gave %d\n", Code);
    exit(1);
  }
}

int main(int Count, char **Arguments) {
  if (Count != 3)
    return 2;
  int Launches = atoi(Arguments[1]), Together = atoi(Arguments[2]);
  const char *Source = "kernel void k(global int *sums, int n) {"
                       "  sums[get_global_id(0)] += n; }";
  int Sums[256] = {0}, One = 1;
  size_t Items = 256, GroupSize = 64;
  cl_platform_id Platform;
  cl_device_id Device;
  check(clGetPlatformIDs(1, &Platform, NULL));
  check(clGetDeviceIDs(Platform, CL_DEVICE_TYPE_GPU, 1, &Device, NULL));
  cl_context Context = clCreateContext(NULL, 1, &Device, NULL, NULL, NULL);
  cl_command_queue Queue = clCreateCommandQueue(Context, Device, 0, NULL);
  cl_program Program =
      clCreateProgramWithSource(Context, 1, &Source, NULL, NULL);
  check(clBuildProgram(Program, 0, NULL, "", NULL, NULL));
  cl_kernel Kernel = clCreateKernel(Program, "k", NULL);
  cl_mem Buffer =
      clCreateBuffer(Context, CL_MEM_COPY_HOST_PTR, sizeof(Sums), Sums, NULL);

  // The first round warms the driver up.
  long Start = 0;
  for (int Round = 0; Round < 2; ++Round) {
    Ioctls = SimulatorNanoseconds = 0;
    Start = readClock(CLOCK_PROCESS_CPUTIME_ID);
    for (int Done = 1; Done <= Launches; ++Done) {
      check(clSetKernelArg(Kernel, 0, sizeof(Buffer), &Buffer));
      check(clSetKernelArg(Kernel, 1, sizeof(One), &One));
      check(clEnqueueNDRangeKernel(Queue, Kernel, 1, NULL, &Items, &GroupSize,
                                   0, NULL, NULL));
      if (Done % Together == 0)
        check(clFinish(Queue));
    }
  }
  long Taken =
      readClock(CLOCK_PROCESS_CPUTIME_ID) - Start - SimulatorNanoseconds;
  printf("%f %f\n", Taken / 1e3 / Launches, (double)Ioctls / Launches);

  check(clEnqueueReadBuffer(Queue, Buffer, CL_TRUE, 0, sizeof(Sums), Sums, 0,
                            NULL, NULL));
  return Sums[Items - 1] != 2 * Launches;
}
