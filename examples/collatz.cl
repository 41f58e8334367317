// Counts the steps that the Collatz sequence takes from each number to 1.
kernel void collatz(global uint *numbers) {
  size_t i = get_global_id(0);
  uint n = numbers[i], steps = 0;
  while (n != 1) {
    n = n & 1 ? 3 * n + 1 : n / 2;
    ++steps;
  }
  numbers[i] = steps;
}
