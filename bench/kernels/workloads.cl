// Our own workloads of bench/run_time.py. Each .comp file beside this one is
// the twin in GLSL of the kernel of the same name.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

kernel void triad(global float4 *out, global const float4 *a,
                  global const float4 *b, float scale) {
  uint i = get_global_id(0);
  out[i] = a[i] + scale * b[i];
}

// A work-item makes 8 rows of 4 columns. Its whole group shares the rows, so
// the elements of a are the same in all lanes.
kernel void sgemm(global float4 *c, global const float4 *a,
                  global const float4 *b, int depth) {
  int column = get_global_id(0), columns = get_global_size(0);
  int row = 8 * get_group_id(1);
  float4 sum[8] = {0};
  for (int k = 0; k < depth; k += 4) {
    float4 b0 = b[k * columns + column], b1 = b[(k + 1) * columns + column];
    float4 b2 = b[(k + 2) * columns + column];
    float4 b3 = b[(k + 3) * columns + column];
#pragma unroll
    for (int r = 0; r < 8; ++r) {
      float4 x = a[(row + r) * (depth >> 2) + (k >> 2)];
      sum[r] = mad(x.x, b0, sum[r]);
      sum[r] = mad(x.y, b1, sum[r]);
      sum[r] = mad(x.z, b2, sum[r]);
      sum[r] = mad(x.w, b3, sum[r]);
    }
  }
#pragma unroll
  for (int r = 0; r < 8; ++r)
    c[(row + r) * columns + column] = sum[r];
}

// c = transpose(a) * b, the layout that BLAS libraries pack their inputs into.
// A work-item makes 16 rows of 2 columns. Its whole group shares the rows, so
// the elements of a are the same in all lanes.
kernel void tuned_sgemm(global float2 *c, global const float4 *a,
                        global const float2 *b, int depth) {
  int column = get_global_id(0), columns = get_global_size(0);
  int tile = get_group_id(1), tiles = get_num_groups(1);
  float2 sum[16] = {0};
  a += 4 * tile;
  b += column;
#pragma unroll 8
  for (int k = 0; k < depth; ++k, a += 4 * tiles, b += columns) {
    float2 y = *b;
#pragma unroll
    for (int r = 0; r < 16; r += 4) {
      float4 x = a[r / 4];
      sum[r] = mad(x.x, y, sum[r]);
      sum[r + 1] = mad(x.y, y, sum[r + 1]);
      sum[r + 2] = mad(x.z, y, sum[r + 2]);
      sum[r + 3] = mad(x.w, y, sum[r + 3]);
    }
  }
#pragma unroll
  for (int r = 0; r < 16; ++r)
    c[(16 * tile + r) * columns + column] = sum[r];
}

kernel void stencil(global float *out, global const float *in) {
  int x = get_global_id(0), width = get_global_size(0);
  int y = get_global_id(1), height = get_global_size(1);
  float sum = 0;
  for (int dy = -1; dy <= 1; ++dy)
    for (int dx = -1; dx <= 1; ++dx)
      sum += in[clamp(y + dy, 0, height - 1) * width +
                clamp(x + dx, 0, width - 1)];
  out[y * width + x] = sum * (1.0f / 9);
}

kernel void reduce(global float *out, global const float *in, int count) {
  local float sums[128];
  int mine = get_local_id(0);
  float sum = 0;
  for (int i = get_global_id(0); i < count; i += get_global_size(0))
    sum += in[i];
  sums[mine] = sum;
  for (int step = 64; step > 0; step >>= 1) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (mine < step)
      sums[mine] += sums[mine + step];
  }
  if (mine == 0)
    out[get_group_id(0)] = sums[0];
}

kernel void nbody(global float4 *force, global const float4 *bodies,
                  int count) {
  float4 me = bodies[get_global_id(0)];
  float3 sum = 0;
  for (int i = 0; i < count; ++i) {
    float4 other = bodies[i];
    float3 d = other.xyz - me.xyz;
    float r = native_rsqrt(d.x * d.x + d.y * d.y + d.z * d.z + 0.01f);
    sum += d * (other.w * r * r * r);
  }
  force[get_global_id(0)] = (float4)(sum, 0);
}

kernel void mandelbrot(global int *out, float step, int limit) {
  int column = get_global_id(0), row = get_global_id(1), n = 0;
  float a = column * step - 2.0f, b = row * step - 1.25f, x = 0, y = 0;
  for (; n < limit && x * x + y * y < 4; ++n) {
    float next = x * x - y * y + a;
    y = 2 * x * y + b;
    x = next;
  }
  out[row * get_global_size(0) + column] = n;
}

// The running sums of each 256 elements.
kernel void scan(global int *out, global const int *in) {
  local int sums[256];
  int mine = get_local_id(0), sum = in[get_global_id(0)];
  for (int step = 1; step < 256; step <<= 1) {
    sums[mine] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (mine >= step)
      sum += sums[mine - step];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[get_global_id(0)] = sum;
}

// A bitonic sort of each 256 elements, by 128 work-items.
kernel void sort(global int *out, global const int *in) {
  local int keys[256];
  int mine = get_local_id(0), start = 256 * get_group_id(0);
  keys[mine] = in[start + mine];
  keys[mine + 128] = in[start + mine + 128];
  for (int run = 2; run <= 256; run <<= 1) {
    for (int step = run >> 1; step > 0; step >>= 1) {
      barrier(CLK_LOCAL_MEM_FENCE);
      int low = 2 * mine - (mine & (step - 1));
      int a = keys[low], b = keys[low + step];
      if ((a > b) == ((low & run) == 0)) {
        keys[low] = b;
        keys[low + step] = a;
      }
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  out[start + mine] = keys[mine];
  out[start + mine + 128] = keys[mine + 128];
}

kernel void histogram(global int *totals, global const uchar4 *in, int count) {
  local int bins[256];
  int mine = get_local_id(0);
  bins[mine] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int i = get_global_id(0); i < count; i += get_global_size(0)) {
    uchar4 bytes = in[i];
    atomic_inc(&bins[bytes.x]);
    atomic_inc(&bins[bytes.y]);
    atomic_inc(&bins[bytes.z]);
    atomic_inc(&bins[bytes.w]);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(&totals[mine], bins[mine]);
}

// A matrix in compressed sparse rows, times a vector.
kernel void sparse(global float *y, global const int *starts,
                   global const int *columns, global const float *values,
                   global const float *x) {
  int row = get_global_id(0);
  float sum = 0;
  for (int i = starts[row]; i < starts[row + 1]; ++i)
    sum += values[i] * x[columns[i]];
  y[row] = sum;
}

// Each lane interprets its own stretch of byte code.
kernel void interpret(global uint *out, global const uchar *code, int steps) {
  uint a = get_global_id(0), b = 1, at = a;
  for (int i = 0; i < steps; ++i) {
    uchar op = code[at++ & 4095];
    switch (op & 7) {
    case 0:
      a += b;
      break;
    case 1:
      b ^= a >> 3;
      break;
    case 2:
      a = rotate(a, b);
      break;
    case 3:
      if (a & 1)
        at += op;
      break;
    case 4:
      while (b > 255)
        b >>= 5;
      break;
    case 5:
      a = a * 69069 + op;
      break;
    case 6:
      b = min(a, b) + 1;
      break;
    default:
      if (a % 64 == 0)
        i = steps;
    }
  }
  out[get_global_id(0)] = a ^ b;
}
