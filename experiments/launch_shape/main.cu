// How much do the size of a block and the number of blocks matter, when the work is the same?
#include <cmath>

#include "../common/kernels.cuh"

using namespace experiment;

// #region kernels
__global__ void scale_one(const float* in, int n, float* out) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = 2 * in[i];
}

__global__ void scale_in_loop(const float* in, int n, float* out) {
  const int threads = gridDim.x * blockDim.x;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += threads) {
    out[i] = 2 * in[i];
  }
}
// #endregion

// n is a multiple of four.
__global__ void scale_four(const float* in, int n, float* out) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n / 4) return;
  const float4 four = reinterpret_cast<const float4*>(in)[i];
  reinterpret_cast<float4*>(out)[i] = {2 * four.x, 2 * four.y, 2 * four.z, 2 * four.w};
}

float value_at(std::size_t i) { return static_cast<float>(i % 1000 + 1); }

void measure_scaling(Lab& lab) {
  const int n = lab.fitting(lab.sized(256 << 20, 16 << 10), 2) / sizeof(float);
  const int sms = lab.sized(sm_count(), 1);
  const DeviceArray<float> in(n), out(n);
  ladder::upload(in.data(), n, value_at);
  const auto bandwidth = [&](auto kernel, int blocks, int block_size) {
    const Samples times = lab.repeat([&] {
      lab.empty_the_cache();
      return lab.device_us([&] { kernel<<<blocks, block_size>>>(in.data(), n, out.data()); });
    });
    check_and_clear(
        out.data(), n, [](std::size_t i) { return 2 * value_at(i); }, "the result");
    return billions_per_second(2.0 * n * sizeof(float), times);
  };

  const std::vector<int> sizes = lab.sized<std::vector<int>>(
      {16, 32, 64, 96, 100, 104, 128, 192, 256, 384, 512, 640, 768, 1024}, {16, 100, 256});
  const auto sweep = [&](const std::string& series, auto kernel, auto blocks_for) {
    for (const int size : sizes) {
      lab.record({{"bandwidth", "GB/s"}, series, {"block size", "threads"}}, size,
                 bandwidth(kernel, blocks_for(size), size));
    }
  };
  sweep("one float a thread", scale_one, [&](int size) { return (n + size - 1) / size; });
  sweep("four floats a thread", scale_four, [&](int size) { return (n / 4 + size - 1) / size; });
  sweep("grid-stride loop", scale_in_loop,
        [&](int size) { return sms * blocks_per_sm(scale_in_loop, size); });

  for (const int per_sm : {1, 2, 4, 6, 8, 9, 12, 16, 17, 32, 64, 128, 256, 512, 1024}) {
    if (lab.small() && per_sm > 2) break;
    lab.record(
        {{"bandwidth by grid", "GB/s"}, "grid-stride loop", {"blocks for each SM", "blocks"}},
        per_sm, bandwidth(scale_in_loop, per_sm * sms, 256));
  }
}

// As near to empty as a kernel can be and still show that it ran.
__global__ void do_nothing(int* blocks) {
  if (blockIdx.x == gridDim.x - 1 && threadIdx.x == 0) *blocks = gridDim.x;
}

void measure_empty_blocks(Lab& lab) {
  const DeviceArray<int> seen(1);
  for (const int size : {32, 256, 1024}) {
    const Curve curve{
        {"time of empty blocks", "us"}, std::to_string(size) + " threads", {"grid", "blocks"}};
    for (int blocks = 1; blocks <= lab.sized(1 << 20, 4); blocks *= 4) {
      const Samples times = lab.time_on_device([&] { do_nothing<<<blocks, size>>>(seen.data()); });
      check_and_clear(
          seen.data(), 1, [=](int) { return blocks; }, "the count of blocks");
      lab.record(curve, blocks, times);
    }
  }
}

__host__ __device__ float long_job(float value, int steps) {
#ifdef __CUDA_ARCH__
#pragma unroll 64
#endif
  for (int step = 0; step < steps; ++step) value = fmaf(value, 0.99999f, 1);
  return value;
}

// The barrier keeps the idle threads in their places until the others are done.
__global__ void work_alike(int workers, int steps, float* out) {
  float result = 0;
  if (threadIdx.x < workers) result = long_job(result, steps);
  __syncthreads();
  if (threadIdx.x < workers) out[blockIdx.x * workers + threadIdx.x] = result;
}

void measure_waves(Lab& lab, const std::string& series, int workers) {
  const int sms = lab.sized(sm_count(), 1);
  const int steps = lab.sized(1 << 14, 64);
  const float expected = long_job(0, steps);
  const DeviceArray<float> out((4 * sms + 1) * workers);
  const auto record = [&](int blocks) {
    const Samples times = lab.time_on_device(
        [&] { work_alike<<<blocks, kLargestBlock>>>(workers, steps, out.data()); });
    check_and_clear(
        out.data(), blocks * workers, [=](int) { return expected; }, "the results");
    lab.record({{"time by waves", "us"}, series, {"grid", "blocks"}}, blocks, times);
  };
  record(1);
  if (lab.small()) return;
  for (int each = 1; each <= 4; ++each) {
    for (const int more : {-sms / 2, 0, 1}) record(each * sms + more);
  }
}

void measure(Lab& lab) {
  measure_scaling(lab);
  measure_empty_blocks(lab);
  measure_waves(lab, "every warp works", kLargestBlock);
  measure_waves(lab, "one warp works", kWarpSize);
}

int main(int argc, char** argv) { return experiment_main(argc, argv, "launch_shape", measure); }
