// The flat roofs: how many results of each kind of operation an SM gives in a cycle.
#pragma once

#include <cmath>
#include <type_traits>

#include "../common/kernels.cuh"

namespace experiment {

inline constexpr int kChains = 4;  // for each thread, so that there is always one that is ready

enum class Operation { kMultiplyAdd, kDivision, kSquareRoot, kCosine, kFastCosine };

// `other` comes from the host, so that the compiler can simplify nothing.
template <Operation kOperation, class T>
__host__ __device__ T apply(T value, T other) {
  if constexpr (kOperation == Operation::kMultiplyAdd) return value * other + other;
  if constexpr (kOperation == Operation::kDivision) return other / value;
  if constexpr (kOperation == Operation::kSquareRoot) return sqrtf(value);
#ifdef __CUDA_ARCH__
  if constexpr (kOperation == Operation::kFastCosine) return __cosf(value);
#endif
  return cosf(value);
}

template <Operation kOperation, class T>
__global__ void apply_often(const T* in, T other, int steps, T* out, long long* cycles) {
  count_cycles(cycles, [&] {
    T chains[kChains];
    for (int k = 0; k < kChains; ++k) chains[k] = in[threadIdx.x * kChains + k];
#pragma unroll(kOperation == Operation::kMultiplyAdd ? 32 : 2)
    for (int step = 0; step < steps; ++step) {
      for (T& chain : chains) chain = apply<kOperation>(chain, other);
    }
    for (int k = 0; k < kChains; ++k) out[threadIdx.x * kChains + k] = chains[k];
  });
}

// One block, and so one SM.
template <Operation kOperation, class T>
void measure_operation(Lab& lab, const std::string& name, T first, T other) {
  const int threads = lab.sized(kLargestBlock, kWarpSize);
  const int steps = lab.sized(4097, 33);  // odd, because two divisions undo each other
  const int n = threads * kChains;
  const DeviceArray<T> in(std::vector<T>(n, first)), out(n);
  const Samples cycles = time_in_cycles(lab, [&](long long* spent) {
    apply_often<kOperation><<<1, threads>>>(in.data(), other, steps, out.data(), spent);
  });
  T expected = first;
  for (int step = 0; step < steps; ++step) expected = apply<kOperation>(expected, other);
  // The card fuses a multiply and an add, and its cosines round in their own way.
  const double tolerance = std::is_integral_v<T> ? 0 : 1e-4 * expected;
  const auto is_right = [=](std::size_t, T value) {
    return std::abs(1.0 * value - expected) <= tolerance;
  };
  require(ladder::find_wrong(out.data(), n, is_right) == 1u * n, "each " + name + " is right");
  lab.record_case({"results of an SM", "per cycle"}, name, per_cycle(1.0 * n * steps, cycles));
}

inline void measure_instructions(Lab& lab) {
  measure_operation<Operation::kMultiplyAdd>(lab, "float multiply-add", 3.0f, 0.999f);
  measure_operation<Operation::kMultiplyAdd>(lab, "double multiply-add", 3.0, 0.999);
  measure_operation<Operation::kMultiplyAdd>(lab, "integer multiply-add", 3u, 1664525u);
  measure_operation<Operation::kFastCosine>(lab, "__cosf", 0.5f, 0.0f);
  measure_operation<Operation::kCosine>(lab, "cosf", 0.5f, 0.0f);
  measure_operation<Operation::kSquareRoot>(lab, "sqrtf", 3.0f, 0.0f);
  measure_operation<Operation::kDivision>(lab, "float division", 3.0f, 7.0f);
  measure_operation<Operation::kDivision>(lab, "integer division", 3u, 1000u);
}

// Each warp multiplies a 16 x 16 by a 16 x 8 matrix of ones in half precision, and adds that to its
// sums. Before compute capability 8.0 this takes two instructions.
inline __device__ void add_product(float (&sums)[4], unsigned ones) {
#if __CUDA_ARCH__ >= 800
  asm volatile(
      "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
      "{%0, %1, %2, %3}, {%4, %4, %4, %4}, {%4, %4}, {%0, %1, %2, %3};"
      : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])
      : "r"(ones));
#else
  for (int half = 0; half < 2; ++half) {
    asm volatile(
        "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 "
        "{%0, %1, %2, %3}, {%4, %4}, {%4}, {%0, %1, %2, %3};"
        : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])
        : "r"(ones));
  }
#endif
}

__global__ void multiply_matrices(unsigned ones, int steps, float* out) {
  float sums[kChains][4];
  for (int k = 0; k < kChains; ++k) {
    for (float& sum : sums[k]) sum = k;
  }
#pragma unroll 8
  for (int step = 0; step < steps; ++step) {
    for (auto& chain : sums) add_product(chain, ones);
  }
  float total = 0;
  for (int k = 0; k < kChains; ++k) {
    for (const float sum : sums[k]) total += sum - k;
  }
  out[blockIdx.x * blockDim.x + threadIdx.x] = total;
}

inline void measure_tensor_cores(Lab& lab) {
  constexpr unsigned kTwoOnes = 0x3c003c00;
  const int threads = lab.sized(kLargestBlock, kWarpSize);
  const int blocks = lab.sized(sm_count(), 1);
  const int steps = lab.sized(2048, 2);
  const DeviceArray<float> out(blocks * threads);
  const Samples times = lab.time_on_device(
      [&] { multiply_matrices<<<blocks, threads>>>(kTwoOnes, steps, out.data()); });
  const float products = 16.0f * 4 * kChains * steps;  // by each thread
  check_and_clear(
      out.data(), blocks * threads, [=](int) { return products; }, "the products");
  lab.record_case({"Tensor Core rate", "TFLOP/s"}, "mma in half precision",
                  divided_by(1e3, billions_per_second(2.0 * products * blocks * threads, times)));
}

}  // namespace experiment
