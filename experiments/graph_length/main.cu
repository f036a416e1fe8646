// How long must a graph be to pay, and what does it cost to prepare?
#include "../common/ticks.cuh"

using namespace experiment;

const Axis kLength{"length", "kernels"};

// #region launching
template <class Work>
void measure_launching(Lab& lab, const std::string& series, int kernels, Work work) {
  const Samples times = lab.time_until_done(work);
  lab.record({{"time for a kernel", "us"}, series, kLength}, kernels, divided_by(kernels, times));
  lab.record({{"time until done", "us"}, series, kLength}, kernels, times);
  lab.record({{"time in the calls", "us"}, series, kLength}, kernels, lab.time_in_calls(work));
}
// #endregion

// Each sample makes a new graph, and stops the clock before that is destroyed.
template <class Work>
void measure_preparing(Lab& lab, cudaStream_t stream, int kernels, Work queue_work) {
  const auto record = [&](const std::string& series, const auto& sample) {
    lab.record({{"time to prepare", "us"}, series, kLength}, kernels, lab.repeat(sample));
  };
  record("capture", [&] {
    Graph graph;
    return host_us([&] { graph = capture(stream, queue_work); });
  });
  const Graph graph = capture(stream, queue_work);
  record("instantiate", [&] {
    ReadyGraph ready;
    return host_us([&] { ready = instantiate(graph); });
  });
  record("first launch", [&] {
    const ReadyGraph ready = instantiate(graph);
    return host_us([&] {
      launch(ready, stream);
      wait_for_device();
    });
  });
}

void measure(Lab& lab) {
  const Ticks ticks;
  const Stream stream;
  for (int kernels = 1; kernels <= lab.sized(4096, 4); kernels *= 2) {
    const auto by_launches = [&] { ticks.queue(stream, kernels); };
    const ReadyGraph graph = instantiate(capture(stream, by_launches));
    const auto by_graph = [&] { launch(graph, stream); };
    ticks.require_runs(kernels, by_launches);
    ticks.require_runs(kernels, by_graph);

    measure_launching(lab, "stream", kernels, by_launches);
    measure_launching(lab, "graph", kernels, by_graph);
    measure_preparing(lab, stream, kernels, by_launches);
  }
}

int main(int argc, char** argv) { return experiment_main(argc, argv, "graph_length", measure); }
