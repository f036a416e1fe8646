constexpr int kThreads = 256;

__global__ void pack_seats(const int* owners, unsigned* map, int n) {
  // TODO: give each seat a thread, and let each warp make one word of the map.
}

void solve(const int* owners, unsigned* map, int n) {
  int blocks = (n + kThreads - 1) / kThreads;
  pack_seats<<<blocks, kThreads>>>(owners, map, n);
}
