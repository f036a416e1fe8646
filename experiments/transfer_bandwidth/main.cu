// How fast is a copy, by its size, its direction and the kind of host memory?
#include <algorithm>
#include <cstring>
#include <numeric>

#include "../common/experiment.cuh"

using namespace experiment;

const Axis kSize{"size", "bytes"};

struct Route {
  std::string name;
  const int* from;
  int* to;
  bool is_queued;  // whether the GPU does the whole copy, without the CPU's help
};

// #region copy
void start_copy(const Route& route, std::size_t bytes) {
  cuda_check(cudaMemcpyAsync(route.to, route.from, bytes, cudaMemcpyDefault), "copying");
}
// #endregion

// Every array holds 0, 1, 2, ... before and after. This spoils the destination first.
void check_route(const Route& route, std::size_t n) {
  std::vector<int> seen(n, -1);
  cuda_check(cudaMemcpy(route.to, seen.data(), n * sizeof(int), cudaMemcpyDefault), "copying");
  start_copy(route, n * sizeof(int));
  wait_for_device();
  cuda_check(cudaMemcpy(seen.data(), route.to, n * sizeof(int), cudaMemcpyDefault), "copying");
  int expected = 0;
  require(std::all_of(seen.begin(), seen.end(), [&](int value) { return value == expected++; }),
          "the copy " + route.name + " arrives");
}

// #region measure
void measure_route(Lab& lab, const Route& route, std::size_t bytes) {
  const auto copy = [&] { start_copy(route, bytes); };
  const Samples times = lab.time_until_done(copy);
  lab.record({{"bandwidth", "GB/s"}, route.name, kSize}, bytes, billions_per_second(bytes, times));
  lab.record({{"time", "us"}, route.name, kSize}, bytes, times);
  lab.record({{"time in the call", "us"}, route.name, kSize}, bytes, lab.time_in_calls(copy));
  if (!route.is_queued) return;
  lab.record({{"time between events", "us"}, route.name, kSize}, bytes, lab.time_on_device(copy));
}
// #endregion

void measure(Lab& lab) {
  const std::size_t largest = lab.fitting(lab.sized(256 << 20, 16 << 10), 2);
  const std::size_t smallest = lab.sized(256, 8 << 10);
  const std::size_t n = largest / sizeof(int);
  std::vector<int> pageable(n);
  std::iota(pageable.begin(), pageable.end(), 0);
  const auto pinned = pinned_array<int>(n);
  std::copy(pageable.begin(), pageable.end(), pinned.get());
  const DeviceArray<int> device(pageable), other(n);

  const Route routes[] = {{"pageable to device", pageable.data(), device.data(), false},
                          {"pageable to host", device.data(), pageable.data(), false},
                          {"pinned to device", pinned.get(), device.data(), true},
                          {"pinned to host", device.data(), pinned.get(), true},
                          {"within the device", device.data(), other.data(), true}};
  for (const Route& route : routes) {
    check_route(route, n);
    for (std::size_t bytes = smallest; bytes <= largest; bytes *= 2)
      measure_route(lab, route, bytes);
  }

  // What the driver must do to pageable memory before the GPU can fetch it.
  for (std::size_t bytes = smallest; bytes <= largest; bytes *= 2) {
    const Samples times =
        lab.time_in_calls([&] { std::memcpy(pinned.get(), pageable.data(), bytes); });
    lab.record({{"bandwidth", "GB/s"}, "memcpy on the CPU", kSize}, bytes,
               billions_per_second(bytes, times));
  }
}

int main(int argc, char** argv) {
  return experiment_main(argc, argv, "transfer_bandwidth", measure);
}
