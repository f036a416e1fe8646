// The matrix product in double precision, rounded once at the end.
#pragma once

#include <cstddef>
#include <vector>

#include "common/buffer.cuh"
#include "common/parallel.hpp"
#include "warpwise/detail/product.cuh"

namespace ladder {

enum class SecondFactor { kPlain, kTransposed };

template <class T>
struct ExactProduct {
  const T* a;
  const T* b;
  warpwise::ProductSize size;
  SecondFactor form;

  __host__ __device__ T element(std::size_t index) const {
    const std::size_t n = size.n, depth = size.k, row = index / n, col = index % n;
    double sum = 0;
    for (std::size_t k = 0; k < depth; ++k) {
      const T of_b = form == SecondFactor::kPlain ? b[k * n + col] : b[col * depth + k];
      sum += double{float(a[row * depth + k])} * float(of_b);
    }
    return T(sum);
  }
};

// A warp takes 8 x 4 elements, so that it reads few rows whichever way B is stored.
template <class T>
__global__ void multiply_exactly(ExactProduct<T> product, T* c) {
  const auto [top, left] = warpwise::corner_of_own_tile(product.size.n, blockDim.y, blockDim.x);
  const std::size_t row = top + threadIdx.y, col = left + threadIdx.x;
  if (row >= product.size.m || col >= product.size.n) return;
  c[row * product.size.n + col] = product.element(row * product.size.n + col);
}

// The CPU would need minutes for a large product, so the card works that out, in the same way.
template <class T>
std::vector<T> reference_matmul(const std::vector<T>& a, const std::vector<T>& b,
                                warpwise::ProductSize size, SecondFactor form) {
#ifdef WARPWISE_SIMULATED
  constexpr double kMostProductsOnCpu = 1e12;  // the simulator would be slower still
#else
  constexpr double kMostProductsOnCpu = 1 << 27;
#endif
  const std::size_t count = std::size_t(size.m) * size.n;
  if (1.0 * count * size.k <= kMostProductsOnCpu) {
    const ExactProduct<T> product{a.data(), b.data(), size, form};
    std::vector<T> c(count);
    parallel_for(
        count, [&](std::size_t i) { c[i] = product.element(i); }, size.k);
    return c;
  }
  const DeviceArray<T> on_card_a(a), on_card_b(b), c(count);
  const dim3 block(4, 64);
  multiply_exactly<T><<<warpwise::count_tiles(size.m, size.n, block.y, block.x), block>>>(
      {on_card_a.data(), on_card_b.data(), size, form}, c.data());
  cuda_check(cudaGetLastError(), "working out the reference");
  return c.values();
}

}  // namespace ladder
