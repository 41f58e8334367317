// gen-cc -gen7-versions=all
kernel void tree(global int *out, global const int *in, int rounds) {
  local int sums[256];
  uint me = get_local_id(0);
  sums[me] = 0;
  for (int i = 0; i < rounds; ++i)
    sums[me] += in[me] + i;
  for (uint step = get_local_size(0) / 2; step; step /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < step)
      sums[me] += sums[me + step];
  }
  if (me == 0)
    out[0] = sums[0];
}

kernel void columns(global int *out, global const int *in) {
  int x = get_global_id(0), y = get_global_id(1);
  out[x * 16 + y] = in[x * 16 + y] + 100 * x;
}
