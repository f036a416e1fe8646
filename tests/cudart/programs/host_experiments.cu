// Does what the five host experiments do, and prints the virtual clock's time for each of their
// rows as "experiment,quantity,series,x,microseconds".
#include <cstdio>
#include <cstdlib>

constexpr int kStreams = 32;
constexpr size_t kBytes = 64 << 20;
constexpr int kMostShared = 227 << 10;

__global__ void pause(unsigned ns) {
  if (ns > 0) __nanosleep(ns / 2);
  if (ns > 0) __nanosleep(ns / 2);
}

cudaStream_t streams[kStreams];
cudaStream_t aside[2];
cudaEvent_t start, stop, timed, untimed;
char *pinned, *pageable, *device;

void pause_for(double us, cudaStream_t stream = streams[0]) {
  pause<<<1, 1, 0, stream>>>(1000 * us);
}

// Events in idle streams stand in for the host's clock.
template <typename Work>
double host_us(Work work) {
  cudaDeviceSynchronize();
  cudaEventRecord(start, aside[0]);
  work();
  cudaEventRecord(stop, aside[1]);
  cudaDeviceSynchronize();
  float ms = 0;
  cudaEventElapsedTime(&ms, start, stop);
  return 1000 * ms;
}

template <typename Work>
void print_row(const char* curve, const char* series, size_t x, int repeats, Work work) {
  const double us = host_us([&] {
    work();
    cudaDeviceSynchronize();
  });
  printf("%s,%s,%zu,%g\n", curve, series, x, (us - host_us([] {})) / repeats);
}

template <typename Work>
void print_as_graph(const char* curve, size_t x, int repeats, Work work) {
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  cudaStreamBeginCapture(streams[0], cudaStreamCaptureModeGlobal);
  work();
  cudaStreamEndCapture(streams[0], &graph);
  cudaGraphInstantiate(&executable, graph, 0);
  print_row(curve, "graph", x, repeats, [&] { cudaGraphLaunch(executable, streams[0]); });
}

void transfers() {
  for (size_t bytes = 256; bytes <= kBytes / 4; bytes *= 4) {
    const auto copy = [&](const char* series, void* to, const void* from) {
      print_row("transfer_bandwidth,time", series, bytes, 1,
                [&] { cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault); });
    };
    copy("pageable to device", device, pageable);
    copy("pageable to host", pageable, device);
    copy("pinned to device", device, pinned);
    copy("pinned to host", pinned, device);
    copy("within the device", device + kBytes / 2, device);
  }
}

void waits() {
  for (const int us : {0, 2, 10, 100}) {
    const auto loop = [&](const char* series, void (*wait)()) {
      print_row("synchronization_cost,time for a step", series, us, 100, [&] {
        for (int step = 0; step < 100; ++step) {
          pause_for(us);
          wait();
        }
      });
    };
    loop("no wait", [] {});
    loop("device", [] { cudaDeviceSynchronize(); });
    loop("event", [] {
      cudaEventRecord(timed, streams[0]);
      cudaEventSynchronize(timed);
    });
    loop("polling", [] {
      while (cudaStreamQuery(streams[0]) == cudaErrorNotReady) continue;
    });
    loop("copy of 4 bytes", [] { cudaMemcpy(pageable, device, 4, cudaMemcpyDefault); });
  }
}

// The kernel fills every SM, for as long as the experiment's did.
void pipelines(double kernel_us) {
  cudaFuncSetAttribute(pause, cudaFuncAttributeMaxDynamicSharedMemorySize, kMostShared);
  for (int chunks = 1; chunks <= 256; chunks *= 4) {
    const auto pipeline = [&](const char* series, int stream_count, char* host) {
      print_row("second_host/stream_overlap,time", series, chunks, 1, [&] {
        const size_t size = kBytes / chunks;
        for (int i = 0; i < chunks; ++i) {
          const cudaStream_t stream = streams[i % stream_count];
          cudaMemcpyAsync(device + i * size, host + i * size, size, cudaMemcpyDefault, stream);
          pause<<<132, 1, kMostShared, stream>>>(1000 * kernel_us / chunks);
          cudaMemcpyAsync(host + i * size, device + i * size, size, cudaMemcpyDefault, stream);
        }
      });
    };
    pipeline("one stream", 1, pinned);
    pipeline("two streams", 2, pinned);
    pipeline("four streams", 4, pinned);
    pipeline("four streams and pageable memory", 4, pageable);
  }
}

void chain(const char* curve, int x, int kernels, int us) {
  const auto work = [&] {
    for (int i = 0; i < kernels; ++i) pause_for(us);
  };
  print_row(curve, "stream", x, kernels, work);
  print_as_graph(curve, x, kernels, work);
}

void branches(int count) {
  const auto work = [&] {
    cudaEventRecord(untimed, streams[0]);
    for (int i = 1; i < count; ++i) cudaStreamWaitEvent(streams[i], untimed);
    for (int i = 0; i < 128; ++i) pause_for(5, streams[i % count]);
    for (int i = 1; i < count; ++i) {
      cudaEventRecord(untimed, streams[i]);
      cudaStreamWaitEvent(streams[0], untimed);
    }
  };
  print_row("graphs_vs_streams,time with branches", "streams", count, 1, work);
  print_as_graph("graphs_vs_streams,time with branches", count, 1, work);
}

int main(int /*count*/, char** arguments) {
  for (cudaStream_t& stream : streams) cudaStreamCreate(&stream);
  for (cudaStream_t& stream : aside) cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  for (cudaEvent_t* event : {&start, &stop, &timed}) cudaEventCreate(event);
  cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming);
  cudaMallocHost(&pinned, kBytes);
  cudaMalloc(&device, kBytes);
  pageable = static_cast<char*>(calloc(kBytes, 1));

  transfers();
  waits();
  pipelines(atof(arguments[1]));
  for (int n = 1; n <= 4096; n *= 4) chain("graph_length,time for a kernel", n, n, 0);
  for (int us : {0, 1, 2, 5, 20, 100}) chain("graphs_vs_streams,time for a kernel", us, 128, us);
  for (int count = 1; count <= kStreams; count *= 2) branches(count);
}
