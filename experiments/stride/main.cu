// What does it cost when the lanes of a warp use elements that lie apart?
#include "../common/kernels.cuh"

using namespace experiment;

constexpr unsigned kBlockSize = 256;
constexpr unsigned kTurns = 32;  // loads or stores by each thread
constexpr unsigned kVisitsPerBlock = kTurns * kBlockSize;
constexpr unsigned kSector = 32 / sizeof(unsigned);
const Axis kStride{"stride", "elements"};

unsigned longest_stride(const Lab& lab) { return lab.sized(128, 32); }

// #region gaps
// Visit i goes to element i * stride, wrapping round at the end of the array.
struct WithGaps {
  unsigned stride;
  unsigned size;  // of the array, a power of two
  unsigned offset = 0;

  __host__ __device__ unsigned operator()(unsigned i) const {
    return (offset + i * stride) & (size - 1);
  }
};
// #endregion

// The lanes are just as far apart, but each thread goes on to the elements in its own gap.
struct InRuns {
  unsigned stride;  // a power of two, up to kTurns

  __host__ __device__ unsigned operator()(unsigned i) const {
    const unsigned turn = i / kBlockSize;
    const unsigned place_in_run = turn & (stride - 1);
    return (turn - place_in_run) * kBlockSize + i % kBlockSize * stride + place_in_run;
  }
};

// Just as much is left out, but in whole sectors: eight elements, and then a gap.
struct WholeSectors {
  unsigned stride;
  unsigned size;

  __host__ __device__ unsigned operator()(unsigned i) const {
    return ((i - i % kSector) * stride + i % kSector) & (size - 1);
  }
};

// #region load
template <bool kSkipL1, class Pattern>
__global__ void load(const unsigned* array, Pattern element, unsigned* warp_sums) {
  const unsigned first = blockIdx.x * kVisitsPerBlock + threadIdx.x;
  unsigned sum = 0;
#pragma unroll
  for (unsigned turn = 0; turn < kTurns; ++turn) {
    const unsigned* address = &array[element(first + turn * kBlockSize)];
    sum += kSkipL1 ? __ldcg(address) : *address;
  }
  sum = warp_sum(sum);
  const unsigned thread = blockIdx.x * kBlockSize + threadIdx.x;
  if (thread % kWarpSize == 0) warp_sums[thread / kWarpSize] = sum;
}
// #endregion

template <class Pattern>
__global__ void store(unsigned* array, Pattern element) {
  const unsigned first = blockIdx.x * kVisitsPerBlock + threadIdx.x;
#pragma unroll
  for (unsigned turn = 0; turn < kTurns; ++turn) {
    const unsigned place = element(first + turn * kBlockSize);
    array[place] = ~place;
  }
}

__global__ void set_up_indices(unsigned* array) {
  const unsigned i = blockIdx.x * kBlockSize + threadIdx.x;
  array[i] = i;
}

// Where the data is when it is asked for, which the size of the array decides.
struct Level {
  std::string quantity;
  unsigned size;
  unsigned visits;
  bool is_ram;

  Curve curve(const std::string& series) const { return {{quantity, "GB/s"}, series, kStride}; }

  // Only the bytes that the threads asked for count.
  template <class Launch>
  Samples bandwidth(Lab& lab, Launch launch) const {
    const Samples times = lab.repeat([&] {
      if (is_ram) lab.empty_the_cache();
      return lab.device_us([&] { launch(visits / kVisitsPerBlock); });
    });
    return billions_per_second(1.0 * visits * sizeof(unsigned), times);
  }
};

template <bool kSkipL1 = false, class Pattern>
Samples time_loads(Lab& lab, const Level& level, const unsigned* indices, Pattern element) {
  const unsigned warps = level.visits / kTurns / kWarpSize;
  const DeviceArray<unsigned> sums(warps);
  const Samples rates = level.bandwidth(lab, [&](unsigned blocks) {
    load<kSkipL1><<<blocks, kBlockSize>>>(indices, element, sums.data());
  });
  const auto expected = [&](unsigned warp) {
    const unsigned thread = warp * kWarpSize;
    const unsigned first = thread / kBlockSize * kVisitsPerBlock + thread % kBlockSize;
    unsigned sum = 0;
    for (unsigned i = first; i < first + kVisitsPerBlock; i += kBlockSize) {
      for (unsigned lane = 0; lane < kWarpSize; ++lane) sum += element(i + lane);
    }
    return sum;
  };
  check_and_clear(sums.data(), warps, expected, "the sums");
  return rates;
}

// The pattern must visit every `spacing`-th piece of the array, from the first on.
template <class Pattern>
Samples time_stores(Lab& lab, const Level& level, unsigned* zeros, Pattern element,
                    unsigned spacing, unsigned piece = 1) {
  const Samples rates =
      level.bandwidth(lab, [&](unsigned blocks) { store<<<blocks, kBlockSize>>>(zeros, element); });
  const std::size_t reach = std::min<std::size_t>(level.size, 1ull * level.visits * spacing);
  const auto expected = [=](unsigned i) { return (i & (spacing - 1) * piece) == 0 ? ~i : 0; };
  check_and_clear(zeros, reach, expected, "the stored array");
  return rates;
}

template <class RatesAt>
void sweep(Lab& lab, const Curve& curve, unsigned longest, RatesAt rates_at) {
  for (unsigned stride = 1; stride <= longest; stride *= 2) {
    lab.record(curve, stride, rates_at(stride));
  }
}

void measure_ram(Lab& lab, const Level& ram, const unsigned* in, unsigned* out) {
  const auto loads = [&](unsigned stride) {
    return time_loads(lab, ram, in, WithGaps{stride, ram.size});
  };
  sweep(lab, ram.curve("loads"), longest_stride(lab), loads);
  sweep(lab, ram.curve("stores"), longest_stride(lab), [&](unsigned stride) {
    return time_stores(lab, ram, out, WithGaps{stride, ram.size}, stride);
  });
  // With longer gaps, what is left of the array would fit in the cache.
  sweep(lab, ram.curve("stores of whole sectors"), 16, [&](unsigned stride) {
    return time_stores(lab, ram, out, WholeSectors{stride, ram.size}, stride, kSector);
  });
  sweep(lab, ram.curve("loads in runs"), kTurns,
        [&](unsigned stride) { return time_loads(lab, ram, in, InRuns{stride}); });
  sweep(lab, ram.curve("stores in runs"), kTurns,
        [&](unsigned stride) { return time_stores(lab, ram, out, InRuns{stride}, 1); });

  std::size_t usual = 0;
  cuda_check(cudaDeviceGetLimit(&usual, cudaLimitMaxL2FetchGranularity), "reading a limit");
  for (const int bytes : {32, 128}) {
    // #region hint
    cuda_check(cudaDeviceSetLimit(cudaLimitMaxL2FetchGranularity, bytes), "setting a limit");
    // #endregion
    const std::string series = "loads with fetches of " + std::to_string(bytes) + " bytes";
    sweep(lab, ram.curve(series), longest_stride(lab), loads);
  }
  cuda_check(cudaDeviceSetLimit(cudaLimitMaxL2FetchGranularity, usual), "setting a limit");

  for (const unsigned offset : {0, 1, 4, 8, 16, 32}) {
    lab.record({{"bandwidth by offset", "GB/s"}, "loads", {"offset", "elements"}}, offset,
               time_loads(lab, ram, in, WithGaps{1, ram.size, offset}));
  }
}

void measure_caches(Lab& lab, unsigned size, const unsigned* in, unsigned* out) {
  const unsigned visits = lab.sized(1u << 28, kVisitsPerBlock);
  const unsigned within_l2 = bytes_well_within_l2() / sizeof(unsigned);
  const Level l1{"bandwidth in cache", 1 << 13, visits, false};
  const Level l2{"bandwidth in cache", std::min(within_l2, size), visits, false};
  sweep(lab, l1.curve("loads from L1"), longest_stride(lab), [&](unsigned stride) {
    return time_loads(lab, l1, in, WithGaps{stride, l1.size});
  });
  sweep(lab, l2.curve("loads from L2"), longest_stride(lab), [&](unsigned stride) {
    return time_loads<true>(lab, l2, in, WithGaps{stride, l2.size});
  });
  sweep(lab, l2.curve("stores to L2"), longest_stride(lab), [&](unsigned stride) {
    return time_stores(lab, l2, out, WithGaps{stride, l2.size}, stride);
  });
}

void measure(Lab& lab) {
  const unsigned small_size = kVisitsPerBlock * longest_stride(lab);  // no element is stored twice
  const unsigned size = lab.sized<unsigned>(lab.fitting(1 << 30, 2) / sizeof(unsigned), small_size);
  const DeviceArray<unsigned> indices(size), zeros(size);
  set_up_indices<<<size / kBlockSize, kBlockSize>>>(indices.data());
  const Level ram{"bandwidth", size, lab.sized(size / 4, kVisitsPerBlock), true};
  measure_ram(lab, ram, indices.data(), zeros.data());
  measure_caches(lab, size, indices.data(), zeros.data());
}

int main(int argc, char** argv) { return experiment_main(argc, argv, "stride", measure); }
