// A user's program, built against nothing but the installed headers.
#include <cstdio>
#include <warpwise/add.cuh>
#include <warpwise/reduce.cuh>

#ifdef HAS_SECOND_FILE
cudaError_t double_in_place(float* values, std::size_t n);
bool multiplies_matrices();
#else
cudaError_t double_in_place(float* values, std::size_t n) {
  return warpwise::add(values, values, n, values);
}
bool multiplies_matrices() { return true; }
#endif

int main() {
  constexpr int kCount = 100;
  float* values = nullptr;
  if (cudaMallocManaged(&values, (kCount + 1) * sizeof(float))) return 1;
  for (int i = 0; i < kCount; ++i) values[i] = i + 1;
  float* sum = values + kCount;

  if (double_in_place(values, kCount) || warpwise::add(values, values, kCount, values) ||
      warpwise::reduce_sum(values, kCount, sum) || cudaDeviceSynchronize()) {
    return 1;
  }
  std::printf("%g\n", *sum);
  if (!multiplies_matrices()) return 1;
  return cudaFree(values);
}
