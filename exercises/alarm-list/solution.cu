constexpr int kThreads = 256;

__global__ void list_alarms(const int* pressures, int n, int limit, int* list, int room,
                            int* count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && pressures[i] > limit) {
    // Take a ticket first, and only then ask whether it is good for a place.
    int slot = atomicAdd(count, 1);
    if (slot < room) list[slot] = i;
  }
}

void solve(const int* pressures, int n, int limit, int* list, int room, int* count) {
  cudaMemset(count, 0, sizeof(int));
  int blocks = (n + kThreads - 1) / kThreads;
  list_alarms<<<blocks, kThreads>>>(pressures, n, limit, list, room, count);
}
