// One thread follows a chain, in which each step needs the result of the one before.
#pragma once

#include <cmath>
#include <cstring>

constexpr unsigned kMostLegs = 15;
constexpr unsigned kMostSteps = 2048;
constexpr unsigned kSharedWords = 4096;

// A walk warms up, and then goes on in legs that are timed.
struct Plan {
  unsigned warm_up_steps;
  unsigned legs;
  unsigned steps;  // in each leg

  unsigned total_steps() const { return warm_up_steps + legs * steps; }
};

struct Diary {
  long long leg_cycles[kMostLegs];
  double cycles_per_nanosecond;
  unsigned end;
};

inline __device__ long long nanoseconds_now() {
  long long now;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
  return now;
}

// #region walk
template <class Step>
__device__ void walk(Plan plan, Diary* diary, Step step) {
  const long long first_nanosecond = nanoseconds_now();
  const long long first_cycle = clock64();
  unsigned position = 0;
  for (unsigned i = 0; i < plan.warm_up_steps; ++i) position = step(position);

  for (unsigned leg = 0; leg < plan.legs; ++leg) {
    const long long start = clock64();
#pragma unroll 128
    for (unsigned i = 0; i < plan.steps; ++i) position = step(position);
    diary->end = position;
    diary->leg_cycles[leg] = clock64() - start;
  }
  const double cycles = clock64() - first_cycle;
  diary->cycles_per_nanosecond = cycles / (nanoseconds_now() - first_nanosecond);
}

__global__ void walk_global(const unsigned* next, Plan plan, Diary* diary) {
  walk(plan, diary, [=](unsigned position) { return next[position]; });
}
// #endregion

__global__ void walk_shared(const unsigned* next, Plan plan, Diary* diary) {
  __shared__ unsigned copy[kSharedWords];
  for (unsigned i = 0; i < kSharedWords; ++i) copy[i] = next[i];
  walk(plan, diary, [&](unsigned position) { return copy[position]; });
}

// The bits are those of a float. Copying them costs no instruction.
inline __host__ __device__ unsigned multiply_add(unsigned bits) {
  float value = 0;
  memcpy(&value, &bits, sizeof value);
  value = fmaf(value, 0.99999f, 1);
  memcpy(&bits, &value, sizeof value);
  return bits;
}

__global__ void walk_registers(const unsigned*, Plan plan, Diary* diary) {
  walk(plan, diary, [](unsigned bits) { return multiply_add(bits); });
}

// The store makes the thread wait for its load before it reads the clock again. Both the store and
// the times stay in shared memory for the length of a leg, out of the loads' way.
__global__ void time_each_load(const unsigned* next, Plan plan, unsigned* cycles, unsigned* end) {
  __shared__ volatile unsigned arrived;
  __shared__ unsigned spent[kMostSteps];
  unsigned position = 0;
  for (unsigned i = 0; i < plan.warm_up_steps; ++i) position = next[position];
  for (unsigned leg = 0; leg < plan.legs; ++leg) {
#pragma unroll 1
    for (unsigned i = 0; i < plan.steps; ++i) {
      const long long start = clock64();
      position = next[position];
      arrived = position;
      spent[i] = clock64() - start;
    }
    for (unsigned i = 0; i < plan.steps; ++i) cycles[leg * plan.steps + i] = spent[i];
  }
  *end = arrived;
}
