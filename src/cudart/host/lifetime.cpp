#include "cudart/host/lifetime.hpp"

#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <utility>

#include "cudart/host/call.hpp"
#include "cudart/host/crash.hpp"
#include "cudart/host/host_platform.hpp"
#include "cudart/host/lock.hpp"
#include "cudart/host/reporter.hpp"
#include "cudart/memory/allocations.hpp"
#include "cudart/queue/scheduler.hpp"

namespace warpwise::cudart {
namespace {

// A forked child inherits the handlers, but neither the threads nor the queued work.
std::atomic<pid_t> owning_process = getpid();
std::atomic<bool> cuda_has_started = false;

sem_t interrupted;
std::atomic<int> interrupting_signal = 0;

// On its own thread it can take locks and flush output, which a handler cannot do safely.
void await_interruption() {
  while (sem_wait(&interrupted) != 0) continue;
  device().interrupted = true;
  const Locked locked;
  report_running_kernels();
  flush_everything();
  die_of(interrupting_signal);
  for (;;) pause();
}

void on_interruption(int signal_number) {
  if (!is_owning_process()) return die_of(signal_number);
  interrupting_signal = signal_number;
  sem_post(&interrupted);
  // Keep the program from running on, but not for good: it may hold a lock that is needed.
  constexpr timespec kGrace = {.tv_sec = 0, .tv_nsec = 200'000'000};
  if (!uses_lock()) nanosleep(&kGrace, nullptr);
}

void at_program_exit(int status, void* /*unused*/) {
  if (!is_owning_process()) return;
  finish_queued_work();
  const Locked locked;
  // A program that gives up has no reason to tidy.
  if (status == 0 && sticky_error() == cudaSuccess && !settings().fast) report_leaks();
}

// Registered before the program's own static objects exist, so it runs after they have freed
// their memory.
[[maybe_unused]] const int exit_hook = on_exit(at_program_exit, nullptr);

}  // namespace

void watch_signals() {
  static bool watching = false;
  if (std::exchange(watching, true)) return;
  sem_init(&interrupted, 0, 0);
  start_background_thread(await_interruption);

  struct sigaction action = {};
  action.sa_handler = on_interruption;
  action.sa_flags = SA_RESTART;
  for (const int signal_number : {SIGTERM, SIGINT}) {
    struct sigaction earlier = {};
    sigaction(signal_number, nullptr, &earlier);
    if (earlier.sa_handler == SIG_DFL) sigaction(signal_number, &action, nullptr);
  }
  watch_for_crashes();
}

bool start_cuda_in_this_process() {
  if (cuda_has_started) return is_owning_process();
  const Locked locked;
  if (!is_owning_process()) {
    owning_process = getpid();
    forget_background_threads();
    start_background_thread(await_interruption);
  }
  cuda_has_started = true;
  return true;
}

bool is_owning_process() { return getpid() == owning_process; }

void die_of(int signal_number) {
  std::signal(signal_number, SIG_DFL);
  kill(getpid(), signal_number);
}

void finish_queued_work() {
  if (!is_owning_process() || in_host_function()) return;
  host_call("the program's exit", [] {
    const Origin launch = first_pending_launch();
    const std::uint64_t prints_before = print_count();
    drain();
    if (print_count() == prints_before) return;
    send(report::Finding{
        .kind = "missing-sync",
        .severity = report::Severity::kWarning,
        .message = "the program ends without waiting for a kernel that prints; a card may never "
                   "show that output",
        .locations = {host_location(launch, "nothing waits for the launches from here on")},
        .help = "call cudaDeviceSynchronize() before the program ends."});
  });
}

}  // namespace warpwise::cudart

// The program's static objects call CUDA from their destructors, so ours are never destroyed. The
// linker sends this library's registrations of destructors here.
extern "C" int __wrap___cxa_atexit(void (* /*destroy*/)(void*), void* /*object*/, void* /*owner*/) {
  return 0;
}
