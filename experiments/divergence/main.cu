// What does a branch cost when the lanes of a warp disagree about it?
#include <cmath>

#include "../common/kernels.cuh"

using namespace experiment;

constexpr int kBlockSize = 256;
constexpr int kStepsPerRound = 16;

// Jobs that are equally long, and give different results.
template <int kJob>
__host__ __device__ float job(float value, int rounds) {
#ifdef __CUDA_ARCH__
#pragma unroll 1
#endif
  for (int round = 0; round < rounds; ++round) {
    for (int step = 0; step < kStepsPerRound; ++step) value = fmaf(value, 0.999f, kJob + 1);
  }
  return value;
}

// #region branch
__global__ void take_sides(const float* in, float* out, int run, int rounds) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i / run % 2 == 0) {
    out[i] = job<0>(in[i], rounds);
  } else {
    out[i] = job<1>(in[i], rounds);
  }
}
// #endregion

// Unfolds into: if (path == 0) job<0>, else if (path == 1) job<1>, and so on up to 31.
template <int kJob = 0>
__host__ __device__ float follow(int path, float value, int rounds) {
  if constexpr (kJob + 1 < kWarpSize) {
    if (path != kJob) return follow<kJob + 1>(path, value, rounds);
  }
  return job<kJob>(value, rounds);
}

__global__ void take_paths(const float* in, float* out, int run, int paths, int rounds) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = follow(i / run % paths, in[i], rounds);
}

// #region loop
__global__ void loop_unevenly(const float* in, float* out, int run, int long_ones, int rounds) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const bool is_long = i / run % kWarpSize < long_ones;
  out[i] = job<0>(in[i], is_long ? rounds : 1);
}
// #endregion

// An array of ones, and one for the results.
struct Arrays {
  int n;
  DeviceArray<float> in{std::vector<float>(n, 1.0f)};
  DeviceArray<float> out{static_cast<std::size_t>(n)};

  // Thread i belongs to group i / run % 32, and must leave result_of(its group).
  template <class ResultOf, class Kernel, class... Arguments>
  Samples time(Lab& lab, ResultOf result_of, Kernel kernel, int run, Arguments... more) const {
    const Samples times = lab.time_on_device(
        [&] { kernel<<<n / kBlockSize, kBlockSize>>>(in.data(), out.data(), run, more...); });
    float results[kWarpSize];
    for (int group = 0; group < kWarpSize; ++group) results[group] = result_of(group);
    check_and_clear(
        out.data(), n, [&](int i) { return results[i / run % kWarpSize]; }, "the results");
    return times;
  }
};

void measure(Lab& lab) {
  const Arrays arrays{lab.sized(1 << 22, 1024)};
  const int rounds = lab.sized(64, 16);
  for (int run = 1; run <= 128; run *= 2) {
    const auto result = [=](int group) { return follow(group % 2, 1, rounds); };
    lab.record({{"time by run", "us"}, "two sides", {"neighbours that agree", "threads"}}, run,
               arrays.time(lab, result, take_sides, run, rounds));
  }

  const std::pair<std::string, int> splits[] = {{"split by lane", 1}, {"split by warp", kWarpSize}};
  for (const auto& [series, run] : splits) {
    for (int paths = 1; paths <= kWarpSize; paths *= 2) {
      const auto result = [=](int group) { return follow(group % paths, 1, rounds); };
      lab.record({{"time by paths", "us"}, series, {"ways to go", "paths"}}, paths,
                 arrays.time(lab, result, take_paths, run, paths, rounds));
    }
  }
  for (const auto& [series, run] : splits) {
    for (const int long_ones : {0, 1, 2, 4, 8, 16, 24, 32}) {
      const auto result = [=](int group) { return job<0>(1, group < long_ones ? rounds : 1); };
      lab.record({{"time by long loops", "us"}, series, {"long loops", "in 32"}}, long_ones,
                 arrays.time(lab, result, loop_unevenly, run, long_ones, rounds));
    }
  }

  // Short jobs, on arrays too large for a cache.
  const Arrays large{lab.sized<int>(lab.fitting(256 << 20, 3) / sizeof(float), 1024)};
  for (const auto& [series, run] : splits) {
    for (int few = 1; few <= rounds / 2; few *= 2) {
      const auto result = [=](int group) { return follow(group % 2, 1, few); };
      lab.record({{"time by length", "us"}, series, {"length of each side", "multiply-adds"}},
                 few * kStepsPerRound, large.time(lab, result, take_sides, run, few));
    }
  }
}

int main(int argc, char** argv) { return experiment_main(argc, argv, "divergence", measure); }
