// One small job, shared among more and more threads, as results/h100/fundamentals.csv:
//
//   nvcc -std=c++20 -O3 -arch=native -Ipatterns benchmarks/fundamentals.cu -o build/fundamentals
//   build/fundamentals "$(git rev-parse --short HEAD)" > results/h100/fundamentals.csv
#include <chrono>

#include "common/csv.hpp"
#include "common/random.hpp"
#include "common/timing.cuh"

namespace ladder {

constexpr int kSamples = 7;

template <class T>
std::shared_ptr<T> pinned_copy(const std::vector<T>& values) {
  T* memory = nullptr;
  cuda_check(cudaMallocHost(&memory, values.size() * sizeof(T)), "pinning host memory");
  std::copy(values.begin(), values.end(), memory);
  return {memory, cudaFreeHost};
}

constexpr int kPixels = 1920 * 1080;

// #region loop
void brighten_on_cpu(const float* in, float* out, int pixels) {
  for (int i = 0; i < pixels; ++i) out[i] = 1.25f * in[i];
}
// #endregion

__global__ void brighten(const float* in, float* out, int pixels) {
  const int threads = gridDim.x * blockDim.x;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < pixels; i += threads) {
    out[i] = 1.25f * in[i];
  }
}

CaseResults time_brightening() {
  const Work work{2.0 * kPixels * sizeof(float)};
  const std::vector<float> picture = random_floats(kPixels, 1, 0, 1);
  std::vector<float> brighter(kPixels);
  std::vector<double> cpu_ms;
  for (int sample = 0; sample < kSamples; ++sample) {
    const auto start = std::chrono::steady_clock::now();
    brighten_on_cpu(picture.data(), brighter.data(), kPixels);
    const auto spent = std::chrono::steady_clock::now() - start;
    cpu_ms.push_back(std::chrono::duration<double, std::milli>(spent).count());
  }

  const auto workspace = std::make_shared<Workspace>(Layout{copies_for(work.amount)});
  const std::vector<const float*> in = workspace->input(picture);
  const std::vector<float*> out = workspace->output(brighter, kExact);
  const auto launch = [=](int threads, int copy) {
    const int block = std::min(threads, 256);
    brighten<<<threads / block, block>>>(in[copy], out[copy], kPixels);
    return cudaGetLastError();
  };
  std::vector<Variant> variants;
  for (const int threads : {1, 32, 1024, 32768, kPixels}) {
    variants.push_back({"threads_" + std::to_string(threads), Role::kRung, work, workspace,
                        [=](int copy) { return launch(threads, copy); }});
  }
  const std::shared_ptr<float> host_in = pinned_copy(picture);
  const std::shared_ptr<float> host_out = pinned_copy(picture);
  variants.push_back({"with_copies", Role::kRung, work, workspace, [=](int copy) {
                        constexpr std::size_t kBytes = kPixels * sizeof(float);
                        cudaMemcpyAsync(const_cast<float*>(in[copy]), host_in.get(), kBytes,
                                        cudaMemcpyHostToDevice);
                        cuda_check(launch(kPixels, copy), "with_copies");
                        return cudaMemcpyAsync(host_out.get(), out[copy], kBytes,
                                               cudaMemcpyDeviceToHost);
                      }});

  for (const Variant& variant : variants) verify(variant, "brighten");
  const std::vector<Timing> timings = Stopwatch().time(variants);
  CaseResults measured{"brighten", {{"one_cpu_core", Role::kPeer, work, summarize(cpu_ms)}}};
  for (std::size_t i = 0; i < variants.size(); ++i) {
    measured.results.push_back({variants[i].name, Role::kRung, work, timings[i]});
  }
  return measured;
}

}  // namespace ladder

int main(int argc, char** argv) {
  using namespace ladder;
  return exit_status_of([&] {
    if (argc > 2) throw UsageError("usage: fundamentals [COMMIT] > FILE.csv");
    const Provenance from{device_name(), driver_version(), toolkit_version(),
                          argc == 2 ? argv[1] : "unknown"};
    std::printf("%s", format_csv({time_brightening()}, from).c_str());
  });
}
