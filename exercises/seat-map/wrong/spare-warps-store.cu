// Fails with: out-of-bounds
// Warps that have no seats store a word too, past the end of the map.

constexpr unsigned kAllLanes = 0xffffffff;
constexpr int kLanes = 32;
constexpr int kThreads = 256;

__global__ void pack_seats(const int* owners, unsigned* map, int n) {
  int seat = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned free_seats = __ballot_sync(kAllLanes, seat < n && owners[seat] == 0);
  if (seat % kLanes == 0) map[seat / kLanes] = free_seats;
}

void solve(const int* owners, unsigned* map, int n) {
  int blocks = (n + kThreads - 1) / kThreads;
  pack_seats<<<blocks, kThreads>>>(owners, map, n);
}
