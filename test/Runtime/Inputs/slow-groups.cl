// The first `cheap` groups end at once, and the others chase `steps` loads.
kernel void k(global uint *next, int cheap, int steps) {
  local uint table[16000]; // One group at a time keeps the simulation short.
  uint id = get_global_id(0), at = id;
  table[id * 7 % 16000] = 1;
  for (int i = 0; i < (id < cheap ? 1 : steps); i++)
    at = next[(at + 1 + i) * 1031 % (1 << 22)];
  next[id] = at * table[at % 16000 + id * 7 % 16000];
}
