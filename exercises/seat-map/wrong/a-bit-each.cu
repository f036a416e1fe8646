// Fails with: race
// Each thread changes only its own bit, but it loads and stores the whole word to do so.

constexpr int kLanes = 32;
constexpr int kThreads = 256;

__global__ void pack_seats(const int* owners, unsigned* map, int n) {
  int seat = blockIdx.x * blockDim.x + threadIdx.x;
  if (seat < n && owners[seat] == 0) map[seat / kLanes] |= 1u << (seat % kLanes);
}

void solve(const int* owners, unsigned* map, int n) {
  cudaMemset(map, 0, (n + kLanes - 1) / kLanes * sizeof(unsigned));
  int blocks = (n + kThreads - 1) / kThreads;
  pack_seats<<<blocks, kThreads>>>(owners, map, n);
}
