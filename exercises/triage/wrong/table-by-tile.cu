// Fails with: wrong-answer
// With each tile's five counts side by side, every tile is sorted only within itself.

constexpr int kLevels = 5;
constexpr int kTile = 32;
constexpr unsigned kAllLanes = 0xffffffff;

__global__ void exclusive_scan(int* table, int size) {
  int lane = threadIdx.x;
  int earlier = 0;
  for (int first = 0; first < size; first += kTile) {
    int own = first + lane < size ? table[first + lane] : 0;
    int sum = own;
    for (int reach = 1; reach < kTile; reach *= 2) {
      int other = __shfl_up_sync(kAllLanes, sum, reach);
      if (lane >= reach) sum += other;
    }
    if (first + lane < size) table[first + lane] = earlier + sum - own;
    earlier += __shfl_sync(kAllLanes, sum, kTile - 1);
  }
}

constexpr int kNobody = -1;

__global__ void count(const int* urgency, int n, int* table) {
  int patient = blockIdx.x * kTile + threadIdx.x;
  int mine = patient < n ? urgency[patient] : kNobody;
  for (int level = 0; level < kLevels; ++level) {
    unsigned same = __ballot_sync(kAllLanes, mine == level);
    if (threadIdx.x == 0) table[blockIdx.x * kLevels + level] = __popc(same);
  }
}

__global__ void place(const int* urgency, int n, const int* table, int* order) {
  int patient = blockIdx.x * kTile + threadIdx.x;
  int mine = patient < n ? urgency[patient] : kNobody;
  unsigned lower_lanes = (1u << threadIdx.x) - 1;
  for (int level = 0; level < kLevels; ++level) {
    unsigned same = __ballot_sync(kAllLanes, mine == level);
    if (mine == level) {
      int start = table[blockIdx.x * kLevels + level];
      order[start + __popc(same & lower_lanes)] = patient;
    }
  }
}

void solve(const int* urgency, int* order, int n) {
  int tiles = (n + kTile - 1) / kTile;
  int* table = nullptr;
  cudaMalloc(&table, kLevels * tiles * sizeof(int));
  count<<<tiles, kTile>>>(urgency, n, table);
  exclusive_scan<<<1, kTile>>>(table, kLevels * tiles);
  place<<<tiles, kTile>>>(urgency, n, table, order);
  cudaFree(table);
}
