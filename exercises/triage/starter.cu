constexpr int kLevels = 5;
constexpr int kTile = 32;  // patients in a tile, and threads in a block: one warp
constexpr unsigned kAllLanes = 0xffffffff;

// One warp replaces each entry of the table by the sum of the entries before it.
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

__global__ void count(const int* urgency, int n, int* table) {
  // TODO: put this tile's number of patients of each urgency in the table.
}

__global__ void place(const int* urgency, int n, const int* table, int* order) {
  // TODO: put the number of this thread's patient in its place in `order`.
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
