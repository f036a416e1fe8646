// How many warps does an SM need to keep the memory busy, and how many for its arithmetic?
#include <cmath>

#include "../common/kernels.cuh"

using namespace experiment;

constexpr int kBlockSize = 128;
const Axis kWarps{"warps on each SM", "warps"};

// #region copy
template <int kLoads>
__global__ void copy_floats(const float* in, int tiles, float* out) {
#pragma unroll 1
  for (int tile = blockIdx.x; tile < tiles; tile += gridDim.x) {
    const int first = tile * kLoads * kBlockSize + threadIdx.x;
    float values[kLoads];
    for (int k = 0; k < kLoads; ++k) values[k] = in[first + k * kBlockSize];
    for (int k = 0; k < kLoads; ++k) out[first + k * kBlockSize] = values[k];
  }
}
// #endregion

float value_at(std::size_t i) { return static_cast<float>(i % 1000 + 1); }

template <int kLoads>
void measure_copy(Lab& lab, const float* in, int n, float* out) {
  const std::string series = std::to_string(kLoads) + (kLoads == 1 ? " load" : " loads");
  const int sms = lab.sized(sm_count(), 1);
  for (const int blocks : {1, 2, 3, 4, 6, 8, 12, 16}) {
    if (blocks > lab.sized(blocks_per_sm(copy_floats<kLoads>, kBlockSize), 2)) break;
    const Samples times = lab.repeat([&] {
      lab.empty_the_cache();
      return lab.device_us([&] {
        copy_floats<kLoads><<<blocks * sms, kBlockSize>>>(in, n / (kLoads * kBlockSize), out);
      });
    });
    check_and_clear(out, n, value_at, "the copy");

    const Samples rates = billions_per_second(2.0 * n * sizeof(float), times);
    lab.record({{"bandwidth", "GB/s"}, series, kWarps}, blocks * kBlockSize / kWarpSize, rates);
    const Axis in_flight{"loads in flight on each SM", "bytes"};
    const int floats = blocks * kBlockSize * kLoads;
    lab.record({{"bandwidth by bytes in flight", "GB/s"}, series, in_flight},
               floats * sizeof(float), rates);
    const double turns = 1.0 * n / sms / floats;
    lab.record({{"time for a turn", "ns"}, series, in_flight}, floats * sizeof(float),
               divided_by(turns / 1e3, times));
  }
}

__host__ __device__ float next(float value) { return fmaf(value, 0.99999f, 1); }

// #region chains
template <int kChains>
__global__ void follow_chains(float* values, int steps, long long* cycles) {
  count_cycles(cycles, [&] {
    float* own = &values[threadIdx.x * kChains];
    float chains[kChains];
    for (int k = 0; k < kChains; ++k) chains[k] = own[k];
#pragma unroll 128
    for (int step = 0; step < steps; ++step) {
      for (float& chain : chains) chain = next(chain);
    }
    for (int k = 0; k < kChains; ++k) own[k] = chains[k];
  });
}
// #endregion

// One block, and so one SM.
template <int kChains>
void measure_chains(Lab& lab) {
  const std::string series = std::to_string(kChains) + (kChains == 1 ? " chain" : " chains");
  const int steps = lab.sized(1 << 16, 128);
  float expected = 0;
  for (int step = 0; step < steps; ++step) expected = next(expected);
  for (const int warps : {1, 2, 4, 8, 12, 16, 24, 32}) {
    if (lab.small() && warps > 2) break;
    const int n = warps * kWarpSize * kChains;
    const DeviceArray<float> values(n);
    const Samples cycles = time_in_cycles(lab, [&](long long* spent) {
      clear(values.data(), n);
      follow_chains<kChains><<<1, warps * kWarpSize>>>(values.data(), steps, spent);
    });
    check_and_clear(
        values.data(), n, [=](int) { return expected; }, "the chains");
    lab.record({{"multiply-adds of an SM", "per cycle"}, series, kWarps}, warps,
               per_cycle(1.0 * n * steps, cycles));
  }
}

void measure(Lab& lab) {
  const int n = lab.fitting(lab.sized(256 << 20, 16 << 10), 2) / sizeof(float);
  const DeviceArray<float> in(n), out(n);
  ladder::upload(in.data(), n, value_at);
  measure_copy<1>(lab, in.data(), n, out.data());
  measure_copy<2>(lab, in.data(), n, out.data());
  measure_copy<4>(lab, in.data(), n, out.data());
  measure_copy<8>(lab, in.data(), n, out.data());
  measure_chains<1>(lab);
  measure_chains<2>(lab);
  measure_chains<4>(lab);
}

int main(int argc, char** argv) { return experiment_main(argc, argv, "occupancy", measure); }
