// What does a tiny experiment find?
#include <cstdlib>

#include "../../experiments/common/experiment.cuh"

using namespace experiment;

__global__ void set_up_ones(int* out) { out[threadIdx.x] = 1; }
__global__ void fill(int* out, int stride) { out[threadIdx.x * stride] = 2; }

void measure(Lab& lab) {
  const DeviceArray<int> out(32 * 8);
  for (const int stride : {1, 8}) {
    set_up_ones<<<1, 32>>>(out.data());
    fill<<<1, 32>>>(out.data(), stride);
    lab.record({{"time", "us"}, "=a, \"b\"", {"stride", "ints"}}, stride, {50, 10, 40, 20, 30, 0});
  }
  require(out.values()[0] == (std::getenv("WRONG_RESULT") != nullptr ? 3 : 2), "it is filled");
  lab.record_case({"latency", "cycles"}, "cache", {7});
}

int main(int argc, char** argv) { return experiment_main(argc, argv, "tiny", measure); }
