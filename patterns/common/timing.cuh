// Times variants on the GPU's own clock, with their data out of the cache.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "steady.cuh"
#include "variant.cuh"

namespace ladder {

inline constexpr int kRounds = 3;
inline constexpr int kSamplesPerRound = 15;
inline constexpr double kRoundBudgetMs = 100;  // a slow variant gets fewer samples

// Enough copies that, within a round, each is either used once or long evicted when it comes again.
inline int copies_for(std::size_t bytes_per_copy) {
  const std::size_t to_evict = cache_flushing_bytes() / std::max<std::size_t>(bytes_per_copy, 1);
  return static_cast<int>(std::min<std::size_t>(to_evict + 2, kSamplesPerRound + 1));
}

class Stopwatch {
 public:
  Stopwatch() {
    cuda_check(cudaMemset(zeros_.get(), 0, flush_bytes_), "filling memory");
    cuda_check(cudaEventCreate(&start_), "creating an event");
    cuda_check(cudaEventCreate(&stop_), "creating an event");
  }
  Stopwatch(const Stopwatch&) = delete;
  Stopwatch& operator=(const Stopwatch&) = delete;
  ~Stopwatch() {
    cudaEventDestroy(start_);
    cudaEventDestroy(stop_);
  }

  // Variants take turns round by round, so that a drifting clock rate falls on all alike.
  std::vector<Timing> time(const std::vector<Variant>& variants) {
    std::vector<std::vector<double>> samples(variants.size());
    for (int round = 0; round < kRounds; ++round) {
      for (std::size_t i = 0; i < variants.size(); ++i) time_round(variants[i], samples[i]);
    }
    std::vector<Timing> timings;
    for (const std::vector<double>& of_variant : samples) timings.push_back(summarize(of_variant));
    return timings;
  }

  // One run, with nothing of its data in the cache.
  double time_once(const Variant& variant) {
#ifdef WARPWISE_SIMULATED
    // A fill empties the simulated cache as well, and in a moment.
    cuda_check(cudaMemset(zeros_.get(), 0, flush_bytes_), "filling memory");
#else
    queue_cache_flush(zeros_.get());
#endif
    return time_run(variant, 0);
  }

 private:
  void time_round(const Variant& variant, std::vector<double>& samples_ms) {
    time_once(variant);  // the warm-up
    double spent_ms = 0;
    for (int run = 1; run <= kSamplesPerRound && spent_ms < kRoundBudgetMs; ++run) {
      samples_ms.push_back(time_run(variant, run % variant.workspace->copies()));
      spent_ms += samples_ms.back();
    }
  }

  double time_run(const Variant& variant, int copy) {
    hold_stream<<<1, 1>>>(kHoldCycles);
    cuda_check(cudaEventRecord(start_), variant.name);
    cuda_check(variant.run(copy), variant.name);
    cuda_check(cudaEventRecord(stop_), variant.name);
    cuda_check(cudaEventSynchronize(stop_), variant.name);
    cuda_check(cudaGetLastError(), variant.name);
    float ms = 0;
    cuda_check(cudaEventElapsedTime(&ms, start_, stop_), variant.name);
    return ms;
  }

  std::size_t flush_bytes_ = cache_flushing_bytes();
  Allocation zeros_ = allocate(flush_bytes_);
  cudaEvent_t start_ = nullptr;
  cudaEvent_t stop_ = nullptr;
};

}  // namespace ladder
