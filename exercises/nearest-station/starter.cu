#include <climits>

struct Point {
  int x, y;
};

__device__ int squared_distance(Point a, Point b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

constexpr int kBlockSize = 256;

__global__ void find_nearest(const Point* houses, int n, const Point* stations, int m,
                             int* nearest) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  Point house = houses[i];
  int best = INT_MAX;
  for (int k = 0; k < m; ++k) best = min(best, squared_distance(house, stations[k]));
  nearest[i] = best;
}

void solve(const Point* houses, int n, const Point* stations, int m, int* nearest) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  find_nearest<<<blocks, kBlockSize>>>(houses, n, stations, m, nearest);
}
