// A frontier, to which a task is added by the last edge that reaches it.

constexpr int kBlockSize = 128;

struct Frontier {
  int* tasks;
  int* size;
};

__device__ void schedule(int task, int round, int* rounds, Frontier frontier) {
  rounds[task] = round;
  frontier.tasks[atomicAdd(frontier.size, 1)] = task;
}

__global__ void start(const int* waiting, int n, int* rounds, Frontier first) {
  int task = blockIdx.x * blockDim.x + threadIdx.x;
  if (task < n && waiting[task] == 0) schedule(task, 0, rounds, first);
}

// The `count` tasks in `finished` ran in the round before this one.
__global__ void advance(const int* starts, const int* dependents, int* waiting, const int* finished,
                        int count, int round, int* rounds, Frontier next) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  int task = finished[i];
  int end = starts[task + 1];
  for (int edge = starts[task]; edge < end; ++edge) {
    int dependent = dependents[edge];
    // Every thread gets another old value, so exactly one of them gets the 1.
    if (atomicSub(&waiting[dependent], 1) == 1) schedule(dependent, round, rounds, next);
  }
}

int blocks_for(int threads) { return (threads + kBlockSize - 1) / kBlockSize; }

void solve(const int* starts, const int* dependents, int* waiting, int* rounds, int n) {
  // Each task is scheduled once, so one list holds all the frontiers, one after another.
  Frontier list;
  cudaMalloc(&list.tasks, n * sizeof(int));
  cudaMalloc(&list.size, sizeof(int));
  cudaMemset(list.size, 0, sizeof(int));
  start<<<blocks_for(n), kBlockSize>>>(waiting, n, rounds, list);

  int done = 0;
  for (int round = 1;; ++round) {
    int scheduled = 0;
    cudaMemcpy(&scheduled, list.size, sizeof(int), cudaMemcpyDeviceToHost);
    int count = scheduled - done;
    if (count == 0) break;
    advance<<<blocks_for(count), kBlockSize>>>(starts, dependents, waiting, list.tasks + done,
                                               count, round, rounds, list);
    done = scheduled;
  }
  cudaFree(list.tasks);
  cudaFree(list.size);
}
