// A kernel that only takes time and counts itself, for the experiments on launching and waiting.
#pragma once

#include <memory>
#include <type_traits>

#include "experiment.cuh"

namespace experiment {

// #region tick
static __global__ void tick(int* count, long long cycles) {
  const long long start = clock64();
  atomicAdd(count, 1);
  while (clock64() - start < cycles) continue;
}
// #endregion

class Ticks {
 public:
  // The length is right at the card's rated clock, and a little off at any other.
  void queue(cudaStream_t stream, int kernels = 1, double length_us = 0) const {
    const auto cycles = static_cast<long long>(length_us * cycles_per_us_);
    for (int i = 0; i < kernels; ++i) tick<<<1, 1, 0, stream>>>(count(), cycles);
  }

  template <class Work>
  void require_runs(int kernels, Work work) const {
    wait_for_device();
    const int before = count_.values()[0];
    work();
    wait_for_device();
    require(count_.values()[0] - before == kernels, "every kernel ran once");
  }

  int* count() const { return count_.data(); }

 private:
  DeviceArray<int> count_{1};
  double cycles_per_us_ = device_attribute(cudaDevAttrClockRate) / 1e3;
};

using Graph = std::shared_ptr<std::remove_pointer_t<cudaGraph_t>>;
using ReadyGraph = std::shared_ptr<std::remove_pointer_t<cudaGraphExec_t>>;

// #region prepare
template <class Work>
Graph capture(cudaStream_t stream, Work queue_work) {
  cudaGraph_t graph = nullptr;
  cuda_check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), "starting a capture");
  queue_work();
  cuda_check(cudaStreamEndCapture(stream, &graph), "ending a capture");
  return {graph, cudaGraphDestroy};
}

inline ReadyGraph instantiate(const Graph& graph) {
  cudaGraphExec_t ready = nullptr;
  cuda_check(cudaGraphInstantiate(&ready, graph.get(), 0), "instantiating a graph");
  return {ready, cudaGraphExecDestroy};
}
// #endregion

inline void launch(const ReadyGraph& graph, cudaStream_t stream) {
  cuda_check(cudaGraphLaunch(graph.get(), stream), "launching a graph");
}

}  // namespace experiment
