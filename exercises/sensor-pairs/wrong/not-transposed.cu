// Fails with: wrong-answer
// With both fragments in row_major, each square of 16 moments is multiplied by itself as it stands.
#include <mma.h>

using namespace nvcuda::wmma;

constexpr int kSide = 16;
constexpr int kCells = kSide * kSide;
constexpr int kWarpSize = 32;
constexpr int kMomentsPerWarp = 16 * kSide;

using Sums = fragment<accumulator, kSide, kSide, kSide, float>;

__device__ void add_moments(Sums& sums, const __nv_bfloat16* moments) {
  fragment<matrix_a, kSide, kSide, kSide, __nv_bfloat16, row_major> transposed;
  fragment<matrix_b, kSide, kSide, kSide, __nv_bfloat16, row_major> as_stored;
  load_matrix_sync(transposed, moments, kSide);
  load_matrix_sync(as_stored, moments, kSide);
  mma_sync(sums, transposed, as_stored, sums);
}

__global__ void add_products(const __nv_bfloat16* readings, int n, float* sums) {
  __shared__ alignas(32) __nv_bfloat16 last_moments[kCells];
  __shared__ alignas(32) float own_sums[kCells];
  int moment = blockIdx.x * kMomentsPerWarp;
  int end = min(moment + kMomentsPerWarp, n);

  Sums own;
  fill_fragment(own, 0.0f);
  for (; moment + kSide <= end; moment += kSide) add_moments(own, readings + moment * kSide);

  if (moment < end) {
    for (int i = threadIdx.x; i < kCells; i += kWarpSize) {
      last_moments[i] =
          moment + i / kSide < end ? readings[moment * kSide + i] : __float2bfloat16(0);
    }
    __syncwarp();
    add_moments(own, last_moments);
  }

  store_matrix_sync(own_sums, own, kSide, mem_row_major);
  __syncwarp();
  for (int i = threadIdx.x; i < kCells; i += kWarpSize) atomicAdd(&sums[i], own_sums[i]);
}

void solve(const __nv_bfloat16* readings, int n, float* sums) {
  cudaMemset(sums, 0, kCells * sizeof(float));
  int blocks = (n + kMomentsPerWarp - 1) / kMomentsPerWarp;
  add_products<<<blocks, kWarpSize>>>(readings, n, sums);
}
