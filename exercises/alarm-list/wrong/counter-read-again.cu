// Fails with: race
// By the time a thread looks at the counter, others may have added to it.

constexpr int kThreads = 256;

__global__ void list_alarms(const int* pressures, int n, int limit, int* list, int room,
                            int* count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && pressures[i] > limit) {
    atomicAdd(count, 1);
    if (*count <= room) list[*count - 1] = i;
  }
}

void solve(const int* pressures, int n, int limit, int* list, int room, int* count) {
  cudaMemset(count, 0, sizeof(int));
  int blocks = (n + kThreads - 1) / kThreads;
  list_alarms<<<blocks, kThreads>>>(pressures, n, limit, list, room, count);
}
