// How long does one load take, by where its data is?
#include <algorithm>
#include <random>

#include "../common/kernels.cuh"
#include "walk.cuh"

using namespace experiment;

constexpr unsigned kKiB = 1 << 10;
constexpr unsigned kMiB = 1 << 20;
constexpr unsigned kLineBytes = 128;  // each link has a cache line to itself
constexpr unsigned kWordsPerLine = kLineBytes / sizeof(unsigned);

__global__ void set_up_links(const unsigned* order, unsigned links, unsigned* next) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < links) next[order[i]] = order[(i + 1) % links];
}

// One round trip through every line of an array, from word 0 back to word 0.
struct Chain {
  std::vector<unsigned> order;
  const unsigned* next;

  Chain(unsigned* array, unsigned bytes, bool is_shuffled = true)
      : order(bytes / kLineBytes), next(array) {
    for (unsigned i = 0; i < order.size(); ++i) order[i] = i * kWordsPerLine;
    if (is_shuffled) std::shuffle(order.begin() + 1, order.end(), std::mt19937(1));
    const DeviceArray<unsigned> on_device(order);
    set_up_links<<<order.size() / 256 + 1, 256>>>(on_device.data(), order.size(), array);
    wait_for_device();
  }

  unsigned after(unsigned steps) const { return order[steps % order.size()]; }
};

// A whole lap first puts the chain into whatever cache can hold it. A far larger one needs none.
Plan plan_for(const Lab& lab, const Chain& chain) {
  const Plan timed = lab.sized(Plan{0, kMostLegs, kMostSteps}, Plan{0, 1, 100});
  const unsigned links = chain.order.size();
  const bool may_fit = links <= 2 * device_attribute(cudaDevAttrL2CacheSize) / kLineBytes;
  return {std::max(may_fit ? links : 0, timed.steps) + 1, timed.legs, timed.steps};
}

struct Waits {
  Samples cycles;
  Samples nanoseconds;
};

template <class Kernel>
Waits time_walk(Lab& lab, Kernel kernel, const unsigned* next, Plan plan, unsigned expected_end) {
  const DeviceArray<Diary> on_device(1);
  lab.empty_the_cache();
  kernel<<<1, 1>>>(next, plan, on_device.data());
  wait_for_device();
  const Diary diary = on_device.values()[0];
  require(diary.end == expected_end, "the walk ends where the chain leads");
  const Samples cycles = divided_by(plan.steps, {diary.leg_cycles, diary.leg_cycles + plan.legs});
  return {cycles, divided_by(diary.cycles_per_nanosecond, cycles)};
}

template <class Kernel>
Waits time_chain(Lab& lab, Kernel kernel, const Chain& chain, Plan plan) {
  return time_walk(lab, kernel, chain.next, plan, chain.after(plan.total_steps()));
}

void measure_sizes(Lab& lab, unsigned* array, unsigned largest) {
  const auto record = [&](const std::string& series, unsigned bytes, bool is_shuffled) {
    const Chain chain(array, bytes, is_shuffled);
    lab.record({{"latency by size", "ns"}, series, {"size", "bytes"}}, bytes,
               time_chain(lab, walk_global, chain, plan_for(lab, chain)).nanoseconds);
  };
  for (unsigned bytes = 4 * kKiB; bytes <= largest; bytes *= 2) {
    // Closer together where a cache may end.
    const bool is_close =
        (bytes >= 32 * kKiB && bytes < 512 * kKiB) || (bytes >= 2 * kMiB && bytes < 128 * kMiB);
    for (unsigned quarters = 4; quarters < (is_close && bytes < largest ? 8 : 5); ++quarters) {
      record("shuffled", bytes / 4 * quarters, true);
    }
  }
  for (unsigned bytes = 4 * kKiB; bytes <= largest / 4; bytes *= 4) {
    record("in order", bytes, false);
  }
}

void measure_levels(Lab& lab, unsigned* array, unsigned l2_bytes, unsigned ram_bytes) {
  const auto record = [&](const std::string& level, const Waits& waits) {
    lab.record_case({"latency", "ns"}, level, waits.nanoseconds);
    lab.record_case({"latency in cycles", "cycles"}, level, waits.cycles);
  };
  const Chain nearby(array, kSharedWords * sizeof(unsigned));
  const Plan plan = plan_for(lab, nearby);
  unsigned bits = 0;
  for (unsigned i = 0; i < plan.total_steps(); ++i) bits = multiply_add(bits);
  record("registers", time_walk(lab, walk_registers, array, plan, bits));
  record("shared memory", time_chain(lab, walk_shared, nearby, plan));
  record("L1 cache", time_chain(lab, walk_global, nearby, plan));

  const Chain in_l2(array, l2_bytes);
  record("L2 cache", time_chain(lab, walk_global, in_l2, plan_for(lab, in_l2)));

  // With no lap to warm up, and more lines than steps, no line is visited twice.
  const Chain in_ram(array, ram_bytes);
  record("GPU RAM", time_chain(lab, walk_global, in_ram, plan));
  const auto pinned = pinned_array<unsigned>(ram_bytes / sizeof(unsigned));
  record("host RAM", time_chain(lab, walk_global, Chain(pinned.get(), ram_bytes), plan));
}

// The average hides that loads differ. This times each by itself, and ranks them.
void measure_single_loads(Lab& lab, unsigned* array, const std::string& series, unsigned bytes) {
  const Chain chain(array, bytes);
  const Plan plan = plan_for(lab, chain);
  const DeviceArray<unsigned> cycles(plan.legs * plan.steps), end(1);
  lab.empty_the_cache();
  time_each_load<<<1, 1>>>(chain.next, plan, cycles.data(), end.data());
  wait_for_device();
  require(end.values()[0] == chain.after(plan.total_steps()), "the walk ends where it should");

  std::vector<unsigned> ranked = cycles.values();
  for (auto leg = ranked.begin(); leg != ranked.end(); leg += plan.steps) {
    std::sort(leg, leg + plan.steps);
  }
  for (unsigned percent = 2; percent < 100; percent += lab.sized(4, 48)) {
    Samples of_legs;
    for (unsigned leg = 0; leg < plan.legs; ++leg) {
      of_legs.push_back(ranked[leg * plan.steps + percent * plan.steps / 100]);
    }
    lab.record({{"single loads", "cycles"}, series, {"rank from the fastest", "percent"}}, percent,
               of_legs);
  }
}

void measure(Lab& lab) {
  const unsigned largest = lab.fitting(lab.sized(1024 * kMiB, 32 * kKiB));
  const unsigned l2 = lab.sized<unsigned>(device_attribute(cudaDevAttrL2CacheSize), largest);
  const unsigned well_within_l2 = std::min(2 * kMiB, l2 / 2);
  const DeviceArray<unsigned> array(largest / sizeof(unsigned));
  measure_sizes(lab, array.data(), largest);
  measure_levels(lab, array.data(), well_within_l2, std::min(32 * kMiB, largest));
  measure_single_loads(lab, array.data(), "well within L2", well_within_l2);
  measure_single_loads(lab, array.data(), "three quarters of L2", l2 / 4 * 3);
  measure_single_loads(lab, array.data(), "far beyond L2", largest / 2);
}

int main(int argc, char** argv) { return experiment_main(argc, argv, "memory_latency", measure); }
