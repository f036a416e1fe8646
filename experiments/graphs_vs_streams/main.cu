// How much does a graph save over plain launches, by the length and the shape of the work?
#include "../common/ticks.cuh"

using namespace experiment;

// Enough for the CPU to queue all the kernels before the first one starts.
constexpr long long kHeadStartCycles = 6'000'000;

void measure_chain(Lab& lab, const Ticks& ticks, cudaStream_t stream, int kernels,
                   double length_us) {
  const auto record = [&](const std::string& series, const Samples& times_us) {
    lab.record({{"time for a kernel", "us"}, series, {"length of the kernel", "us"}}, length_us,
               divided_by(kernels, times_us));
  };
  // #region chain
  const auto by_launches = [&] { ticks.queue(stream, kernels, length_us); };
  const ReadyGraph graph = instantiate(capture(stream, by_launches));
  const auto by_graph = [&] { launch(graph, stream); };

  ticks.require_runs(kernels, by_launches);
  ticks.require_runs(kernels, by_graph);
  record("stream", lab.time_until_done(by_launches));
  record("graph", lab.time_until_done(by_graph));
  // #endregion
  record("stream filled ahead",
         lab.repeat([&] { return lab.device_us(by_launches, kHeadStartCycles); }));
  record("one fused kernel",
         lab.time_until_done([&] { ticks.queue(stream, 1, kernels * length_us); }));
}

// #region branches
// Deals the kernels out to the streams, which fork from the first and join it again.
void queue_branches(const Ticks& ticks, int kernels, const std::vector<Stream>& streams,
                    cudaEvent_t event) {
  constexpr double kLengthUs = 5;
  cudaEventRecord(event, streams[0]);
  for (std::size_t i = 1; i < streams.size(); ++i) cudaStreamWaitEvent(streams[i], event);
  for (int i = 0; i < kernels; ++i) ticks.queue(streams[i % streams.size()], 1, kLengthUs);
  for (std::size_t i = 1; i < streams.size(); ++i) {
    cudaEventRecord(event, streams[i]);
    cudaStreamWaitEvent(streams[0], event);
  }
}
// #endregion

void measure_branches(Lab& lab, const Ticks& ticks, int kernels, int branches) {
  const std::vector<Stream> streams(branches);
  const Event event(cudaEventDisableTiming);
  const auto by_launches = [&] { queue_branches(ticks, kernels, streams, event); };
  const ReadyGraph graph = instantiate(capture(streams[0], by_launches));
  const auto by_graph = [&] { launch(graph, streams[0]); };
  ticks.require_runs(kernels, by_launches);
  ticks.require_runs(kernels, by_graph);

  const Axis quantity{"time with branches", "us"}, parameter{"branches", "streams"};
  lab.record({quantity, "streams", parameter}, branches, lab.time_until_done(by_launches));
  lab.record({quantity, "graph", parameter}, branches, lab.time_until_done(by_graph));
  lab.record({quantity, "streams filled ahead", parameter}, branches,
             lab.repeat([&] { return lab.device_us(by_launches, kHeadStartCycles); }));
}

void measure(Lab& lab) {
  const Ticks ticks;
  const Stream stream;
  const int kernels = lab.sized(128, 3);
  for (const double length_us : lab.sized<Samples>({0, 0.5, 1, 2, 3, 5, 10, 20, 50, 100}, {0})) {
    measure_chain(lab, ticks, stream, kernels, length_us);
  }
  for (int branches = 1; branches <= lab.sized(32, 2); branches *= 2) {
    measure_branches(lab, ticks, kernels, branches);
  }
}

int main(int argc, char** argv) {
  return experiment_main(argc, argv, "graphs_vs_streams", measure);
}
