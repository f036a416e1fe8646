// How much of an upload, a kernel and a download can be hidden by cutting the work into chunks?
#include <algorithm>
#include <numeric>

#include "../common/experiment.cuh"
#include "busy_memory.hpp"

using namespace experiment;

constexpr int kBlockSize = 256;
constexpr unsigned kFactor = 1664525;

// #region kernel
// Each step needs the one before, so `steps` sets the kernel's length.
__global__ void stir(unsigned* values, unsigned factor, int steps) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned value = values[i];
  for (int step = 0; step < steps; ++step) value = value * factor + 1;
  values[i] = value;
}
// #endregion

// Its size is a power of two, so that chunks and blocks divide it.
struct Job {
  const unsigned* input;
  unsigned* device;
  unsigned* output;
  int n;
  int steps;

  Job chunk(int index, int chunks) const {
    const int first = index * (n / chunks);
    return {input + first, device + first, output + first, n / chunks, steps};
  }
  void upload(cudaStream_t stream) const {
    cudaMemcpyAsync(device, input, n * sizeof(unsigned), cudaMemcpyHostToDevice, stream);
  }
  void compute(cudaStream_t stream) const {
    stir<<<n / kBlockSize, kBlockSize, 0, stream>>>(device, kFactor, steps);
  }
  void download(cudaStream_t stream) const {
    cudaMemcpyAsync(output, device, n * sizeof(unsigned), cudaMemcpyDeviceToHost, stream);
  }
};

// #region pipeline
void queue_pipeline(const Job& job, int chunks, const std::vector<Stream>& streams) {
  for (int i = 0; i < chunks; ++i) {
    const Job chunk = job.chunk(i, chunks);
    const cudaStream_t stream = streams[i % streams.size()];
    chunk.upload(stream);
    chunk.compute(stream);
    chunk.download(stream);
  }
}
// #endregion

// Any number of steps comes to one product and one sum, which spares the CPU the kernel's work.
void check_output(const Job& job) {
  unsigned factor = 1, sum = 0;
  for (int step = 0; step < job.steps; ++step) {
    factor *= kFactor;
    sum = sum * kFactor + 1;
  }
  const auto is_right = [=](unsigned in, unsigned out) { return out == in * factor + sum; };
  require(std::equal(job.input, job.input + job.n, job.output, is_right), "all values are stirred");
}

Samples time_pipeline_ms(Lab& lab, const Job& job, int chunks, int stream_count) {
  const std::vector<Stream> streams(stream_count);
  std::fill_n(job.output, job.n, 0);
  const Samples times = lab.time_until_done([&] { queue_pipeline(job, chunks, streams); });
  check_output(job);
  return divided_by(1e3, times);
}

// The number of steps for which the kernel takes as long as the upload, on this card.
int balanced_steps(Lab& lab, Job job) {
  if (lab.small()) return 8;
  job.steps = 1000;
  const double upload_us = ladder::median(lab.time_on_device([&] { job.upload(nullptr); }));
  const double kernel_us = ladder::median(lab.time_on_device([&] { job.compute(nullptr); }));
  return std::max(8, static_cast<int>(job.steps * upload_us / kernel_us));
}

// Stages that run together get device memory of their own, so that they do not race.
void measure_stages(Lab& lab, const Job& job) {
  const DeviceArray<unsigned> second(job.n), third(job.n);
  Job middle = job, last = job;
  middle.device = second.data();
  last.device = third.data();
  const Stream streams[3];
  const auto up = [&] { job.upload(streams[0]); };
  const auto kernel = [&] { middle.compute(streams[1]); };
  const auto down = [&] { last.download(streams[2]); };
  const auto record = [&](const std::string& name, const auto&... stages) {
    const Samples times = lab.time_until_done([&] { (stages(), ...); });
    lab.record_case({"stages", "ms"}, name, divided_by(1e3, times));
  };
  record("upload", up);
  record("kernel", kernel);
  record("download", down);
  record("upload and kernel", up, kernel);
  record("kernel and download", kernel, down);
  record("upload and download", up, down);
  record("all three", up, kernel, down);
}

// Equal copies, which go round in more or less host memory, beside more and more busy CPU threads.
void measure_directions(Lab& lab) {
  const int copies = lab.sized(64, 2);
  const std::size_t piece = lab.sized(4 << 20, 1 << 10);
  const auto from = pinned_array<char>(copies * piece), to = pinned_array<char>(copies * piece);
  std::fill_n(from.get(), copies * piece, 1);
  const DeviceArray<char> arrived(piece), leaving(std::vector<char>(piece, 2));
  const Stream up, down;
  const int spare_cores = std::max(0, static_cast<int>(std::thread::hardware_concurrency()) - 2);

  for (int threads = 0; threads <= lab.sized(std::min(spare_cores, 14), 0); threads += 2) {
    const BusyMemory rivals(threads, 128 << 20);
    const auto record = [&](const std::string& series, bool upload, bool download, int pieces) {
      char& last = to[pieces * piece - 1];
      last = 0;
      const Samples times = lab.time_until_done([&] {
        for (int i = 0; i < copies; ++i) {
          const std::size_t at = i % pieces * piece;
          if (upload) cudaMemcpyAsync(arrived.data(), &from[at], piece, cudaMemcpyDefault, up);
          if (download) cudaMemcpyAsync(&to[at], leaving.data(), piece, cudaMemcpyDefault, down);
        }
      });
      require(arrived.values().back() == 1 && last == (download ? 2 : 0), "the copies arrive");
      lab.record({{"rate of copying", "GB/s"}, series, {"busy CPU threads", "count"}}, threads,
                 billions_per_second((upload + download) * copies * piece, times));
    };
    record("upload", true, false, copies);
    record("download", false, true, copies);
    record("both", true, true, copies);
    record("both in little memory", true, true, 1);
  }
}

void measure(Lab& lab) {
  const int n = lab.fitting(lab.sized(64 << 20, 16 << 10), 3) / sizeof(unsigned);
  const auto input = pinned_array<unsigned>(n), output = pinned_array<unsigned>(n);
  std::iota(input.get(), input.get() + n, 0);
  const DeviceArray<unsigned> device(n);
  Job job{input.get(), device.data(), output.get(), n, 0};
  job.steps = balanced_steps(lab, job);

  std::vector<unsigned> pageable_input(input.get(), input.get() + n), pageable_output(n);
  const Job pageable{pageable_input.data(), device.data(), pageable_output.data(), n, job.steps};
  const Axis time{"time", "ms"}, cut{"chunks", "count"};
  for (int chunks = 1; chunks <= lab.sized(1024, 2); chunks *= 2) {
    lab.record({time, "four streams", cut}, chunks, time_pipeline_ms(lab, job, chunks, 4));
    lab.record({time, "two streams", cut}, chunks, time_pipeline_ms(lab, job, chunks, 2));
    lab.record({time, "one stream", cut}, chunks, time_pipeline_ms(lab, job, chunks, 1));
    lab.record({time, "four streams and pageable memory", cut}, chunks,
               time_pipeline_ms(lab, pageable, chunks, 4));
  }
  measure_stages(lab, job);
  measure_directions(lab);

  for (const double length : lab.sized<Samples>({0.125, 0.25, 0.5, 1, 1.5, 2, 3, 4, 8}, {1})) {
    Job scaled = job;
    scaled.steps = static_cast<int>(length * job.steps);
    const double whole_ms = ladder::median(time_pipeline_ms(lab, scaled, 1, 1));
    lab.record(
        {{"speed-up", "times"}, "16 chunks", {"length of the kernel", "uploads"}}, length,
        converted(time_pipeline_ms(lab, scaled, 16, 4), [=](double ms) { return whole_ms / ms; }));
  }
}

int main(int argc, char** argv) { return experiment_main(argc, argv, "stream_overlap", measure); }
