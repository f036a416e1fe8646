// How fast is a kernel, by how much arithmetic it does for each byte that it moves?
#include <cmath>

#include "../common/kernels.cuh"
#include "bandwidth.cuh"
#include "instructions.cuh"

using namespace experiment;

// What a thread loads with one instruction: four floats or two doubles.
template <class T>
struct alignas(16) Pack {
  T values[16 / sizeof(T)];
};

template <class T>
__host__ __device__ T multiply_add(T value) {
  return fma(value, T(0.999), T(1));
}

// #region kernel
template <class T>
__global__ void load_work_store(const Pack<T>* in, unsigned packs, int steps, Pack<T>* out) {
  const unsigned i = (blockIdx.x * blockDim.x + threadIdx.x) & (packs - 1);
  Pack<T> pack = in[i];
#pragma unroll 32
  for (int step = 0; step < steps; ++step) {
    for (T& value : pack.values) value = multiply_add(value);
  }
  out[i] = pack;
}
// #endregion

// The threads load `traffic` bytes in all, going over arrays of `bytes` as often as that takes.
template <class T>
void measure_roof(Lab& lab, const std::string& series, std::size_t bytes, std::size_t traffic) {
  constexpr int kDifferentValues = 61;
  const std::size_t n = bytes / sizeof(T);
  const unsigned packs = bytes / sizeof(Pack<T>);
  const DeviceArray<Pack<T>> in(packs), out(packs);
  ladder::upload(reinterpret_cast<T*>(in.data()), n,
                 [](std::size_t i) { return static_cast<T>(i % kDifferentValues); });

  const int most_steps = lab.sized<int>(4096 / sizeof(T), 16);
  for (const int steps : {1, 2, 4, 8, 16, 32, 64, 96, 128, 256, 512, 1024}) {
    if (steps > most_steps) break;
    const Samples times = lab.time_on_device([&] {
      const unsigned blocks = traffic / sizeof(Pack<T>) / kBlockSize;
      load_work_store<<<blocks, kBlockSize>>>(in.data(), packs, steps, out.data());
    });
    T expected[kDifferentValues];
    for (int i = 0; i < kDifferentValues; ++i) {
      expected[i] = i;
      for (int step = 0; step < steps; ++step) expected[i] = multiply_add(expected[i]);
    }
    check_and_clear(
        reinterpret_cast<T*>(out.data()), n,
        [&](std::size_t i) { return expected[i % kDifferentValues]; }, "the results");

    const double flops = 2.0 * steps * traffic / sizeof(T);
    const double moved = 2.0 * traffic;
    const Axis intensity{"arithmetic intensity", "FLOP/byte"};
    lab.record({{"arithmetic rate", "TFLOP/s"}, series, intensity}, flops / moved,
               divided_by(1e3, billions_per_second(flops, times)));
    lab.record({{"bandwidth", "GB/s"}, series, intensity}, flops / moved,
               billions_per_second(moved, times));
  }
}

void measure(Lab& lab) {
  const std::size_t large = lab.fitting(lab.sized(512 << 20, 4096), 2);
  const std::size_t within_l2 = std::min(large, bytes_well_within_l2() / 2);  // for each array
  measure_roof<float>(lab, "float", large, large);
  measure_roof<double>(lab, "double", large, large);
  measure_roof<float>(lab, "float in L2", within_l2, large);
  measure_bandwidths(lab);
  measure_instructions(lab);
  measure_tensor_cores(lab);
}

int main(int argc, char** argv) { return experiment_main(argc, argv, "roofline", measure); }
