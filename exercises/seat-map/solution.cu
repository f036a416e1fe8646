constexpr unsigned kAllLanes = 0xffffffff;
constexpr int kLanes = 32;
constexpr int kThreads = 256;

__global__ void pack_seats(const int* owners, unsigned* map, int n) {
  int seat = blockIdx.x * blockDim.x + threadIdx.x;
  // Lanes past the last seat vote too, and say no.
  unsigned free_seats = __ballot_sync(kAllLanes, seat < n && owners[seat] == 0);
  // One lane stores for all. A warp that lies wholly past the end has no word.
  if (seat % kLanes == 0 && seat < n) map[seat / kLanes] = free_seats;
}

void solve(const int* owners, unsigned* map, int n) {
  int blocks = (n + kThreads - 1) / kThreads;
  pack_seats<<<blocks, kThreads>>>(owners, map, n);
}
