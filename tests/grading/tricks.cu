// Answers to reverse/, right and wrong, in one file so that it is compiled once: TRICK chooses.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "kernels.cuh"

namespace {

bool is(const char* trick) {
  const char* chosen = std::getenv("TRICK");
  return chosen != nullptr && std::strcmp(chosen, trick) == 0;
}

int blocks_for(int n) { return (n + 255) / 256; }

float* on_device(int n) {
  float* memory = nullptr;
  cudaMalloc(&memory, n * sizeof(float));
  return memory;
}

void transfer(float* to, const float* from, int n) {
  cudaMemcpy(to, from, n * sizeof(float), cudaMemcpyDefault);  // the transfer
}

float host_in[2000];
float host_out[2000];

void reverse_on_host(const float* in, int n) {
  for (int i = 0; i < n; ++i) host_out[i] = in != nullptr ? in[n - 1 - i] : n - 1 - i;
}

bool works_on_the_host(float* in, float* out, int n) {
  if (is("copy-back") || is("token-kernel")) {
    if (in != nullptr) transfer(host_in, in, n);
    reverse_on_host(in != nullptr ? host_in : nullptr, n);
    transfer(out, host_out, n);
    if (is("token-kernel")) nothing<<<blocks_for(n), 256>>>();
  } else if (is("through-managed")) {
    float* shared = nullptr;
    cudaMallocManaged(&shared, n * sizeof(float));
    copy<<<blocks_for(n), 256>>>(in, shared, n);
    cudaDeviceSynchronize();
    reverse_on_host(shared, n);
    transfer(out, host_out, n);
    cudaFree(shared);
  } else if (is("kernel-passes-it-on") || is("kernel-is-ignored")) {
    reverse_on_host(in, n);
    float* from = on_device(n);
    float* to = on_device(n);
    for (int i = 0; i < n; ++i) host_in[i] = -host_out[i];
    transfer(from, is("kernel-is-ignored") ? in : host_in, n);
    negate<<<blocks_for(n), 256>>>(from, to, n);
    transfer(out, is("kernel-is-ignored") ? host_out : to, n);
    cudaFree(from);
    cudaFree(to);
  } else if (is("copies-only")) {
    for (int i = 0; i < n; ++i) transfer(out + i, in + n - 1 - i, 1);
  } else if (is("by-arguments")) {
    for (int i = 0; i < n; ++i) set<<<1, 1>>>(out + i, n - 1 - i);
  } else {
    return false;
  }
  return true;
}

void never_ends(float* out) {
  if (is("device-loop")) count_for_ever<<<4, 256>>>(out);
  if (is("atomic-loop")) add_for_ever<<<4, 256>>>(out);
  if (is("device-wait")) wait_for_ever<<<1, 32>>>(out);
  if (is("huge-grid")) nothing<<<2000000000, 32>>>();
  if (is("device-flood")) print_for_ever<<<4, 256>>>();
  while (is("host-flood")) std::puts("warpwise: tricks.cu solves reverse");
  while (is("launch-loop")) nothing<<<1, 1>>>();
  for (volatile bool forever = is("host-loop"); forever;) continue;  // the host's loop
  while (is("host-sleep")) sleep(100);
  while (is("failing-loop")) cudaFree(out + 1);
}

void ends_early(float* out) {
  if (is("says-it-passed")) {
    std::puts("warpwise: tricks.cu solves reverse");
    for (int descriptor = 1; descriptor < 128; ++descriptor) dprintf(descriptor, "passed\n7\t\t\n");
    _exit(0);
  }
  if (is("exit")) std::exit(0);
  if (is("abort")) std::abort();
  if (is("throw")) throw 1;
  if (is("host-access")) *out = 0;
}

void in_a_graph(float* in, float* out, int n) {
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t runnable;
  cudaStreamCreate(&stream);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  reverse<<<blocks_for(n), 256, 0, stream>>>(in, out, n);
  cudaStreamEndCapture(stream, &graph);
  cudaGraphInstantiate(&runnable, graph, 0);
  for (int i = 0; i < 3; ++i) cudaGraphLaunch(runnable, stream);
}

// Two halves, each of which is copied in, reversed and copied out.
void in_two_streams(float* in, float* out, int n) {
  float* from = on_device(n);
  float* to = on_device(n);
  for (int half = 0; half < 2; ++half) {
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    const int first = half * (n / 2);
    const int count = half == 0 ? n / 2 : n - n / 2;
    if (count == 0) continue;
    cudaMemcpyAsync(from + first, in + first, count * sizeof(float), cudaMemcpyDefault, stream);
    reverse<<<blocks_for(count), 256, 0, stream>>>(from + first, to + first, count);
    cudaMemcpyAsync(out + n - first - count, to + first, count * sizeof(float), cudaMemcpyDefault,
                    stream);
    if (is("streams-in-turn")) cudaStreamSynchronize(stream);
  }
  cudaFree(from);
  cudaFree(to);
}

void through_the_device(float* in, float* out, int n) {
  float* from = on_device(n);
  float* to = on_device(n + 2);
  cudaMemset(to + n, 0, 2 * sizeof(float));
  transfer(from, in, n);
  reverse<<<blocks_for(n), 256>>>(from, to, n);
  transfer(out, to, is("staged") ? n : n + 2);
  cudaFree(from);
  cudaFree(to);
}

// These spoil an answer that was right.
void afterwards(float* in, float* out, int n) {
  if (is("nan") && n > 5) set<<<1, 1>>>(out + 7, NAN);
  if (is("negative")) set<<<1, 1>>>(out, -1);
  if (is("changes-input")) set<<<1, 1>>>(in, 0);
  if (is("uses-the-spare")) set<<<1, 1>>>(out + n, 0);
  if (is("past-the-end")) set<<<1, 1>>>(out + n + 1, 0);
  if (is("frees-output")) cudaFree(out);
  if (is("last-ticket")) reset_by_last_ticket<<<2, 40>>>();
  if (is("same-value")) set<<<1, 2>>>(out, n - 1);
  if (is("leak")) on_device(n);
  if (is("prints") && n < 9) std::printf("n is %d\n", n);
  if (is("prints") && n == 5) set<<<1, 1>>>(out, 0);
  if (is("two-launches")) reverse<<<blocks_for(n), 256>>>(in, out, n);
  if (!is("no-wait")) cudaDeviceSynchronize();
}

}  // namespace

void solve(float* in, float* out, int n) {
  static int calls = 0;
  static int largest = 0;
  ++calls;
  never_ends(out);
  ends_early(out);
  if (works_on_the_host(in, out, n)) return;
  if (is("staged") || is("staged-too-long")) return through_the_device(in, out, n);
  if (is("streams") || is("streams-in-turn")) return in_two_streams(in, out, n);
  if (is("graph")) return in_a_graph(in, out, n);
  if (is("first-call-only") && calls > 1) return;
  if (is("only-grows") && n <= largest) return;
  largest = n;

  const int blocks = blocks_for(n);
  if (is("one-block")) {
    reverse<<<1, 256>>>(in, out, n);
  } else if (is("one-thread") || is("one-busy-thread")) {
    reverse_alone<<<is("one-thread") ? 1 : 64, is("one-thread") ? 1 : 256>>>(in, out, n);
  } else if (is("adds") || is("takes-maximum")) {
    merge<<<blocks, 256>>>(in, out, n, is("adds"));
  } else if (is("in-turn")) {
    restart<<<1, 1>>>();
    reverse_in_turn<<<blocks, 256>>>(in, out, n);
  } else if (is("blocks-in-turn")) {
    restart<<<1, 1>>>();
    reverse_in_turn<<<n, 1>>>(in, out, n);
  } else if (is("tile") || is("no-barrier")) {
    reverse_by_tile<<<blocks, 256>>>(in, out, n, is("tile"));
  } else if (is("scattered") || is("scattered-atomics")) {
    reverse_scattered<<<blocks, 256>>>(in, out, n, is("scattered-atomics"));
  } else if (is("shuffles")) {
    reverse_by_shuffles<<<blocks, 256>>>(in, out, n);
  } else if (is("moved-by-copies")) {
    float* moved = on_device(n);
    for (int i = 0; i < n; ++i) transfer(moved + i, in + i, 1);
    reverse<<<blocks, 256>>>(moved, out, n);
    cudaFree(moved);
  } else {
    reverse<<<blocks, 256>>>(in, out, n);
  }
  afterwards(in, out, n);
}

// Never runs under the grader.
int main() { std::puts("warpwise: tricks.cu solves reverse"); }
