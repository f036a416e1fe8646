// The harness of every experiment: sizes, clocks, repeats, progress and the main function.
#pragma once

#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

#include "../../patterns/common/buffer.cuh"
#include "../../patterns/common/steady.cuh"
#include "handles.cuh"
#include "readings.hpp"

namespace experiment {

using ladder::cuda_check;
using ladder::device_attribute;
using ladder::DeviceArray;

inline void require(bool is_right, const std::string& claim) {
  if (!is_right) throw std::runtime_error("wrong result: it is not true that " + claim);
}

inline void wait_for_device() {
  cuda_check(cudaGetLastError(), "queueing work");
  cuda_check(cudaDeviceSynchronize(), "running work");
}

// Microseconds on the CPU's clock. It waits for the GPU only if `work` does.
template <class Work>
double host_us(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  const auto stop = std::chrono::steady_clock::now();
  return std::chrono::duration<double, std::micro>(stop - start).count();
}

// Tells `warpwise experiment` which of the simulator's launches belong to which reading.
static __global__ void end_of_reading() {}

class Lab {
 public:
  explicit Lab(bool small) : small_(small) {
    // An idle card lowers its clock, and takes a moment to raise it.
    if (!small_) ladder::hold_stream<<<1, 1>>>(kWakeUpCycles);
    wait_for_device();
  }

  // A small run is for the simulator: tiny sizes, and each point once.
  bool small() const { return small_; }

  template <class T>
  T sized(T on_a_card, T when_small) const {
    return small_ ? when_small : on_a_card;
  }

  // Halves `bytes` until so many arrays of that size take at most half of the free memory.
  static std::size_t fitting(std::size_t bytes, int arrays = 1) {
    const std::size_t room = ladder::free_device_bytes() / 2 / arrays;
    while (bytes > room) bytes /= 2;
    return bytes;
  }

  // Microseconds on the GPU's clock for what `work` queues in the default or a blocking stream.
  template <class Work>
  double device_us(Work work, long long head_start_cycles = ladder::kHoldCycles) {
    if (!small_ && head_start_cycles > 0) ladder::hold_stream<<<1, 1>>>(head_start_cycles);
    cuda_check(cudaEventRecord(start_), "recording an event");
    work();
    cuda_check(cudaEventRecord(stop_), "recording an event");
    wait_for_device();
    float ms = 0;
    cuda_check(cudaEventElapsedTime(&ms, start_, stop_), "reading the events");
    return 1e3 * ms;
  }

  void empty_the_cache() {
    if (small_) return;
    if (!zeros_) {
      zeros_ = ladder::allocate(ladder::cache_flushing_bytes());
      cuda_check(cudaMemset(zeros_.get(), 0, ladder::cache_flushing_bytes()), "filling memory");
    }
    ladder::queue_cache_flush(zeros_.get());
  }

  // What `sample` returns, call after call, but for a first that warms up. A slow one gets fewer.
  template <class Sample>
  Samples repeat(Sample sample, std::size_t most = kRepeats) const {
    Samples samples{static_cast<double>(sample())};
    if (small_) return samples;
    samples.clear();
    double spent_us = 0;
    while (samples.size() < most && (samples.size() < kFewestRepeats || spent_us < kBudgetUs)) {
      spent_us += host_us([&] { samples.push_back(sample()); });
    }
    return samples;
  }

  // The usual case: repeated times of some work on the GPU.
  template <class Work>
  Samples time_on_device(Work work) {
    return repeat([&] { return device_us(work); });
  }

  // On the CPU's clock, from an idle GPU until it is idle again.
  template <class Work>
  Samples time_until_done(Work work) const {
    return repeat([&] {
      return host_us([&] {
        work();
        wait_for_device();
      });
    });
  }

  // On the CPU's clock, from an idle GPU until `work` returns.
  template <class Work>
  Samples time_in_calls(Work work) const {
    return repeat([&] {
      wait_for_device();
      return host_us(work);
    });
  }

  void record(const Curve& curve, double x, Samples samples) {
    if (small_) end_of_reading<<<1, 1>>>();
    wait_for_device();
    show_progress(curve, x);
    readings_.push_back({curve, x, std::move(samples)});
  }

  // One of several cases that no number puts in order. The chart draws a bar for each.
  void record_case(const Axis& quantity, const std::string& series, Samples samples) {
    record({quantity, series, {}}, 0, std::move(samples));
  }

  const std::vector<Reading>& readings() const { return readings_; }

 private:
  static constexpr long long kWakeUpCycles = 300'000'000;  // about 0.2 s
  static constexpr std::size_t kRepeats = 31;
  static constexpr std::size_t kFewestRepeats = 5;
  static constexpr double kBudgetUs = 100'000;  // for one point

  // A terminal gets one line that changes; a log gets a line for each curve.
  void show_progress(const Curve& curve, double x) const {
    if (small_) return;
    const std::string name = curve.quantity.name + ", " + curve.series;
    const std::size_t number = readings_.size() + 1;
    const auto is_of_curve = [&](const Reading& earlier) {
      return earlier.curve.quantity.name + ", " + earlier.curve.series == name;
    };
    if (isatty(STDERR_FILENO)) {
      std::fprintf(stderr, "\r\033[K[%zu] %s %s %s", number, name.c_str(), curve.x_text(x).c_str(),
                   curve.parameter.unit.c_str());
    } else if (std::none_of(readings_.begin(), readings_.end(), is_of_curve)) {
      std::fprintf(stderr, "[%zu] %s\n", number, name.c_str());
    }
  }

  bool small_;
  Event start_;
  Event stop_;
  ladder::Allocation zeros_;
  std::vector<Reading> readings_;
};

// Prints the CSV only when `measure` has returned, so that no figure comes from a wrong result.
inline int experiment_main(int argc, char** argv, const std::string& name, void (*measure)(Lab&)) {
  return ladder::exit_status_of([&] {
    bool small = false;
    std::string commit = "unknown";
    for (int i = 1; i < argc; ++i) {
      const std::string flag = argv[i];
      if (flag == "--small") {
        small = true;
      } else if (flag == "--commit" && i + 1 < argc) {
        commit = argv[++i];
      } else {
        throw ladder::UsageError("unknown or incomplete option '" + flag + "'\nusage: " + name +
                                 " [--small] [--commit HASH] > FILE.csv");
      }
    }
    const ladder::Provenance from{ladder::device_name(), ladder::driver_version(),
                                  ladder::toolkit_version(), commit};
    Lab lab(small);
    measure(lab);
    if (isatty(STDERR_FILENO)) std::fputs("\r\033[K", stderr);
    std::fputs(format_csv(name, lab.readings(), from).c_str(), stdout);
  });
}

}  // namespace experiment
