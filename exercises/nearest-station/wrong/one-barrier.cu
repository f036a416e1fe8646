// Fails with: race
// A quick warp loads the next tile while a slow one still reads this one.
#include <climits>

struct Point {
  int x, y;
};

__device__ int squared_distance(Point a, Point b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

constexpr int kTile = 256;

__global__ void find_nearest(const Point* houses, int n, const Point* stations, int m,
                             int* nearest) {
  __shared__ Point tile[kTile];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  Point house = houses[min(i, n - 1)];
  int best = INT_MAX;

  for (int first = 0; first < m; first += kTile) {
    int count = min(kTile, m - first);
    if (threadIdx.x < count) tile[threadIdx.x] = stations[first + threadIdx.x];
    __syncthreads();
    for (int k = 0; k < count; ++k) best = min(best, squared_distance(house, tile[k]));
  }
  if (i < n) nearest[i] = best;
}

void solve(const Point* houses, int n, const Point* stations, int m, int* nearest) {
  int blocks = (n + kTile - 1) / kTile;
  find_nearest<<<blocks, kTile>>>(houses, n, stations, m, nearest);
}
