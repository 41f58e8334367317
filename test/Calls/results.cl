// DEFINE: %{run} = %python %S/../ControlFlow/Inputs/everywhere.py %s
// DEFINE: %{launch} = --global 20 --local 20 out=range:20 --print out
// RUN: %{run} divergent %{launch} | FileCheck %s --check-prefix=DIVERGENT
// RUN: %{run} frames %{launch} | FileCheck %s --check-prefix=FRAMES
// RUN: %{run} barriers %{launch} | FileCheck %s --check-prefix=BARRIERS
// RUN: %{run} wide %{launch} | FileCheck %s --check-prefix=WIDE
// RUN: %{run} below_array %{launch} | FileCheck %s --check-prefix=BELOW

#define KEEP __attribute__((noinline))
#define ID ((int)get_global_id(0))

KEEP int sum_below(int n) {
  int sum = 0;
  for (volatile int i = 0; i < n; ++i)
    sum += i;
  return sum;
}

// DIVERGENT: out: 3 3 5 6 7 13 9 24 11 39 13 58 15 81 17 108 19 139 21 174{{$}}
kernel void divergent(global int *out) {
  int x = out[ID];
  if (x & 1)
    x = sum_below(x);
  out[ID] = x + sum_below(3);
}

KEEP void reverse_into(int *to, int first) {
  int own[4];
  for (int i = 0; i < 4; ++i)
    own[(i + first) & 3] = to[i] + ID;
  for (int i = 0; i < 4; ++i)
    to[3 - i] = own[(i + first) & 3];
}

// FRAMES: out: 40 31 22 13 44 35 26 17 48 39 30 21 52 43 34 25 56 47 38 29{{$}}
kernel void frames(global int *out) {
  int values[4] = {10, 20, 30, 40};
  reverse_into(values, out[ID]);
  out[ID] = values[ID & 3];
}

KEEP int from_next(local int *shared, int x) {
  shared[ID] = x;
  barrier(CLK_LOCAL_MEM_FENCE);
  x = shared[(ID + 1) % 20];
  barrier(CLK_LOCAL_MEM_FENCE);
  return x;
}

// BARRIERS: out: 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 0 1{{$}}
kernel void barriers(global int *out) {
  local int shared[20];
  out[ID] = from_next(shared, from_next(shared, out[ID]));
}

typedef struct { char tag; long count; double scale; } Record;

KEEP Record grow(Record r, bool twice, short3 step) {
  r.count += (long)step.z << (twice ? 33 : 32);
  r.scale *= r.tag;
  return r;
}

// WIDE: out: 2 5 0 3 -2 1 -4 -1 -6 -3 -8 -5 -10 -7 -12 -9 -14 -11 -16 -13{{$}}
kernel void wide(global int *out) {
  Record r = {-2, -1L << 32, out[ID] * 0.5};
  Record grown = grow(r, ID & 1, (short3)(1, 2, 3));
  out[ID] = (grown.count >> 32) + grown.scale + (r.count >> 32) + 1 + (ID & 1);
}

// The array is at address 0, so the pointer passes below that.
// BELOW: out: 0 1 3 6 10 15 21 28 36 45 55 66 78 91 105 120 136 153 171 190{{$}}
kernel void below_array(global int *out) {
  local int shared[20];
  shared[ID] = ID;
  barrier(CLK_LOCAL_MEM_FENCE);
  int sum = 0;
  for (local int *p = shared + ID; p >= shared; --p)
    sum += *p;
  out[ID] = sum;
}
