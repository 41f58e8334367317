// clang -target spir64 -cl-std=CL2.0 -O2 -cl-kernel-arg-info -emit-llvm
void __assert_fail(constant char *, constant char *, uint, constant char *);

constant int primes[] = {2, 3, 5};
global int cells[] = {10, 20, 30};
global int *volatile cursor = cells + 1;
constant int *volatile prime = primes + 2;
global int *constant table[] = {cells, cells + 2};

kernel void variables(global int *out, int i) {
  *cursor++ += 1;
  out[0] = cells[1];
  out[1] = *cursor;
  out[2] = *prime;
  out[3] = *table[i];
}

kernel void traps(global int *out, int i) {
  if (get_global_id(0) == i)
    __assert_fail("all is well", "version-2.cl", 20, 0);
  out[0] = 1;
}
