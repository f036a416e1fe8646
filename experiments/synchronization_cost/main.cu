// What does it cost to wait for the GPU after every kernel, and does the way of waiting matter?
#include <ctime>
#include <functional>

#include "../common/ticks.cuh"

using namespace experiment;

using Action = std::function<void()>;

struct Way {
  std::string name;
  Action wait;
};

struct Tools {
  Ticks ticks;
  Stream stream;
  Stream other_stream;
  Stream lone_stream{cudaStreamNonBlocking};
  std::shared_ptr<int[]> pinned = pinned_array<int>(1);
  Event event;
  Event sleeping_event{cudaEventBlockingSync | cudaEventDisableTiming};
  Event untimed_event{cudaEventDisableTiming};
};

void wait_for_event(cudaEvent_t event, cudaStream_t stream) {
  cuda_check(cudaEventRecord(event, stream), "recording an event");
  cuda_check(cudaEventSynchronize(event), "waiting for an event");
}

// In the default stream, which waits for the others.
void plain_copy(const Tools& t) {
  int value = 0;
  cudaMemcpy(&value, t.ticks.count(), sizeof value, cudaMemcpyDeviceToHost);
}

void copy_in_the_stream(const Tools& t) {
  cudaMemcpyAsync(t.pinned.get(), t.ticks.count(), sizeof(int), cudaMemcpyDeviceToHost, t.stream);
  cudaStreamSynchronize(t.stream);
}

// #region ways
std::vector<Way> ways_to_wait(const Tools& t) {
  return {{"no wait", [] {}},
          {"device", [] { cudaDeviceSynchronize(); }},
          {"stream", [&] { cudaStreamSynchronize(t.stream); }},
          {"event", [&] { wait_for_event(t.event, t.stream); }},
          {"untimed event", [&] { wait_for_event(t.untimed_event, t.stream); }},
          {"sleeping event", [&] { wait_for_event(t.sleeping_event, t.stream); }},
          {"polling",
           [&] {
             while (cudaStreamQuery(t.stream) == cudaErrorNotReady) continue;
           }},
          {"copy of 4 bytes", [&] { plain_copy(t); }},
          {"copy in the stream", [&] { copy_in_the_stream(t); }}};
}
// #endregion

// The share of the time for which this process keeps a core busy.
double processor_percent(const Action& work) {
  const std::clock_t start = std::clock();
  const double wall_us = host_us(work);
  return 100 * (1e6 / CLOCKS_PER_SEC) * static_cast<double>(std::clock() - start) / wall_us;
}

void measure_way(Lab& lab, const Tools& t, const Way& way) {
  const int steps = lab.sized(100, 2);
  for (const double length_us : lab.sized<Samples>({0, 1, 2, 5, 10, 20, 50, 100}, {0})) {
    // #region loop
    const auto loop = [&] {
      for (int step = 0; step < steps; ++step) {
        t.ticks.queue(t.stream, 1, length_us);
        way.wait();
      }
    };
    // #endregion
    t.ticks.require_runs(steps, loop);
    lab.record({{"time for a step", "us"}, way.name, {"length of the kernel", "us"}}, length_us,
               divided_by(steps, lab.time_until_done(loop)));
  }

  if (way.name == "no wait") return;
  const auto long_wait = [&] {
    t.ticks.queue(t.stream, 1, lab.sized(20'000, 0));
    way.wait();
  };
  lab.record_case({"use of a core while waiting", "%"}, way.name,
                  lab.repeat([&] { return processor_percent(long_wait); }));
}

void do_nothing(void*) {}

// The pieces that a step is made of, and some other calls that a loop may hold.
void measure_parts(Lab& lab, const Tools& t) {
  const int times = lab.sized(100, 2);
  const auto many = [&](const Action& action) {
    return [=] {
      for (int i = 0; i < times; ++i) action();
    };
  };
  const auto on_the_cpu = [&](const std::string& name, const Action& action) {
    lab.record_case({"time in one call", "us"}, name,
                    divided_by(times, lab.time_in_calls(many(action))));
  };
  // The CPU gets a head start, so that the GPU never has to wait for it.
  const auto on_the_gpu = [&](const std::string& name, const Action& action) {
    const Samples all = lab.repeat([&] { return lab.device_us(many(action), 6'000'000); });
    lab.record_case({"time in a full queue", "us"}, name, divided_by(times, all));
  };
  const auto kernel = [&] { t.ticks.queue(t.stream); };
  const auto mark = [&] { cudaEventRecord(t.event, t.stream); };
  const auto hand_over = [&](cudaStream_t from, cudaStream_t to) {
    t.ticks.queue(from);
    cudaEventRecord(t.untimed_event, from);
    cudaStreamWaitEvent(to, t.untimed_event);
  };

  on_the_cpu("launch", kernel);
  on_the_cpu("launch in the default stream", [&] { t.ticks.queue(nullptr); });
  on_the_cpu("launch in a non-blocking stream", [&] { t.ticks.queue(t.lone_stream); });
  on_the_cpu("record an event", mark);
  on_the_cpu("wait for an idle device", [] { cudaDeviceSynchronize(); });
  on_the_cpu("wait for an idle stream", [&] { cudaStreamSynchronize(t.stream); });
  on_the_cpu("allocate and free 4 MiB", [] { ladder::allocate(4 << 20); });

  on_the_gpu("kernel", kernel);
  on_the_gpu("event", mark);
  on_the_gpu("fill of 4 bytes", [&] { cudaMemsetAsync(t.ticks.count(), 0, 4, t.stream); });
  on_the_gpu("host function", [&] { cudaLaunchHostFunc(t.stream, do_nothing, nullptr); });
  on_the_gpu("two kernels in two streams by turns", [&] {
    hand_over(t.stream, t.other_stream);
    hand_over(t.other_stream, t.stream);
  });
}

// What a pair of events reads: on an idle GPU, and with everything queued beforehand.
void measure_events(Lab& lab, const Tools& t) {
  const Axis quantity{"time between two events", "us"};
  for (const int kernels : {0, 1}) {
    const std::string name = kernels == 0 ? "nothing" : "one kernel";
    const auto work = [&] { t.ticks.queue(nullptr, kernels); };
    lab.record_case(quantity, name + " on an idle GPU",
                    lab.repeat([&] { return lab.device_us(work, 0); }));
    lab.record_case(quantity, name + " in a full queue", lab.time_on_device(work));
  }
}

void measure(Lab& lab) {
  const Tools tools;
  for (const Way& way : ways_to_wait(tools)) measure_way(lab, tools, way);
  measure_parts(lab, tools);
  measure_events(lab, tools);
}

int main(int argc, char** argv) {
  return experiment_main(argc, argv, "synchronization_cost", measure);
}
