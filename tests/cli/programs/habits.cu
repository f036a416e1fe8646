// What programs do that the command line must cope with. The first argument picks one.
#include <sys/sysinfo.h>
#include <sys/wait.h>
#include <unistd.h>

#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>

constexpr int kSide = 64;

__global__ void transpose(float* out, const float* in) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[x * kSide + y] = in[y * kSide + x];  // strided store
}

__global__ void fill(float* out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = 1.0f;  // guarded store
}

__global__ void ignore(const float* in, int i) {
  [[maybe_unused]] const float value = in[i];  // dead read
}

__global__ void spin(const volatile float* flag) {
  while (*flag == 0) continue;  // endless loop
}

__host__ __attribute__((always_inline)) inline void launch_too_big(float* out) {
  fill<<<1, 2048>>>(out, 1);  // bad launch
}

long peak_kilobytes_of(pid_t process) {
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  std::string word;
  while (status >> word && word != "VmHWM:") continue;
  long kilobytes = 0;
  status >> kilobytes;
  return kilobytes;
}

// Both processes use CUDA, and the child leaves a kernel behind that writes too far.
int fork_and_work() {
  const pid_t child = fork();
  if (child != 0) wait(nullptr);
  float* data = nullptr;
  const cudaError_t status = cudaMalloc(&data, 32 * sizeof(float));
  std::printf("[%s %s]", child == 0 ? "child" : "parent", cudaGetErrorName(status));
  if (child == 0 && status == cudaSuccess) fill<<<1, 33>>>(data, 33);
  if (child == 0) std::exit(0);
  return cudaFree(data);
}

void ask_for_too_much() {
  struct sysinfo machine {};
  sysinfo(&machine);
  const std::size_t whole = (machine.totalram + machine.totalswap) * machine.mem_unit;
  void* memory = nullptr;
  for (const cudaError_t status : {cudaMalloc(&memory, whole), cudaMallocManaged(&memory, whole),
                                   cudaMallocHost(&memory, whole)}) {
    std::printf("[%s]", cudaGetErrorName(status));
  }
  std::size_t free = 0;
  std::size_t total = 0;
  cudaMemGetInfo(&free, &total);
  std::printf("[%s]", cudaGetErrorName(cudaMalloc(&memory, free)));
  cudaFree(memory);
}

int main(int argc, char** argv) {
  std::setlocale(LC_ALL, "");
  const std::string habit = argv[1];
  if (habit == "fork-first") return fork_and_work();
  float* in = nullptr;
  float* out = nullptr;
  cudaMalloc(&in, kSide * kSide * sizeof(float));
  cudaMalloc(&out, kSide * kSide * sizeof(float));
  cudaMemset(in, 0, kSide * kSide * sizeof(float));

  if (habit == "echo") {
    for (int i = 2; i < argc; ++i) std::printf("[%s]", argv[i]);
    for (int c = std::getchar(); c != EOF; c = std::getchar()) std::putchar(c);
  } else if (habit == "settings") {
    for (const char* name : {"WARPWISE_FAST", "WARPWISE_THREADS", "WARPWISE_SEED"}) {
      std::printf("[%s]", std::getenv(name) != nullptr ? std::getenv(name) : "");
    }
  } else if (habit == "transpose") {
    for (int i = 0; i < 3; ++i) transpose<<<dim3(2, 8), dim3(32, 8)>>>(out, in);
  } else if (habit == "many") {
    for (int i = 0; i < std::atoi(argv[2]); ++i) fill<<<1, 32>>>(out, 32);
    cudaDeviceSynchronize();
    std::printf("%ld", peak_kilobytes_of(getppid()));
  } else if (habit == "chatter") {
    while (std::puts("chatter") >= 0) continue;
  } else if (habit == "prompt") {
    std::printf("ready\n");
    std::printf("got %c\n", std::getchar());
  } else if (habit == "ragged") {
    fill<<<4, 256>>>(out, 1000);
  } else if (habit == "overrun") {
    fill<<<17, 256>>>(out, kSide * kSide + 1);
  } else if (habit == "bad-launch") {
    launch_too_big(out);
    launch_too_big(out);
  } else if (habit == "dead-read") {
    ignore<<<1, 1>>>(in, kSide * kSide);
  } else if (habit == "spin") {
    spin<<<1, 32>>>(in);
  } else if (habit == "fork-later") {
    fork_and_work();
  } else if (habit == "greedy") {
    ask_for_too_much();
  } else if (habit == "exit") {
    fill<<<17, 256>>>(out, kSide * kSide + 1);
    std::exit(0);
  } else if (habit == "close-all") {
    for (int descriptor = 3; descriptor < 1024; ++descriptor) close(descriptor);
    fill<<<1, 32>>>(out, 32);
  } else if (habit == "gigabytes") {
    const std::string megabyte(1 << 20, 'x');
    for (int i = 0; i < 2100; ++i) std::fwrite(megabyte.data(), 1, megabyte.size(), stdout);
    std::fprintf(stderr, "%ld kB\n", peak_kilobytes_of(getppid()));
  } else if (habit == "wait") {
    pause();
  } else if (habit == "interrupt") {
    fill<<<1, 32>>>(out, 32);
    cudaDeviceSynchronize();
    kill(getppid(), SIGINT);
    pause();
  }
  cudaDeviceSynchronize();
  cudaFree(in);
  cudaFree(out);

  const std::string ending = argv[argc - 1];
  if (ending == "abort") std::abort();
  if (ending == "segfault") std::raise(SIGSEGV);
  if (ending == "kill") std::raise(SIGKILL);
  return ending == "fail" ? 7 : 0;
}
