// Every header at once, and some for the second time in one program.
#include <warpwise/add.cuh>
#include <warpwise/bfs.cuh>
#include <warpwise/convolution.cuh>
#include <warpwise/fdtd.cuh>
#include <warpwise/fdtd_2d.cuh>
#include <warpwise/histogram.cuh>
#include <warpwise/image.cuh>
#include <warpwise/layer_norm.cuh>
#include <warpwise/matmul.cuh>
#include <warpwise/matmul_bf16.cuh>
#include <warpwise/merge.cuh>
#include <warpwise/reduce.cuh>
#include <warpwise/scan.cuh>
#include <warpwise/softmax.cuh>
#include <warpwise/sort.cuh>
#include <warpwise/spmv.cuh>
#include <warpwise/stencil.cuh>
#include <warpwise/transpose.cuh>

cudaError_t double_in_place(float* values, std::size_t n) {
  return warpwise::add(values, values, n, values);
}

// Built for sm_75, these take the paths for a card with no asynchronous copies and no bf16. Small
// whole numbers make every sum exact.
template <class T, class Multiply>
bool multiplies(Multiply multiply, bool transposes_b) {
  constexpr int kM = 19, kN = 12, kK = 40;
  T* a = nullptr;
  if (cudaMallocManaged(&a, ((kM + kN) * kK + kM * kN) * sizeof(T))) return false;
  T* b = a + kM * kK;
  T* c = b + kN * kK;
  for (int i = 0; i < (kM + kN) * kK; ++i) a[i] = i * i % 97 % 5 - 2.0f;
  if (multiply(a, b, {kM, kN, kK}, c, nullptr) || cudaDeviceSynchronize()) return false;

  bool right = true;
  for (int i = 0; i < kM * kN; ++i) {
    float sum = 0;
    for (int k = 0; k < kK; ++k) {
      sum += float(a[i / kN * kK + k]) * float(b[transposes_b ? i % kN * kK + k : k * kN + i % kN]);
    }
    right &= float(c[i]) == sum;
  }
  return cudaFree(a) == cudaSuccess && right;
}

bool multiplies_matrices() {
  return multiplies<float>(warpwise::matmul, false) &&
         multiplies<__nv_bfloat16>(warpwise::matmul_bf16, true);
}
