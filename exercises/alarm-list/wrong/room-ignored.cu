// Fails with: out-of-bounds
// With more alarms than places, the later tickets lie past the end of the list.

constexpr int kThreads = 256;

__global__ void list_alarms(const int* pressures, int n, int limit, int* list, int room,
                            int* count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && pressures[i] > limit) {
    int slot = atomicAdd(count, 1);
    list[slot] = i;
  }
}

void solve(const int* pressures, int n, int limit, int* list, int room, int* count) {
  cudaMemset(count, 0, sizeof(int));
  int blocks = (n + kThreads - 1) / kThreads;
  list_alarms<<<blocks, kThreads>>>(pressures, n, limit, list, room, count);
}
