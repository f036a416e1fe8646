// How many atomic additions does a card make in a second, by how many counters they share?
#include "../common/kernels.cuh"
#include "totals.cuh"

using namespace experiment;

constexpr unsigned kMostSharedCounters = 1024;
const Axis kCounters{"shared among", "counters"};

// Each thread's own sequence of counters, as good as random.
struct AtRandom {
  unsigned counters;

  __host__ __device__ unsigned start(unsigned thread) const {
    const unsigned mixed = (thread + 1) * 0x9e3779b1;
    return (mixed ^ mixed >> 15) * 0x85ebca6b;
  }
  __host__ __device__ unsigned next(unsigned& state) const {
    state = state * 1664525 + 1013904223;
    return 1ull * state * counters >> 32;
  }
};

// The same, with unused elements between the counters.
struct Spaced : AtRandom {
  unsigned spacing;

  __host__ __device__ unsigned next(unsigned& state) const {
    return AtRandom::next(state) * spacing;
  }
};

// Neighbouring threads take neighbouring counters.
struct InOrder {
  unsigned counters;  // a power of two
  unsigned threads;

  __host__ __device__ unsigned start(unsigned thread) const { return thread; }
  __host__ __device__ unsigned next(unsigned& state) const {
    const unsigned counter = state & (counters - 1);
    state += threads;
    return counter;
  }
};

// #region add
template <class T, class Choice>
__global__ void add_in_global(T* counters, Choice choice, int turns, T amount) {
  unsigned state = choice.start(blockIdx.x * blockDim.x + threadIdx.x);
  for (int turn = 0; turn < turns; ++turn) {
    atomicAdd(&counters[choice.next(state)], amount);
  }
}
// #endregion

// Every block makes the same choices, in counters of its own.
template <class T, bool kAlwaysOne>
__global__ void add_in_shared(T* results, AtRandom choice, int turns, T amount) {
  __shared__ T counters[kMostSharedCounters];
  for (unsigned i = threadIdx.x; i < choice.counters; i += blockDim.x) counters[i] = 0;
  __syncthreads();
  unsigned state = choice.start(threadIdx.x);
  for (int turn = 0; turn < turns; ++turn) {
    atomicAdd(&counters[choice.next(state)], kAlwaysOne ? 1 : amount);
  }
  __syncthreads();
  for (unsigned i = threadIdx.x; i < choice.counters; i += blockDim.x) {
    results[blockIdx.x * choice.counters + i] = counters[i];
  }
}

template <class Choice>
std::vector<int> count_on_cpu(Choice choice, unsigned size, unsigned threads, int turns) {
  std::vector<int> counts(size);
  for (unsigned thread = 0; thread < threads; ++thread) {
    unsigned state = choice.start(thread);
    for (int turn = 0; turn < turns; ++turn) ++counts[choice.next(state)];
  }
  return counts;
}

// In all, a card makes 2^24 additions, which is as far as a float counts exactly.
constexpr int kGlobalTurns = 16;
unsigned global_threads(const Lab& lab) { return lab.sized(1 << 20, kBlockSize); }

template <class T, class Choice>
Samples time_global(Lab& lab, Choice choice, unsigned size) {
  const unsigned threads = global_threads(lab);
  const DeviceArray<T> counters(size);
  const Samples times = lab.repeat([&] {
    clear(counters.data(), size);
    return lab.device_us([&] {
      add_in_global<<<threads / kBlockSize, kBlockSize>>>(counters.data(), choice, kGlobalTurns,
                                                          T{1});
    });
  });
  const std::vector<int> counts = count_on_cpu(choice, size, threads, kGlobalTurns);
  check_and_clear(
      counters.data(), size, [&](unsigned i) { return counts[i]; }, "the counters");
  return billions_per_second(1.0 * threads * kGlobalTurns, times);
}

template <class T, bool kAlwaysOne = false>
void measure_shared(Lab& lab, const std::string& series, int turns) {
  const int threads = lab.sized(kLargestBlock, kBlockSize);
  const int blocks = lab.sized(sm_count(), 1);
  for (unsigned n = 1; n <= kMostSharedCounters; n *= lab.sized(2, 32)) {
    const DeviceArray<T> results(blocks * n);
    const Samples times = lab.time_on_device(
        [&] { add_in_shared<T, kAlwaysOne><<<blocks, threads>>>(results.data(), {n}, turns, 1); });
    const std::vector<int> counts = count_on_cpu(AtRandom{n}, n, threads, turns);
    check_and_clear(
        results.data(), blocks * n, [&](unsigned i) { return counts[i % n]; }, "the counters");
    lab.record({{"additions", "per ns"}, series, kCounters}, n,
               billions_per_second(1.0 * blocks * threads * turns, times));
  }
}

template <class Rates>
void measure_global(Lab& lab, const std::string& series, Rates rates_with) {
  for (unsigned n = 1; n <= lab.sized(1u << 24, 1024u); n *= lab.sized(4, 32)) {
    lab.record({{"additions", "per ns"}, series, kCounters}, n, rates_with(n));
  }
}

void measure(Lab& lab) {
  const unsigned threads = global_threads(lab);
  measure_global(lab, "global int",
                 [&](unsigned n) { return time_global<int>(lab, AtRandom{n}, n); });
  measure_global(lab, "global float",
                 [&](unsigned n) { return time_global<float>(lab, AtRandom{n}, n); });
  measure_global(lab, "global int in order", [&](unsigned n) {
    return time_global<int>(lab, InOrder{n, threads}, n);
  });
  measure_shared<int>(lab, "shared int", lab.sized(4096, kGlobalTurns));
  measure_shared<int, true>(lab, "shared int plus 1", lab.sized(4096, kGlobalTurns));
  measure_shared<float>(lab, "shared float", lab.sized(128, kGlobalTurns));

  for (const unsigned n : {16, 64, 256}) {
    const Curve curve{
        {"additions by spacing", "per ns"}, std::to_string(n) + " counters", {"spacing", "bytes"}};
    for (unsigned spacing = 1; spacing <= lab.sized(256u, 32u); spacing *= lab.sized(2, 32)) {
      lab.record(curve, spacing * sizeof(int),
                 time_global<int>(lab, Spaced{{n}, spacing}, n * spacing));
    }
  }
  measure_totals(lab);
}

int main(int argc, char** argv) {
  return experiment_main(argc, argv, "atomic_contention", measure);
}
