#include <mma.h>

constexpr int kSensors = 16;

__global__ void add_products(const __nv_bfloat16* readings, int n, float* sums) {
  int i = threadIdx.y;
  int j = threadIdx.x;
  float sum = 0;
  for (int moment = 0; moment < n; ++moment) {
    const __nv_bfloat16* row = readings + moment * kSensors;
    sum += __bfloat162float(row[i]) * __bfloat162float(row[j]);
  }
  sums[i * kSensors + j] = sum;
}

void solve(const __nv_bfloat16* readings, int n, float* sums) {
  add_products<<<1, dim3(kSensors, kSensors)>>>(readings, n, sums);
}
