// How long does shared memory take over a warp's load, by the distance between its lanes?
#include <cmath>

#include "../common/kernels.cuh"

using namespace experiment;

constexpr int kLongestStride = 33;
constexpr int kMostLoads = 1024;  // by one thread
constexpr int kElements = (kWarpSize - 1) * kLongestStride + kMostLoads;
const Axis kStride{"stride", "elements"};

// An element that one instruction loads whole: like a float, a float2 or a float4.
template <int kFloats>
struct alignas(kFloats * sizeof(float)) Element {
  float parts[kFloats];
};

// Whole numbers, and small enough that their sums are exact.
__host__ __device__ float value_of(int element, int part) { return element + part; }

template <int kFloats>
__device__ void fill(Element<kFloats>* table, int elements) {
  for (int i = threadIdx.x; i < elements; i += blockDim.x) {
    for (int part = 0; part < kFloats; ++part) table[i].parts[part] = value_of(i, part);
  }
}

// #region load
template <int kFloats>
__global__ void load_strided(int stride, int loads, float* sums, long long* cycles) {
  __shared__ Element<kFloats> table[kElements];
  fill(table, kElements);
  const int lane = threadIdx.x % kWarpSize;
  count_cycles(cycles, [&] {
    float sum = 0;
#pragma unroll 32
    for (int i = 0; i < loads; ++i) {
      const Element<kFloats> element = table[lane * stride + i];
      for (const float part : element.parts) sum += part;
    }
    sums[threadIdx.x] = sum;
  });
}
// #endregion

// The same with floats, and kSteps multiply-adds on each.
template <int kSteps>
__global__ void load_and_work(int stride, int loads, float* sums, long long* cycles) {
  __shared__ Element<1> table[kElements];
  fill(table, kElements);
  const int lane = threadIdx.x % kWarpSize;
  count_cycles(cycles, [&] {
    float sum = 0;
#pragma unroll(kSteps < 16 ? 32 : 4)
    for (int i = 0; i < loads; ++i) {
      const float value = table[lane * stride + i].parts[0];
#pragma unroll
      for (int step = 0; step < kSteps; ++step) sum = fmaf(sum, 0.999f, value);
    }
    sums[threadIdx.x] = sum;
  });
}

// One block, and so one SM. `add(sum, element)` does on the CPU what the kernel does with a load.
template <class Kernel, class Add>
Samples cycles_per_request(Lab& lab, Kernel kernel, int stride, Add add) {
  const int threads = lab.sized(kLargestBlock, kWarpSize);
  const int loads = lab.sized(kMostLoads, 32);
  const DeviceArray<float> sums(threads);
  const Samples cycles = time_in_cycles(
      lab, [&](long long* spent) { kernel<<<1, threads>>>(stride, loads, sums.data(), spent); });
  float expected[kWarpSize] = {};
  for (int lane = 0; lane < kWarpSize; ++lane) {
    for (int i = 0; i < loads; ++i) add(expected[lane], lane * stride + i);
  }
  check_and_clear(
      sums.data(), threads, [&](int thread) { return expected[thread % kWarpSize]; }, "the sums");
  return divided_by(threads / kWarpSize * loads, cycles);
}

template <int kFloats>
void measure_strides(Lab& lab, const std::string& type) {
  const auto add = [](float& sum, int element) {
    for (int part = 0; part < kFloats; ++part) sum += value_of(element, part);
  };
  for (int stride = 0; stride <= kLongestStride; ++stride) {
    const bool is_telling = (stride & (stride - 1)) == 0 || stride == 3 || stride == kLongestStride;
    if (lab.small() && !is_telling) continue;
    lab.record({{"time for a request", "cycles"}, type, kStride}, stride,
               cycles_per_request(lab, load_strided<kFloats>, stride, add));
  }
}

template <int kSteps>
void measure_work(Lab& lab, int stride) {
  const auto add = [](float& sum, int element) {
    for (int step = 0; step < kSteps; ++step) sum = fmaf(sum, 0.999f, value_of(element, 0));
  };
  const Curve curve{{"time with arithmetic", "cycles"},
                    "stride " + std::to_string(stride),
                    {"work for each load", "multiply-adds"}};
  lab.record(curve, kSteps, cycles_per_request(lab, load_and_work<kSteps>, stride, add));
  if constexpr (kSteps < 256) {
    if (!lab.small()) measure_work<4 * kSteps>(lab, stride);
  }
}

void measure(Lab& lab) {
  measure_strides<1>(lab, "float");
  measure_strides<2>(lab, "float2");
  measure_strides<4>(lab, "float4");
  for (const int stride : {1, 2, 8, 32}) measure_work<1>(lab, stride);
}

int main(int argc, char** argv) { return experiment_main(argc, argv, "bank_conflicts", measure); }
